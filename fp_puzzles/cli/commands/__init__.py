"""A file for each command, with its options. The work itself is done elsewhere."""
