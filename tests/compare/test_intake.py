"""Folders, archives and classes are read within limits. None of this needs GHC."""

import codecs

import pytest

from fp_puzzles.compare.intake import files
from fp_puzzles.compare.intake.files import MOST_BYTES, BadSubmission
from fp_puzzles.compare.intake.submission import read_path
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


def test_utf_8_is_never_taken_for_another_encoding(tmp_path):
    write(tmp_path, {"a.hs": PLAIN.replace("->", "→").replace("::", "∷")})
    assert "choose ∷ [a] → Logic a" in read_path(tmp_path).texts["a.hs"]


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


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_FILES", "files"), ("MOST_ARCHIVE_BYTES", "bytes")]
)
def test_the_limits_count_all_of_a_submissions_zips(tmp_path, monkeypatch, limit, cause):
    write(tmp_path, {"a.zip": nested(3)})
    assert list(read_path(tmp_path).texts.values()) == [PLAIN]
    monkeypatch.setattr(files, limit, 3 if limit == "MOST_FILES" else len(nested(3)))
    with pytest.raises(BadSubmission, match=cause):
        read_path(tmp_path)
