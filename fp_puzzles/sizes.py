"""The sizes that a Sudoku can have, and its usual symbols."""

from typing import TypeAlias

__all__: list[str] = []

Box: TypeAlias = tuple[int, int]
"""How many rows and how many columns a box has."""

BOXES = [(high, wide) for high in range(2, 6) for wide in range(2, 6)]

USUAL_BOX = {high * wide: (high, wide) for high, wide in BOXES if high <= wide}
"""For each side that a grid can have, the usual box: no higher than it is wide."""

LARGEST_SIDE = max(USUAL_BOX)

SIDE_OF = {side * side: side for side in USUAL_BOX}
"""For each number of cells that a grid can have, its side."""

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
