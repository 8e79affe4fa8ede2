"""Kinds of file that invite solving a puzzle that nobody wrote."""

import json
from random import Random

import pytest

from fp_puzzles.grids import to_line
from tests.grids.puzzles import solvable
from tests.reading.forms import FORMS, chunks
from tests.reading.support import BLOCK, FOUR, NINE, SOLVED, read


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
        ("csv with empty cells", ",,,"),
        ("block in decimal", " "),
        ("numpy print", "    "),
    ],
)
@pytest.mark.parametrize(("across", "down"), [(2, 1), (2, 2), (3, 3), (4, 1), (4, 2), (4, 4)])
@pytest.mark.parametrize("box", [(2, 2), (3, 3)])
def test_grids_side_by_side_are_refused(form, gap, across, down, box):
    grids = [written(form, puzzle).splitlines() for puzzle in some(box, across * down)]
    bands = ["\n".join(map(gap.join, zip(*band, strict=True))) for band in chunks(grids, across)]
    assert all(result.startswith("line ") for result in read("\n\n".join(bands)))


@pytest.mark.parametrize("label", ["{} | ", "{}\t", "{} "])
@pytest.mark.parametrize("form", ["block", "block of zeros", "block in decimal"])
def test_rows_beside_bare_numbers(label, form):
    for puzzle in some((2, 2), 1) + some((3, 3), 1) + some((4, 4), 1):
        rows = written(form, puzzle).splitlines()
        text = "\n".join(label.format(n) + row for n, row in enumerate(rows, 1))
        assert read(text) == [to_line(puzzle)], text


@pytest.mark.parametrize("form", ["line of rows", "line with commas"])
@pytest.mark.parametrize(("box", "count"), [((2, 2), 3), ((2, 2), 20), ((3, 3), 9)])
def test_a_puzzle_on_each_line_is_not_taken_for_grids_side_by_side(form, box, count):
    puzzles = some(box, count)
    assert read("\n".join(written(form, p) for p in puzzles)) == list(map(to_line, puzzles))


@pytest.mark.parametrize("mark", "#%=&")
@pytest.mark.parametrize(("joint", "form"), [("", "{}"), (" ", "{}"), (",", "{}"), (", ", "[{}],")])
def test_a_blank_that_is_not_ours_is_named(mark, joint, form):
    for rows in (chunks(NINE, 9), chunks(FOUR, 4), [NINE]):
        text = "\n".join(form.format(joint.join(row)).replace(".", mark) for row in rows)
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


@pytest.mark.parametrize(
    "label",
    ["{}. ", "{}) ", "{}: ", "({}) ", "Row {}: ", "{}:", "R{}: ", "{:02}: "],
)
@pytest.mark.parametrize("form", ["block", "block of zeros", "block in decimal", "csv"])
@pytest.mark.parametrize("first", [0, 1])
def test_numbered_rows(label, form, first):
    for puzzle in some((2, 2), 1) + some((3, 3), 1) + some((4, 4), 1):
        rows = written(form, puzzle).splitlines()
        text = "\n".join(label.format(n) + row for n, row in enumerate(rows, first))
        assert read(text) == [to_line(puzzle)], text


@pytest.mark.parametrize("between", ["\n", " % a row\n"])
def test_latex(between):
    for puzzle in some((3, 3), 20):
        rows = ["|" + "|".join(row).replace(".", " ") + "|." for row in chunks(to_line(puzzle), 9)]
        text = "\\begin{sudoku}\n" + between.join(rows) + "\n\\end{sudoku}"
        assert read(text) == [to_line(puzzle)]


@pytest.mark.parametrize("side", [26, 30, 36, 49, 64])
@pytest.mark.parametrize("joint", [" ", ","])
@pytest.mark.parametrize("has_labels", [False, True])
def test_a_grid_that_is_too_large_gets_one_error(side, joint, has_labels):
    rows = [[(x + y) % side + 1 if (x * y) % 3 else 0 for x in range(side)] for y in range(side)]
    if has_labels:
        rows = [["", *range(side)], *([y, *row] for y, row in enumerate(rows))]
    text = "\n".join(joint.join(map(str, row)) for row in rows)
    error, after = read(f"{text}\n\n{BLOCK}")
    assert "the largest puzzle is 25×25" in error
    assert after == NINE


def test_rows_in_a_list_that_lost_its_bracket_are_not_dropped():
    rows = "".join(f'  "{row}",\n' for row in chunks(NINE, 9))
    error, after = read('{\n "id": 7,\n' + rows + " ]\n}\n" + NINE)
    assert error.startswith("line 3: this is not valid JSON")
    assert after == NINE


