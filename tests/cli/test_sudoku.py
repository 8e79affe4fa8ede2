"""``fp-puzzles sudoku``"""

import json
import re
from itertools import count
from random import Random
from xml.etree import ElementTree

import pytest

from fp_puzzles.cli.system import timer
from fp_puzzles.grids import Grid, pretty_grid, read_puzzles, to_line
from tests.cli.support import invoke
from tests.grids.puzzles import parse, pigeonholes, solvable, solves
from tests.support import DATA, run

UNIQUE, SOLUTION = "4...2..3..1.1..4", "4321214334121234"
MANY, CLASH, STUCK = "4...2...........", "11..............", "12....3...4....."
NINE = DATA / "formats/line-dots.txt"
SVG = "{http://www.w3.org/2000/svg}"


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "verdict", "status"),
    [
        ([UNIQUE], "This is the only solution.", 0),
        ([MANY], "There are more solutions; --all shows them.", 0),
        ([MANY, "--all"], "That is all 24 solutions.", 0),
        ([STUCK], "No solution.", 1),
    ],
)
def test_the_verdict(arguments, verdict, status):
    result = invoke("sudoku", *arguments)
    assert (result.stdout.splitlines()[-1], result.returncode, result.stderr) == (
        verdict,
        status,
        "",
    )


@pytest.mark.parametrize(
    ("start", "step"), [(25, 25), pytest.param(0, 1, marks=pytest.mark.exhaustive)]
)
def test_all_solutions_come_in_ghc_s_order(start, step):
    """The first puzzle is the empty board. It is slow, and the library's quick test has it."""
    vectors = [line.split() for line in (DATA / "vectors/sudoku-4x4.txt").read_text().splitlines()]
    vectors = vectors[start::step]
    result = invoke("sudoku", "--all", "--format=json", stdin="\n".join(row[0] for row in vectors))
    assert [[r["puzzle"], *r["solutions"]] for r in records(result)] == vectors


def test_arguments_files_and_stdin_are_answered_in_order():
    dashes, frame = "--" + SOLUTION[2:], DATA / "formats/assignment-frame.txt"
    result = invoke("sudoku", dashes, frame, STUCK, "-", "--format", "line", stdin=UNIQUE)
    assert result.stdout.splitlines() == [SOLUTION, SOLUTION, "no solution", SOLUTION]
    assert result.returncode == 1


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_counting_exits_0(engine):
    result = invoke("sudoku", UNIQUE, MANY, STUCK, "--count", "--engine", engine)
    assert (result.stdout.split(), result.returncode) == (["1", "24", "0"], 0)


def test_rows_typed_without_quotes_are_one_puzzle():
    assert (
        invoke("sudoku", "4...", "2..3", "..1.", "1..4", "--format=line").stdout == SOLUTION + "\n"
    )


def test_a_clash_names_its_cells():
    result = invoke("sudoku", CLASH)
    assert "row 1, column 1 and row 1, column 2 both hold 1" in result.stderr
    assert result.returncode == 1


def test_json_and_a_bad_record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "some.txt").write_text(f"{UNIQUE}\n{UNIQUE[1:]}\n{MANY}\n{STUCK}\n")
    result = invoke("sudoku", "some.txt", "--format=json")
    unique, invalid, multiple, none = records(result)
    assert unique == {"puzzle": UNIQUE, "status": "unique", "solutions": [SOLUTION]}
    assert (invalid["status"], invalid["error"][:20]) == ("invalid", "some.txt:2: 15 cells")
    assert (multiple["status"], len(multiple["solutions"])) == ("multiple", 1)
    assert (none["status"], none["solutions"]) == ("none", [])
    assert (result.stderr, result.returncode) == (f"fp-puzzles: {invalid['error']}\n", 2)
    assert records(invoke("sudoku", MANY, "--format=json", "--count"))[0]["count"] == 24


@pytest.mark.exhaustive
def test_json_refuses_to_hold_endless_solutions():
    result = invoke("sudoku", "." * 81, "--all", "--format=json")
    assert "over 100,000 solutions" in records(result)[0]["error"]
    assert result.returncode == 2


@pytest.mark.parametrize("style", ["pretty", "line", "haskell"])
def test_output_reads_back(style):
    puzzles = [solvable(box, 0.7, Random(0)) for box in [(2, 2), (2, 2), (3, 3), (2, 3), (4, 4)]]
    result = invoke("sudoku", *map(to_line, puzzles), "--format", style)
    answers = [answer.unwrap() for answer in read_puzzles(result.stdout)]
    assert all(solves(*pair) for pair in zip(answers, puzzles, strict=True))


