"""``fp-puzzles laws``, run as a user runs it."""

import re
import select
import subprocess
import sys
from pathlib import Path

import pytest

from fp_puzzles.cli.law_runs import summary, worker
from fp_puzzles.cli.law_runs.messages import Job, Passed, Plan, Title
from fp_puzzles.laws.families import FAMILIES
from tests.cli.support import invoke
from tests.support import run

MINE = """
from hypothesis import strategies as st
from fp_puzzles.laws import Family, Sides, Subject, draw, equation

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
late = Subject(Bad, bad.containers, plus=lambda x, y: Bad([object()]))
typo = Subject(Good, good.containers, lambda x: x.itmes)

@equation("x == sorted x", x=draw.container)
def in_order(x):
    return Sides(x, sorted(x))

SORTED = Family("Sorted", [], [], [in_order])
"""

ORDERS = """
from dataclasses import dataclass
from hypothesis import settings, strategies as st
from fp_puzzles.laws import Subject

settings.register_profile("mine", max_examples=7)

@dataclass(frozen=True)
class Raises:
    n: int

    def __lt__(self, other):
        raise TypeError("no order")

class Declines(Raises):
    def __lt__(self, other):
        return NotImplemented

class Backwards(Raises):
    def __lt__(self, other):
        return self.n >= other.n

raises, declines, backwards = (
    Subject(cls, lambda items, cls=cls: items.map(cls)) for cls in (Raises, Declines, Backwards)
)
"""

