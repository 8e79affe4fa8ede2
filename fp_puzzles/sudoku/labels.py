"""What a cell shows in a frame, an explanation or a picture."""

from __future__ import annotations

from collections.abc import Sequence

from fp_puzzles.sudoku.arguments import checked
from fp_puzzles.sudoku.cells import Cell, Concrete, Digit, Hole, Known, Unknown, Variable

_NAMES = "XYZABCDEFGHJKLMN"


@checked
def to_char(value: Digit | Cell | Hole) -> str:
    """The usual ``a -> Char`` for the printers: the digit, or a dot."""
    match value:
        case (Digit() as digit) | Known(digit) | Concrete(digit):
            return str(digit.value)
        case Unknown() | Variable():
            return "."


def label(value: object) -> str:
    """A digit, a name or nothing. Variables start with X and Y, as in the assignment."""
    match value:
        case None | Unknown():
            return ""
        case Digit() | Known() | Concrete():
            return to_char(value)
        case Variable(index):
            return _NAMES[index] if 0 <= index < len(_NAMES) else f"x{index}"
        case _:
            return str(value)


def notebook_picture(box: tuple[int, int], cells: Sequence[object]) -> str:
    """SVG for cells in row order, whatever they hold."""
    from fp_puzzles.pictures import sudoku_picture, svg

    labels = [label(cell) for cell in cells]
    given = [bool(label(cell)) and not isinstance(cell, Variable) for cell in cells]
    return svg([sudoku_picture(box, labels, given)])
