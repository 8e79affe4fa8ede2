"""Each line marked ``wrong`` is rejected by every checker, and no other line is."""

from collections.abc import Callable

from returns.maybe import Maybe

from fp_puzzles import Board, Four, Logic, State
from fp_puzzles.effects import Valid
from fp_puzzles.grids import Grid, solutions
from fp_puzzles.laws import monad_laws
from fp_puzzles.queens import is_good
from fp_puzzles.sudoku import (
    Cell,
    Digit,
    Hole,
    Known,
    NotEqual,
    Variable,
    cell_to_hole,
    solver,
    substitute,
    sudoku,
)
from fp_puzzles.typeclasses import fmap, guard, lift, sequence, traverse


def adds(cons: Callable[[int, int], int], nil: int) -> int:
    return cons(1, nil) + 1


def wrong(
    ints: Logic[int],
    counter: State[int, str],
    flag: State[bool, str],
    board: Board[Cell],
    holes: Board[Hole],
    maybe: Maybe[int],
) -> None:
    ints.bind(lambda _: counter)  # wrong: another monad
    ints.bind(lambda _: maybe)  # wrong: another monad
    ints.bind(lambda n: n + 1)  # wrong: map was meant
    ints.map(len)  # wrong: an int has no length
    ints.apply(ints)  # wrong: no functions
    ints.plus(maybe)  # wrong: another container
    ints.interleave([1])  # wrong: a list
    ints.typo()  # wrong: no such method
    Logic(adds)  # wrong: the fold is not rank 2
    Logic(lambda cons, nil: 0)  # wrong: the fold invents an r
    Logic.do(n for n in ints)  # wrong: no lambda
    counter.bind(lambda _: flag)  # wrong: another state
    counter.bind(lambda text: State.put(text))  # wrong: another state
    counter.run("0")  # wrong: another state
    State[int, str](lambda n: (n, "value"))  # wrong: the pair is swapped
    board.traverse(lambda cell: [cell])  # wrong: a list is no applicative
    board.traverse(lambda cell: Four(cell, cell, cell, cell))  # wrong: nor is Four
    holes.traverse(cell_to_hole)  # wrong: not cells
    sudoku(holes)  # wrong: not cells
    board.foldr(lambda cell, n: n + cell, 0)  # wrong: a cell is no number
    solver([], board)  # wrong: not holes
    substitute(Digit.D1, 0, holes)  # wrong: arguments swapped
    NotEqual(Known(Digit.D1), Variable(0))  # wrong: a cell is no hole
    Known(1)  # wrong: not a Digit
    Known(Digit.D1).digit = Digit.D2  # wrong: frozen
    print(Known(Digit.D1) < Variable(0))  # wrong: two types
    solutions(Grid.from_board(board))  # wrong: cells, not numbers
    is_good([1, 2])  # wrong: not pairs
    monad_laws(Logic)  # wrong: not a Subject
    traverse(cell_to_hole, [1])  # wrong: not cells
    traverse(str, [1])  # wrong: no effect
    traverse(cell_to_hole, {Known(Digit.D1)})  # wrong: a set has no order
    sequence([1, 2])  # wrong: no effects
    fmap(len, maybe)  # wrong: an int has no length
    lift(max, ints, maybe)  # wrong: two applicatives
    guard(False, Maybe)  # wrong: no Alternative
    Valid(1).bind(Valid)  # wrong: no Monad
    Valid(1).and_then(str)  # wrong: map was meant
    Valid(1).and_then(lambda _: maybe)  # wrong: another container
    cells: State[int, Board[Cell]] = board.traverse(cell_to_hole)  # wrong: they are holes
    print(cells)
