"""Folders, archives and classes are read within limits. None of this needs GHC."""

import codecs
import zipfile

import pytest

from fp_puzzles.compare.intake import files
from fp_puzzles.compare.intake.cabal import ghc_options
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.roster import students
from fp_puzzles.compare.intake.submission import MOST_BYTES, read_path
from tests.compare.support import PLAIN, write, zipped


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.hs": PLAIN})


@pytest.mark.parametrize(
    "content",
    [
        "-- Café\n".encode("latin-1"),
        "-- Café\r\n".encode("utf-16"),
        codecs.BOM_UTF8 + "-- Café\r".encode(),
    ],
)
def test_encodings(tmp_path, content):
    write(tmp_path, {"a.hs": content})
    assert read_path(tmp_path).texts == {"a.hs": "-- Café\n"}


def test_a_lone_file_takes_no_classmates(tmp_path):
    text = 'import Types\n#include "bob.hs"\n#include "own.h"\n#include "../up.h"\n'
    names = ["class/Types.hs", "class/bob.hs", "class/own.h", "up.h"]
    write(tmp_path, {"class/ann.hs": text} | dict.fromkeys(names, ""))
    assert set(read_path(tmp_path / "class/ann.hs").texts) == {"ann.hs", "Types.hs", "own.h"}


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    write(tmp_path, {"ann/a.hs": "", "bob/b.hs": PLAIN})
    (tmp_path / "ann/b.hs").symlink_to(tmp_path / "bob/b.hs")
    (tmp_path / "ann/bob").symlink_to(tmp_path / "bob")
    assert list(read_path(tmp_path / "ann").texts) == ["a.hs"]


def test_no_entry_leads_out_of_the_copy(tmp_path):
    names = ["../../a.hs", "/b.hs", "c\\..\\..\\d.hs", "-e f;.hs"]
    write(tmp_path, {"x.zip": zipped(dict.fromkeys(names, ""))})
    copies = ["x_zip/a.hs", "x_zip/b.hs", "x_zip/c/d.hs", "x_zip/_e_f_.hs"]
    assert list(read_path(tmp_path / "x.zip").texts) == copies


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"notes.pdf": ""}, "holds no .hs or .lhs file, but notes.pdf"),
        ({"a.hs": b"PK\3\4\0"}, "a.hs is not text"),
        ({"a.zip": "text"}, "a.zip is not a zip"),
        ({"a.zip": zipped({"a.hs": PLAIN}).replace(b"a.hs", b"b.hs", 1)}, "a.hs is damaged"),
        ({"a.zip": zipped({"a.hs": " " * (MOST_BYTES + 1)})}, "over 1,000,000 bytes"),
        ({"a.zip": nested(4)}, "nested over 3 deep"),
        ({f"{n}.hs": "" for n in range(51)}, "over 50 Haskell files"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    write(tmp_path, content)
    with pytest.raises(BadSubmission, match=cause):
        read_path(tmp_path)


@pytest.mark.parametrize(("limit", "cause"), [("MOST_FILES", "files"), ("MOST_ZIP_BYTES", "bytes")])
def test_the_limits_count_all_of_a_submissions_zips(tmp_path, monkeypatch, limit, cause):
    write(tmp_path, {"a.zip": nested(3)})
    assert list(read_path(tmp_path).texts.values()) == [PLAIN]
    monkeypatch.setattr(files, limit, 3 if limit == "MOST_FILES" else len(nested(3)))
    with pytest.raises(BadSubmission, match=cause):
        read_path(tmp_path)


CLASS = {
    "Ann Lee_17_assignsubmission_file_/Sudoku.hs": "ann",
    "bob.zip": zipped({"work/src/Sudoku.hs": "bob", "__MACOSX/work/._Sudoku.hs": "\0"}),
    "cy.hs": "cy",
    "cy.lhs": "cy again",
    "doejane_11_501_Types.hs": "types",
    "doejane_11_502_Sudoku.hs": "jane",
    "doejane_11_503_report.pdf": "\0",
    "submission_metadata.yml": "",
    ".DS_Store": "\0",
}


@pytest.mark.parametrize("form", ["folder", "zip", "zipped folder"])
def test_each_entry_is_a_student(tmp_path, form):
    inside = {f"export/{name}": content for name, content in CLASS.items()}
    write(tmp_path, {"zip": zipped(CLASS), "zipped folder": zipped(inside)})
    write(tmp_path / "folder", CLASS)
    with students(tmp_path / form) as found:
        assert {each.name: sorted(each.read().texts.values()) for each in found} == {
            "Ann Lee_17_assignsubmission_file_": ["ann"],
            "bob": ["bob"],
            "cy.hs": ["cy"],
            "cy.lhs": ["cy again"],
            "doejane_11": ["jane", "types"],
        }


@pytest.mark.parametrize(
    ("prefix", "student"),
    [
        ("Ann Lee_17_assignsubmission_file_", "Ann Lee_17"),
        ("A3_s123_attempt_2020-05-01-12-00-59_", "A3_s123"),
        ("leeann_LATE_17_80_", "leeann_LATE_17"),
    ],
)
def test_a_platforms_prefix_keeps_files_together(tmp_path, prefix, student):
    write(tmp_path, {f"{prefix}A.hs": "", f"{prefix}B.hs": ""})
    with students(tmp_path) as [found]:
        assert (found.name, sorted(found.read().texts)) == (student, ["A.hs", "B.hs"])


def test_a_student_with_an_empty_folder_is_listed(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("ann/", "")
        archive.writestr("bob/a.hs", "")
    with students(tmp_path / "class.zip") as found:
        assert [each.name for each in found] == ["ann", "bob"]


def test_a_projects_options():
    stack = (
        "language: GHC2021\ndefault-extensions:\n- LambdaCase # Why\ntests:\n  a:\n    language: X1"
    )
    assert ghc_options(stack) == ["-XGHC2021", "-XLambdaCase"]
    cabal = "library\n  other-extensions: CPP\n  -- default-extensions: Safe\n  extensions: GADTs"
    assert ghc_options(cabal) == ["-XGADTs"]
