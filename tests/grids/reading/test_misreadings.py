"""Kinds of file that invite solving a puzzle that nobody wrote."""

from random import Random

import pytest

from fp_puzzles.grids import to_line
from tests.grids.puzzles import solvable
from tests.grids.reading.forms import FORMS, chunks
from tests.grids.reading.support import BLOCK, FOUR, NINE, read


def written(form, puzzle):
    return FORMS[form]([[n or 0 for n in row] for row in puzzle.rows()], puzzle.box)


def some(box, count, seed=0):
    random = Random(seed)
    return [solvable(box, 0.55, random) for _ in range(count)]


@pytest.mark.parametrize(
    ("form", "gap"),
    [
        ("block", "   "),
        ("block of zeros", "\t"),
        ("block in decimal", "     "),
        ("frame", "  "),
        ("csv", ",,"),
        ("csv", ","),
        ("csv with empty cells", ","),
    ],
)
@pytest.mark.parametrize(("across", "down"), [(2, 1), (2, 2), (3, 3), (4, 1), (4, 2), (4, 4)])
@pytest.mark.parametrize("box", [(2, 2), (3, 3)])
def test_grids_side_by_side_are_refused(form, gap, across, down, box):
    grids = [written(form, puzzle).splitlines() for puzzle in some(box, across * down)]
    bands = ["\n".join(map(gap.join, zip(*band, strict=True))) for band in chunks(grids, across)]
    assert all(result.startswith("line ") for result in read("\n\n".join(bands)))


@pytest.mark.parametrize("form", ["line of rows", "line with commas"])
@pytest.mark.parametrize(("box", "count"), [((2, 2), 4), ((2, 2), 8), ((3, 3), 9)])
def test_a_puzzle_on_each_line_is_not_taken_for_grids_side_by_side(form, box, count):
    puzzles = some(box, count)
    assert read("\n".join(written(form, p) for p in puzzles)) == list(map(to_line, puzzles))


@pytest.mark.parametrize("mark", "#%=&")
@pytest.mark.parametrize("joint", ["", " ", ","])
def test_a_blank_that_is_not_ours_is_named(mark, joint):
    for rows in (chunks(NINE, 9), chunks(FOUR, 4), [NINE]):
        text = "\n".join(joint.join(row).replace(".", mark) for row in rows)
        error, after = read(f"{text}\n\n{NINE}")
        assert f"is '{mark}'" in error
        assert after == NINE


@pytest.mark.parametrize(
    "remark",
    [
        "# blanks are '.', '-', '0', '_'",
        "# a blank is one of ., -, 0, _ or *",
        "// 0; .; -; x",
        "% [0, 0, 0, 0] is an empty row",
        "From https://example.org/t/puzzles-1234/5678/90",
        "See www.example.org/2.3.1/4-4-4/1..2",
    ],
)
@pytest.mark.parametrize("form", ["block", "block of dashes", "csv", "frame", "line", "json"])
def test_comments_and_links_change_nothing(remark, form):
    puzzles = some((3, 3), 2) + some((2, 2), 1)
    text = "".join(f"{remark}\n{written(form, puzzle)}\n\n" for puzzle in puzzles)
    assert read(text) == list(map(to_line, puzzles))


@pytest.mark.parametrize("label", ["{}. ", "{}) ", "{}: ", "({}) ", "{} | ", "{}\t", "Row {}: "])
@pytest.mark.parametrize("form", ["block", "block of zeros", "block in decimal", "csv"])
@pytest.mark.parametrize("first", [0, 1])
def test_numbered_rows(label, form, first):
    for puzzle in some((2, 2), 1) + some((3, 3), 1) + some((4, 4), 1):
        rows = written(form, puzzle).splitlines()
        text = "\n".join(label.format(n) + row for n, row in enumerate(rows, first))
        assert read(text) == [to_line(puzzle)], text


@pytest.mark.parametrize("between", ["\n", " % a row\n", ""])
def test_latex(between):
    for puzzle in some((3, 3), 20):
        rows = ["|" + "|".join(row).replace(".", " ") + "|." for row in chunks(to_line(puzzle), 9)]
        text = "\\begin{sudoku}\n" + between.join(rows) + "\n\\end{sudoku}"
        assert read(text) == [to_line(puzzle)]


@pytest.mark.parametrize("side", [26, 30, 36, 49, 64])
@pytest.mark.parametrize("joint", [" ", ","])
def test_a_grid_that_is_too_large_gets_one_error(side, joint):
    rows = [[(x + y) % side + 1 if (x * y) % 3 else 0 for x in range(side)] for y in range(side)]
    text = "\n".join(joint.join(map(str, row)) for row in rows)
    error, after = read(f"{text}\n\n{BLOCK}")
    assert "the largest puzzle is 25×25" in error
    assert after == NINE


def test_rows_in_a_list_that_lost_its_bracket_are_not_dropped():
    [puzzle] = some((4, 4), 1)
    rows = "".join(f'  "{row}",\n' for row in chunks(to_line(puzzle), 16))
    assert read('{\n "id": 7,\n' + rows + " ]\n}\n" + NINE) == [to_line(puzzle), NINE]
