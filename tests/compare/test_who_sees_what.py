"""Notes are for the marker, and an old mark stands only if the work still earns it."""

import shutil

import pytest

from fp_puzzles.cli.printers.reports import Printer
from tests.compare.test_folder import (
    ANN,
    BOB,
    HALF,
    HERE,
    RIGHT,
    report_on,
    rows,
    run,
    spreadsheet,
    student,
)


@pytest.mark.parametrize(
    ("total", "is_a_path", "is_shown"), [(1, True, False), (1, False, True), (2, True, True)]
)
def test_notes_are_printed_only_for_a_class(capsys, total, is_a_path, is_shown):
    printer = Printer("text", total, full=False, is_saved=False)
    printer.print(report_on(student("ann", HALF)), is_a_path=is_a_path)
    assert ("look at it" in capsys.readouterr().out) == is_shown


def test_work_that_changed_under_one_name_before_there_were_records(tmp_path):
    out = shutil.copytree(HERE / "version_2", tmp_path / "out")
    spreadsheet(out, 0, marks="4")
    everybody = student(ANN, HALF, "011"), student(BOB, RIGHT, "12")
    run(out, *everybody)
    ann, bob = rows(out)[:2]
    assert (ann["marks"], bob["marks"]) == ("4", "4.5")
    assert "your mark is kept" in ann["notes"]
    assert bob["notes"].startswith(f"the earlier mark was 2; the feedback is in {BOB}-2.txt")
    assert run(out, *everybody)[0] == []
