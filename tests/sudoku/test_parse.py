"""``parse_board`` and the reader agree on every 4×4."""

from random import Random

import pytest

from fp_puzzles.grids import Grid, read_puzzles, to_number
from fp_puzzles.reading.square import read_square
from fp_puzzles.sudoku import parse_board, pretty_board, show, to_char
from tests.reading.forms import FORMS, chunks

FOUR = "4...2..3..1.1..4"


def by_parser(text):
    return parse_board(text).map(lambda board: Grid.from_board(board).map(to_number)).value_or(None)


def by_reader(text):
    first, *others = read_puzzles(text)
    return None if others else first.value_or(None)


def boards(seed, count):
    """Any cells at all, from sparse to full, whether or not they clash."""
    random = Random(seed)
    for _ in range(count):
        choices = [0] * random.choice([1, 4, 30]) + [1, 2, 3, 4]
        yield chunks(random.sample([*random.choices(choices, k=15), 4], 16), 4)


@pytest.mark.parametrize("form", FORMS)
def test_they_give_the_board_that_was_written(form):
    for rows in boards(form, 12):
        text = FORMS[form](rows, (2, 2))
        grid = Grid.from_rows(rows).map(lambda n: n or None)
        assert by_parser(text) == by_reader(text) == grid, text


@pytest.mark.parametrize("blank", ".-_*?xX0·–")
@pytest.mark.parametrize("joint", ["", " ", "\n", "\r\n", "/"])
def test_both_take_every_blank(blank, joint):
    text = "\ufeff" + joint.join(chunks(FOUR.replace(".", blank), 4))
    assert by_parser(text) == by_reader(text) == by_parser(FOUR) is not None


def test_both_take_the_assignment_s_frame_and_haskell():
    board = parse_board(FOUR).unwrap()
    frame = pretty_board(to_char, board)
    for text in [frame, frame.replace("--", "–").replace(".", " "), show(board)]:
        assert by_parser(text) == by_reader(text) == by_parser(FOUR)


@pytest.mark.parametrize(
    "text",
    ["3...1..2..0.0..3", FOUR[1:], FOUR + "1", FOUR.replace("4", "5"), "4,,,\n2,0,,3\n,,1\n1,,,4"],
)
def test_both_refuse(text):
    assert by_parser(text) is by_reader(text) is None


@pytest.mark.parametrize(
    "text", ["4X2Y", "4 - 2 _", "|4 |\n|2 |", "/--\\\n|4.|\n|2.|\n\\--/", "4,,2,"]
)
def test_a_square(text):
    assert read_square(text.splitlines()) == [4, None, 2, None]


def test_a_second_board_is_refused():
    assert parse_board(f"{FOUR}\n{FOUR}").failure() == "there is more than one board"
