"""Going on from where ``cover.search`` stalled, with the help of a SAT solver.

The solver is asked for any solution in what is left of the search tree. If there is none, we are
done. Otherwise ``search`` takes up the branch that holds it, and lists the solutions around it far
faster than the solver could. Branches never overlap, so no solution is repeated or lost.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from threading import Event, Thread
from typing import TypeAlias

from pysat.solvers import Minicard  # type: ignore[import-untyped]  # Only _Rest touches it.

from fp_puzzles.grids.cover import Forks, Poll, Solution, search
from fp_puzzles.grids.tables import Givens, Option, Tables

Branch: TypeAlias = tuple[Option, ...]
"""The guesses that lead to a place in the search tree."""

_FIRST_TURN, _NO_LIMIT = 10_000, -1  # In conflicts, which are the solver's dead ends.
_SECONDS_PER_POLL = 0.01


def finish(
    tables: Tables, givens: Givens, steps: Iterator[Solution | Forks], patience: int, poll: Poll
) -> Iterator[Solution]:
    """The other solutions of a search from these givens, whose remaining steps are ``steps``."""
    rest = _Rest(tables.open_groups(givens), poll)
    branch: Branch = ()
    while (yield from _take_turns(steps, rest, branch)):
        options = rest.found()
        solution = tuple(given or options[slot] for slot, given in enumerate(givens))
        yield solution
        branch = rest.branch_of(solution)
        guessed = dict(branch)
        start = [guessed.get(slot, given) for slot, given in enumerate(givens)]
        steps = search(tables, start, patience, poll, guide=solution)
        next(steps)  # The same solution again.


def _take_turns(
    steps: Iterator[Solution | Forks], rest: _Rest, branch: Branch
) -> Generator[Solution, None, bool | None]:
    """Search a branch until it is done or the solver ends a stall. Is any solution left?

    Each can stall where the other is quick, so they take turns, of growing length.
    """
    conflicts = _FIRST_TURN
    for step in steps:
        if isinstance(step, tuple):
            yield step
            continue
        rest.narrow(branch, step)
        if (solvable := rest.solve(conflicts)) is not None:
            return solvable
        conflicts *= 4
    rest.narrow(branch, [])
    return rest.solve(_NO_LIMIT)


class _Rest:
    """The part of a search tree that is still to be searched, as a SAT problem.

    Each open option is a variable. MiniCard takes "at most one of these" as one constraint, where
    most solvers need a clause for each pair.
    """

    def __init__(self, groups: Iterable[list[Option]], poll: Poll) -> None:
        self._solver, self._poll = Minicard(), poll
        self._variables: dict[Option, int] = {}
        self._forks: dict[Branch, list[Option]] = {}
        for group in groups:
            clause = [self._variables.setdefault(o, len(self._variables) + 1) for o in group]
            self._solver.add_clause(clause)
            self._solver.add_atmost(clause, 1)
        # Guess that an option is taken, which settles far more than guessing that it is not.
        self._solver.set_phases(list(self._variables.values()))

    def narrow(self, branch: Branch, forks: Forks) -> None:
        """Of this branch, only the forks are left. With no forks, nothing is."""
        for fork in forks or [[]]:
            self._forks[branch] = fork
            elsewhere = [-self._variables[option] for option in branch]
            self._solver.add_clause(elsewhere + [self._variables[option] for option in fork])
            branch += tuple(fork[-1:])

    def branch_of(self, solution: Solution) -> Branch:
        """The untouched branch that holds a solution."""
        branch: Branch = ()
        while branch in self._forks:
            [taken] = [(slot, n) for slot, n in self._forks[branch] if solution[slot] == n]
            branch += (taken,)
        return branch

    def solve(self, conflicts: int) -> bool | None:
        """Is there a solution? ``None`` if so many conflicts did not settle it.

        The solver runs in a thread, which leaves this one free to poll, and to hear Ctrl-C.
        """
        answers: list[bool | None] = []
        # Not ``join``: if Ctrl-C strikes that, Python 3.11 takes the thread for stopped.
        done = Event()

        def run() -> None:
            try:
                answers.append(self._solver.solve_limited(expect_interrupt=True))
            finally:
                done.set()

        self._solver.conf_budget(conflicts)
        solving = Thread(target=run, daemon=True)
        try:
            solving.start()
            while not done.wait(_SECONDS_PER_POLL):
                if self._poll:
                    self._poll()
        finally:
            if not done.is_set():
                self._solver.interrupt()
            if solving.is_alive():
                solving.join()
        return answers[0]

    def found(self) -> dict[int, int]:
        """The value of each open slot in the solution that ``solve`` found."""
        model: list[int] = self._solver.get_model()
        return dict(o for o, variable in self._variables.items() if model[variable - 1] > 0)
