"""The share of machine-made bugs that the law kit finds. Run it with ``python -m``."""
