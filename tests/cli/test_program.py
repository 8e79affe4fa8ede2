"""What holds for every command: help, completion and refusals."""

from importlib.metadata import version

import pytest

from tests.cli.support import invoke
from tests.support import DATA

FOUR, EMPTY = "4...2..3..1.1..4", "." * 81


@pytest.mark.parametrize(
    "command", [[], ["sudoku"], ["queens"], ["explain"], ["laws"], ["starter"], ["compare"]]
)
def test_help_has_examples(command):
    assert (
        f"  fp-puzzles {''.join(command)}"
        in invoke(*command, "--help").stdout.split("Examples:")[1]
    )


def test_version():
    assert invoke("--version").stdout == f"fp-puzzles {version('fp-puzzles')}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["soduko"], "soduko"),
        (["sudoku"], "stdin: no puzzle found"),
        (["sudoku", "hello"], "hello: no such file, and not a puzzle"),
        (["sudoku", "puzzles/2024-17.txt"], "no such file"),
        (["sudoku", "\x1b[31m"], r"\x1b[31m"),
        (["sudoku", DATA], "Is a directory"),
        (["sudoku", FOUR[1:]], "argument 1: 15 cells, where a 4×4 puzzle has 16"),
        (["sudoku", FOUR.replace("3", "7")], "cell 8 is '7'"),
        (["sudoku", FOUR, "--formt"], "no such option: --formt"),
        (["sudoku", FOUR, "--all", "--count"], "only one of"),
        (["sudoku", FOUR, "--limit", "0"], "--limit"),
        (["sudoku", FOUR, "--timeout", "0"], "above 0"),
        (["sudoku", FOUR, "--timeout", "nan"], "above 0"),
        (["sudoku", FOUR, "--timeout", "soon"], "--timeout"),
        (["sudoku", FOUR, "--box", "1x4"], "2 to 5"),
        (["sudoku", FOUR, "--count", "--format=svg"], "cannot draw"),
        (["sudoku", EMPTY, "--engine=reference"], "only 4×4"),
        (["sudoku", EMPTY, "--all", "--format=svg"], "at most 1,000 pictures"),
        (["queens", "-1"], "0 or more"),
        (["queens", "eight"], "whole number"),
        (["queens", "12", "--method=permutations"], "N = 11; use --method fast"),
        (["queens", "19", "--count"], "N = 18"),
        (["queens", "19", "--limit=2"], "N = 18"),
        (["queens", "101"], "--format json"),
        (["queens", "100001", "--format=json"], "N = 100,000"),
        (["explain", EMPTY], "one 4×4 puzzle"),
        (["explain", "5X2Y"], "'5' is not a digit"),
        (["explain", "nowhere.txt"], "no such file"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(arguments, cause):
    result = invoke(*arguments)
    [line] = result.stderr.splitlines()
    assert cause in line
    assert (result.stdout, result.returncode) == ("", 2)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("su", "plain,sudoku"),
        ("sudoku --ti", "plain,--timeout"),
        ("sudoku puz", "file,puz"),
        ("queens --format h", "plain,haskell"),
    ],
)
def test_the_shell_can_complete(typed, offered):
    env = {
        "_FP_PUZZLES_COMPLETE": "bash_complete",
        "COMP_WORDS": f"fp-puzzles {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert invoke(env=env).stdout == f"{offered}\n"