@pytest.mark.parametrize("symbols", ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"])
def test_a_puzzle_is_answered_in_its_own_symbols(symbols):
    puzzle = Grid((4, 4), solvable((4, 4), 0.7, Random(0)).cells, symbols)
    answer = invoke("sudoku", to_line(puzzle), "--format=line").stdout
    assert set(answer.strip()) == set(symbols)
    assert solves(parse(answer), puzzle)


def test_an_assumed_box_is_announced_once():
    tall = solvable((3, 2), 0.5, Random(0))
    assert invoke("sudoku", to_line(tall), to_line(tall), "--count").stderr.count("--box 3x2") == 1
    for arguments in ([to_line(tall), "--box", "3x2"], [pretty_grid(tall)]):
        result = invoke("sudoku", *arguments, "--format=line")
        assert solves(parse(result.stdout, (3, 2)), tall)
        assert result.stderr == ""


def test_jobs_change_nothing_but_the_time():
    lines = [to_line(solvable((3, 3), 0.5, Random(seed))) for seed in range(300)]
    lines[7], lines[100] = lines[7][1:], "." * 81
    options = ["sudoku", "--format=line", "--limit", "1500"]
    one, two = (run(*options, "--jobs", jobs, stdin="\n".join(lines)) for jobs in (1, 2))
    assert len(one.stdout.splitlines()) > 1500
    assert (one.stdout, one.stderr, one.returncode) == (two.stdout, two.stderr, 2)


STALLING = to_line(pigeonholes(10))  # Over a minute of work for a SAT solver.


@pytest.mark.parametrize(
    ("options", "output"),
    [
        (["--format=line"], f"timeout\n{SOLUTION}\n"),
        (["--count"], "at least 0\n1\n"),
        (["--format=haskell"], "Board "),
        ([], "# argument 1\nOut of time; there may be a solution.\n\n# argument 2\n"),
    ],
)
def test_a_timeout_costs_one_puzzle_and_is_no_verdict(options, output, clock):
    result = invoke("sudoku", STALLING, UNIQUE, "--timeout=50", *options)
    assert result.stdout.startswith(output)
    assert (
        result.stderr == "fp-puzzles: argument 1: out of time after 50 s, with 0 solutions found\n"
    )
    assert result.returncode == 1


@pytest.fixture
def clock(monkeypatch):
    """A second passes each time that the timer looks."""
    monkeypatch.setattr(timer, "monotonic", count().__next__)


@pytest.mark.parametrize("puzzle", ["." * 16, "." * 81])
def test_a_timeout_says_how_many_solutions_were_found(puzzle, clock):
    def timed(*options):
        result = invoke("sudoku", puzzle, "--timeout=9", *options)
        found = int(re.search(r"with (\d+) solutions found", result.stderr)[1])
        assert (found > 1, result.returncode) == (True, 1)
        return result, found

    result, found = timed("--all", "--format=line")
    assert result.stdout == invoke("sudoku", puzzle, "--limit", found, "--format=line").stdout
    result, found = timed("--all")
    assert result.stdout.endswith("Out of time; there may be more solutions.\n")
    result, found = timed("--count")
    assert result.stdout == f"at least {found}\n"
    result, found = timed("--all", "--format=json")
    assert [(r["status"], len(r["solutions"])) for r in records(result)] == [("timeout", found)]
    result, found = timed("--count", "--format=json")
    assert [(r["status"], r["count"]) for r in records(result)] == [("timeout", found)]


def test_a_solution_is_not_called_unique_if_time_ran_out_before_the_proof(clock):
    [record] = records(invoke("sudoku", UNIQUE, "--timeout=0.5", "--format=json"))
    assert record == {"puzzle": UNIQUE, "status": "timeout", "solutions": [SOLUTION]}


def test_a_slow_reader_costs_a_puzzle_no_time(clock):
    timed = timer.Timer(5)
    written = ""
    for output in timed.pausing(timed.limit(iter("ab"))):
        written += output
        for _ in range(100):
            timer.monotonic()
    assert (timed.expired, written) == (False, "ab")


def test_a_timeout_reaches_into_the_sat_solver_in_a_worker():
    result = run("sudoku", STALLING, UNIQUE, "--timeout=0.7", "--jobs=2", "--format=json")
    assert [record["status"] for record in records(result)] == ["timeout", "unique"]
    assert result.returncode == 1


def test_svg_sets_givens_apart():
    picture = ElementTree.fromstring(invoke("sudoku", NINE, "--format=svg").stdout)
    texts = list(picture.iter(f"{SVG}text"))
    givens = "".join(text.text if text.get("font-weight") else "." for text in texts)
    assert givens == NINE.read_text().strip()
    assert solves(parse("".join(text.text for text in texts)), parse(givens))
    tiled = ElementTree.fromstring(invoke("sudoku", MANY, "--all", "--format=svg").stdout)
    assert len(tiled.findall(f"{SVG}g")) == 24


def test_notebook_pictures_keep_text_as_text():
    grid = parse(UNIQUE)
    for shown in (grid, grid.to_board()):
        picture = ElementTree.fromstring(shown._repr_svg_())
        assert "".join(text.text for text in picture.iter(f"{SVG}text")) == UNIQUE.replace(".", "")
    picture = ElementTree.fromstring(grid.map(lambda _: "<b>&")._repr_svg_())
    assert {text.text for text in picture.iter(f"{SVG}text")} == {"<b>&"}
