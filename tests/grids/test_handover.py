"""The handover to the SAT solver changes how long a search takes, and never what it finds."""

import subprocess
import sys
import threading
from itertools import islice
from random import Random

import pytest

from fp_puzzles.grids import count_solutions, handover
from fp_puzzles.grids.search import search
from tests.grids.puzzles import at_random, hard_inputs, pigeonholes, shuffled, solves
from tests.support import ROOT

NEVER = 10**18


@pytest.fixture
def questions(monkeypatch):
    """For each question put to the SAT solver, whether it found a solution, or ``None``."""
    found, solve = [], handover._Rest.solve

    def recorded(self, conflicts):
        found.append(solve(self, conflicts))
        return found[-1]

    monkeypatch.setattr(handover._Rest, "solve", recorded)
    return found


def assert_same_solutions(puzzle, patience):
    """As the search finds by itself, unless there are too many to list."""
    alone = sorted(islice(search(puzzle, patience=NEVER), 2000))
    if len(alone) < 2000:
        assert sorted(search(puzzle, patience=patience)) == alone


@pytest.mark.parametrize(
    ("box", "share", "seeds", "patience"),
    [
        ((2, 3), 0.2, 20, 1),
        ((3, 3), 0.35, 20, 1),
        ((4, 3), 0.42, 10, 2),
        pytest.param((3, 3), 0.35, 300, 1, marks=pytest.mark.exhaustive),
        pytest.param((3, 4), 0.42, 60, 3, marks=pytest.mark.exhaustive),
        pytest.param((4, 4), 0.46, 40, 5, marks=pytest.mark.exhaustive),
        pytest.param((5, 5), 0.53, 20, 1, marks=pytest.mark.exhaustive),
    ],
)
def test_no_solution_is_repeated_or_lost(box, share, seeds, patience, questions):
    for seed in range(seeds):
        puzzle = at_random(box, share, Random(seed), wrong=seed % 3)
        assert_same_solutions(puzzle, patience)
    assert set(questions) == {True, False}


def test_hard_inputs_keep_their_counts_with_no_patience(questions):
    for _, puzzle, expected in hard_inputs():
        found = list(islice(search(puzzle, patience=1), 100))
        assert len(set(found)) == len(found) == (100 if expected is None else expected)
        assert all(solves(cells, puzzle) for cells in found)
    assert set(questions) == {True, False}


def test_no_hard_9_by_9_needs_the_sat_solver(questions):
    for kind, puzzle, _ in hard_inputs():
        count_solutions(shuffled(puzzle, Random(kind)), 100)
    assert questions == []


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(2, 8))]
)
def test_a_hard_25_by_25_gets_the_same_answers_each_time(seed, questions):
    puzzle = at_random((5, 5), 0.42, Random(seed))
    questions.clear()
    found = list(islice(search(puzzle), 10))
    assert questions
    assert len(set(found)) == 10
    assert all(solves(cells, puzzle) for cells in found)
    assert list(islice(search(puzzle, poll=lambda: None), 10)) == found


@pytest.mark.parametrize("seeds", [10, pytest.param(200, marks=pytest.mark.exhaustive)])
def test_no_solution_is_repeated_or_lost_when_the_solver_runs_out_of_its_turn(
    seeds, questions, monkeypatch
):
    monkeypatch.setattr(handover, "_FIRST_TURN", 1)
    for seed in range(seeds):
        puzzle = at_random((3, 4), 0.42, Random(seed), wrong=seed % 3)
        assert_same_solutions(puzzle, patience=1)
    assert set(questions) == {True, False, None}


def test_the_search_takes_back_what_stalls_the_sat_solver(questions):
    assert count_solutions(pigeonholes(5)) == 0
    assert 0 < len(questions) <= 2


@pytest.mark.parametrize("error", [TimeoutError, KeyboardInterrupt])
def test_the_sat_solver_can_be_stopped(error):
    before, solving = set(threading.enumerate()), set()

    def poll():
        solving.update(set(threading.enumerate()) - before)
        if solving:
            raise error

    with pytest.raises(error):
        next(search(pigeonholes(10), poll))
    [thread] = solving
    assert not thread.is_alive()


def test_ctrl_c_while_waiting_for_the_sat_solver_stops_its_thread():
    """The signal is real, and is sent by the thread's neighbour, so it strikes during the wait."""
    script = """
import os, signal, sys, threading, time
from fp_puzzles.grids import count_solutions
from tests.grids.puzzles import pigeonholes
from tests.support import ROOT

def press_ctrl_c():
    while len(sys._current_frames()) < 3:
        time.sleep(0.01)
    time.sleep(0.005)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
neighbour = threading.Thread(target=press_ctrl_c)
neighbour.start()
try:
    count_solutions(pigeonholes(10))
except KeyboardInterrupt:
    neighbour.join()
    print(len(sys._current_frames()))
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("1\n", "")