WILD = """
import itertools, os, sys
from hypothesis import strategies as st
from fp_puzzles.laws import Subject

def hang(x, f):
    if getattr(f, "__name__", "") in ("same", "itself"):
        sum(itertools.count())  # No signal can stop this.
    return [*map(f, x)]

hangs = Subject(list, st.lists, map=hang, name="Han\\x1bgs")
vanishes = Subject(list, st.lists, plus=lambda x, y: os._exit(0))

def announce_and_hang(x, y):
    print("inside", flush=True)
    sum(itertools.count())

announces = Subject(list, st.lists, plus=announce_and_hang)
endless = Subject(list, st.lists, lambda x: sum(itertools.count()), map=hang)
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "orders.py").write_text(ORDERS)
    (tmp_path / "profiled.py").write_text(ORDERS + "settings.load_profile('mine')")
    (tmp_path / "wild.py").write_text(WILD)
    (tmp_path / "raises.py").write_text("raise ValueError('two\\nlines')")
    (tmp_path / "exits.py").write_text("raise SystemExit(0)")
    (tmp_path / "garbled.py").write_text("def (")
    return tmp_path


def job(spec, families=()):
    return Job(spec, list(families), 20, 0, 10, prove=False, watchdog_file=Path())


def table(stdout):
    [text] = [part for part in stdout.split("\n\n") if part.startswith("Instance")]
    head, *rows = [line.split() for line in text.splitlines()]
    return {name: dict(zip(head[1:], cells, strict=True)) for name, *cells in rows}


@pytest.mark.exhaustive
def test_the_built_in_instances_are_a_table_by_family(tmp_path):
    done = run("laws", "--examples", 2, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    rows = table(done.stdout)
    assert {
        "Logic",
        "State",
        "Board",
        "Compose",
        "Sum",
        "Maybe",
        "Reader",
        "Validated",
    } < rows.keys()
    assert (rows["Board"]["Traversable"], rows["Board"]["Monad"]) == ("5/5", "-")
    total = sum(int(cell[0]) for row in rows.values() for cell in row.values() if cell != "-")
    assert done.stdout.endswith(f"\n{total} of {total} laws hold.\n")
    assert list(tmp_path.iterdir()) == []


def test_a_narrow_terminal_gets_every_name_whole(monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")
    names = [family.name for family in FAMILIES]
    plan = Plan([Title("Sequence", name, "", "") for name in names], names, [])
    text = "\n".join(summary.tables(plan, [Passed()] * len(names)))
    lines = re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()
    assert max(map(len, lines)) <= 80
    assert set(names) < set(" ".join(lines).split())


@pytest.mark.exhaustive
def test_a_family_picks_out_its_instances():
    done = run("laws", "--family", "stacksafe", "--family", "State", "--examples", 1)
    assert table(done.stdout.replace(" FAIL", ""))["State"]["StackSafe"] == "2/2"
    assert "Four" not in done.stdout


def test_the_console_script_finds_a_module_here_and_names_missing_methods(home):
    script = Path(sys.executable).with_name("fp-puzzles")
    command = [script, "laws", "mine:good", "--examples", "5"]
    done = subprocess.run(command, cwd=home, capture_output=True, text=True)
    assert done.returncode == 0
    assert table(done.stdout) == {"Good": {"Functor": "2/2"}}
    [line] = [line for line in done.stdout.splitlines() if "Traversable" in line]
    assert "lack of methods: Applicative, Monad (needs from_value), Alternative," in line
    assert "Not tried:\n  elements other than small integers" in done.stdout


@pytest.mark.exhaustive
def test_a_violation_is_shown_and_exits_1(home):
    before = set(home.iterdir())
    done = run("laws", "mine:bad", cwd=home)
    assert (done.returncode, done.stderr) == (1, "")
    assert "0/2 FAIL" in done.stdout
    assert done.stdout.startswith("Bad breaks the Functor law identity\n\n  fmap id x == x\n")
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
        (
            "mine:other",
            "mine:other is not defined; its Subjects: good, bad, box, plain, late, typo",
        ),
        ("mine:Good", "mine:Good is not a Subject"),
        ("mine:plain", "list lacks methods: Functor needs map"),
        ("mine:good --family Monad", "Good lacks methods: Monad needs from_value"),
        ("mine:box", "cannot compare values of Box"),
        ("--family Comonad", "no family is called 'Comonad'"),
        ("mine:plain", "or --family Sorted. For the rest"),
        ("mine:plain", "give --family Eq or --family Ord or"),
        ("mine:typo", "the observe of Good fails on one of its containers: AttributeError"),
    ],
)
def test_bad_input_is_explained_before_any_law_is_checked(answers, arguments, message):
    [answer] = answers(*arguments.split())
    assert message in answer.reason


@pytest.fixture
def answers(home, monkeypatch):
    """What the worker says, asked in this process."""
    monkeypatch.chdir(home)
    monkeypatch.setattr(sys, "path", sys.path[:])

    def ask(*words):
        spec, *families = [None, *words[1:]] if words[0] == "--family" else [words[0], *words[2:]]
        return list(worker.answers(job(spec, families), lambda *_: None))

    yield ask
    sys.modules.pop("mine", None)
    sys.modules.pop("orders", None)


@pytest.mark.parametrize(
    "arguments", ["raises:good", "--examples 0", "--timeout 0", "--timeout nan"]
)
def test_bad_input_is_one_line_and_exits_2(home, monkeypatch, arguments):
    monkeypatch.chdir(home)
    done = invoke("laws", *arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_a_family_may_be_the_modules_own(answers):
    plan, result = answers("mine:plain", "--family", "sorted")
    assert plan.families == ["Sorted"]
    assert result.report.startswith("list breaks the Sorted law in_order")


@pytest.mark.parametrize("spec", ["orders:raises", "orders:declines"])
def test_a_class_that_refuses_to_be_ordered_is_no_ord(answers, spec):
    plan, *results = answers(spec)
    assert "Ord" not in plan.families + plan.on_request
    assert plan.refused[0].startswith("Ord, since < always raises TypeError: ")
    assert all(isinstance(result, Passed) for result in results)


def test_an_order_from_the_standard_library_is_offered(answers):
    plan, *results = answers("mine:good")
    text = "\n".join(summary.paragraphs(job("mine:good"), plan, results))
    assert "Checked only on request: --family Eq, --family Ord, --family Sorted\n" in text


def test_a_profile_that_the_module_loads_is_obeyed(home):
    done = run("laws", "profiled:backwards", cwd=home)
    assert done.stdout.startswith("Backwards breaks the Ord law trichotomy")
    assert "Found with seed 0, 7 examples" in done.stdout
    assert "the Hash law agrees_with_eq was not really tried" in done.stdout
    assert " laws hold. Of those, " in done.stdout
    assert done.stderr == ""  # It gives no warning besides.


@pytest.mark.exhaustive
def test_a_late_refusal_keeps_the_failures_before_it(home):
    done = run("laws", "mine:late", "--examples", 20, cwd=home)
    assert done.returncode == 2
    assert done.stdout.startswith("Bad breaks the Functor law identity")
    assert "cannot compare" in done.stderr


@pytest.mark.exhaustive
def test_a_hang_while_inputs_are_made_blames_no_earlier_inputs(home):
    done = run("laws", "wild:hangs", "--family", "Eq", "--timeout", 1, "--examples", 20, cwd=home)
    assert "did not finish the Eq law symmetry" in done.stdout
    assert "while the kit was making inputs" in done.stdout
    assert "  x = " not in done.stdout


def test_a_worker_ends_with_its_parent_even_inside_a_c_call(home):
    script = Path(sys.executable).with_name("fp-puzzles")
    command = [script, "laws", "wild:announces", "--timeout", "120"]
    with subprocess.Popen(command, cwd=home, stderr=subprocess.PIPE, bufsize=0) as parent:
        assert parent.stderr.readline() == b"inside\n"
        parent.kill()
        # The worker shares this pipe, so it closes only when the worker has ended too.
        assert select.select([parent.stderr], [], [], 60)[0]
        assert parent.stderr.read() == b""


def test_a_method_that_hangs_is_stopped_and_the_next_law_is_checked(home):
    done = run("laws", "wild:hangs", "--timeout", 1, "--examples", 1, cwd=home)
    assert (done.returncode, done.stderr) == (1, "")
    assert "Han\\x1bgs did not finish the Functor law identity" in done.stdout
    assert "  x = [" in done.stdout
    assert "timed out after 1 s, at wild.py, line 8, in hang" in done.stdout
    assert "\x1b" not in done.stdout
    assert done.stdout.endswith("\n1 of 2 laws hold.\n")


@pytest.mark.exhaustive
def test_a_method_that_ends_the_process_does_not_finish(home):
    done = run("laws", "wild:vanishes", cwd=home)
    assert done.returncode == 1
    assert "list did not finish the Semigroup law associativity" in done.stdout
    assert "A method ended the process." in done.stdout


@pytest.mark.exhaustive
def test_an_observe_that_hangs_is_a_set_up_error(home):
    done = run("laws", "wild:endless", "--timeout", 1, cwd=home)
    assert (done.returncode, done.stdout) == (2, "")
    assert "containers or observe did not finish in time" in done.stderr
