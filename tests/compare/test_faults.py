"""Submissions that misbehave, bad input, and runs that are cut short."""

import csv
import os
import signal
import subprocess
import time

import pytest

from tests.compare.support import SUBSTITUTE, edited, failures, items, mark, write
from tests.support import PROGRAM, needs_ghc, run

IMPORTS = ("import Control", "import Debug.Trace\nimport System.IO.Unsafe\nimport Control")
BROKEN = edited(SUBSTITUTE, "substitute v d = True")
FAULTS = {
    "time limit": "let spin n = spin n in spin ()",
    "memory limit": "let ns = [1 :: Int ..] in if length ns + sum ns > 0 then [] else []",
    "output limit": "unsafePerformIO (flood board)",
    "characters an answer": "repeat (NotEqual (Variable 0) (Variable 1))",
}
FLOOD = "\nflood _ = B.putStr (B.replicate 100000000 120) >> return []\n"


def faulty(expression):
    """It misbehaves on one input of one check."""
    start = "generateConstraints board = "
    guard = f"{start}if Variable 150 `elem` board then {expression} else "
    flood = ("import Debug", "import qualified Data.ByteString as B\nimport Debug")
    return edited(start, guard, *IMPORTS, *flood) + FLOOD


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    files = {name: faulty(expression) for name, expression in FAULTS.items()}
    noise = 'substitute v d = trace "value 1" (unsafePerformIO (putStr "!") `seq` fmap (set v d))'
    write(folder, files | {"noise": edited(SUBSTITUTE, noise, *IMPORTS)})
    return mark(folder, [*files, "noise"], "--timeout", 8)


@needs_ghc
@pytest.mark.parametrize("limit", FAULTS)
def test_a_limit_costs_one_check(reports, limit):
    [failure] = failures(reports[limit])
    assert limit in failure["actual"]
    assert (reports[limit]["marks"], items(reports[limit], "skip")) == (19, set())


@needs_ghc
def test_printing_is_harmless(reports):
    assert reports["noise"]["status"] == "pass"


@needs_ghc
def test_a_compile_error_is_shown_and_does_not_vary(tmp_path):
    write(tmp_path, {"a.hs": BROKEN})
    first, second = (run("compare", "a.hs", cwd=tmp_path) for _ in range(2))
    assert (first.returncode, first.stdout) == (1, second.stdout)
    assert "a.hs:60:18: error:" in first.stdout


@needs_ghc
def test_a_missing_path_does_not_stop_the_csv(tmp_path):
    write(tmp_path, {"=1+1.hs": BROKEN})
    done = run("compare", "gone.hs", "=1+1.hs", "--format", "csv", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (2, "fp-puzzles: gone.hs: No such file or directory\n")
    rows = [(row["submission"], row["marks"]) for row in csv.DictReader(done.stdout.splitlines())]
    assert rows == [("gone.hs", "0"), ("'=1+1.hs", "0")]


@pytest.mark.parametrize(("options", "words"), [([], "apt-get"), (["--timeout=nan"], "above 0")])
def test_no_ghc_and_bad_usage(tmp_path, options, words):
    done = run("compare", "a.hs", *options, env=os.environ | {"PATH": str(tmp_path)})
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


@needs_ghc
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_nothing_behind(tmp_path, how):
    pid, scratch = tmp_path / "pid", tmp_path / "scratch"
    scratch.mkdir()
    announce = f'unsafePerformIO (getProcessID >>= writeFile "{pid}" . show)'
    loop = f"fmap f _ = {announce} `seq` {FAULTS['time limit']}"
    text = edited("fmap f (Four a b c d) = Four (f a) (f b) (f c) (f d)", loop, *IMPORTS)
    write(tmp_path, {"a.hs": text.replace("import Debug.Trace", "import System.Posix.Process")})
    with subprocess.Popen(
        [*PROGRAM, "compare", tmp_path / "a.hs", "--timeout=600"],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.05)
        process.send_signal(how)
    assert (process.returncode, list(scratch.iterdir())) == (130, [])
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
