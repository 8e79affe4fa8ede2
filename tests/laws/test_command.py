"""``fp-puzzles laws``, run as a user runs it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from fp_puzzles.cli import laws
from fp_puzzles.laws.families import FAMILIES, laws_of
from tests.laws.lawful import Seq
from tests.support import run

SEQ_FAMILIES = [family for family in FAMILIES if not family.missing_from(Seq)]

MINE = """
from hypothesis import strategies as st
from fp_puzzles.laws import Subject

class Good(list):
    def map(self, f):
        return Good(map(f, self))

    def bind(self, f):
        return Good(b for a in self for b in f(a))

class Bad(list):
    def map(self, f):
        return Bad(map(f, reversed(self)))

class Box:
    def map(self, f):
        return Box()

good = Subject(Good, lambda items: st.lists(items).map(Good))
bad = Subject(Bad, lambda items: st.lists(items).map(Bad))
box = Subject(Box, lambda items: st.builds(Box))
plain = Subject(list, st.lists)
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "raises.py").write_text("raise ValueError('two\\nlines')")
    (tmp_path / "exits.py").write_text("raise SystemExit(0)")
    (tmp_path / "garbled.py").write_text("def (")
    return tmp_path


def table(stdout):
    head, *rows = [line.split() for line in stdout.split("\n\n")[0].splitlines()]
    return {name: dict(zip(head[1:], cells, strict=True)) for name, *cells in rows}


def test_the_built_in_instances_are_a_table_by_family(tmp_path):
    done = run("laws", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    rows = table(done.stdout)
    assert {"Logic", "State", "Board", "Compose", "Sum", "Maybe", "Reader"} < rows.keys()
    assert (rows["Board"]["Traversable"], rows["Board"]["Monad"]) == ("5/5", "-")
    total = sum(int(cell[0]) for row in rows.values() for cell in row.values() if cell != "-")
    assert done.stdout.endswith(f"\n{total} of {total} laws hold.\n")
    assert list(tmp_path.iterdir()) == []


def test_a_narrow_terminal_gets_every_name_whole(monkeypatch, capsys):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")
    laws._print_table({"Sequence": laws_of(Seq.subject(), *SEQ_FAMILIES)}, {})
    lines = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out).splitlines()
    assert max(map(len, lines)) <= 80
    assert {family.name for family in SEQ_FAMILIES} < set(" ".join(lines).split())


def test_a_family_picks_out_its_instances():
    done = run("laws", "--family", "stacksafe", "--family", "State", "--examples", 1)
    assert table(done.stdout.replace(" FAIL", ""))["State"]["StackSafe"] == "2/2"
    assert "Four" not in done.stdout


def test_the_console_script_finds_a_module_here_and_names_missing_methods(home):
    script = Path(sys.executable).with_name("fp-puzzles")
    done = subprocess.run([script, "laws", "mine:good"], cwd=home, capture_output=True, text=True)
    assert done.returncode == 0
    assert table(done.stdout) == {"Good": {"Functor": "2/2"}}
    assert "  Monad needs from_value, apply\n" in done.stdout


def test_a_violation_is_shown_and_exits_1(home):
    before = set(home.iterdir())
    done = run("laws", "mine:bad", cwd=home)
    assert (done.returncode, done.stderr) == (1, "")
    assert "0/2 FAIL" in done.stdout
    assert "Bad breaks the Functor law identity\n\n  fmap id x == x\n\n  x = [" in done.stdout
    assert done.stdout.endswith("\n0 of 2 laws hold.\n")
    assert set(home.iterdir()) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("mine", "expected MODULE:SUBJECT"),
        (":good", "expected MODULE:SUBJECT"),
        (".mine:good", "expected MODULE:SUBJECT"),
        ("mine.py:good", "leave out .py"),
        ("absent:good", "No module named 'absent'"),
        ("raises:good", "cannot import raises: ValueError: two"),
        ("exits:good", "cannot import exits: SystemExit"),
        ("garbled:good", "cannot import garbled: SyntaxError"),
        ("mine:other", "mine:other is not defined; its Subjects: good, bad, box, plain"),
        ("mine:Good", "mine:Good is not a Subject"),
        ("mine:plain", "list lacks methods: Functor needs map"),
        ("mine:good --family Monad", "Good lacks methods: Monad needs from_value, apply"),
        ("mine:box", "cannot compare values of Box"),
        ("--family Comonad", "no family is called 'Comonad'"),
        ("--examples 0", "--examples"),
    ],
)
def test_bad_input_is_one_line_and_exits_2(home, arguments, message):
    done = run("laws", *arguments.split(), cwd=home)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert message in line
