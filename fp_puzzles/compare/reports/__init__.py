"""A ``report`` holds what was found. It is written as ``text``, as ``data``, or to a ``folder``.

``gradebook`` reads back what a folder holds.
"""
