"""Each line has one mistake. The comment is a pattern that mypy's message must hold."""

from fp_puzzles import Board, Logic, State
from fp_puzzles.sudoku import Cell, Hole, cell_to_hole
from fp_puzzles.typeclasses import fold_m, sequence, traverse, traverse_iterable


def step(a: int, by: int) -> State[int, str]:
    return State(lambda s: (str(a), s + by))


def spell(n: int) -> Logic[str]:
    return Logic.from_iterable(str(n))


def mistakes(xs: list[int], holes: Board[Hole], cells: list[Cell]) -> State[int, list[int]]:
    traverse(cell_to_hole, xs)  # says Unknown . Known.*expected .*\[int\]
    traverse(cell_to_hole, holes)  # says Unknown . Known.*expected .*Concrete . Variable
    holes.traverse(cell_to_hole)  # says Unknown . Known.*expected .*Concrete . Variable
    traverse(step, xs)  # says \[int, int\].*expected .*\[int\]
    traverse(str, xs)  # says expected .*AnApplicative
    traverse(lambda a: a + 1, xs)  # says got "int"
    traverse(lambda a: step(a, "1"), xs)  # says Argument 2 to "step"
    traverse(lambda a: step(a.upper(), 1), xs)  # says "int" has no attribute "upper"
    traverse(lambda a: spell(a.upper()), xs)  # says "int" has no attribute "upper"
    traverse(spell, xs, State.from_value)  # says Cannot infer .* "F"
    traverse_iterable(spell, "abc")  # says expected .*\[str\]
    sequence(xs)  # says list\[int\].*AnApplicative
    fold_m(step, 0, xs, State.from_value)  # says State\[int, str\]
    return traverse(cell_to_hole, cells)  # says Concrete . Variable.*list\[int\]
