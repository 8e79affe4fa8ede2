"""A law about one subject. ``Law.check`` is the whole pipeline: probe, search, report."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

import hypothesis

from fp_puzzles.laws.definition.equation import Equation, Family
from fp_puzzles.laws.definition.membership import equations_for, families_to_check, require_member
from fp_puzzles.laws.definition.observer import as_compared
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.monad import agrees_with_apply
from fp_puzzles.laws.probe import soundness
from fp_puzzles.laws.probe.profile import profile_of
from fp_puzzles.laws.proof.coverage import require_general_shapes
from fp_puzzles.laws.proof.free import FOR_EVERY_APPLICATIVE
from fp_puzzles.laws.proof.verdict import compare_terms
from fp_puzzles.laws.report import text
from fp_puzzles.laws.run.apply_order import advice_on_order
from fp_puzzles.laws.run.results import Finding, NotTried
from fp_puzzles.laws.run.search import search

T = TypeVar("T")

EXAMPLES = 500  # At Hypothesis's own 100, a bug that needs a rare mix of inputs can slip by.
_HYPOTHESIS_EXAMPLES = 100


class LawViolation(AssertionError):
    """A law does not hold. If the instance raised an exception, that is the ``__cause__``."""


class NoProof(AssertionError):
    """A law could not be proved, though it may hold. The message says what stood in the way."""


def default_settings() -> hypothesis.settings:
    """The loaded profile, with ``EXAMPLES`` unless it sets another number than Hypothesis does."""
    loaded = hypothesis.settings.get_profile(hypothesis.settings.get_current_profile_name())
    if loaded.max_examples == _HYPOTHESIS_EXAMPLES:
        return hypothesis.settings(loaded, max_examples=EXAMPLES)
    return loaded


class Law:
    """One equation, said of one type. ``laws_of``, ``functor_laws`` and its like make these.

    After a ``check``, ``untried`` lists the kinds of input that were left out, and why. If the law
    has a premise, ``met_premise`` is how many sets of distinct values met it, and else ``None``.
    """

    def __init__(self, subject: Subject[Any], family: Family, equation: Equation) -> None:
        self._subject, self._family, self._equation = subject, family, equation
        self.untried: list[str] = []
        self.met_premise: int | None = None
        self._not_tried: tuple[NotTried, ...] = ()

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

    @property
    def python(self) -> str | None:
        """Such as ``x.map(lambda a: a) == x``. A law of one's own has none."""
        return self._equation.python

    def __str__(self) -> str:
        return f"{self._subject.name}-{self.family}-{self.name}"

    def __repr__(self) -> str:
        return f"<Law {self}: {self.equation}>"

    def check_set_up(self) -> None:
        """Raise ``TypeError`` if containers cannot be drawn or compared, or all look alike."""
        profile = profile_of(self._subject)
        soundness.require_methods(profile)
        if self._equation.view is as_compared:  # It uses the class's own operators, not `observe`.
            soundness.require_own_operators(profile)
        elif self._family.parametric:
            soundness.require_visible_elements(profile)
        else:
            soundness.require_variety(profile)

    def check(
        self,
        settings: hypothesis.settings | None = None,
        *,
        seed: int = 0,
        before_trial: Callable[[Mapping[str, str]], object] | None = None,
    ) -> None:
        """Raise ``LawViolation`` with the smallest inputs found to break the law, if any are.

        Raise ``TypeError`` if the subject is so set up that a verdict would mean nothing.

        ``settings`` default to Hypothesis's loaded profile, with 500 examples unless that sets
        another number. Their deadline, health checks and example database are ignored: a slow
        machine gives the same result.
        ``before_trial`` is given each set of inputs as text, before it is tried: for a watchdog.
        """
        __tracebackhide__ = True  # Has pytest show the report, and not this function.
        self.check_set_up()
        settings = settings or default_settings()
        profile, parametric = profile_of(self._subject), self._family.parametric
        outcome = search(profile, self._equation, parametric, settings, seed, before_trial)

        self._not_tried = outcome.not_tried
        self.untried = list(dict.fromkeys(each.what for each in outcome.not_tried))
        premise = self._equation.premise
        self.met_premise = None if premise is None else outcome.met_premise
        if outcome.finding is not None:
            report = self._report(outcome.finding, settings, seed, before_trial)
            raise LawViolation(report) from outcome.finding.cause
        if premise is not None and outcome.met_premise == 0:
            name = f"the {self.family} law {self.name}"
            self.untried.append(text.premise_not_met(name, self._subject.name, premise.text))

    def prove(
        self,
        settings: hypothesis.settings | None = None,
        *,
        seed: int = 0,
        before_trial: Callable[[Mapping[str, str]], object] | None = None,
    ) -> str:
        """Run the law on unknowns, and return a report of the term to which both sides come.

        Raise ``NoProof`` if they come to two, or a method looks at a value. Unknowns cannot notice
        every look, so the law must pass ``check`` as well, whose arguments and errors these are.
        Raise ``TypeError`` if the subject has no ``shapes``, or they leave out some container.
        """
        __tracebackhide__ = True
        subject = _with_any_elements(self._subject)
        require_general_shapes(profile_of(subject))
        equation = FOR_EVERY_APPLICATIVE.get(self._equation, self._equation)
        name = f"the {self.family} law {self.name}"
        written = text.in_both_languages(equation.text, equation.python)

        def no_proof(finding: Finding) -> NoProof:
            title = f"{subject.name} has no proof of {name}"
            return NoProof(text.report(title, written, finding))

        # 1. Both sides must come to one term.
        lines_or_obstacle = compare_terms(subject, equation)
        if isinstance(lines_or_obstacle, Finding):
            raise no_proof(lines_or_obstacle)

        # 2. The law must pass the ordinary check, with all of the odd elements.
        tested = Law(subject, self._family, self._equation)
        tested.check(settings or _settings_for_a_proof(), seed=seed, before_trial=before_trial)
        if left_out := [each.what for each in tested._not_tried if each.bars_a_proof]:
            raise no_proof(Finding({}, {}, text.odd_elements_needed(left_out)))
        return text.proof(f"{subject.name}: {name} is proved", written, lines_or_obstacle)

    def _report(
        self,
        finding: Finding,
        settings: hypothesis.settings,
        seed: int,
        before_trial: Callable[[Mapping[str, str]], object] | None,
    ) -> str:
        if self._equation is agrees_with_apply:
            for advice in advice_on_order(self._subject, settings, seed, before_trial):
                finding = finding.noting(advice)
        if self.untried:
            finding = finding.noting("\n  ".join(["Not tried:", *self.untried]))
        finding = finding.noting(
            f"Found with seed {seed}, {settings.max_examples} examples "
            f"and Hypothesis {hypothesis.__version__}."
        )
        title = text.headline(finding, self._subject.name, self.family, self.name)
        return text.report(title, text.in_both_languages(self.equation, self.python), finding)


def _settings_for_a_proof() -> hypothesis.settings:
    """A profile that was loaded for quick tests does not weaken a proof."""
    loaded = default_settings()
    return hypothesis.settings(loaded, max_examples=max(loaded.max_examples, EXAMPLES))


@lru_cache(maxsize=64)
def _with_any_elements(subject: Subject[T]) -> Subject[T]:
    """A proof is about all elements, so none is excused from the check that goes with it."""
    return subject if subject.elements is None else replace(subject, elements=None)


def laws_of(subject: Subject[T], *families: Family) -> list[Law]:
    """The laws of some families and of their ancestors, each once.

    A law that would test a derived operation against its own definition is left out. So is a
    family whose laws follow from those being checked, as Functor's do if ``map`` is from ``bind``.
    """
    if not isinstance(subject, Subject):
        raise TypeError(f"expected a Subject, got {subject!r}")
    if not families:
        raise TypeError("laws_of needs a Family, as in laws_of(subject, family)")
    for family in families:
        if not isinstance(family, Family):
            raise TypeError(f"expected a Family, got {family!r}")
        require_member(subject, family)
    return [
        Law(subject, family, equation)
        for family in families_to_check(subject, families)
        for equation in equations_for(subject, family)
    ]
