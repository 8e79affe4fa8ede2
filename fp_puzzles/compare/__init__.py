"""A Haskell solution of the Sudoku assignment, held against the reference.

The way in is ``fp-puzzles compare``; nothing here is public. ``scheme`` says what is marked, and
there is a package for each job:

- ``intake`` finds a submission's files, in folders and archives;
- ``ghc`` runs GHC, within limits and in isolation, with the files in ``haskell``;
- ``checks`` states what each function and instance must do;
- ``marking`` runs the checks, and finds whose bug each failure is;
- ``reports`` holds the outcome, and writes it out;
- ``folder`` keeps a class's marks and feedback from run to run.
"""

__all__: list[str] = []
