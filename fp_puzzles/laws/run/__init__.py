"""Try one law on inputs, and say what was found and what was left out."""
