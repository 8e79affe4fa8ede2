"""From a path to the texts of a submission. This only ever reads, and runs nothing.

For a class, ``export`` lists the entries at its top, ``layouts`` says whose each one is, and
``roster`` makes one submission of each student's.

For one submission, ``files`` lists folders and archives, and ``neighbours`` finds what a lone file
needs. ``submission`` picks the files that GHC will need, with what ``cabal`` says about them.
"""
