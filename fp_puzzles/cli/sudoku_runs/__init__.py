"""One run of ``fp-puzzles sudoku``.

``sources`` reads the records, ``outcome`` says what came of each, ``formats`` renders that, and
``answers`` puts those together for one record. ``batch`` does so for them all, and writes.
"""
