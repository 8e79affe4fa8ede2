"""``--resume``, from the command. ``version_1`` is a folder in the first stored format."""

import csv
import io
import shutil
from pathlib import Path

import pytest

from tests.compare.support import PLAIN, SUBSTITUTE, edited, write
from tests.support import needs_ghc, run

VERSION_1 = Path(__file__).parent / "version_1"
ANN, BOB, CY = "leeann_11_501_Sudoku", "raybob_12_502_Sudoku", "mocy_13_503_Sudoku"
ITEMS = ["--only=substitute", "--only=cellToHole", "--weight=substitute=2.5"]


@pytest.fixture
def home(tmp_path):
    shutil.copytree(VERSION_1, tmp_path / "out")
    write(
        tmp_path / "class",
        {f"{ANN}.hs": PLAIN, f"{BOB}.hs": edited(SUBSTITUTE, "substitute _ _ = id")},
    )
    return tmp_path


def resume(home, *options):
    return run(
        "compare",
        "--class=class",
        "--out=out",
        "--resume",
        "--isolate=never",
        *(options or ITEMS),
        cwd=home,
    )


def rows(folder):
    lines = (folder / "marks.csv").read_text("utf-8").splitlines()
    return {row["submission"]: row for row in csv.DictReader(lines)}


@needs_ghc
@pytest.mark.exhaustive
@pytest.mark.every_python
def test_an_old_folder_is_kept_whole_and_the_rest_is_marked(home):
    write(home / "class", {f"{CY}.hs": PLAIN})
    done = resume(home)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "2 of 3 submissions pass.")
    old, new = rows(VERSION_1), rows(home / "out")
    assert list(new) == [ANN, CY, BOB]
    assert list(new[ANN]) == [*old[ANN], "name", "id"]
    assert new[ANN] == old[ANN] | {"name": "leeann", "id": "11"}
    assert new[BOB] == old[BOB] | {"name": "raybob", "id": "12"}
    for feedback in VERSION_1.glob("*.txt"):
        assert (home / "out" / feedback.name).read_bytes() == feedback.read_bytes()

    again = resume(home)
    assert (again.returncode, again.stdout) == (1, "2 of 3 submissions pass.\n")
    assert rows(home / "out") == new


@needs_ghc
@pytest.mark.exhaustive
def test_a_spreadsheets_changes_and_a_row_of_nobodys_are_kept(home):
    table = [row | {"design": "3,5", "maximum": "4,5"} for row in rows(VERSION_1).values()]
    text = io.StringIO()
    writer = csv.DictWriter(text, table[0], delimiter=";")
    writer.writeheader()
    writer.writerows(table)
    write(home, {"out/marks.csv": text.getvalue().encode("utf-8-sig")})
    (home / "class" / f"{ANN}.hs").unlink()
    assert f"the row of {ANN} is nobody's in this run" in resume(home).stderr
    kept = [(name, row["marks"], row["design"]) for name, row in rows(home / "out").items()]
    assert kept == [(BOB, "2", "3,5"), (ANN, "4.5", "3,5")]


@needs_ghc
@pytest.mark.exhaustive
def test_an_attempt_that_came_after_the_mark_is_marked(tmp_path):
    name = "A3_ann_attempt_2024-03-0{}-10-00-00{}"
    write(tmp_path / "class", {name.format(1, "_A.hs"): PLAIN, name.format(1, ".txt"): "A receipt"})
    assert (
        run(
            "compare", "--class=class", "--out=out", "--isolate=never", *ITEMS, cwd=tmp_path
        ).returncode
        == 0
    )
    write(tmp_path / "class", {name.format(2, "_A.hs"): ")", name.format(2, ".txt"): "A receipt"})
    assert "the work of A3_ann has changed" in resume(tmp_path).stderr
    assert [row["marks"] for row in rows(tmp_path / "out").values()] == [""]


@needs_ghc
@pytest.mark.exhaustive
def test_a_row_with_no_mark_is_tried_again(home):
    for text, marks in (")", ""), (PLAIN, "4.5"):
        write(home / "class", {f"{CY}.hs": text})
        resume(home)
        assert rows(home / "out")[CY]["marks"] == marks


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (ITEMS[1:], "marks for other items"),
        (ITEMS[:2], "it is out of 4.5, and this run is out of 4"),
        ([*ITEMS[:2], "--weight=cellToHole=2.5"], "cellToHole is worth 2 there, and 2.5 in"),
    ],
)
def test_other_items_or_weights_are_refused(home, options, words):
    done = resume(home, *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert rows(home / "out") == rows(VERSION_1)


def test_another_file_of_that_name_is_refused(home):
    write(home, {"out/marks.csv": "student,mark\nann,3\n"})
    assert "marks.csv is no gradebook" in resume(home).stderr


@needs_ghc
@pytest.mark.exhaustive
def test_a_failed_write_names_its_file(home):
    write(home, {f"class/{CY}.hs": ")", f"out/{CY}.txt/in the way": ""})
    done = resume(home)
    assert done.returncode == 2
    assert f"cannot write out/{CY}.txt: Is a directory" in done.stderr
    assert list(rows(home / "out")) == [ANN, BOB]
