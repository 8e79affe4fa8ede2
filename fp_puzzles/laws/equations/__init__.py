"""The laws themselves, one module for each family.

A variable's name says what it stands for: ``fp_puzzles.laws.variables`` has the glossary.
"""
