"""The command as a teacher runs it: a class, the formats, and the GHC that is found."""

import csv
import json
import os
import shutil

import pytest

from tests.compare.support import PLAIN, SUBSTITUTE, edited, needs_bwrap, settings, write, zipped
from tests.support import needs_ghc, run

WRONG = edited(SUBSTITUTE, "substitute _ _ = id")
EXPORT = {
    "ann/Sudoku.hs": PLAIN,
    "=bob.zip": zipped({"work/Sudoku.hs": WRONG}),
    "cy/essay.pdf": b"\0",
}
ITEMS = ["--only", "substitute", "--only", "cellToHole", "--weight", "substitute=2.5"]


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    write(folder, {"export.zip": zipped(EXPORT)})
    options = ["--class", "export.zip", "--out", "marks", "--format", "json", *ITEMS]
    return folder, run("compare", *options, cwd=folder)


def program(folder, name, script):
    write(folder, {name: f"#!/bin/sh\n{script}\n"})
    (folder / name).chmod(0o755)
    return folder / name


@needs_ghc
@needs_bwrap
def test_a_class_gets_a_gradebook_and_feedback(marked):
    folder, done = marked
    assert done.returncode == 1
    assert done.stderr.endswith(": no platform's layout, so each entry is one student: 3 in all\n")
    rows = list(csv.DictReader((folder / "marks/marks.csv").read_text().splitlines()))
    assert [(row["submission"], row["marks"], row["substitute"]) for row in rows] == [
        ("'=bob", "2", "0"),
        ("ann", "4.5", "2.5"),
        ("cy", "", ""),
    ]
    assert rows[2]["problems"].startswith("not marked: it holds no .hs or .lhs file, but essay.pdf")
    feedback = {path.name: path.read_text() for path in (folder / "marks").glob("*.txt")}
    assert sorted(feedback) == ["ann.txt", "bob.txt", "cy.txt"]
    assert "FAIL substitute leaves the variable as it was\n" in feedback["bob.txt"]
    assert feedback["bob.txt"].startswith("=bob: 2 of 4.5 marks; needs work on substitute\n")
    assert rows[0]["status"] == "fail"
    assert "substitute is written but earns nothing" in rows[0]["notes"]
    assert "marker" not in feedback["bob.txt"]
    version = settings().toolchain.version
    assert all(f"GHC {version}." in text for text in feedback.values())
    assert {row["ghc"] for row in rows} == {version}


@needs_ghc
@needs_bwrap
def test_json_has_each_items_score(marked):
    bob, _, cy = map(json.loads, marked[1].stdout.splitlines())
    assert list(bob)[:5] == ["submission", "status", "marks", "differences", "checks"]
    assert bob["items"] == {
        "cellToHole": {"score": 2, "maximum": 2},
        "substitute": {"score": 0, "maximum": 2.5},
    }
    assert (bob["marked"], bob["maximum"], bob["ghc"]) == (True, 4.5, settings().toolchain.version)
    assert (cy["status"], cy["marked"], cy["marks"], cy["checks"]) == ("error", False, None, [])
    assert cy["items"]["substitute"]["score"] is None


@needs_ghc
@needs_bwrap
def test_earlier_files_are_kept(marked):
    folder, _ = marked
    before = (folder / "marks/marks.csv").read_text()
    done = run("compare", "--class", "export.zip", "--out", "marks", cwd=folder)
    assert (done.returncode, done.stdout) == (2, "")
    assert "marks.csv exists" in done.stderr
    assert (folder / "marks/marks.csv").read_text() == before


