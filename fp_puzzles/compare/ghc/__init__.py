"""Everything that runs GHC, or knows its ways.

``toolchain`` finds it, ``language`` knows its versions, and ``process`` runs it in a ``sandbox``
and to a ``deadline``. A ``session`` asks it for a file's ``outline``, loads files and evaluates
expressions; ``messages`` reads its complaints.
"""
