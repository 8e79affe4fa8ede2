"""From a path to the texts of a submission. This only ever reads, and runs nothing.

``files`` lists folders and archives, ``roster`` splits a class into students, and ``submission``
picks the files that GHC will need, with what ``cabal`` says about them.
"""
