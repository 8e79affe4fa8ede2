"""Tell the solver's story as the assignment does, or draw its search tree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from fp_puzzles.pictures import dot_node
from fp_puzzles.sudoku.board import Board, Four
from fp_puzzles.sudoku.cells import Cell, Constraint, Hole, Variable
from fp_puzzles.sudoku.deriving import show
from fp_puzzles.sudoku.labels import label
from fp_puzzles.sudoku.pretty import frame, pretty_board
from fp_puzzles.sudoku.solving import all_different, cell_to_hole, generate_constraints, violated
from fp_puzzles.sudoku.trace import Back, Event, Try

A = TypeVar("A")

_GROUPS = [f"{kind} {n}" for kind in ("row", "column", "square") for n in range(1, 5)]


@dataclass(frozen=True)
class Problem:
    """What ``solver`` is given. A single square stands in for all four of a board."""

    constraints: list[Constraint]
    board: Board[Hole]
    is_square: bool

    @staticmethod
    def of(puzzle: Board[Cell] | Four[Cell]) -> Problem:
        if isinstance(puzzle, Board):
            board = puzzle.traverse(cell_to_hole).eval(0)
            return Problem(generate_constraints(board), board, is_square=False)
        square = puzzle.traverse(cell_to_hole).eval(0)
        board = Board(Four(square, square, square, square))
        return Problem(all_different(square), board, is_square=True)

    def picture(self, board: Board[A]) -> list[str]:
        if self.is_square:
            return frame(board.squares.a.map(label))
        return pretty_board(label, board).splitlines()

    def clash(self) -> Constraint | None:
        return next(filter(violated, self.constraints), None)


def as_text(problem: Problem, events: Iterable[Event]) -> Iterator[str]:
    """Lines that give the variables, the constraints, and then each step."""
    yield "Variables"
    yield from (f"  {line}" for line in problem.picture(problem.board))
    variables = sorted({hole for hole in problem.board if isinstance(hole, Variable)})
    yield from (f"  {label(variable)} is {show(variable)}" for variable in variables)

    yield from ["", "Constraints"]
    rules = [_rule(constraint) for constraint in problem.constraints]
    if not problem.is_square:
        rules = [
            f"{name + ':':10}{', '.join(rules[6 * n :][:6])}" for n, name in enumerate(_GROUPS)
        ]
    yield from (f"  {rule}" for rule in rules)

    yield from ["", "Search"]
    if clash := problem.clash():
        yield f'  the givens already break "{_rule(clash)}"'
    depth, found = 1, 0
    for event in events:
        match event:
            case Try(broken=broken) if broken:
                yield f'{"  " * depth}try {_move(event)}: breaks "{_rule(broken)}"'
            case Try():
                yield f"{'  ' * depth}try {_move(event)}"
                depth += 1
            case Back(undone):
                depth -= 1
                yield f"{'  ' * depth}back from {_move(undone)}"
            case Board():
                found += 1
                yield f"{'  ' * depth}solution {found}"
                yield from ("  " * depth + line for line in problem.picture(event))


def as_dot(problem: Problem, events: Iterable[Event]) -> Iterator[str]:
    """Lines for Graphviz: a node for each digit tried, red if it fails, and green solutions."""
    yield "digraph search {"
    yield '  rankdir=LR; node [shape=box, fontname="monospace"];'
    clash = problem.clash()
    start = problem.picture(problem.board) + ([f"breaks {_rule(clash)}"] if clash else [])
    yield dot_node(0, start, "white")
    path = [0]
    for node, event in enumerate(events, start=1):
        parent = path[-1]
        match event:
            case Try(broken=broken) if broken:
                yield dot_node(node, [_move(event), f"breaks {_rule(broken)}"], "mistyrose")
            case Try():
                yield dot_node(node, [_move(event)], "white")
                path.append(node)
            case Back():
                path.pop()
                continue
            case Board():
                yield dot_node(node, problem.picture(event), "palegreen")
        yield f"  {parent} -> {node};"
    yield "}"


def _move(attempt: Try) -> str:
    return f"{label(attempt.variable)} = {label(attempt.digit)}"


def _rule(constraint: Constraint) -> str:
    return f"{label(constraint.left)} is not {label(constraint.right)}"
