"""Trouble from outside costs no mark: a GHC that is killed, or a marker that is paused."""

import os
import signal
import time
from dataclasses import replace

import pytest

from fp_puzzles.compare.ghc.deadline import Deadline
from fp_puzzles.compare.ghc.process import Process
from tests.compare.support import PLAIN, mark, settings
from tests.support import needs_ghc

SIGNALS = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"]


def disturbing(monkeypatch, number, when):
    """Signal GHC, just before each read for which ``when(how many so far)`` is true."""
    read = Process.read
    reads = []

    def disturbed_read(self, *arguments):
        reads.append(arguments)
        if when(len(reads)):
            os.killpg(self._process.pid, number)
        return read(self, *arguments)

    monkeypatch.setattr(Process, "read", disturbed_read)
    return reads


def marked(**changes):
    return mark(PLAIN, only=["substitute"], quick=True, **changes)


@needs_ghc
@pytest.mark.exhaustive
@pytest.mark.parametrize("is_isolated", [True, False])
@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_at_any_stage_costs_nothing(monkeypatch, name, is_isolated):
    bwrap = settings().bwrap if is_isolated else None
    with monkeypatch.context() as patch:
        reads = disturbing(patch, 0, lambda _: False)
        assert marked(bwrap=bwrap).status == "pass"
    for stage in 1, 2, 3, 4, len(reads) // 2, len(reads) - 2, len(reads):
        with monkeypatch.context() as patch:
            disturbing(patch, signal.Signals[name], lambda n, stage=stage: n == stage)
            report = marked(bwrap=bwrap)
        assert (report.status, report.error) == ("pass", ""), stage


@needs_ghc
@pytest.mark.parametrize("option", ["-ddump-parsed-ast", "--interactive"])
def test_a_ghc_that_ends_without_a_word_is_started_again(monkeypatch, option):
    """As it starts, GHC takes SIGTERM or SIGHUP for an order to do just what ``false`` does."""
    start = Process.__init__
    spoiled = []

    def spoiled_start(self, given, scratch, arguments):
        if option in arguments and not spoiled:
            spoiled.append(arguments)
            given = replace(given, toolchain=replace(given.toolchain, command=["false"]))
        start(self, given, scratch, arguments)

    monkeypatch.setattr(Process, "__init__", spoiled_start)
    report = marked()
    assert spoiled
    assert (report.status, report.error) == ("pass", "")


@needs_ghc
def test_if_it_is_killed_again_the_work_is_not_marked(monkeypatch):
    disturbing(monkeypatch, signal.SIGKILL, lambda n: n > 5)
    assert marked().error == "GHC was killed from outside. Mark it again"


@needs_ghc
@pytest.mark.exhaustive
def test_a_ghc_that_is_paused_is_started_again(monkeypatch):
    with monkeypatch.context() as patch:
        reads = disturbing(patch, 0, lambda _: False)
        marked()
    disturbing(monkeypatch, signal.SIGSTOP, lambda n: n == len(reads))
    assert marked(timeout=3).status == "pass"


def test_the_time_for_which_the_marker_is_paused_does_not_count(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    deadline = Deadline(10, session=-1)

    def has_passed_after(seconds):
        now[0] += seconds
        return deadline.has_passed()

    assert not has_passed_after(3600)
    assert [has_passed_after(0.25) for _ in range(40)].index(True) == 38
