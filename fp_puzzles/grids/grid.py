"""``Grid``: a board of any size, as a traversable container."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Never, TypeVar, overload

from returns.maybe import Maybe
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.sizes import BOXES, SYMBOLS, USUAL_BOX, Box
from fp_puzzles.sudoku import Board
from fp_puzzles.sudoku.labels import notebook_picture
from fp_puzzles.typeclasses import Applicative, Kind, Pure, Traversable
from fp_puzzles.typeclasses.generic import traverse_iterable
from fp_puzzles.typeclasses.workarounds import AnyEffect, Effect

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
R = TypeVar("R")
F = TypeVar("F", bound=Applicative[Any, Any])
A_co = TypeVar("A_co", covariant=True)

_SIZES = {(high, wide): (high * wide) ** 2 for high, wide in BOXES}


@dataclass(frozen=True)
class Grid(SupportsKindN["Grid[Any]", A_co, Never, Never]):
    """A square of cells, held and traversed row by row.

    A puzzle is a ``Grid[int | None]``: numbers from 1 to ``side``, and ``None`` for a blank.
    ``symbols`` says how to write those numbers, and has no part in equality.

    >>> grid = Grid.from_rows([range(n, n + 6) for n in range(6)])
    >>> grid.box, grid.side, grid.map(str).rows()[1]
    ((2, 3), 6, ('1', '2', '3', '4', '5', '6'))
    """

    box: Box
    cells: tuple[A_co, ...]
    symbols: str = field(default=SYMBOLS, compare=False, repr=False)

    def __post_init__(self) -> None:
        if len(self.cells) != _SIZES.get(self.box):
            check_box(self.box)
            raise ValueError(f"box {self.box} needs {self.side**2} cells, not {len(self.cells)}")

    @property
    def side(self) -> int:
        return self.box[0] * self.box[1]

    def map(self, f: Callable[[A_co], B], /) -> Grid[B]:
        return self._with(tuple([f(cell) for cell in self.cells]))

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        for cell in reversed(self.cells):
            initial = f(cell, initial)
        return initial

    @overload
    def traverse(
        self, f: Callable[[A_co], Kind[F, B, E]], pure: Pure[F, E], /
    ) -> Kind[F, Grid[B], E]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Effect[B, Grid[B], R]], /) -> R: ...
    @overload
    def traverse(  # type: ignore[overload-cannot-match]  # Sound: it is here for pyright.
        self, f: Callable[[A_co], Maybe[B]], /
    ) -> Maybe[Grid[B]]: ...
    def traverse(self, f: Callable[[A_co], Any], pure: object = None, /) -> AnyEffect[R]:
        """A grid is never empty, so it needs no ``pure``."""
        return traverse_grid(f, self)

    def __iter__(self) -> Iterator[A_co]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)

    def rows(self) -> list[tuple[A_co, ...]]:
        return [self.cells[at : at + self.side] for at in range(0, len(self), self.side)]

    @staticmethod
    def from_rows(rows: Iterable[Iterable[B]], box: Box | None = None) -> Grid[B]:
        """The grid with these rows, and the usual box for their number unless one is given."""
        table = [tuple(row) for row in rows]
        if len(table) not in USUAL_BOX or any(len(row) != len(table) for row in table):
            raise ValueError(f"a grid has n rows of n cells, for n in {sorted(USUAL_BOX)}")
        return Grid(box or USUAL_BOX[len(table)], sum(table, ()))

    @staticmethod
    def from_board(board: Board[B]) -> Grid[B]:
        """The same cells in the same places. ``to_number`` turns them into a puzzle's."""
        return Grid.from_rows(board.rows())

    def to_board(self) -> Board[A_co]:
        """The same cells in the same places. ``to_cell`` turns them into the assignment's."""
        if self.side != 4:
            raise ValueError(f"a Board is 4×4, and this grid is {self.side}×{self.side}")
        return Board.from_rows(self.rows())

    def _with(self, cells: tuple[B, ...]) -> Grid[B]:
        return Grid(self.box, cells, self.symbols)

    def _repr_svg_(self) -> str:
        """A picture for notebooks."""
        symbols = dict(enumerate(self.symbols[: self.side], start=1))
        cells = [symbols.get(cell, cell) if isinstance(cell, int) else cell for cell in self]
        return notebook_picture(self.box, cells)


def traverse_grid(f: Callable[[A], Kind[F, B, E]], grid: Grid[A]) -> Kind[F, Grid[B], E]:
    """``traverse :: Applicative f => (a -> f b) -> Grid a -> f (Grid b)``"""
    return traverse_iterable(f, grid.cells).map(grid._with)


def check_box(box: Box) -> None:
    if box not in BOXES:
        raise ValueError(f"a box has 2 to 5 rows and 2 to 5 columns, not {box}")


def check_puzzle(puzzle: Grid[int | None]) -> None:
    if not isinstance(puzzle, Grid):
        raise TypeError(f"expected a Grid, got {type(puzzle).__name__}")
    allowed = _allowed(puzzle.side)
    if not allowed.issuperset(puzzle.cells):
        stray = next(cell for cell in puzzle if cell not in allowed)
        raise ValueError(f"a cell holds None or 1 to {puzzle.side}, not {stray!r}")


@cache
def _allowed(side: int) -> set[int | None]:
    return {None, *range(1, side + 1)}


if TYPE_CHECKING:

    def _instances(grid: Grid[A]) -> Traversable[A]:
        return grid
