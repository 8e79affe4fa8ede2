"""``Four`` and ``Board``, with their Functor, Foldable and Traversable instances.

Each class gives its three instances first. The public ``traverse`` comes after them, but it cannot
leave the class: a type checker learns that it gives a ``Four`` only from overloads that say so.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar, overload

from returns.maybe import Maybe
from returns.primitives.hkt import SupportsKind1

from fp_puzzles.sudoku.arguments import checked_fields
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
class Four(Constructor["Four[A_co]"], SupportsKind1["Four[Any]", A_co], of="Four"):
    """``data Four a = Four a a a a``: a square, with ``a b`` above ``c d``.

    >>> from returns.maybe import Some
    >>> Four(1, 2, 3, 4).traverse(lambda n: Some(-n))
    <Some: Four(-1, -2, -3, -4)>
    """

    a: A_co
    b: A_co
    c: A_co
    d: A_co

    # instance Functor Four

    def map(self, f: Callable[[A_co], B], /) -> Four[B]:
        """``fmap :: (a -> b) -> Four a -> Four b``"""
        return Four(f(self.a), f(self.b), f(self.c), f(self.d))

    # instance Foldable Four

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        """``foldr :: (a -> b -> b) -> b -> Four a -> b``"""
        return f(self.a, f(self.b, f(self.c, f(self.d, initial))))

    # instance Traversable Four

    def _traverse(self, f: Callable[[A_co], Kind[F, B, E]]) -> Kind[F, Four[B], E]:
        """``traverse :: Applicative f => (a -> f b) -> Four a -> f (Four b)``"""
        return lift(Four, f(self.a), f(self.b), f(self.c), f(self.d))

    # The rest is for Python and its type checkers.

    @overload
    def traverse(
        self, f: Callable[[A_co], Kind[F, B, E]], pure: Pure[F, E], /
    ) -> Kind[F, Four[B], E]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Effect[B, Four[B], R]], /) -> R: ...
    @overload
    def traverse(  # type: ignore[overload-cannot-match]  # Sound: it is here for pyright.
        self, f: Callable[[A_co], Maybe[B]], /
    ) -> Maybe[Four[B]]: ...
    def traverse(self, f: Callable[[A_co], Any], pure: object = None, /) -> AnyEffect[R]:
        """Run the effects of ``f`` from ``a`` to ``d``.

        Haskell never calls ``f`` after a ``Nothing``. Python is strict, and has to be told.
        ``Traversable`` passes ``pure``, but only a container that may be empty has a use for it.
        """
        return self._traverse(until_failure(f))

    def __iter__(self) -> Iterator[A_co]:
        return iter((self.a, self.b, self.c, self.d))

    def __len__(self) -> int:
        return 4


@checked_fields
@dataclass(frozen=True, repr=False)
class Board(Constructor["Board[A_co]"], SupportsKind1["Board[Any]", A_co], of="Board"):
    """``data Board a = Board (Four (Four a))``: four squares, not four rows.

    >>> board = Board.from_rows(["abcd", "efgh", "ijkl", "mnop"])
    >>> "".join(board), "".join(board.rows().a), "".join(board.columns().a)
    ('abefcdghijmnklop', 'abcd', 'aeim')
    """

    squares: Four[Four[A_co]]

    # instance Functor Board

    def map(self, f: Callable[[A_co], B], /) -> Board[B]:
        """``fmap :: (a -> b) -> Board a -> Board b``"""
        return Board(self.squares.map(lambda square: square.map(f)))

    # instance Foldable Board

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        """``foldr :: (a -> b -> b) -> b -> Board a -> b``"""
        return self.squares.foldr(lambda square, rest: square.foldr(f, rest), initial)

    # instance Traversable Board

    def _traverse(self, f: Callable[[A_co], Kind[F, B, E]]) -> Kind[F, Board[B], E]:
        """``traverse :: Applicative f => (a -> f b) -> Board a -> f (Board b)``"""

        def traverse_square(square: Four[A_co]) -> Kind[F, Four[B], E]:
            return square._traverse(f)

        return self.squares._traverse(traverse_square).map(Board)

    # Rows and columns.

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
        w, x, y, z = self.squares
        return Four(
            Four(w.a, w.c, y.a, y.c),
            Four(w.b, w.d, y.b, y.d),
            Four(x.a, x.c, z.a, z.c),
            Four(x.b, x.d, z.b, z.d),
        )

    @staticmethod
    def from_rows(rows: Iterable[Iterable[B]], /) -> Board[B]:
        """The board with these four rows of four."""
        # The shuffle from squares to rows is its own inverse.
        return Board(Board(Four(*(Four(*row) for row in rows))).rows())

    # The rest is for Python and its type checkers.

    @overload
    def traverse(
        self, f: Callable[[A_co], Kind[F, B, E]], pure: Pure[F, E], /
    ) -> Kind[F, Board[B], E]: ...
    @overload
    def traverse(self, f: Callable[[A_co], Effect[B, Board[B], R]], /) -> R: ...
    @overload
    def traverse(  # type: ignore[overload-cannot-match]  # Sound: it is here for pyright.
        self, f: Callable[[A_co], Maybe[B]], /
    ) -> Maybe[Board[B]]: ...
    def traverse(self, f: Callable[[A_co], Any], pure: object = None, /) -> AnyEffect[R]:
        """Run the effects of ``f`` square by square. The rest is as for ``Four``."""
        return self._traverse(until_failure(f))

    def __iter__(self) -> Iterator[A_co]:
        return chain.from_iterable(self.squares)

    def __len__(self) -> int:
        return 16

    def _repr_svg_(self) -> str:
        """A picture for notebooks."""
        return notebook_picture((2, 2), [cell for row in self.rows() for cell in row])


if TYPE_CHECKING:

    def _instances(four: Four[A], board: Board[A]) -> tuple[Traversable[A], Traversable[A]]:
        return four, board
