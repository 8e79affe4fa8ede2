"""``Board``: a ``Four`` of ``Four``. Each method must be the outer one's, of the inner one's.

Two lawful instances, composed, are lawful. So it is enough to tell the outer from the inner.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
U = TypeVar("U")


@dataclass
class Board(Generic[T]):
    squares: T


class Function:
    """The caller's ``f``. All that a body can do with it is to hand it to a square."""


# Functor


class MappedSquare: ...


class MappedSquares: ...


class SquareToMap(Protocol):
    def map(self, f: Function, /) -> MappedSquare: ...


class SquaresToMap(Protocol):
    def map(self, f: Callable[[SquareToMap], MappedSquare], /) -> MappedSquares: ...


def map(self: Board[SquaresToMap], f: Function) -> Board[MappedSquares]: ...


# Foldable. A square must be folded onto the rest, and not onto the initial value.


class Initial: ...


class Rest: ...


class FoldedSquare: ...


class FoldedSquares: ...


class SquareToFold(Protocol):
    def foldr(self, f: Function, rest: Rest, /) -> FoldedSquare: ...


class SquaresToFold(Protocol):
    def foldr(
        self, f: Callable[[SquareToFold, Rest], FoldedSquare], initial: Initial, /
    ) -> FoldedSquares: ...


def foldr(self: Board[SquaresToFold], f: Function, initial: Initial) -> FoldedSquares: ...


# Traversable


class SquareEffect: ...


class AllEffects(Generic[T]):
    """The effects of the four squares, in order. Its value is a ``T``."""

    def map(self, f: Callable[[T], U], /) -> "AllEffects[U]": ...


class Square(Protocol):
    def _traverse(self, f: Function) -> SquareEffect: ...


class Squares(Protocol):
    def _traverse(self, f: Callable[[Square], SquareEffect]) -> AllEffects[MappedSquares]: ...


def _traverse(self: Board[Squares], f: Function) -> AllEffects[Board[MappedSquares]]:
    def traverse_square(square: Square) -> SquareEffect: ...


# The public `traverse` is `_traverse`, with an action that stops at a failure.


class StoppingFunction: ...


class Traversed: ...


class Traversable(Protocol):
    def _traverse(self, f: StoppingFunction) -> Traversed: ...


def until_failure(f: Function) -> StoppingFunction: ...


def traverse(self: Traversable, f: Function, pure: object) -> Traversed: ...
