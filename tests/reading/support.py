"""Puzzles and helpers for the tests of the reader."""

from fp_puzzles.grids import read_puzzles, to_line
from tests.reading.forms import chunks

NINE = ".6..4....5..3....9314......9.64....1.3.9.6......1.2.3.6........29.6..4.3..5.2...8"
SOLVED = "869247315572361849314859267926435781731986524458172936683594172297618453145723698"
FOUR = "4...2..3..1.1..4"
BLOCK = "\n".join(chunks(NINE, 9))


def read(source, box=None):
    """Each puzzle as a line, and each error as its text."""
    return [r.map(to_line).alt(str)._inner_value for r in read_puzzles(source, box)]


def sheet(puzzle, blank=""):
    return "\n".join(",".join(row).replace(".", blank) for row in chunks(puzzle, 9))
