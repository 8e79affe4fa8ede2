"""A law about one subject."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import hypothesis

from fp_puzzles.laws.equation import Equation, Family
from fp_puzzles.laws.equations.monad import agrees_with_apply
from fp_puzzles.laws.observer import as_compared
from fp_puzzles.laws.orders import other_orders
from fp_puzzles.laws.report import Finding
from fp_puzzles.laws.search import Search
from fp_puzzles.laws.subject import Subject
from fp_puzzles.laws.survey import survey
from fp_puzzles.laws.trial import LawViolation

EXAMPLES = 500  # At Hypothesis's own 100, a bug that needs a rare mix of inputs can slip by.


class Law:
    """One equation, said of one type. ``laws_of``, ``functor_laws`` and its like make these.

    After a ``check``, ``untried`` lists the kinds of input that were left out, and why.
    """

    def __init__(self, subject: Subject[Any], family: Family, equation: Equation) -> None:
        self._subject, self._family, self._equation = subject, family, equation
        self.untried: list[str] = []

    @property
    def family(self) -> str:
        """Such as ``Functor``."""
        return self._family.name

    @property
    def name(self) -> str:
        """Such as ``identity``."""
        return self._equation.name

    @property
    def equation(self) -> str:
        """Such as ``fmap id x == x``."""
        return self._equation.text

    def __str__(self) -> str:
        return f"{self._subject.name}-{self.family}-{self.name}"

    def __repr__(self) -> str:
        return f"<Law {self}: {self.equation}>"

    def check_set_up(self) -> None:
        """Raise ``TypeError`` if containers cannot be drawn or compared, or all look alike."""
        found = survey(self._subject)
        found.require_type(compared := self._equation.view is as_compared)
        if not compared:
            found.require_sight(of_elements=self._family.parametric)

    def check(
        self,
        settings: hypothesis.settings | None = None,
        *,
        seed: int = 0,
        before_trial: Callable[[Mapping[str, str]], object] | None = None,
    ) -> None:
        """Raise ``LawViolation`` with the smallest inputs found to break the law, if any are.

        Raise ``TypeError`` if the subject is so set up that a verdict would mean nothing.
        ``settings`` default to Hypothesis's current profile, with 500 examples. Their deadline,
        health checks and example database are ignored: a slow machine gives the same result.
        ``before_trial`` is given each set of inputs as text, before it is tried: for a watchdog.
        """
        __tracebackhide__ = True  # Has pytest show the report, and not this function.
        self.check_set_up()
        found, parametric = survey(self._subject), self._family.parametric
        settings = settings or hypothesis.settings(max_examples=EXAMPLES)
        search = Search(self._equation, found, parametric, settings, seed, before_trial)
        finding = search.run()
        self.untried = list(dict.fromkeys(search.untried))
        if finding is None:
            return
        if self._equation is agrees_with_apply:
            finding = self._with_fix(finding, search)
        if self.untried:
            finding = finding.noting("\n  ".join(["Not tried:", *self.untried]))
        title = f"{self._subject.name} breaks the {self.family} law {self.name}"
        raise LawViolation(finding.report(title, self.equation)) from finding.cause

    def _with_fix(self, finding: Finding, search: Search) -> Finding:
        unshrunk = hypothesis.settings(search.settings, phases=[hypothesis.Phase.generate])
        for meant, fix in other_orders(self._subject):
            with suppress(TypeError):
                if not replace(search, found=survey(meant), settings=unshrunk, untried=[]).run():
                    return finding.noting(fix)
        return finding
