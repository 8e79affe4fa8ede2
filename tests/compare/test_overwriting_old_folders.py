"""``--overwrite`` loses nothing that the teacher wrote, even where no record shows what that is."""

import shutil

import pytest

from fp_puzzles.compare.folder.overwriting import clear
from tests.compare.test_folder import BOB, CY, HALF, HERE, RIGHT, column, feedback, run, student


def add_a_comment(path):
    path.write_bytes(path.read_bytes() + b"See me after class.\n")


@pytest.mark.parametrize("version", ["version_1", "version_2"])
@pytest.mark.parametrize("work", [None, HALF, RIGHT], ids=["as it was", "resumed", "marked again"])
def test_edited_feedback_is_left_whole(tmp_path, version, work):
    out = shutil.copytree(HERE / version, tmp_path / "out")
    add_a_comment(out / f"{BOB}.txt")
    edited = (out / f"{BOB}.txt").read_bytes()
    if work:
        run(out, student(BOB, work, "12"))
    clear(out, print)
    run(out, student(BOB, RIGHT, "12"))
    assert (out / f"{BOB}.txt").read_bytes() == edited
    assert column(out, "notes") == [f"the feedback is in {BOB}-2.txt"]


@pytest.mark.parametrize("is_edited", [False, True])
def test_only_what_can_be_made_again_is_removed_and_the_rest_is_named(tmp_path, is_edited):
    out = shutil.copytree(HERE / "version_2", tmp_path / "out")
    if is_edited:
        add_a_comment(out / f"{CY}.txt")
    said = []
    clear(out, said.append)
    assert (f"{CY}.txt" in feedback(out)) == is_edited
    assert len(said) == len(feedback(out)) == 2 + is_edited
    assert not (out / "marks.csv").exists()
