"""4×4 puzzles for property tests, and all 288 full boards, found without the solver."""

from itertools import permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from fp_puzzles.sudoku import Board, Digit, Known, Unknown


def _is_valid(rows):
    squares = [rows[y][x : x + 2] + rows[y + 1][x : x + 2] for y in (0, 2) for x in (0, 2)]
    return all(len(set(group)) == 4 for group in [*squares, *zip(*rows, strict=True)])


_bands = [(a, b) for a, b in product(permutations(range(4)), repeat=2) if {*a[:2]} == {*b[2:]}]
FULL = sorted(
    Board.from_rows(top + bottom).map(lambda n: Digit(n + 1))
    for top, bottom in product(_bands, repeat=2)
    if _is_valid(top + bottom)
)


def _from_givens(givens):
    cells = [Known(givens[place]) if place in givens else Unknown() for place in range(16)]
    return Board.from_rows(cells[start : start + 4] for start in range(0, 16, 4))


def _keeping(full, places):
    digits = [digit for row in full.rows() for digit in row]
    return _from_givens({place: digits[place] for place in places})


_places = st.integers(0, 15)
puzzles = st.one_of(
    st.builds(_keeping, st.sampled_from(FULL), st.sets(_places, min_size=2)),
    st.dictionaries(_places, st.sampled_from(Digit), min_size=2).map(_from_givens),
)


def sweep(test, *fixtures):
    """Run a property of one puzzle on many more than it takes by itself."""
    settings(max_examples=200)(given(puzzles)(test.hypothesis.inner_test))(*fixtures)
