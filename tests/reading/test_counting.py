"""Cells add up exactly, at any length or indentation. What has two readings is refused."""

import io
import json
from itertools import chain, cycle, islice
from random import Random

import pytest

from fp_puzzles.grids import read_puzzles, to_line
from fp_puzzles.reading.text import MOST_HELD
from tests.reading.forms import chunks
from tests.reading.support import BLOCK, FOUR, NINE, SOLVED, read, sheet

ROWS = "4...\n2..3\n..1.\n1..4"
LIST = "[[4,0,0,0],[2,0,0,3],[0,0,1,0],[1,0,0,4]]"
SOLVED_LIST = "[[4,3,2,1],[2,1,4,3],[3,4,1,2],[1,2,3,4]]"


@pytest.mark.parametrize("year", [1999, 2013, 2024, 2029, 2030, 2044])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_every_year_is_a_title_alike(year, gap):
    zeros = BLOCK.replace(".", "0")
    for grid in (BLOCK, zeros, sheet(NINE)):
        assert read(f"{year}{gap}{grid}\n{year}{gap}{grid}") == [NINE, NINE]
    for grid in (ROWS, " ".join(ROWS.replace(".", "0"))):
        assert read(f"{year}{gap}{grid}") == [FOUR]


@pytest.mark.parametrize("year", [2029, 2030])
def test_a_year_above_rows_like_it_needs_an_empty_line(year):
    zeros = ROWS.replace(".", "0")
    [error] = read(f"{year}\n{zeros}")
    assert "if the first is a title" in error
    assert read(f"{year}\n\n{zeros}") == [FOUR]


@pytest.mark.parametrize("count", [1, 16, 1500])
@pytest.mark.parametrize("indent", [None, 4])
@pytest.mark.parametrize("keys", [("puzzle", "solution"), ("x", "y")])
def test_solutions_in_json_are_passed_over_at_any_length(count, indent, keys):
    puzzle, solution = keys
    by_record = [{puzzle: NINE, solution: SOLVED}] * count
    by_column = {puzzle: [NINE] * count, "level": [2] * count, solution: [SOLVED] * count}
    assert read(json.dumps(by_record, indent=indent)) == [NINE] * count
    assert read(json.dumps(by_column, indent=indent)) == [NINE] * count


@pytest.mark.parametrize("count", [2, 15, 16, 17, 63, 64, 65, 80, 200])
def test_any_number_of_small_puzzles(count):
    assert read(f"{FOUR}\n" * count) == [FOUR] * count
    assert read(json.dumps([FOUR] * count)) == [FOUR] * count


