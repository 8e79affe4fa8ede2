"""Everything that runs GHC, or knows its ways.

``toolchain`` finds it, ``language`` knows its versions, and ``process`` runs it within limits, in a
``sandbox``. A ``session`` asks it for a file's ``outline``, loads files and evaluates expressions;
``messages`` reads its complaints.
"""
