"""From a submission's texts to its report.

``choosing`` picks the files, and ``loading`` has GHC accept them, by edits to a ``program``.
``blame`` puts each part through a ``trial``, with ``causes`` for what gives no answer, and
``notes`` are for the person who marks. ``batch`` does all that for a class.
"""