@pytest.mark.parametrize("label", ["{}.", "{} - "])
@pytest.mark.parametrize("form", ["block", "block of dashes"])
def test_row_numbers_that_end_in_a_mark_for_blanks_are_refused(label, form):
    for puzzle in [solvable((3, 3), 0.35, Random(seed)) for seed in range(5)]:
        rows = written(form, puzzle).splitlines()
        text = "\n".join(label.format(n) + row for n, row in enumerate(rows, 1))
        [error] = read(text)
        assert error.startswith("line 1: ")


@pytest.mark.parametrize("gap", [",    ", ",  ->  ", " "])
@pytest.mark.parametrize("box", [(2, 2), (3, 3), (4, 4)])
def test_lists_side_by_side_are_refused(gap, box):
    left, right = (json.loads(written("json", puzzle)) for puzzle in some(box, 2))
    [error] = read("\n".join(f"{a}{gap}{b}" for a, b in zip(left, right, strict=True)))
    assert error.startswith("line 1: ")


def test_one_grid_may_have_several_lists_to_a_line():
    assert read("[[4,0,0,0], [2,0,0,3],\n [0,0,1,0], [1,0,0,4]]\n" * 2) == [FOUR, FOUR]


ROWS = [[4, 0, 0, 0], [2, 0, 0, 3], [0, 0, 1, 0], [1, 0, 0, 4]]


@pytest.mark.parametrize("line", ["{}: {}", "{} = {}", 'df["{}"] = {}', "'Unnamed: {}': {}"])
@pytest.mark.parametrize("keys", ["ABCD", "0123"])
def test_named_lists_may_be_columns(line, keys):
    [error] = read("\n".join(map(line.format, keys, ROWS)))
    assert "by row or by column" in error


@pytest.mark.parametrize(
    "keys", ["row1 row2 row3 row4", "rowA rowB rowC rowD", "r_9 r_10 r_11 r_12"]
)
def test_keys_that_say_row_give_the_order(keys):
    pairs = list(zip(keys.split(), ROWS, strict=True))
    pairs.reverse()
    assert read(json.dumps(dict(pairs))) == [FOUR]
    assert read("\n".join(f"{key} = {row}" for key, row in pairs)) == [FOUR]


def test_only_a_solution_is_passed_over_beside_a_puzzle():
    other = SOLVED[::-1]
    assert read(json.dumps([SOLVED, NINE])) == [NINE]
    assert read(json.dumps({"a": SOLVED, "b": NINE}, indent=1)) == [NINE]
    assert read(json.dumps({"a": other, "b": NINE}, indent=1)) == [other, NINE]
    grids = {"a": [list(row) for row in chunks(other, 9)], "b": chunks(NINE, 9)}
    assert read(json.dumps(grids)) == [other, NINE]


def test_rows_named_in_words_are_refused():
    grid = dict(zip(["row_one", "row_two", "row_three", "row_four"], ROWS, strict=True))
    [error] = read(json.dumps(grid))
    assert "name them row1, row2" in error


@pytest.mark.parametrize(
    "record",
    [
        "[[7, {puzzle}, {solution}]]",
        '{{"input": {puzzle}, "output": {solution}}}',
        '{{\n"x": "{puzzle}",\n"y": "{solution}"\n}}',
        '{{"x": {{"0": {puzzle}}}, "y": {{"0": {solution}}}}}',
        "7 {puzzle} {solution} 2.5",
        "7 {puzzle}",
        "123 {puzzle} easy",
        "{puzzle} 3",
        "puzzle\n{puzzle}.0",
    ],
)
@pytest.mark.parametrize(
    ("puzzle", "solution"),
    [
        (NINE, SOLVED),
        ("..." + NINE[3:].replace(".", "2", 1), SOLVED),
        ("..344.2.2..1...4", "1234432124133142"),
        ("...44.2.2..3...2", "1234432124133142"),
    ],
)
def test_a_number_that_lost_its_zeros_gets_one_error(record, puzzle, solution):
    puzzle = "".join(
        "0" if given == "." else cell for given, cell in zip(puzzle, solution, strict=True)
    )
    [error] = read(record.format(puzzle=int(puzzle), solution=solution))
    assert "save it as text" in error


@pytest.mark.parametrize(
    "note", ["# see [1,2,3,4]", "// hard", "-- hard", "(r1c2 = 3?)", "[/code]"]
)
@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 3)])
def test_a_note_after_a_row_of_a_table(note, box):
    [puzzle] = some(box, 1)
    rows = written("markdown", puzzle).replace(".", " ").splitlines()[2:]
    rows[1] += f" {note}"
    assert read("[code]" + "\n".join(rows)) == [to_line(puzzle)]
