"""A ``report`` holds what was found. It is written as ``text`` or as ``data``."""
