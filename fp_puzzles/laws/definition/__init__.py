"""What a user writes down: a subject, its operations, and equations. Nothing here runs a law."""
