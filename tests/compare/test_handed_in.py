"""Nothing that is handed in is passed over in silence, and no mark is for several students."""

import gzip
import io
import tarfile

import pytest

from fp_puzzles.compare.ghc.process import Disturbed
from fp_puzzles.compare.haskell import packaged
from fp_puzzles.compare.intake import files as limits
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.roster import open_roster
from fp_puzzles.compare.intake.submission import read_path
from fp_puzzles.compare.marking import marker
from fp_puzzles.compare.reports.text import as_text, for_the_student
from tests.compare.support import PLAIN, REST, TYPES, mark, write, zipped
from tests.support import needs_ghc

STARTER = packaged("Starter.hs")
TARS = {"tar": "", "tar.gz": "gz", "TGZ": "gz", "tar.bz2": "bz2", "tar.xz": "xz", "tar-1.gz": "gz"}


def tarred(files, compression="gz"):
    """A file whose content is a kind and a target is a link."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode=f"w:{compression}") as writer:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, tuple):
                member.type, member.linkname = content
                writer.addfile(member)
            else:
                data = content if isinstance(content, bytes) else content.encode()
                member.size = len(data)
                writer.addfile(member, io.BytesIO(data))
    return archive.getvalue()


def read_row(folder, files, form):
    """The sources of the one row, of a class that has these files in the entry T01."""
    inside = {f"T01/{name}": content for name, content in files.items()}
    export = folder / "class"
    if form == "folder":
        write(export, {name: content for name, content in inside.items() if name[-1] != "/"})
        for name in inside:
            if name.endswith("/"):
                (export / name).mkdir()
    elif form == "zip":
        export.write_bytes(zipped(inside | {"zoe.hs": ""}))
    else:
        empty = {name: (tarfile.DIRTYPE, "") for name in inside if name.endswith("/")}
        write(export, {"T01.tgz": tarred(inside | empty)})
    with open_roster(export) as roster:
        return roster.submissions[0].read()


@pytest.mark.parametrize("suffix", TARS)
def test_a_tar_is_read_wherever_a_zip_is(tmp_path, suffix):
    name = f"ann.{suffix}"
    tar = tarred({"./../a.hs": PLAIN, "._a.hs": "\0"}, TARS[suffix])
    write(tmp_path, {name: tar, "bob.zip": zipped({name: tar})})
    assert list(read_path(tmp_path / name).haskell.values()) == [f"{name}/a.hs"]
    with open_roster(tmp_path) as roster:
        rows = {each.name: list(each.read().texts.values()) for each in roster.submissions}
    assert rows == {"ann": [PLAIN], "bob": [PLAIN]}


def test_a_link_is_named_and_not_followed(tmp_path):
    links = {"b.hs": (tarfile.SYMTYPE, "a.hs"), "c.hs": (tarfile.LNKTYPE, "a.hs")}
    write(tmp_path, {"ann/x.tgz": tarred({"a.hs": "a"} | links), "bob.hs": PLAIN})
    (tmp_path / "ann/d.hs").symlink_to(tmp_path / "bob.hs")
    sources = read_path(tmp_path / "ann")
    assert list(sources.texts.values()) == ["a"]
    assert sources.links == ["d.hs", "x.tgz/b.hs", "x.tgz/c.hs"]


TWO = tarred({"a.txt": "a", "b.hs": PLAIN}, "")
UNOPENED = {
    "a.7z": (b"7z", "cannot be opened"),
    "a.RAR": (b"Rar!", "cannot be opened"),
    "a.hs.gz": (gzip.compress(PLAIN.encode()), "cannot be opened"),
    "a.tar.zst": (b"", "cannot be opened"),
    "no suffix": (zipped({"a.hs": PLAIN}), "cannot be opened|not text"),
    "empty.tar": (b"", "damaged"),
    "text.tgz": (gzip.compress(PLAIN.encode()), "damaged"),
    "cut.tgz": (gzip.compress(TWO)[:-4], "damaged"),
    "cut.tar.xz": (tarred({"a.hs": PLAIN}, "xz")[:200], "damaged"),
    "cut in a file.tar": (TWO[:2000], "damaged"),
    "cut between files.tar": (TWO[:1024], "damaged"),
    "bad header.tar": (TWO.replace(b"b.hs", b"c.hs"), "damaged"),
}


@pytest.mark.parametrize("name", UNOPENED)
@pytest.mark.parametrize("is_alone", [True, False])
def test_nothing_is_marked_beside_an_archive_that_cannot_be_opened(tmp_path, name, is_alone):
    content, cause = UNOPENED[name]
    write(tmp_path, {"Sudoku.hs": STARTER, name: content})
    with pytest.raises(BadSubmission, match=f"{name} .*({cause})"):
        read_path(tmp_path / name if is_alone else tmp_path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"a.hs": "", "zeros": bytes(100_000)}, "over 100,000 bytes"),
        ({name: tarred({"zeros": bytes(50_000)}) for name in ("a.tgz", "b.tgz")}, "100,000 bytes"),
        ({f"{n}.txt": "" for n in range(20)}, "over 20 files"),
        ({"b.tgz": tarred({"c.zip": zipped({"d.tgz": tarred({})})})}, "nested over 3 deep"),
    ],
    ids=["large", "large together", "many", "deep"],
)
def test_a_tar_has_the_limits_of_a_zip(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(limits, "MOST_ARCHIVE_BYTES", 100_000)
    monkeypatch.setattr(limits, "MOST_FILES", 20)
    write(tmp_path, {"a.tgz": tarred(content)})
    with pytest.raises(BadSubmission, match=cause):
        read_path(tmp_path)


SEVERAL = {
    "the starter": {"s1/Sudoku.hs": PLAIN, "s2/Sudoku.hs": STARTER},
    "copies": {"s1/Sudoku.hs": PLAIN, "s2/Sudoku.hs": PLAIN},
    "no Haskell": {"s1/Sudoku.hs": PLAIN, "s2/essay.pdf": ""},
    "an empty folder": {"s1/Sudoku.hs": PLAIN, "s2/": ""},
    "projects": {"Ann/src/Sudoku.hs": PLAIN, "Ann/app/Main.hs": "import Sudoku", "Bob/a.txt": ""},
    "archives": {"s1.zip": zipped({"a.hs": PLAIN}), "s2.tgz": tarred({})},
    "files": {"s1.hs": PLAIN, "s2.hs": STARTER},
    "a file and a folder": {"s1.hs": STARTER, "s2/Sudoku.hs": PLAIN},
    "deeper": {"Sudoku.hs": STARTER, "code/s1/a.hs": PLAIN, "code/s2/a.hs": STARTER},
    "numbered": {"solution1/a.hs": PLAIN, "solution2/a.hs": STARTER},
}
ONE = {
    "a project": {"a3/src/A.hs": PLAIN, "a3/app/Main.hs": "", "a3/test/Spec.hs": "", "docs/a": ""},
    "backups": {"A3.hs": PLAIN, "old/A3.hs": STARTER, "Starter code/A3.hs": STARTER},
    "modules": {"A/B.hs": f"import C.D\nimport E\n{REST}", "C/D.hs": TYPES, "E.hs": TYPES},
    "folders of tests": {"src/A.hs": PLAIN, "test/unit/A.hs": "", "test/laws/B.hs": ""},
    "packed too": {"a3/A.hs": PLAIN, "a3 (1).zip": zipped({"A.hs": PLAIN})},
    "a tar and the starter": {"Sudoku.hs": STARTER, "mine.tgz": tarred({"Sudoku.hs": PLAIN})},
}


@pytest.mark.parametrize("form", ["folder", "zip", "tar"])
@pytest.mark.parametrize("name", SEVERAL)
def test_what_may_be_several_students_is_not_marked(tmp_path, name, form):
    with pytest.raises(BadSubmission, match=r"several students: .*--class"):
        read_row(tmp_path, SEVERAL[name], form)


@pytest.mark.parametrize("form", ["folder", "zip", "tar"])
@pytest.mark.parametrize("name", ONE)
def test_one_students_project_is_read(tmp_path, name, form):
    assert read_row(tmp_path, ONE[name], form).haskell


def test_only_a_platform_can_say_that_two_folders_are_one_students(tmp_path):
    write(tmp_path / "Ann_1_assignsubmission_file", SEVERAL["the starter"])
    with open_roster(tmp_path) as roster:
        assert len(roster.submissions[0].read().haskell) == 2
    with pytest.raises(BadSubmission, match="several students: s1, s2"):
        read_path(tmp_path / "Ann_1_assignsubmission_file")


@needs_ghc
def test_the_student_and_the_marker_are_told_what_was_not_used():
    files = {"Sudoku.hs": STARTER, "a.tar.gz": tarred({"é.hs": PLAIN}), "docs.zip": zipped({})}
    report = mark(files, only=["substitute"], quick=True)
    assert (report.status, report.marks) == ("pass", 2)
    assert (report.used, report.unused) == (["a.tar.gz/é.hs"], ["Sudoku.hs", "docs.zip"])
    assert report.notes == ["handed in, but not used: Sudoku.hs, docs.zip"]
    for text in (for_the_student(report, full=False), as_text(report, full=True)):
        assert text.count("Sudoku.hs, docs.zip") == 1


@needs_ghc
def test_our_own_trouble_gives_no_mark(monkeypatch):
    def disturbed(*_):
        raise Disturbed("GHC was killed")

    monkeypatch.setattr(marker, "choose_modules", disturbed)
    assert mark(PLAIN).error == "GHC was killed. Mark it again"
