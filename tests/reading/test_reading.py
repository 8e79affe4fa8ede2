"""A puzzle reads the same in every form, and what is not a puzzle is never taken for one."""

import io
import json
import re
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from returns.pipeline import is_successful

from fp_puzzles.grids import Grid, pretty_grid, read_puzzles, solutions, to_line
from fp_puzzles.grids.writing import to_haskell
from fp_puzzles.reading.text import MOST_HELD
from fp_puzzles.sizes import BOXES, USUAL_BOX
from tests.grids.puzzles import parse, solvable
from tests.reading.clutter import TITLES
from tests.reading.forms import FORMS, chunks
from tests.reading.support import BLOCK, FOUR, NINE, SOLVED, read, sheet
from tests.support import DATA

EXPECTED = [line.split() for line in (DATA / "formats/expected.tsv").read_text().splitlines()[1:]]
CASES = [line.split("\t") for line in (DATA / "reading/expected.tsv").read_text().splitlines()[1:]]
SOME_OR_ALL = pytest.mark.parametrize("step", [13, pytest.param(1, marks=pytest.mark.exhaustive)])
REFUSED = {
    "nested-objects.json": "could go by row or by column",
    "keyed-by-column.txt": "could go by row or by column",
    "named-columns.json": "could go by row or by column",
    "pencil-marks.txt": "groups of different lengths",
    "plus-blanks-25.csv": "line 1: cell 1 is '+'; a 25×25 puzzle has a blank, or 1 to P",
    "spacers-between-boxes.csv": "(read as a sheet)",
    "lost-leading-zeros.csv": "if it has lost its leading zeros",
    "hash-for-blanks.txt": "line 1: cell 1 is '#'",
    "four-across.txt": "side by side",
    "two-by-two.txt": "side by side",
    "too-large.txt": "the largest puzzle is 25×25",
    "clue-triples.txt": "27 rows of 3 cells",
    "dimacs-givens-4x4.txt": "groups of different lengths",
    "dimacs-rules.cnf": "groups of different lengths",
}


def written(form, puzzle):
    return FORMS[form]([[n or 0 for n in row] for row in puzzle.rows()], puzzle.box)


def samples(form, boxes=((2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5))):
    random = Random(form)
    return [solvable(box, 0.6, random) for box in boxes]


