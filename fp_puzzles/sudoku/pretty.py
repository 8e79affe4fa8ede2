"""The assignment's frames."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from fp_puzzles.sudoku.arguments import checked
from fp_puzzles.sudoku.board import Board, Four

A = TypeVar("A")


@checked
def pretty_four(char: Callable[[A], str], left: Four[A], right: Four[A]) -> str:
    """Two squares, side by side.

    ``prettyFour :: (a -> Char) -> Four a -> Four a -> String``
    """
    halves = zip(frame(left.map(char)), frame(right.map(char)), strict=True)
    return "".join(f"{west}{east}\n" for west, east in halves)


@checked
def pretty_board(char: Callable[[A], str], board: Board[A]) -> str:
    r"""A whole board.

    ``prettyBoard :: (a -> Char) -> Board a -> String``

    >>> print(pretty_board(str, Board.from_rows(["4321", "2143", "3412", "1234"])), end="")
    /--\/--\
    |43||21|
    |21||43|
    \--/\--/
    /--\/--\
    |34||12|
    |12||34|
    \--/\--/
    """
    a, b, c, d = board.squares
    return pretty_four(char, a, b) + pretty_four(char, c, d)


def frame(square: Four[str]) -> list[str]:
    """The four lines of one square."""
    return ["/--\\", f"|{square.a}{square.b}|", f"|{square.c}{square.d}|", "\\--/"]
