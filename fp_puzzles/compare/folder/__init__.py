"""The ``--out`` folder.

=============  ==========================================================================
``marks.csv``  The ``gradebook``. It is the teacher's: we change only what we wrote in it
``NAME.txt``   A student's ``feedback``. The same goes for it, as a whole file
``.records/``  A ``record`` for each student. It is ours: what was marked, and what we wrote
=============  ==========================================================================

So ``--resume`` compares three things: the work, what we wrote, and what is there now. ``folder``
does that. ``matching`` says which row is whose, ``merging`` puts new cells into a row, and
``migration`` makes records for a folder that has none. ``overwriting`` clears a folder.
"""