@pytest.mark.parametrize(("name", "puzzle"), EXPECTED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_saved_forms(name, puzzle, encoding):
    path = DATA / "formats" / name
    assert read(path) == [puzzle]
    for line_end in ("\n", "\r\n", "\r"):
        text = path.read_text("utf-8-sig").replace("\n", line_end)
        assert read(text.encode(encoding)) == [puzzle]


@pytest.mark.parametrize(("name", "must", "puzzles"), CASES, ids=[case[0] for case in CASES])
def test_files_that_invite_a_misreading(name, must, puzzles):
    results = read(DATA / "reading" / name)
    if must == "read":
        assert results == puzzles.split()
    elif must.startswith("refuse once"):
        [error] = results
        assert REFUSED[name] in error
    else:
        errors = [result for result in results if result not in puzzles.split()]
        assert all(REFUSED[name] in error for error in errors)
        assert errors or results == puzzles.split()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_at_every_size(form):
    sparse = [solvable(box, 0.25, Random(form)) for box in [(3, 3), (4, 4), (5, 5)]]
    for puzzle in [*samples(form), *sparse, solvable((4, 5), 1, Random(form))]:
        assert read(written(form, puzzle)) == [to_line(puzzle)]


@pytest.mark.parametrize("form", FORMS)
@SOME_OR_ALL
def test_titles_are_passed_over(form, step):
    cases = product(samples(form, [(2, 2), (3, 3), (4, 4)]), [*TITLES, "-" * 16])
    for puzzle, title in islice(cases, len(form) % step, None, step):
        if (title, form, puzzle.side) != ("2024", "block of zeros", 4):  # There, it may be a row.
            text = f"{title}\n{written(form, puzzle)}\n{title}\n"
            assert read(text) == [to_line(puzzle)], text


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("between", ["\n", "\n\n", "\nPuzzle 2\n"])
def test_many_in_one_file(form, between):
    for box in [(2, 2), (3, 3)]:
        puzzles = samples(form, [box] * 3)
        text = between.join(written(form, puzzle) for puzzle in puzzles)
        if (form, between) == ("bands", "\n"):  # The gaps are in the grids, and not between them.
            [error] = read(text)
            assert error.startswith("line 1: ")
            continue
        assert read(text) == list(map(to_line, puzzles)), text


@pytest.mark.parametrize("form", [form for form in FORMS if "spaces" not in form])
@SOME_OR_ALL
def test_a_lost_cell_or_line_never_gives_another_puzzle(form, step):
    for puzzle in samples(form, [(2, 2), (3, 3)]):
        text = written(form, puzzle)
        cuts = list(re.finditer(r"(?m)^.*\n", text))
        if not any(word in form for word in ("empty", "quotes", "semicolons", "floats", "margins")):
            cuts += re.finditer(r"[1-9],?", text)
        for cut in cuts[len(form) % step :: step]:
            damaged = text[: cut.start()] + text[cut.end() :]
            assert all(r == to_line(puzzle) or r.startswith("line ") for r in read(damaged)), (
                damaged
            )


@pytest.mark.parametrize("box", BOXES)
def test_our_own_output_reads_back(box):
    puzzle = solvable(box, 0.7, Random(1))
    solution = solutions(puzzle).observe().unwrap()
    assert parse(pretty_grid(puzzle)) == puzzle
    assert parse(pretty_grid(solution)) == solution
    assert parse(to_line(puzzle), box) == puzzle
    assert parse(to_haskell(solution), box) == solution


@pytest.mark.parametrize("symbols", ["123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"])
@pytest.mark.parametrize("share", [0.5, 1])
def test_symbols_of_16_by_16(symbols, share):
    puzzle = Grid((4, 4), solvable((4, 4), share, Random(2)).cells, symbols)
    rows = chunks(to_line(puzzle), 16)
    forms = [to_line(puzzle), "\n".join(rows), "\n".join(map(" ".join, rows)), pretty_grid(puzzle)]
    for text in [*forms, *map(str.lower, forms), "\n".join(map(",".join, rows))]:
        assert parse(text) == puzzle
        assert to_line(parse(text)) == to_line(puzzle)


@pytest.mark.parametrize(
    "text",
    [
        f"{SOLVED},{NINE}",
        json.dumps({"puzzle": NINE, "status": "unique", "solutions": [SOLVED]}),
        json.dumps({"puzzle": NINE, "solution": SOLVED}, indent=2),
        f"Puzzle\n{BLOCK}\nSolution\n" + "\n".join(chunks(SOLVED, 9)),
        NINE.replace("...", "…"),
        BLOCK.replace("6", "\N{FULLWIDTH DIGIT SIX}").replace("\n", "\u200b\u2028"),
        "Größe: 9\n".encode("cp1252") + NINE.encode() + b"\r\n\x1a",
        ",\n".join(", ".join(row) for row in chunks(NINE.replace(".", "0"), 9)),
        ".---.\n" + BLOCK.replace("\n", " // a row\n# a comment\n") + "\n'---'",
        BLOCK.encode("utf-16-le"),
        BLOCK.encode("utf-16-be"),
        BLOCK.replace("\n", "\n \n", 1),
        "1 2 3 4 5 6 7 8 9\n\n" + BLOCK,
        NINE.replace("6", "\x1b[1;32m6\x1b[0m"),
        pytest.param("[" * 30 + f'"{NINE}"' + "]" * 30, id="deep"),
        ",,,,,,,,\n" * 20 + sheet(NINE),
        sheet(NINE).replace("\n", ',"a note, on one row"\n', 1),
        sheet(NINE).replace("\n", " # fine, so far\n"),
        sheet(NINE, "0").replace("\n", "\n,,,,,,,,\n"),
        "Level,3,,,,,,,\n" + sheet(NINE),
        "".join(f"# {row}\n" for row in sheet(SOLVED).split()) + NINE,
        BLOCK.replace("\n", ",,,,\n") + ",,,,",
        "|c1|c2|c3|c4|c5|c6|c7|c8|c9|\n" + "|---" * 9 + "|\n" + sheet(NINE, ".").replace(",", "|"),
        's = ("' + BLOCK.replace("\n", '"\n  "') + '")',
        "int b[81] = {\n" + sheet(NINE, "0").replace("\n", ", /* row 1 */\n") + "};",
        "b = [" + sheet(NINE, "0").replace("\n", ", -- a row, or 9 cells\n") + "]",
        f"grid <- c({','.join(NINE.replace('.', '0'))})",
        f"Daily # 1: **{NINE}**",
        "Daily # 1: " + " ".join(chunks(NINE, 9)),
        f"sudoku 20260311120000\nv1.0\n{BLOCK}",
        json.dumps([12, 3, 1, [list(row) for row in BLOCK.split()]]),
        json.dumps({"answer": SOLVED[::-1], "p": NINE, "at": 1710151200000000, "n": [1, 2, 3, 5]}),
        f"quizzes,solutions\n{NINE},{SOLVED[0]}.{SOLVED[1:]}E+80",
        "[code]" + sheet(NINE, ".").replace(",", " ") + "[/code]",
        io.StringIO(NINE),
        io.BytesIO(NINE.encode()),
    ],
)
def test_other_surroundings(text):
    assert read(text) == [NINE]


@pytest.mark.parametrize("blank", ["0", ""])
@pytest.mark.parametrize("between", ["", ",,,,,,,,\n", ",,,,,,,,\n" * 2, "7\n", "No. 7,,,,,,,,\n"])
@pytest.mark.parametrize("copies", [9, 10, pytest.param(500, marks=pytest.mark.exhaustive)])
def test_a_sheet_of_any_length(blank, between, copies):
    sheet = "".join(",".join(row).replace(".", blank) + "\n" for row in chunks(NINE, 9))
    assert read(between.join([sheet] * copies)) == [NINE] * copies


def test_a_sheet_with_a_broken_grid_gets_one_error():
    rows, gap = sheet(NINE).splitlines(), ["," * 8]
    [error] = read("\n".join(rows + gap + rows[:7] + gap * 5 + rows))
    assert "write blanks as 0" in error


@pytest.mark.parametrize("puzzle", ["1234" * 4, "123456789" * 9])
def test_a_puzzle_that_counts_up_is_not_taken_for_a_header(puzzle):
    header, cells = ",".join(map(str, range(len(puzzle)))), ",".join(puzzle)
    assert read(f"{header}\n{cells}\n{cells}") == [puzzle, puzzle]


def test_a_small_puzzle_in_groups_beside_a_word():
    assert read("Monday: " + " ".join(chunks(FOUR, 4))) == [FOUR]


def test_a_run_is_not_joined_to_the_numbers_in_other_fields():
    assert read("Daily # 1;2024-03-08;416343;" + "0" * 63 + "8") == ["." * 63 + "8"]


@pytest.mark.parametrize(
    ("form", "box", "puzzles"),
    [
        ("block of dashes", (2, 2), ["." * 12 + "4...", FOUR]),
        ("line", (2, 2), ["." * 16]),
        ("frame of spaces", (2, 4), ["." * 12 + "3" + "." * 51]),
        ("csv with empty cells", (2, 3), ["." * 21 + "5......6......4"]),
        ("pandas csv", (2, 2), ["1234342143122143"]),
    ],
)
def test_extreme_grids(form, box, puzzles):
    assert read("\n".join(written(form, parse(puzzle, box)) for puzzle in puzzles)) == puzzles


def test_a_title_that_counts_up_does_not_hide_the_column_numbers():
    [puzzle] = samples("eight", [(2, 4)])
    assert read("Seed: 123456789\n" + written("numbered from one", puzzle)) == [to_line(puzzle)]


def test_json_gives_the_keys_that_lead_to_a_fault():
    text = json.dumps({"a": NINE, "b": [1, [2]], "c": [NINE, NINE[1:]]}, indent=1)
    assert read("Monday\n" + text)[2].startswith("line 2: at ['c'][1]: 80 cells")


def test_sizes_may_be_mixed():
    assert read(json.dumps([FOUR, NINE])) == read(f"{FOUR}\n{BLOCK}") == [FOUR, NINE]


def test_haskell_lists_and_wrapped_lines():
    board = (DATA / "formats/haskell-show.txt").read_text().strip()
    assert read(f"ghci> [{board},{board}]") == [FOUR, FOUR]
    assert read(board.replace(" (Four", "\n  (Four").replace("Board\n ", "Board")) == [FOUR]
    assert "found 15" in read(board.replace(" Unknown", "", 1))[0]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (NINE[:-1], "line 3: 80 cells, where a 9×9 puzzle has 81"),
        (f"{NINE[1:]},{SOLVED}", "line 3: 80 cells"),
        (f"{NINE[:20]},{SOLVED}", "line 3: 20 cells"),
        (f"{NINE}1 rated 7.1", "line 3: 82 cells"),
        (NINE.replace("6", "b", 1), "line 3: cell 2 is 'b'; a 9×9 puzzle has a blank, or 1 to 9"),
        (FOUR[1:], "line 3: 15 cells"),
        (FOUR.replace("4", "5"), "line 3: cell 1 is '5'"),
        (BLOCK.replace("314.", "314"), "line 5: 8 cells, where other rows have 9"),
        ("\n".join(map(",".join, chunks(NINE, 9))).replace("3", "three", 1), "line 4: cell 4 is"),
        ("4,,,\n2,,,3\n,,1,\n1,,234,", "line 6: cell 3 is '234'"),
        ("3...1..2..0.0..3", "line 3: 0 could be a blank or a digit"),
        (NINE.replace(".", "o"), "line 3: cell 1 is 'o'"),
        (f"Tuesday {FOUR[:14]}", "line 3: 14 cells"),
        ("\n".join(f"{row} and {row}" for row in chunks(FOUR, 4)), "line 3: the cells here are in"),
        (f'hard,"{NINE.replace(".", " ")}"', "line 3: the cells here are in"),
        ("hard," + FOUR.replace(".", "O"), "line 3: cell 2 is 'O'"),
        (json.dumps([[{"value": 0}] * 9] * 9), "line 3: these cells are objects"),
        (str([list(r) for r in BLOCK.split()]).replace("'.'", "E0"), "line 3: at [0]: cell 1"),
        (sheet(NINE).replace("6,,,,,,,,", "six,,,,,,,,"), "line 9: cell 1 is 'six'"),
        ("1 2 3 4 5 6 7 8 9\n" + BLOCK[:-10], "line 4: 8 rows of 9 cells"),
        (sheet(NINE).replace("\n", "\nTitle,,,,,,,,\n,,,,,,,,\n", 1), "line 3: 11 rows of 9"),
        (NINE[:36] + "+" + NINE[36:], "line 3: 82 cells"),
        (json.dumps([0] * 3000, indent=1), "line 3: 3,000 cells"),
        (",,,\n2,,1,4\n,1,,3\n,2,4,\n,,2\n,,,", "line 7: 3 cells, where other rows have 4"),
        (",2,3,4,\n1,,,,,\n2,,,,4,\n3,,,4,,\n4,2,4,,,\n,,,,,\n,,,,,\n,,,,,", "line 3: 5 cells"),
        (";1;2;3;4\n2;;;3;\n3;3;1;2;\n4;4;2;;", "line 3: 4 rows of 5 cells"),
        (",,,,,\nnote,2,1,,,\n,,,,,\n,,3,2,\n,,,,,", "line 6: 5 cells, where other rows have 6"),
        ("Puzzle 3: 4... 2..3 ..1. 1.4", "line 3: the cells here are in"),
        ("hard,24.342143121234", "line 3: 15 cells"),
        (BLOCK[1:], "line 3: 8 cells"),
        (BLOCK[10:], "line 3: 8 rows of 9 cells, where a puzzle is square"),
        ("6.004E+79,8.69247E+80", "line 3: "),
        ("0.123456789ABCDEFG".ljust(256, "."), "line 3: 0 could be a blank or a digit"),
        (",,,\n1,,,\n,,2,\n,3,,\n,,,", "line 4: this could be a 4×4 from line 4, column"),
        ("|4 ||  |\n|2 ||3|\n|  ||1 |\n|1 || 4|", "line 4: 2 cells, where other rows have 4"),
    ],
)
def test_a_bad_record_is_named_and_the_others_are_read(bad, cause):
    before, error, after = read(f"{NINE}\n\n{bad}\n\n{NINE}")
    assert before == after == NINE
    assert error.startswith(cause)


