"""Traversals as they are most often written. Exact in every checker."""

from typing import assert_type

from returns.maybe import Maybe

from fp_puzzles import Board, Logic, State
from fp_puzzles.effects import StateLogic
from fp_puzzles.sudoku import Cell, Hole, cell_to_hole
from fp_puzzles.typeclasses import fmap, lift, traverse, traverse_iterable


def step(a: int, by: int) -> State[int, str]:
    return State(lambda s: (str(a), s + by))


def search(a: int, by: int) -> StateLogic[int, str]:
    return StateLogic.from_state(step(a, by))


def spell(n: int) -> Logic[str]:
    return Logic.from_iterable(str(n))


def add(a: int, b: int) -> int:
    return a + b


def returned(xs: list[int]) -> State[int, list[str]]:
    return traverse(lambda a: step(a, 1), xs, State.from_value)


def calls(xs: list[int], table: dict[str, int], board: Board[Cell], maybe: Maybe[int]) -> None:
    assert_type(traverse(lambda a: step(a, 1), xs), State[int, list[str]])
    assert_type(traverse(lambda a: step(a, 1), table, State.from_value), State[int, dict[str, str]])
    assert_type(traverse(lambda a: search(a, 1), xs), StateLogic[int, list[str]])
    assert_type(traverse_iterable(lambda a: step(a, 1), xs), State[int, tuple[str, ...]])
    assert_type(traverse(spell, xs, Logic.from_value), Logic[list[str]])
    assert_type(traverse(cell_to_hole, board), State[int, Board[Hole]])
    assert_type(board.traverse(cell_to_hole), State[int, Board[Hole]])
    assert_type(fmap(spell, xs), list[Logic[str]])
    assert_type(lift(add, maybe, maybe), Maybe[int])
