"""Values, errors and findings, as text."""