def test_a_bad_line_among_small_puzzles():
    results = read("\n".join([FOUR] * 7 + [FOUR[1:], FOUR.replace("4", "5")] + [FOUR] * 7))
    assert results[:7] == results[9:] == [FOUR] * 7
    assert [error[:7] for error in results[7:9]] == ["line 8:", "line 9:"]


def test_sixteen_lines_of_sixteen():
    text = "1...............\n" + "................\n" * 15
    assert "--box" in read(text)[0]
    assert len(read(text, (2, 2))) == 16
    assert parse(text, (4, 4)).side == 16
    assert read(f"{FOUR}\n" * 16) == [FOUR] * 16


def test_a_sheet_whose_only_givens_count_up():
    assert read("1,2,3,4\n,,,\n,,,\n,,,") == ["1234" + "." * 12]


@pytest.mark.parametrize("text", ["# high resolution", "https://example.org/solutions"])
def test_only_the_word_solution_announces_one(text):
    assert read(f"{text}\n{NINE}\n{SOLVED}") == [NINE, SOLVED]


def test_a_long_json_list_whose_braces_share_lines():
    record = f'\n"puzzle": "{NINE}",\n"solution": "{SOLVED}"\n'
    assert read("[{" + "}, {".join([record] * 3000) + "}]") == [NINE] * 3000


