"""From a path to the texts of a submission. This only ever reads, and runs nothing.

For a class, ``export`` lists the entries at its top, ``layouts`` says whose each one is, and
``roster`` makes one submission of each student's.

For one submission, ``files`` lists folders and archives, with the help of ``names`` and ``tars``,
and ``neighbours`` finds what a lone file needs. ``several`` refuses what may be several students'.
``submission`` picks the files that GHC will need, with the options of the ``components`` that
hold them, which ``cabal`` and ``hpack`` read.
"""