@pytest.mark.parametrize(
    "text",
    [
        f"Input: {LIST}\nOutput: {SOLVED_LIST}",
        f"- answer: '4321214334121234'\n  question: {FOUR}",
        "| id | puzzle | rating |\n|---|---|---|\n| 1 | 4000200300101004 | 3 |",
        "4   |    \n2   |   3\n----+----\n    | 1  \n1   |   4",
        " 4 | 0 | 0 | 0\n 2 | 0 | 0 | 3\n 0 | 0 | 1 | 0\n 1 | 0 | 0 | 4",
        "A = [4 0 0 0; ...\n2 0 0 3; ...\n0 0 1 0; ...\n1 0 0 4];",
        "[[Some(4), None, None, None], [Some(2), None, None, Some(3)],\n"
        " [None, None, Some(1), None], [Some(1), None, None, Some(4)]]",
        json.dumps({"id": "2024031112300001", "ts": 1710112233441122, "puzzle": FOUR}),
        f"20240311\n{FOUR}",
        *(f"{FOUR}\n\n{title}\n4321214334121234" for title in ("## Solution", "--- Answer ---")),
        "1. 4 . . .   Easy\n2. 2 . . 3\n3. . . 1 .\n4. 1 . . 4",
        "Easy  4 . . .\n      2 . . 3   March 11, 2024\n      . . 1 .\n      1 . . 4",
        "4 . | . .   Puzzle 1\n2 . | . 3\n----+----\n. . | 1 .\n1 . | . 4",
        "4000 2003 0010 1004   11/03/2024",
        "4,,, <- here\n<- and here\n2,,,3\n,,1,\n1,,,4",
        "x = array2d(1..4, 1..4, [4,0,0,0,2,0,0,3,0,0,1,0,1,0,0,4]);",
        f"Copyright 2002, 2003, 2004, 2011\n{FOUR}",
        f"moves = [[0, 1], [1, 2], [2, 3], [3, 4], [0, 2], [1, 3], [2, 4], [0, 3]]\n{FOUR}",
        json.dumps({"hint1": 1, "hint2": 2, "hint3": 3, "hint4": 4, "puzzle": FOUR}),
        f"time,1.23333333333333,{FOUR}",
        f"Contents ................ 3\n{FOUR}",
        f"#12,{FOUR}",
        "#12,4,,,\n,2,,,3\nit's <- here,,,1,\n,1,,,4\n,,,,",
        "Row 2: 2..3\nRow 1: 4...\nRow 4: 1..4\nRow 3: ..1.",
        "c1r1,c1r2,c1r3,c1r4,c2r1,c2r2,c2r3,c2r4,c3r1,c3r2,c3r3,c3r4,c4r1,c4r2,c4r3,c4r4\n"
        "4,2,0,1,0,0,0,0,0,0,1,0,0,3,0,4",
    ],
)
def test_more_ways_to_write_one_puzzle(text):
    assert read(text) == [FOUR]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        # A lost row is not made up from a title, a header or a margin.
        ("2143\n4 . . .\n2 . . 3\n. . 1 .", "3 rows of 4"),
        ("2143\n\n4...\n2..3\n..1.", "3 rows of 4"),
        (",,,\n4,0,0,0\n2,0,0,3\n0,0,1,0", "3 rows of 4"),
        ("| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n| 4 | | | |\n| 2 | | | 3 |\n| | | 1 | |", "3 rows"),
        ("| | | | |\n|---|---|---|---|\n| 4 | | | |\n| 2 | | | 3 |\n| 1 | | | 4 |", "3 rows"),
        ("Row 1: 4000\nRow 2: 2003\nRow 4: 1004", "3 rows of 4"),
        ("4,,,\n2,,,3\n1,,,4\n,,,\n" + "4,,,\n2,,,3\n,,1,\n1,,,4\n,,,\n" * 2, "14 rows of 4"),
        ("".join(f",{9 - n},,,,,,,{n}\n" for n in range(1, 9)), "a 9×9 that has lost a row"),
        # A digit beside the grid is not left out.
        ("4,,,,\n2,,,3,1\n,,1,,\n1,,,4,", "4 rows of 5"),
        (",A,B,C,D,\n1,,,,,\n2,,,,3,1\n3,,,1,,\n4,,,,4,", "5 rows of 6"),
        # Columns are not taken for rows.
        (f'{{"columns": {LIST}}}', "by row or by column"),
        (f"cols = {LIST}", "by row or by column"),
        ("Col 1: 42.1\nCol 2: ....\nCol 3: ..1.\nCol 4: .3.4", "by row or by column"),
        (f"grid = np.array({LIST}).T", "by row or by column"),
        ("A = [4 2 0 1; 0 0 0 0; 0 0 1 0; 0 3 0 4]'", "by row or by column"),
        ("Arrow 1: 4...\nArrow 3: 2..3\nArrow 2: ..1.\nArrow 4: 1..4", "by row or by column"),
        # A spreadsheet's number is not taken for a puzzle.
        ("7," + SOLVED[:15].ljust(81, "0"), "ends in zeros from digit 16 on"),
        (f"[{SOLVED[:15].ljust(81, '0')}]", "ends in zeros from digit 16 on"),
        # Grids that touch are not taken for others.
        ("\n".join(",".join(row * 4) for row in chunks(FOUR, 4)), "side by side"),
        ("\n".join(",".join(row * 4) for row in chunks(NINE, 9)), "side by side"),
        # A broken grid is not passed over.
        ("4003\n200\n0010\n1004", "3 cells, where other rows have 4"),
        ("| 3   | 1 4 4 |\n|     |     |\n|   3 |     |\n|     |     |", "3 rows of 4"),
        ("puzzle,level\n20030,2", "if it has lost its leading zeros"),
        ("4,,,\n#,,,\n,,1,\n1,,,4", "cell 1 is '#'"),
        ("Easy: 4...2..3..1.", "a row of 12 cells"),
        (sheet(NINE, "blank"), "cell 1 is 'blank'"),
        ("4.../2..3/..1./1.4", "groups of different lengths"),
        (json.dumps([[{"value": 0}] * 4] * 4), "these cells are objects"),
        ("[[3,0,0,0],[2,0,0,3],[0,0", "this list is not closed"),
    ],
)
def test_a_slip_gets_one_error_and_spoils_nothing_else(text, cause):
    before, error, after = read(f"{NINE}\n\n{text}\n\nNext one\n{NINE}")
    assert before == after == NINE
    assert cause in error


@pytest.mark.parametrize("lost", range(9))
def test_an_empty_line_keeps_a_slip_from_the_grids_after_it(lost):
    rows = chunks(NINE, 9)
    short_row = [*rows[:lost], rows[lost][1:], *rows[lost + 1 :]]
    for broken in (short_row, rows[:lost] + rows[lost + 1 :], rows[: max(lost, 2)]):
        error, *others = read("\n".join(broken) + f"\n\n{BLOCK}" * 12)
        assert error.startswith("line ")
        assert others == [NINE] * 12


