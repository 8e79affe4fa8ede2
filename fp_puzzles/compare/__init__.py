"""A Haskell solution of the Sudoku assignment, held against the reference.

The way in is ``fp-puzzles compare``; nothing here is public. In the order of the work:

- ``submission`` finds a solution's files, and ``source`` reads just enough of their syntax;
- ``ghci`` runs GHC within limits, and ``session`` loads the files and evaluates expressions;
- ``constraints``, ``holes``, ``solving``, ``instances`` and ``laws`` state the checks, from
  ``cases`` and ``inputs``;
- ``trial`` runs one; ``marking`` runs all, and uses ``repair`` to find whose bug a failure is;
- ``batch`` marks many solutions at once, and ``formats`` writes each one's ``report``.
"""

__all__: list[str] = []
