"""A law about one subject, and the search for the smallest inputs that break it."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import Any

import hypothesis
from hypothesis import Phase
from hypothesis import strategies as st
from hypothesis.errors import Flaky, NoSuchExample, Unsatisfiable

from fp_puzzles.laws.equation import Equation, Family
from fp_puzzles.laws.subject import Subject
from fp_puzzles.laws.trial import LawViolation, trial
from fp_puzzles.laws.variables import NUMBERS, ODDITIES, variable

EXAMPLES = 300  # At Hypothesis's own 100, a bug that needs a rare mix of inputs can slip by.


class Law:
    """One equation, said of one class. ``functor_laws`` and its like make these."""

    def __init__(self, subject: Subject[Any], family: Family, equation: Equation) -> None:
        self._subject, self._family, self._equation = subject, family, equation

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
        return self._equation.haskell

    def __str__(self) -> str:
        return f"{self._subject.name}-{self.family}-{self.name}"

    def __repr__(self) -> str:
        return f"<Law {self}: {self.equation}>"

    def check(self, settings: hypothesis.settings | None = None, *, seed: int = 0) -> None:
        """Raise ``LawViolation`` with the smallest inputs found to break the law, if any are.

        Raise ``TypeError`` if the subject's containers cannot be made, or cannot be compared.
        ``settings`` default to Hypothesis's current profile, with 300 examples. Their deadline,
        health checks and example database are ignored: a slow machine gives the same result.
        """
        __tracebackhide__ = True  # Has pytest show the report, and not this function.
        settings = settings or hypothesis.settings(max_examples=EXAMPLES)
        total, own = settings.max_examples, self._subject.elements
        odd = total // 4 if own is None and self._family.parametric else 0
        found = self._search(NUMBERS if own is None else own, total - odd, settings, seed)
        if odd and not found:
            # A class may fairly need to sort or add its values, which these do not allow.
            with suppress(TypeError):
                found = self._search(ODDITIES, odd, settings, seed, excused=(TypeError,))
        if found:
            raise found

    def _search(
        self,
        elements: st.SearchStrategy[object],
        examples: int,
        settings: hypothesis.settings,
        seed: int,
        excused: tuple[type[Exception], ...] = (),
    ) -> LawViolation | None:
        subject, equation = self._subject, self._equation
        title = f"{subject.name} breaks the {self.family} law {self.name}"
        last: LawViolation | TypeError | None = None

        def fails(values: dict[str, object]) -> bool:
            nonlocal last
            try:
                found = trial(title, subject, equation, variables, values)
            except TypeError as incomparable:
                last = incomparable
                return True
            if found is None or isinstance(found.__cause__, excused):
                return False
            last = found
            return True

        settings = hypothesis.settings(
            settings,
            max_examples=examples,
            deadline=None,
            database=None,
            verbosity=hypothesis.Verbosity.quiet,
            phases=[phase for phase in settings.phases if phase is not Phase.explain],
        )
        try:
            variables = {name: variable(name, subject, elements) for name in equation.variables}
            inputs = st.fixed_dictionaries({name: each.values for name, each in variables.items()})
            # `find` shrinks, and tries the smallest failure last. It is "flaky" if a failure
            # does not recur, as with a class that keeps a global count: a failure all the same.
            with suppress(NoSuchExample, Flaky):
                hypothesis.find(inputs, fails, settings=settings, random=Random(seed))
        except Exception as error:
            why = "none came" if isinstance(error, Unsatisfiable) else f"{error!r}"
            raise TypeError(f"cannot draw from the containers of {subject.name}: {why}") from error
        if isinstance(last, TypeError):
            raise last
        return last
