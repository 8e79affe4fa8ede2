"""Signatures so sharp that only the lawful body of a method has the type.

There is a file for each of the assignment's four types. A function here stands for the method of
the same name. ``test_laws.py`` puts the method's real body in place of the ``...``, and runs mypy.
Nothing here is ever run.

The idea is always the same: two things that a wrong body could mix up get two different types.
A real body cannot name these types, so it has no ordinary way to make a value of one.
"""
