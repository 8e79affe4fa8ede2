"""No mark is lost unseen to the version of GHC, or to the machine's locale."""

import subprocess
from dataclasses import replace

import pytest

from fp_puzzles.compare.ghc.language import NEW_EXPORTS, is_older
from tests.compare.support import IMPORT, PLAIN, SUBSTITUTE, edited, mark, settings
from tests.support import needs_ghc

pytestmark = [needs_ghc, pytest.mark.exhaustive]


def importing(line, use="()"):
    text = edited(IMPORT, f"{IMPORT}{line}\n", SUBSTITUTE, f"{SUBSTITUTE} `const` {use}")
    return mark(text, only=["substitute"], quick=True)


@pytest.mark.parametrize("module", NEW_EXPORTS)
def test_the_table_is_true_of_this_ghc(module):
    for name, since in NEW_EXPORTS[module].items():
        item = name if name[0].isalpha() else f"({name})"
        done = subprocess.run(["ghc", "-e", f"import {module} ({item})"], capture_output=True)
        is_exported = b"does not export" not in done.stderr
        assert is_exported != is_older(settings().toolchain.version, since), name


@pytest.mark.parametrize(
    ("line", "use"),
    [
        ("import Data.List (unsnoc)", 'unsnoc ""'),
        ("import Data.List", 'unsnoc ""'),
        ("import qualified Data.List as L", 'L.unsnoc ""'),
        ("import Data.Ord (clamp)\nimport Data.List (unsnoc)", 'unsnoc ""'),
    ],
)
def test_the_advice_names_a_ghc_that_has_every_name(line, use):
    report = importing(line, use)
    if is_older(settings().toolchain.version, "9.8"):
        assert report.error.startswith("unsnoc needs GHC 9.8 or later")
    else:
        assert report.status == "pass"


@pytest.mark.parametrize(
    ("line", "use"),
    [("import qualified Data.List as L", '("" L.!? 0)'), ("import Data.List ((!?))", '("" !? 0)')],
)
def test_a_new_operator_is_known_too(line, use):
    is_too_old = is_older(settings().toolchain.version, "9.8")
    assert importing(line, use).error.startswith("!? needs GHC 9.8") == is_too_old


def test_a_qualified_import_is_not_asked_for_a_bare_name():
    assert importing("import qualified Data.List as L", "unsnoc").error == ""


def test_the_marker_is_told_of_a_clash_with_a_new_name():
    text = edited(
        IMPORT, f"{IMPORT}import Data.List\n", SUBSTITUTE, f"{SUBSTITUTE} `const` singleton"
    )
    report = mark(text + "singleton :: Int\nsingleton = 1\n", only=["substitute"], quick=True)
    is_told = any("singleton clashes with that of Data.List" in note for note in report.notes)
    assert is_told != is_older(settings().toolchain.version, "9.0")


@pytest.mark.parametrize("line", ["import Data.List (unheard)", "import Data.List"])
def test_the_marker_is_told_of_any_other_name_that_a_library_lacks(line):
    assert importing(line, "unheard").notes[0].startswith("unheard is not exported by Data.List")


def test_a_missing_helper_is_not_put_down_to_ghc():
    report = importing("", "unsnoc")
    assert (report.error, len(report.compile_errors)) == ("", 1)
    assert not any("GHC" in note for note in report.notes)


@pytest.mark.parametrize(
    "text",
    [
        edited(IMPORT, f"{IMPORT}import Data.Sudoku\n"),
        edited(IMPORT, f"{IMPORT}import Data.List (unheard)\n"),
        edited(SUBSTITUTE, "substitute = set'\nset' :: a"),
        edited(SUBSTITUTE, "substitute v d = True"),
        edited(SUBSTITUTE, f"{SUBSTITUTE} `const` foldl' (+) 0 [1 :: Int]"),
        PLAIN + "foldl' :: Int\nfoldl' = 1\ntwo :: Int\ntwo = foldl' + 1\n",
    ],
    ids=["module", "export", "signature", "type", "prime", "clash"],
)
def test_ghcs_ascii_messages_give_the_same_report(text):
    """With no UTF-8 locale, GHC writes them as it does with this variable set."""
    toolchain = settings().toolchain
    in_ascii = replace(toolchain, environment={**toolchain.environment, "GHC_NO_UNICODE": "1"})
    one, other = (mark(text, only=["substitute"], toolchain=each) for each in (toolchain, in_ascii))
    assert (one.error, one.marks, one.notes) == (other.error, other.marks, other.notes)
    assert [each.cause for each in one.results] == [each.cause for each in other.results]


WRAPPED = "newtype Same = Same {same :: forall r. r -> r}\n"
DEEP = {
    "a field": f"{WRAPPED}use :: Same -> r -> r\nuse = same\n",
    "an argument": f"{WRAPPED}use :: [Same] -> [Int -> Int]\nuse = map same\n",
    "a synonym": "type Id = forall r. r -> r\nf :: Int -> Int -> Id\nf _ _ x = x\n"
    "use :: Int -> Int -> r -> r\nuse = f\n",
    "beside a slip": f"{WRAPPED}use :: Same -> r -> r\nuse = same\nslip :: Int\nslip = True\n",
}


def using(code, first_line=""):
    text = edited(SUBSTITUTE, "substitute v d = use `seq` fmap (set v d)")
    return mark(first_line + text + code, only=["substitute"], quick=True)


@pytest.mark.parametrize("name", DEEP)
def test_deep_subsumption_passes_or_names_the_version(name):
    report, version = using(DEEP[name]), settings().toolchain.version
    if is_older(version, "9.0") or not is_older(version, "9.2.4"):
        assert (report.error, report.marks) == ("", report.maximum)
    else:
        assert f"needs DeepSubsumption, which GHC {version} lacks" in report.error


@pytest.mark.parametrize(
    "code", ["use :: Same -> Int\nuse = same\n", "use :: Same -> Bool -> Int\nuse = same\n"]
)
def test_a_wrong_use_of_forall_is_not_put_down_to_ghc(code):
    report = using(WRAPPED + code)
    assert (report.error, report.marks) == ("", 0)
    assert "Subsumption" not in str([report.notes, report.remarks])


def test_ghc2021_has_no_deep_subsumption():
    report = using(DEEP["a field"], "{-# LANGUAGE GHC2021 #-}\n")
    assert report.error == ""
    assert (report.marks == 0) != is_older(settings().toolchain.version, "9.0")