def test_a_box_that_does_not_fit():
    assert read(",,,\n" * 4, (3, 3)) == ["line 1: no puzzle found"]
    assert read(NINE, (2, 3)) == ["line 1: 81 cells, where a 6×6 puzzle has 36 (read as one line)"]
    with pytest.raises(ValueError, match="2 to 5 rows"):
        read_puzzles(NINE, (1, 9))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no puzzle found"),
        ("Dear all,\nno puzzle today.", "no puzzle found"),
        (b"PK\x03\x04\x14\x00\x00\x00", "not a text file"),
        pytest.param("1" * (MOST_HELD + 1), "characters long", id="long"),
    ],
)
def test_no_puzzle_at_all(source, cause):
    [error] = read(source)
    assert cause in error


@pytest.mark.parametrize("line", [NINE, FOUR])
def test_an_endless_file_streams(line):
    class Endless(io.StringIO):
        def readline(self, _limit):
            return line + "\n"

    results = islice(read_puzzles(Endless()), 2000)
    assert {to_line(result.unwrap()) for result in results} == {line}


def check_total(source, box):
    results = list(read_puzzles(source, box))
    assert results
    for result in results:
        if is_successful(result):
            assert set(result.unwrap()) <= {None, *range(1, result.unwrap().side + 1)}
        else:
            assert result.failure().line >= 1
            assert result.failure().cause


BOX = st.none() | st.sampled_from(list(USUAL_BOX.values()))
PIECES = [*'0149AGx.-_|+,;\t\n []()"#²٣', "10", "....", ",,,", "\n\n", "Board (Four ", "D1", "1.0"]


@settings(max_examples=150)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=99).map("".join), BOX)
def test_any_input_gives_a_puzzle_or_an_error(source, box):
    check_total(source, box)


@settings(max_examples=200)
@given(st.sampled_from(list(FORMS)), st.data(), BOX)
def test_any_damage_gives_a_puzzle_or_an_error(form, data, box):
    text = written(form, data.draw(st.sampled_from(samples(form, [(2, 2), (3, 3)]))))
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(text)))
        end = start + data.draw(st.integers(0, 12))
        text = text[:start] + data.draw(st.sampled_from(["", *PIECES])) + text[end:]
    check_total(text, box)
