"""Use on known containers. Exact under mypy, with or without the plugin, and under pyright."""

from collections.abc import Callable, Iterator
from typing import TypeVar, assert_type

from hypothesis import strategies as st
from returns.io import IO
from returns.maybe import Maybe, Nothing, Some
from returns.result import Result

from fp_puzzles import Board, Four, Logic, State
from fp_puzzles.effects import Identity
from fp_puzzles.grids import (
    Grid,
    ReadError,
    count_solutions,
    pretty_grid,
    read_puzzles,
    solutions,
    solve_many,
    to_cell,
    to_line,
    to_number,
)
from fp_puzzles.laws import Law, Subject, monad_laws, strategies
from fp_puzzles.queens import (
    count_placements,
    do_conflict,
    does_conflict,
    generate_placements,
    is_good,
    one_placement,
    permutations,
    queens,
)
from fp_puzzles.sudoku import (
    Cell,
    Constraint,
    Digit,
    Hole,
    Known,
    Unknown,
    cell_to_hole,
    generate_constraints,
    instantiate,
    parse_board,
    pretty_board,
    pretty_four,
    show,
    solver,
    substitute,
    sudoku,
    to_char,
)
from fp_puzzles.typeclasses import Sum, fold_map, to_list

R = TypeVar("R")


def name(n: int) -> str:
    return str(n)


def double(n: int) -> int:
    return 2 * n


def one_and_two(cons: Callable[[int, R], R], nil: R) -> R:
    return cons(1, cons(2, nil))


def traversals(
    board: Board[Cell],
    four: Four[int],
    grid: Grid[int],
    checked: Callable[[Cell], Result[Digit, str]],
    guessed: Callable[[Cell], Logic[Digit]],
    looked_up: Callable[[Cell], Maybe[Digit]],
) -> None:
    assert_type(board.traverse(cell_to_hole), State[int, Board[Hole]])
    assert_type(board.traverse(lambda cell: cell_to_hole(cell)).run(0), tuple[Board[Hole], int])
    assert_type(board.traverse(checked), Result[Board[Digit], str])
    assert_type(board.traverse(guessed), Logic[Board[Digit]])
    assert_type(board.traverse(looked_up), Maybe[Board[Digit]])
    digits = board.traverse(lambda cell: Some(cell.digit) if isinstance(cell, Known) else Nothing)
    assert_type(digits, Maybe[Board[Digit]])
    assert_type(four.traverse(lambda n: IO(name(n))), IO[Four[str]])
    assert_type(four.traverse(lambda n: Identity(name(n))), Identity[Four[str]])
    assert_type(grid.traverse(lambda n: Logic.from_iterable(name(n))), Logic[Grid[str]])
    assert_type(four.map(name), Four[str])
    assert_type(board.map(to_char), Board[str])
    assert_type(board.rows(), Four[Four[Cell]])
    assert_type(four.foldr(lambda n, text: name(n) + text, name(0)), str)
    assert_type(list(board), list[Cell])
    assert_type(to_list(four), list[int])
    assert_type(fold_map(Sum, four, Sum.empty()), Sum)
    assert_type(sorted([board]), list[Board[Cell]])
    assert_type(Unknown() < Known(Digit.D1), bool)


def logic(ints: Logic[int], texts: Logic[str]) -> None:
    assert_type(Logic(one_and_two), Logic[int])
    assert_type(Logic.from_iterable(range(3)), Logic[int])
    assert_type(Logic.do(lambda: (text * n for n in ints for text in texts)), Logic[str])
    assert_type(ints.map(name), Logic[str])
    assert_type(ints.apply(Logic.from_value(name)), Logic[str])
    assert_type(ints.bind(lambda n: Logic.from_value(name(n))), Logic[str])
    assert_type(ints.bind(lambda n: texts if n > 1 else Logic.empty()), Logic[str])
    assert_type(ints | texts, Logic[int | str])
    assert_type(ints.plus(Logic.empty()), Logic[int])
    assert_type(ints.msplit(), Logic[Maybe[tuple[int, Logic[int]]]])
    assert_type(ints.interleave(texts), Logic[int | str])
    assert_type(ints.fair_bind(lambda n: Logic.from_value(name(n))), Logic[str])
    assert_type(ints.ifte(lambda _: texts, ints), Logic[str | int])
    assert_type(ints.once(), Logic[int])
    assert_type(ints.lnot(), Logic[None])
    assert_type(ints.observe(), Maybe[int])
    assert_type(ints.observe_many(2) + ints.observe_all(), list[int])


def state(counter: State[int, str], step: Callable[[int], tuple[bytes, int]]) -> None:
    assert_type(State(step), State[int, bytes])
    assert_type(State[int, int].get(), State[int, int])
    assert_type(State.put(double(1)), State[int, None])
    assert_type(State.modify(double), State[int, None])
    assert_type(State.gets(name), State[int, str])
    assert_type(counter.map(len), State[int, int])
    assert_type(counter.bind(lambda text: State.from_value(len(text))), State[int, int])
    assert_type(counter.bind(lambda text: State.put(len(text))), State[int, None])
    assert_type(counter.run(0), tuple[str, int])
    assert_type(counter.eval(0), str)
    assert_type(counter.exec(0), int)


def puzzles(board: Board[Cell], holes: Board[Hole], rule: Constraint) -> None:
    assert_type(parse_board(""), Result[Board[Cell], str])
    assert_type(generate_constraints(holes), list[Constraint])
    assert_type(substitute(0, Digit.D1, holes), Board[Hole])
    assert_type(instantiate(0, Digit.D1, rule), Constraint)
    assert_type(solver([rule], holes), Logic[Board[Digit]])
    assert_type(sudoku(board), Logic[Board[Digit]])
    assert_type(pretty_board(to_char, board) + show(board), str)
    assert_type(pretty_four(to_char, holes.squares.a, holes.squares.b), str)
    assert_type(permutations("ab"), Iterator[list[str]])
    assert_type(generate_placements(8), Iterator[list[tuple[int, int]]])
    assert_type([does_conflict((1, 1), (2, 2)), do_conflict([], (1, 1)), is_good([])], list[bool])
    assert_type(queens(8), Logic[list[tuple[int, int]]])
    assert_type(one_placement(8), Maybe[list[tuple[int, int]]])
    assert_type(count_placements(8), int)


def grids(puzzle: Grid[int | None], solved: Grid[int], board: Board[Cell]) -> None:
    assert_type(read_puzzles(""), Iterator[Result[Grid[int | None], ReadError]])
    assert_type(solutions(puzzle), Logic[Grid[int]])
    assert_type(count_solutions(solved), int)
    assert_type(solve_many([puzzle]), Iterator[list[Grid[int]]])
    assert_type(Grid.from_board(board).map(to_number), Grid[int | None])
    assert_type(puzzle.map(to_cell).to_board(), Board[Cell])
    assert_type(to_line(solved) + pretty_grid(puzzle), str)


def laws(subject: Subject[Logic[object]]) -> None:
    assert_type(monad_laws(subject), list[Law])
    assert_type(strategies.boards(strategies.cells), st.SearchStrategy[Board[Cell]])
    assert_type(strategies.logics(strategies.digits), st.SearchStrategy[Logic[Digit]])
    assert_type(strategies.states(strategies.holes), st.SearchStrategy[State[int, Hole]])
