"""What ``queens`` and ``compare`` print."""