@needs_ghc
@needs_bwrap
@pytest.mark.exhaustive
def test_a_missing_path_stops_nothing_and_overwriting_can_be_asked_for(tmp_path):
    write(tmp_path, {"a.hs": PLAIN, "out/marks.csv": "old"})
    options = ["--format=csv", "--only=substitute", "--out=out", "--overwrite"]
    done = run("compare", "gone.hs", "a.hs", *options, cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.endswith("fp-puzzles: gone.hs: No such file or directory\n")
    rows = [(row["submission"], row["marks"]) for row in csv.DictReader(done.stdout.splitlines())]
    assert rows == [("gone.hs", ""), ("a.hs", "2")]
    assert (tmp_path / "out/marks.csv").read_text() == done.stdout


@needs_ghc
@pytest.mark.exhaustive
def test_the_starter_compiles_and_earns_nothing_on_gradescope(tmp_path):
    write(tmp_path, {"submission/Sudoku.hs": run("starter").stdout})
    done = run("compare", tmp_path / "submission", "--format=gradescope", "--isolate=never")
    assert (done.returncode, done.stderr.count("not isolated")) == (1, 1)
    results = json.loads(done.stdout)
    assert (results["score"], sum(test["max_score"] for test in results["tests"])) == (0, 21)
    assert "does not compile" not in results["output"]
    solver = {"name": "solver", "score": 0, "max_score": 5, "output": "solver is not written"}
    assert solver | {"output_format": "text"} in results["tests"]
    assert results["output_format"] == "text"


@needs_ghc
@pytest.mark.exhaustive
def test_a_shim_gets_the_real_home(tmp_path):
    write(tmp_path, {"a.hs": PLAIN, "home/.tool-versions": shutil.which("ghc")})
    shim = program(tmp_path, "shim", 'exec "$(cat "$HOME/.tool-versions")" "$@"')
    home = os.environ | {"HOME": str(tmp_path / "home")}
    done = run("compare", tmp_path / "a.hs", "--ghc", shim, "--only=substitute", env=home)
    assert done.returncode == 0


@needs_ghc
@pytest.mark.parametrize(
    "script",
    [
        "echo no version is set >&2; exit 126",
        "echo 9.6.6",
        pytest.param('exec ghc -XSafe "$@"', marks=pytest.mark.exhaustive),
    ],
)
def test_a_broken_ghc_marks_nobody(tmp_path, script):
    write(tmp_path, {"a.hs": PLAIN})
    done = run(
        "compare", "a.hs", "--ghc", program(tmp_path, "broken", script), "--out=out", cwd=tmp_path
    )
    assert (done.returncode, done.stdout, (tmp_path / "out").exists()) == (2, "", False)
    assert "nobody was marked" in done.stderr


@needs_ghc
@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("work", "isolate", "status", "words"),
    [
        (["a.hs"], "auto", 0, "not isolated, since GHC does not work in bubblewrap"),
        (["a.hs"], "always", 2, "no namespaces here"),
        (["a.hs", "a.hs"], "auto", 2, "Or give --isolate never"),
        (["--class=class"], "auto", 2, "Or give --isolate never"),
        (["--class=class"], "never", 0, "not isolated, since --isolate is never"),
    ],
)
def test_a_bubblewrap_that_does_not_work(tmp_path, work, isolate, status, words):
    write(tmp_path, {"a.hs": PLAIN, "class/a.hs": PLAIN})
    program(tmp_path, "bwrap", "echo no namespaces here; exit 1")
    path = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    options = ["--only=substitute", "--isolate", isolate, "--out=out"]
    done = run("compare", *work, *options, cwd=tmp_path, env=path)
    assert (done.returncode, done.stderr.count(words)) == (status, 1)
    assert (tmp_path / "out").exists() == (status == 0)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["a.hs"], "apt-get"),
        ([], "give a PATH"),
        (["a.hs", "--timeout=nan"], "above 0"),
        (["a.hs", "--weight=design=4"], "the items are"),
        (["a.hs", "--weight=solver=-1"], "from 0"),
        (["a.hs", "b.hs", "--format=gradescope"], "one submission"),
        (["a.hs", "--resume"], "needs the --out"),
        (["a.hs", "--out=marks", "--resume", "--overwrite"], "not both"),
        (["--class=gone.zip"], "gone.zip: No such file"),
    ],
)
def test_no_ghc_and_bad_usage(tmp_path, options, words):
    done = run("compare", *options, cwd=tmp_path, env=os.environ | {"PATH": str(tmp_path)})
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr
