"""The ``--out`` folder from run to run. A stand-in for the marker makes the reports."""

import csv
import json
import shutil
import sys
from itertools import count
from pathlib import Path

import pytest

from fp_puzzles.compare.folder import files
from fp_puzzles.compare.folder.files import BadFolder
from fp_puzzles.compare.folder.folder import Folder
from fp_puzzles.compare.folder.overwriting import clear
from fp_puzzles.compare.intake.submission import Sources, Student, Submission
from fp_puzzles.compare.reports.report import Report, Result

WEIGHTS = {"substitute": 2.5, "cellToHole": 2}
RIGHT, HALF, BROKEN = "right", "half", "broken"  # Worth 4.5, 2 and no mark.
HERE = Path(__file__).parent
ANN, BOB, CY = "leeann_011_501_Sudoku", "raybob_12_502_Sudoku", "mocy_13_503_Sudoku"


def student(name, work, number=""):
    return Submission(name, lambda: Sources({"a.hs": work}, {"a.hs": "a.hs"}), Student("", number))


def report_on(submission):
    work = submission.read().texts["a.hs"]
    wrong = Result("substitute", "cases", "fail", cause="is wrong")
    substitute = Result("substitute", "cases", "pass") if work == RIGHT else wrong
    return Report(
        submission.name,
        WEIGHTS,
        "9.0.2",
        is_isolated=True,
        results=[substitute, Result("cellToHole", "cases", "pass")],
        error="it does not compile" if work == BROKEN else "",
        notes=["look at it"] if work == HALF else [],
        student=submission.student,
        used=["a.hs"],
        unused=["old.hs"],
    )


def run(out, *students, meanwhile=lambda: None):
    """Resume, and give the names of those who were marked, and all that was said."""
    said = []
    folder = Folder(out, students, said.append, full=False)
    folder.resume(WEIGHTS)
    to_mark = folder.begin()
    for place, submission in to_mark.items():
        folder.save(place, report_on(submission))
        meanwhile()
    folder.write_gradebook()
    return [each.name for each in to_mark.values()], "\n".join(said)


def rows(out):
    lines = (out / "marks.csv").read_text("utf-8-sig").splitlines()
    return list(csv.DictReader(lines, delimiter=lines[0][len("submission")]))


def column(out, name):
    return [row[name] for row in rows(out)]


def spreadsheet(out, index, **cells):
    table = rows(out)
    table[index] |= cells
    with (out / "marks.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, table[index], delimiter=";")
        writer.writeheader()
        writer.writerows(table)


def feedback(out):
    return {path.name: path.read_text("utf-8") for path in out.glob("*.txt")}


def test_a_record_says_what_was_marked_and_how(tmp_path):
    run(tmp_path, student("ann", RIGHT))
    [path] = (tmp_path / ".records").iterdir()
    record = json.loads(path.read_text())
    assert len(record.pop("fingerprint")) == 64
    assert record.pop("written") == {
        "cells": rows(tmp_path)[0],
        "feedback": feedback(tmp_path)["ann.txt"],
    }
    assert record.items() >= {"version": 3, "used": ["a.hs"], "unused": ["old.hs"]}.items()
    assert record.items() >= {"weights": WEIGHTS, "ghc": "9.0.2", "isolated": True}.items()


def test_only_work_that_is_new_changed_or_unmarked_is_marked(tmp_path):
    run(tmp_path, student("ann", HALF), student("bob", HALF), student("cy", BROKEN))
    again = [student("ann", HALF), student("bob", RIGHT), student("cy", BROKEN)]
    marked, said = run(tmp_path, *again, student("di", RIGHT))
    assert marked == ["bob", "cy", "di"]
    assert "the work of bob has changed" in said
    assert column(tmp_path, "marks") == ["2", "4.5", "", "4.5"]
    assert column(tmp_path, "notes") == ["look at it", "", "", ""]
    assert feedback(tmp_path)["bob.txt"].startswith("bob: pass")


def test_a_student_is_found_by_an_id_even_if_a_spreadsheet_has_stripped_it(tmp_path):
    run(tmp_path, student("ann_1", HALF, "007"), student("0042", HALF))
    spreadsheet(tmp_path, 0, id="7")
    spreadsheet(tmp_path, 1, submission="42", marks="2,0")
    marked, _ = run(tmp_path, student("ann_2", RIGHT, "007"), student("0042", HALF))
    assert marked == ["ann_2"]
    assert [(row["submission"], row["id"], row["marks"]) for row in rows(tmp_path)] == [
        ("ann_2", "007", "4.5"),
        ("42", "", "2,0"),
    ]
    assert len(feedback(tmp_path)) == 2


def test_the_teachers_mark_stays_and_the_new_one_is_a_note(tmp_path):
    run(tmp_path, student("ann", HALF))
    spreadsheet(tmp_path, 0, marks="3", notes="look at it; I did", design="4")
    run(tmp_path, student("ann", RIGHT))
    [row] = rows(tmp_path)
    assert (row["marks"], row["substitute"], row["design"]) == ("3", "2.5", "4")
    note = "your mark is kept, but the work as it is now would get: marks"
    assert row["notes"] == f"{note} 4.5; I did"
    run(tmp_path, student("ann", HALF))
    assert column(tmp_path, "notes") == [f"look at it; {note} 2; I did"]


def test_it_stays_the_teachers_even_if_ours_once_agreed(tmp_path):
    run(tmp_path, student("ann", HALF))
    spreadsheet(tmp_path, 0, marks="4.5")
    for work in RIGHT, HALF:
        run(tmp_path, student("ann", work))
    assert column(tmp_path, "marks") == ["4.5"]


@pytest.mark.parametrize("first", [HALF, BROKEN])
def test_an_old_sheet_that_is_saved_over_a_new_mark_is_noticed(tmp_path, first):
    run(tmp_path, student("ann", first))
    old_sheet = (tmp_path / "marks.csv").read_bytes()
    run(tmp_path, student("ann", RIGHT))
    (tmp_path / "marks.csv").write_bytes(old_sheet)
    for _ in range(2):
        assert run(tmp_path, student("ann", RIGHT))[0] == []
    [row] = rows(tmp_path)
    assert (row["status"], row["marks"], row["problems"]) == ("pass", "4.5", "")
    assert row["notes"].count("an older sheet was saved over this row") == 1


def test_a_column_of_the_teachers_may_come_first(tmp_path):
    run(tmp_path, student("ann", HALF))
    header, row = (tmp_path / "marks.csv").read_text().splitlines()
    (tmp_path / "marks.csv").write_text(f"group,{header}\nT1,{row}\n")
    assert run(tmp_path, student("ann", HALF))[0] == []
    assert column(tmp_path, "group") == ["T1"]


def test_a_renamed_row_is_kept_as_nobodys(tmp_path):
    run(tmp_path, student("ann", HALF))
    spreadsheet(tmp_path, 0, submission="Ann Smith", marks="3")
    assert "Ann Smith is nobody's" in run(tmp_path, student("ann", HALF))[1]
    assert column(tmp_path, "marks") == ["2", "3"]


def test_a_gradebook_in_a_code_page_is_refused_and_left_as_it_is(tmp_path):
    run(tmp_path, student("ann", HALF))
    saved = (tmp_path / "marks.csv").read_text().replace("look at it", "привет").encode("cp1251")
    (tmp_path / "marks.csv").write_bytes(saved)
    with pytest.raises(BadFolder, match="save it again as CSV UTF-8"):
        run(tmp_path, student("ann", RIGHT))
    assert (tmp_path / "marks.csv").read_bytes() == saved


def test_a_folder_that_is_in_use_is_refused(tmp_path):
    with files.locked(tmp_path), pytest.raises(BadFolder, match="another run is using"):
        files.locked(tmp_path).__enter__()


def test_a_note_on_an_unmarked_row_and_edited_feedback_are_kept(tmp_path):
    run(tmp_path, student("ann", BROKEN))
    spreadsheet(tmp_path, 0, notes="has an extension")
    (tmp_path / "ann.txt").write_text("See me.")
    for _ in range(2):
        run(tmp_path, student("ann", BROKEN))
    run(tmp_path, student("ann", RIGHT))
    [row] = rows(tmp_path)
    assert (row["marks"], row["problems"], row["notes"]) == (
        "4.5",
        "",
        "the feedback is in ann-2.txt; has an extension",
    )
    assert feedback(tmp_path)["ann.txt"] == "See me."
    assert feedback(tmp_path)["ann-2.txt"].startswith("ann: pass")


def test_a_cell_that_is_edited_during_a_run_is_kept(tmp_path):
    def teacher():
        if column(tmp_path, "marks")[0] == "2":
            spreadsheet(tmp_path, 0, marks="1")

    run(tmp_path, *(student(name, HALF) for name in "abc"), meanwhile=teacher)
    assert column(tmp_path, "marks") == ["1", "2", "2"]


def test_an_emptied_mark_is_given_again_and_a_lost_gradebook_is_put_back(tmp_path):
    everybody = student("ann", HALF), student("bob", RIGHT)
    run(tmp_path, *everybody)
    before = rows(tmp_path)
    spreadsheet(tmp_path, 0, marks="")
    assert (run(tmp_path, *everybody)[0], rows(tmp_path)) == (["ann"], before)
    (tmp_path / "marks.csv").unlink()
    assert (run(tmp_path, *everybody)[0], rows(tmp_path)) == ([], before)


def test_a_row_of_nobodys_is_kept_if_it_holds_anything(tmp_path):
    run(tmp_path, student("ann", HALF), student("bob", BROKEN), student("cy", BROKEN))
    spreadsheet(tmp_path, 2, notes="left the course")
    _, said = run(tmp_path, student("di", RIGHT))
    assert column(tmp_path, "submission") == ["di", "ann", "cy"]
    assert said.count("is nobody's") == 2
    assert sorted(feedback(tmp_path)) == ["ann.txt", "cy.txt", "di.txt"]


def test_no_feedback_takes_the_place_of_another(tmp_path):
    names = ["कमला", "कमली", "Zoë", "Zoe\u0308", "a/b", "a:b"]
    run(tmp_path, *(student(name, RIGHT) for name in names[1::2]))
    run(tmp_path, *(student(name, RIGHT) for name in names))
    assert sorted(text.partition(": pass")[0] for text in feedback(tmp_path).values()) == sorted(
        names
    )
    assert {"कमला.txt", "कमली.txt"} < feedback(tmp_path).keys()


def test_overwriting_removes_our_feedback_and_only_that(tmp_path):
    run(tmp_path, student("ann", RIGHT), student("bob", RIGHT))
    (tmp_path / "bob.txt").write_text("Mine.")
    (tmp_path / "cy.txt").write_text("Also mine.")
    said = []
    clear(tmp_path, said.append)
    run(tmp_path, student("cy", RIGHT))
    assert sorted(feedback(tmp_path)) == ["bob.txt", "cy-2.txt", "cy.txt"]
    assert (column(tmp_path, "submission"), len(said)) == (["cy"], 1)


def test_other_weights_are_refused_with_no_feedback_to_read(tmp_path):
    run(tmp_path, student("ann", RIGHT))
    (tmp_path / "ann.txt").unlink()
    folder = Folder(tmp_path, [], print, full=False)
    with pytest.raises(BadFolder, match=r"substitute is worth 2\.5 there, and 2 in this run"):
        folder.resume({"substitute": 2, "cellToHole": 2.5})


@pytest.mark.parametrize("text", ["", "[1]", '{"version": 3}', '{"version": 4}'])
def test_a_record_that_cannot_be_read_is_named(tmp_path, text):
    files.write(tmp_path / ".records/1.json", text)
    with pytest.raises(BadFolder, match=r"1\.json is (damaged|from a later version)"):
        run(tmp_path)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("start", ["nothing", "version_2", "version_3"])
def test_a_run_that_is_killed_at_any_write_resumes(tmp_path, monkeypatch, start):
    before = [student(ANN, RIGHT, "011"), student(BOB, HALF, "12"), student(CY, BROKEN, "13")]
    after = [before[0], student("raybob_12_600_Sudoku", RIGHT, "12"), student(CY, HALF, "13")]

    def started(out):
        if start == "version_2":
            shutil.copytree(HERE / start, out)
        if start == "version_3":
            run(out, *before)
            spreadsheet(out, 1, marks="3", notes="mine")
        return out

    def dies_at(last):
        calls = count(1)

        def replace(source, target):
            if next(calls) == last:
                raise Killed
            return source.rename(target)

        return replace

    run(whole := started(tmp_path / "whole"), *after)
    for last in count(1):
        out = started(tmp_path / str(last))
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", dies_at(last))
            try:
                run(out, *after)
                break
            except Killed:
                pass
        run(out, *after)
        assert (rows(out), feedback(out)) == (rows(whole), feedback(whole)), last
    assert last > 6


def test_the_work_is_linear_in_the_class(tmp_path, monkeypatch):
    def calls(size):
        events = count()
        # A clock that ticks once for each call, so that the test does not depend on the machine.
        monkeypatch.setattr("time.monotonic", lambda: next(events))
        sys.setprofile(lambda *_: next(events))
        try:
            for _ in range(2):
                run(tmp_path / str(size), *(student("a", BROKEN) for _ in range(size)))
        finally:
            sys.setprofile(None)
        return next(events)

    assert calls(200) < 12 * calls(20)


# Folders of earlier versions


def test_a_folder_of_version_2_is_checked_once_and_kept_whole(tmp_path):
    out = shutil.copytree(HERE / "version_2", tmp_path / "out")
    with (out / "marks.csv").open("a") as file:
        file.write("   \n")
    everybody = [student(ANN, RIGHT, "011"), student(CY, RIGHT, "13"), student(BOB, HALF, "12")]
    marked, said = run(out, *everybody)
    assert (marked, said.count("has no record")) == ([ANN, CY, BOB], 2)
    assert rows(out)[::2] == rows(HERE / "version_2")[::2]
    assert (rows(out)[1]["marks"], rows(out)[1]["problems"]) == ("4.5", "")
    old, new = feedback(HERE / "version_2"), feedback(out)
    assert [name for name in new if new[name] != old[name]] == [f"{CY}.txt"]

    assert run(out, *everybody) == ([], "rows kept from the earlier run: 3")
    assert run(out, *everybody[:2], student(BOB, RIGHT, "12"))[0] == [BOB]


def test_in_version_2_a_new_file_name_is_new_work_and_the_teachers_mark_is_told_apart(tmp_path):
    out = shutil.copytree(HERE / "version_2", tmp_path / "out")
    spreadsheet(out, 0, marks="4", id="11", maximum="4.50")
    run(out, student("ann_again", HALF, "011"), student("bob_again", RIGHT, "12"))
    assert [(row["marks"], row["substitute"], row["problems"]) for row in rows(out)] == [
        ("4", "0", "substitute is wrong"),
        ("4.5", "2.5", ""),
    ]
