"""``Four`` and ``Board``, with their Functor, Foldable and Traversable instances."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, Never, TypeVar, overload

from returns.maybe import Maybe
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.sudoku.deriving import Constructor
from fp_puzzles.sudoku.labels import notebook_picture
from fp_puzzles.typeclasses import Applicative, Kind, Pure, Traversable
from fp_puzzles.typeclasses.generic import lift
from fp_puzzles.typeclasses.sequencing import until_failure
from fp_puzzles.typeclasses.workarounds import AnyEffect, Effect

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
R = TypeVar("R")
F = TypeVar("F", bound=Applicative[Any, Any])
A_co = TypeVar("A_co", covariant=True)


@dataclass(frozen=True, repr=False)
class Four(Constructor["Four[A_co]"], SupportsKindN["Four[Any]", A_co, Never, Never], of="Four"):
    """``data Four a = Four a a a a``: a square, with ``a b`` above ``c d``.

    >>> from returns.maybe import Some
    >>> Four(1, 2, 3, 4).traverse(lambda n: Some(-n))
    <Some: Four(-1, -2, -3, -4)>
    """

    a: A_co
    b: A_co
    c: A_co
    d: A_co

    def map(self, f: Callable[[A_co], B], /) -> Four[B]:
        """``fmap :: (a -> b) -> Four a -> Four b``"""
        return Four(f(self.a), f(self.b), f(self.c), f(self.d))

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        """``foldr :: (a -> b -> b) -> b -> Four a -> b``"""
        return f(self.a, f(self.b, f(self.c, f(self.d, initial))))

    @overload
    def traverse(
        self, f: Callable[[A_co], Kind[F, B, E]], pure: Pure[F, E], /
    ) -> Kind[F, Four[B], E]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Maybe[B]], /) -> Maybe[Four[B]]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Effect[B, Four[B], R]], /) -> R: ...
    def traverse(self, f: Callable[[A_co], Any], pure: object = None, /) -> AnyEffect[R]:
        """``traverse_four``. A square is never empty, so it needs no ``pure``."""
        return traverse_four(f, self)

    def __iter__(self) -> Iterator[A_co]:
        return iter((self.a, self.b, self.c, self.d))

    def __len__(self) -> int:
        return 4


@dataclass(frozen=True, repr=False)
class Board(
    Constructor["Board[A_co]"], SupportsKindN["Board[Any]", A_co, Never, Never], of="Board"
):
    """``data Board a = Board (Four (Four a))``: four squares, not four rows.

    >>> board = Board.from_rows(["abcd", "efgh", "ijkl", "mnop"])
    >>> "".join(board), "".join(board.rows().a), "".join(board.columns().a)
    ('abefcdghijmnklop', 'abcd', 'aeim')
    """

    squares: Four[Four[A_co]]

    def map(self, f: Callable[[A_co], B], /) -> Board[B]:
        """``fmap :: (a -> b) -> Board a -> Board b``"""
        return Board(self.squares.map(lambda square: square.map(f)))

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        """``foldr :: (a -> b -> b) -> b -> Board a -> b``"""
        return self.squares.foldr(lambda square, rest: square.foldr(f, rest), initial)

    @overload
    def traverse(
        self, f: Callable[[A_co], Kind[F, B, E]], pure: Pure[F, E], /
    ) -> Kind[F, Board[B], E]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Maybe[B]], /) -> Maybe[Board[B]]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Effect[B, Board[B], R]], /) -> R: ...
    def traverse(self, f: Callable[[A_co], Any], pure: object = None, /) -> AnyEffect[R]:
        """``traverse_board``"""
        return traverse_board(f, self)

    def __iter__(self) -> Iterator[A_co]:
        return chain.from_iterable(self.squares)

    def __len__(self) -> int:
        return 16

    def rows(self) -> Four[Four[A_co]]:
        """``rows :: Board a -> Four (Four a)``"""
        w, x, y, z = self.squares
        return Four(
            Four(w.a, w.b, x.a, x.b),
            Four(w.c, w.d, x.c, x.d),
            Four(y.a, y.b, z.a, z.b),
            Four(y.c, y.d, z.c, z.d),
        )

    def columns(self) -> Four[Four[A_co]]:
        """``columns :: Board a -> Four (Four a)``"""
        return Four(*map(Four, *self.rows()))

    @staticmethod
    def from_rows(rows: Iterable[Iterable[B]], /) -> Board[B]:
        """The board with these four rows of four."""
        # The shuffle from squares to rows is its own inverse.
        return Board(Board(Four(*(Four(*row) for row in rows))).rows())

    def _repr_svg_(self) -> str:
        """A picture for notebooks."""
        return notebook_picture((2, 2), [cell for row in self.rows() for cell in row])


def traverse_four(f: Callable[[A], Kind[F, B, E]], four: Four[A]) -> Kind[F, Four[B], E]:
    """``traverse :: Applicative f => (a -> f b) -> Four a -> f (Four b)``

    Haskell never calls ``f`` after a ``Nothing``. Python is strict, and has to be told.
    """
    f = until_failure(f)
    return lift(Four, f(four.a), f(four.b), f(four.c), f(four.d))


def traverse_board(f: Callable[[A], Kind[F, B, E]], board: Board[A]) -> Kind[F, Board[B], E]:
    """``traverse :: Applicative f => (a -> f b) -> Board a -> f (Board b)``"""

    def traverse_square(square: Four[A]) -> Kind[F, Four[B], E]:
        return traverse_four(f, square)

    return traverse_four(traverse_square, board.squares).map(Board)


if TYPE_CHECKING:

    def _instances(four: Four[A], board: Board[A]) -> tuple[Traversable[A], Traversable[A]]:
        return four, board
