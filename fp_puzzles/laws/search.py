"""The search for inputs that break one equation: small ones in rounds, and then large ones."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from traceback import walk_tb

import hypothesis
from hypothesis import Phase
from hypothesis import strategies as st

from fp_puzzles.laws import large
from fp_puzzles.laws.dice import Dice
from fp_puzzles.laws.equation import Equation
from fp_puzzles.laws.holding import capacity
from fp_puzzles.laws.report import Finding
from fp_puzzles.laws.rounds import Round, rounds
from fp_puzzles.laws.sampling import hunt, hunt_wildly, sample
from fp_puzzles.laws.survey import Survey, set_up
from fp_puzzles.laws.tables import steady
from fp_puzzles.laws.trial import Origins, Trial


@dataclass
class Search:
    """``before_trial`` is given the inputs of each trial, so that a watchdog can time them."""

    equation: Equation
    found: Survey
    parametric: bool
    settings: hypothesis.settings
    seed: int
    before_trial: Callable[[Mapping[str, str]], object] | None
    untried: list[str] = field(default_factory=list)
    _begun: int = 0
    _finished: int = 0  # A trial does not finish if the law's premise fails.

    def run(self) -> Finding | None:
        finding = self._small()
        if not self._begun:
            raise TypeError(f"{self.found.cannot_draw}: none came")
        if not self._finished:
            raise TypeError(f"no input met the premise of {self.equation.name}, which it assumes")
        return finding or self._large()

    def _trial(self, values: Mapping[str, object], origins: Origins) -> Finding | None:
        trial = Trial(self.equation, self.found.observe, values, origins)
        if self.before_trial is not None:
            with steady():
                self.before_trial(trial.inputs())
        self._begun += 1
        finding = trial.run()
        self._finished += 1
        return finding

    def _small(self) -> Finding | None:
        name, untried = self.found.subject.name, self.untried
        every = rounds(self.found, self.parametric, self.settings.max_examples, self.seed, untried)
        if all(draw.fixed for draw in self.equation.variables.values()):
            every = iter([replace(next(every), share=1, wild=True)])
        for number, each in enumerate(every):
            before, failed = self._finished, False
            try:
                finding = self._round(each, f"{self.seed} {number}")
            except TypeError:
                if each.odd is None:
                    raise
                finding, failed = None, True
            if each.odd and (failed or self._finished == before):
                untried.append(f"{each.odd}, with which no {name} could be made and compared")
            if finding and each.odd:
                return finding.noting(
                    f"The law held on small integers. These inputs use {each.odd}.\n"
                    f"If {name} is not meant for those, give the Subject elements=st.integers()."
                )
            if finding:
                return finding
        return None

    def _round(self, each: Round, seed: str) -> Finding | None:
        variables = self.equation.variables
        examples = max(1, round(each.share * self.settings.max_examples))
        shrinks = Phase.shrink in self.settings.phases
        last: Finding | TypeError | None = None

        def fails(values: tuple[object, ...]) -> bool:
            nonlocal last
            outcome: Finding | TypeError | None
            try:
                outcome = self._trial(dict(zip(variables, values, strict=True)), each.origins)
            except TypeError as incomparable:
                outcome = incomparable
            last = outcome or last
            return outcome is not None

        with set_up(self.found.cannot_draw):
            inputs = st.tuples(*(draw.strategy(each.source) for draw in variables.values()))
            (hunt_wildly if each.wild else hunt)(inputs, fails, examples, seed, shrinks)
        if isinstance(last, TypeError):
            raise last
        return last

    def _large(self) -> Finding | None:
        allowed = [size for size in large.SIZES if size <= 4 * self.settings.max_examples]
        sizes = self._sizes_to_try(allowed)
        for size, names in large.plans(self.equation.variables, self.found, sizes):
            if finding := self._at(size, names):
                holds = 2
                while Phase.shrink in self.settings.phases and size - holds > 1:
                    middle = (holds + size) // 2
                    smaller = self._at(middle, names)
                    holds, size = (holds, middle) if smaller else (middle, size)
                    finding = smaller or finding
                return finding.noting(
                    f"It takes size: {' and '.join(names)} had {size:,} elements.\n"
                    f"If {self.found.subject.name} is not meant for so many, "
                    "give its containers a max_size."
                )
        return None

    def _sizes_to_try(self, allowed: list[int]) -> list[int]:
        sizes = [*takewhile(lambda size: capacity(self.found, size) >= size, allowed)]
        if len(sizes) == len(large.SIZES):
            return sizes
        missed = large.SIZES[len(sizes)]
        left_out = f"containers of {missed:,} elements or more"
        if missed not in allowed:
            if capacity(self.found, missed) >= missed:
                enough = large.SIZES[-1] // 4
                self.untried.append(f"{left_out}, at under {enough} examples")
            return sizes
        if (most := capacity(self.found, missed)) > 1:
            self.untried.append(f"{left_out}, since `containers` gave none so large")
        return [*sizes, most] if most > max(sizes, default=4) else sizes

    def _at(self, size: int, names: list[str]) -> Finding | None:
        usual_limit = sys.getrecursionlimit()

        def attempt(dice: Dice) -> list[Finding | None] | None:
            values = large.inputs(dice, self.equation.variables, self.found, size, names)
            if values is None:
                return None
            raised_limit = sys.getrecursionlimit()  # Hypothesis allows more than a program has.
            sys.setrecursionlimit(usual_limit)
            try:
                return [self._trial(values, {})]
            finally:
                sys.setrecursionlimit(raised_limit)

        with suppress(Exception):
            for [finding] in sample(attempt, 1, tries=20, seed=f"{self.seed} {size}"):
                if not (finding and self._overflowed_in_reading(finding.cause)):
                    return finding
        self.untried.append(f"some inputs of {size:,} elements, which could not be made or read")
        return None

    def _overflowed_in_reading(self, error: BaseException | None) -> bool:
        """A recursive ``observe`` or ``==`` may run out of stack on a result that is sound."""
        law = self.equation.sides.__code__
        return isinstance(error, RecursionError) and all(
            frame.f_code is not law for frame, _ in walk_tb(error.__traceback__)
        )
