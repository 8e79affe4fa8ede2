"""From a submission's texts to its report. ``marker`` takes these steps, and ``batch`` a class.

1. ``choosing`` picks the modules that are the solution, and ``editions`` their language.
2. ``loading`` has GHC accept them, by edits to a ``program``. ``versions`` says if GHC is too old.
3. ``checking`` runs one check, and ``faults`` explains an answer that is no value.
4. ``blame`` charges each failure to the part with the bug. Its second tries run on ``benches``,
   and ``numbering`` gives ``solver`` one more.
5. ``findings`` are about the whole program, and ``notes`` are for the person who marks.
"""
