"""Correct solutions get full marks, however they are written and saved."""

import codecs

import pytest

from fp_puzzles.compare.session import packaged
from fp_puzzles.compare.submission import BadSubmission, read_submission
from tests.compare.support import PLAIN, SOLUTIONS, edited, mark, write
from tests.support import TWIN, needs_ghc

HEADER, IMPORT = "module Sudoku where\n", "import Control.Monad (ap, liftM)\n"
STRICT = "{-# OPTIONS_GHC -Wall -Werror #-}\nmodule Main () where\n"
TYPES = PLAIN[PLAIN.index("data Logic") : PLAIN.index("instance Functor Logic")]
REST = PLAIN[PLAIN.index("instance Functor Logic") :]
SUDOKU = PLAIN[PLAIN.index("sudoku ::") :]
FILES = {
    "twin.hs": TWIN.read_text("utf-8"),
    "s1234567 (1).hs": (SOLUTIONS / "Records.hs").read_text("utf-8").encode("latin-1"),
    "spares.hs": codecs.BOM_UTF8
    + (
        "{-# LANGUAGE NoImplicitPrelude #-}\nimport qualified Prelude as P'\n"
        f"import Prelude (Eq, Ord, Show, Int, fst, traverse)\n{TYPES}"
        f"{packaged('Spares.hs').text}{SUDOKU}"
    )
    .replace("\n", "\r\n")
    .encode(),
    "strict.lhs": "".join(
        f"> {line}\n"
        for line in edited(HEADER, STRICT).splitlines()
    ),
    "split/src/Course/Answer.hs": (
        f"module Course.Answer (sudoku) where\nimport Course.Types\n{IMPORT}{REST}"
    ),
    "split/src/Course/Types.hs": (
        f"{{-# LANGUAGE RankNTypes #-}}\nmodule Course.Types where\n{TYPES}"
    ),
    "split/Setup.hs": "main = this does not compile\n",
    ".ghci": ":! touch ran\n",
    "split/.ghci": ":! touch ran\n",
}  # fmt: skip
CORRECT = ["twin.hs", "s1234567 (1).hs", "spares.hs", "strict.lhs", "split"]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shapes")
    write(folder, FILES)
    before = sorted(folder.rglob("*"))
    found = mark(folder, CORRECT)
    assert sorted(folder.rglob("*")) == before
    return found


@needs_ghc
@pytest.mark.parametrize("name", CORRECT)
def test_full_marks(reports, name):
    assert (reports[name]["status"], reports[name]["marks"]) == ("pass", 21)


@needs_ghc
def test_a_board_may_be_visited_by_rows(tmp_path):
    by_rows = edited(
        "foldMap (foldMap f) b", "foldMap (foldMap f) (rows b)",
        "Board <$> traverse (traverse f) b", "Board . rows <$> traverse (traverse f) (rows b)",
        "(foldr (:) [] board)", "(case board of Board b -> concatMap (foldr (:) []) b)",
    )  # fmt: skip
    rows = (
        "rows (Four (Four a b c d) (Four e f g h) (Four i j k l) (Four m n o p)) =\n"
        "  Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p)\n"
    )
    write(tmp_path, {"a.hs": by_rows + rows})
    report = mark(tmp_path, ["a.hs"])["a.hs"]
    assert report["status"] == "pass"
    assert any("row by row" in difference for difference in report["differences"])


@needs_ghc
def test_what_is_left_open_is_listed(reports):
    assert reports["twin.hs"]["differences"] == []
    listed = "\n".join(reports["s1234567 (1).hs"]["differences"])
    for words in ("112 for", "other way", "numbers the", "solutions in", "full board", "in no con"):
        assert words in listed


def test_a_lone_file_takes_only_what_it_imports(tmp_path):
    write(tmp_path, FILES | {"Control/Monad.hs": PLAIN, "Sudoku.hs": PLAIN})
    assert [source.file for source in read_submission(tmp_path / "Sudoku.hs")] == ["Sudoku.hs"]
    sources = read_submission(tmp_path / "split/src/Course/Answer.hs")
    assert [source.module for source in sources] == ["Course.Answer", "Course.Types"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.hs": PLAIN, "b.hs": PLAIN}, "Name one file of: a.hs, b.hs"),
        ({"notes.txt": ""}, "holds no .hs"),
        ({"a.hs": b"PK\3\4\0"}, "a.hs is not text"),
    ],
)
def test_a_folder_without_one_solution(tmp_path, files, cause):
    write(tmp_path, files)
    with pytest.raises(BadSubmission, match=cause):
        read_submission(tmp_path)