def test_no_puzzle_is_taken_for_an_id_or_a_solution():
    assert read(f"{NINE},{FOUR.replace('.', '0')}") == [NINE, FOUR]
    assert read(json.dumps({"easy": FOUR, "more": [NINE] * 16})) == [FOUR] + [NINE] * 16
    assert read(f"Target practice: {SOLVED}\n{FOUR}") == [SOLVED, FOUR]
    assert read(f"Output of my program\n{FOUR[1:]}\n{SOLVED}")[1:] == [SOLVED]


def test_the_short_cut_for_plain_lines_changes_nothing():
    """With a box given, every line goes the long way."""
    random = Random(0)
    others = ["", "7", "2.5", "easy", "7f3a9c01be22", "123401230", "2024", "x", "....", SOLVED]
    for _ in range(300):
        puzzle = random.choice([NINE, NINE.replace(".", "0"), SOLVED, NINE[1:]])
        fields = [puzzle, *random.sample(others, random.randrange(4))]
        line = random.choice(",;:\t ").join(random.sample(fields, len(fields)))
        assert read(line) == read(line, (3, 3)), line


@pytest.mark.parametrize("bar", ["|", " | "])
@pytest.mark.parametrize("indent", ["", "    "])
@pytest.mark.parametrize(("inside", "between"), [("-----", ""), ("", "=====\n"), ("-----", "\n")])
def test_grids_in_bands_are_never_spliced(bar, indent, inside, between):
    def written(puzzle):
        joint = bar[:1].strip("|")
        rows = [joint.join(row[:2]) + bar + joint.join(row[2:]) for row in chunks(puzzle, 4)]
        return "".join(f"{indent}{line}\n" for line in [*rows[:2], inside, *rows[2:]])

    puzzles = ["43212..3..1.1..4", FOUR, "4..33....4.2..41"]
    assert read(between.join(map(written, puzzles))) == puzzles


@pytest.mark.parametrize("joint", [" ", "/", ","])
def test_rows_whose_givens_count_up_are_no_header(joint):
    assert read(joint.join(["1...", "2...", "3...", "4..."])) == ["1...2...3...4..."]


@pytest.mark.parametrize(("joint", "blank"), [(",", ""), ("", "-")])
def test_many_grids_that_touch_may_have_empty_rows(joint, blank):
    puzzles = [FOUR, "....2..3..1.1..4", FOUR] * 30
    rows = [joint.join(row).replace(".", blank) for row in chunks("".join(puzzles), 4)]
    assert read("\n".join(rows)) == puzzles


def test_a_cut_line_of_json_lines_spoils_no_other():
    line = json.dumps({"puzzle": NINE})
    before, error, after = read(f"{line}\n{line[:40]}\n{line}")
    assert before == after == NINE
    assert error.startswith("line 2: this is not valid JSON")


@pytest.mark.parametrize(
    "text",
    [
        "p cnf 999 3\n" + "".join(f"-{n} -{n + 1} 0\nc a note\n1 2 3 4 5 0\n" for n in range(200)),
        "year\n2020\n2021\n2022\n2023",
        "ts,v\n" + "".join(f"{1710000000000000 + n * 1234567},{n + 10}\n" for n in range(16)),
        "a,b,c,d\n" + "".join(f"{n % 5},1,0,{n % 7}\n" for n in range(400)),
    ],
    ids=["DIMACS", "years", "times", "numbers"],
)
def test_a_file_of_something_else_gets_one_error(text):
    [error] = read(text)
    assert error.startswith("line ")


@pytest.mark.parametrize("opening", ["[", '{"a":', "[\n", "f("])
@pytest.mark.parametrize("depth", [40, 100_000])
def test_deep_nesting_is_refused(opening, depth):
    [error] = read(opening * depth)
    assert "nested more than 32 deep" in error


class Endless(io.StringIO):
    """A file that gives its first line, and then the others over and over."""

    def __init__(self, first, others):
        super().__init__()
        self._lines = chain([first], cycle(others.splitlines(keepends=True)))

    def readline(self, _limit):
        return next(self._lines)


def test_json_past_the_limit_is_refused_with_no_more_read():
    [error] = read(Endless("[\n", json.dumps([NINE] * 1000) + ",\n"))
    assert f"over {MOST_HELD:,} characters" in error


@pytest.mark.parametrize(
    "record",
    [json.dumps({"puzzle": NINE}) + "\n", f"{BLOCK}\n\n", f"Next\n{sheet(NINE)}\n", f"7,{NINE}\n"],
)
def test_text_and_json_lines_stream(record):
    results = islice(read_puzzles(Endless("Puzzles\n", record)), 50)
    assert {to_line(result.unwrap()) for result in results} == {NINE}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("before", [0, 800])
def test_an_encoding_may_first_show_at_any_point(encoding, before):
    text = f"{NINE}\r\n" * before + "Rätsel\r\n" + f"{NINE.replace('.', '·')}\r\n" * 800
    assert read(text.encode(encoding)) == [NINE] * (before + 800)
