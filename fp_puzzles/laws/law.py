"""A law about one subject. ``Law.check`` is the whole pipeline: probe, search, report."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import hypothesis

from fp_puzzles.laws.definition.equation import Equation, Family
from fp_puzzles.laws.definition.membership import equations_for, families_to_check, require_member
from fp_puzzles.laws.definition.observer import as_compared
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.monad import agrees_with_apply
from fp_puzzles.laws.probe import soundness
from fp_puzzles.laws.probe.profile import profile_of
from fp_puzzles.laws.proof.free import FOR_EVERY_APPLICATIVE
from fp_puzzles.laws.proof.verdict import proof_of, sides_differ
from fp_puzzles.laws.report import text
from fp_puzzles.laws.run.apply_order import advice_on_order
from fp_puzzles.laws.run.results import Finding
from fp_puzzles.laws.run.search import search

T = TypeVar("T")

EXAMPLES = 500  # At Hypothesis's own 100, a bug that needs a rare mix of inputs can slip by.
_HYPOTHESIS_EXAMPLES = 100

# An unknown may be called, and a number may not. So a proof is also tried on a few fixed values.
_A_FEW_EXAMPLES = hypothesis.settings(max_examples=10)
_ILL_TYPED = """Both sides come to one term, but the law fails on plain values.
Does a method take an element for a function?"""


class LawViolation(AssertionError):
    """A law does not hold. If the instance raised an exception, that is the ``__cause__``."""


class NoProof(AssertionError):
    """A law could not be proved, though it may hold. The message says what stood in the way."""


class UntriedLawWarning(UserWarning):
    """A law passed, but was not really tried: no distinct values met its premise."""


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
        Give an ``UntriedLawWarning`` if the law passes only because nothing met its premise.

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

        self.untried = list(dict.fromkeys(each.what for each in outcome.not_tried))
        premise = self._equation.premise
        self.met_premise = None if premise is None else outcome.met_premise
        if outcome.finding is not None:
            report = self._report(outcome.finding, settings, seed, before_trial)
            raise LawViolation(report) from outcome.finding.cause
        if premise is not None and outcome.met_premise == 0:
            name = f"the {self.family} law {self.name}"
            message = text.premise_not_met(name, self._subject.name, premise.text)
            self.untried.append(message)
            warnings.warn(message, UntriedLawWarning, stacklevel=2)

    def prove(
        self,
        settings: hypothesis.settings | None = None,
        *,
        seed: int = 0,
        before_trial: Callable[[Mapping[str, str]], object] | None = None,
    ) -> str:
        """Run the law on unknowns, and return a report of the term to which both sides come.

        Raise ``NoProof`` if they come to two, or if something stands in the way, such as a look.
        Raise ``TypeError`` if the subject has no ``shapes``, or they leave out some container.

        The arguments have no part in the verdict. If the sides differ, they are given to ``check``,
        so that the message can say whether the law is really broken.
        """
        __tracebackhide__ = True
        self.check_set_up()
        equation = FOR_EVERY_APPLICATIVE.get(self._equation, self._equation)
        name = f"the {self.family} law {self.name}"
        written = text.in_both_languages(equation.text, equation.python)
        outcome = proof_of(profile_of(self._subject), equation)

        def no_proof(finding: Finding) -> NoProof:
            title = f"{self._subject.name} has no proof of {name}"
            return NoProof(text.report(title, written, finding))

        if isinstance(outcome, Finding):
            if sides_differ(outcome) and (broken := self._violation(settings, seed, before_trial)):
                outcome = outcome.noting(broken)
            raise no_proof(outcome)
        if broken := self._violation(_A_FEW_EXAMPLES, 0, before_trial):
            raise no_proof(Finding({}, {}, _ILL_TYPED).noting(broken))
        return text.proof(f"{self._subject.name}: {name} is proved", written, outcome)

    def _violation(
        self,
        settings: hypothesis.settings | None,
        seed: int,
        before_trial: Callable[[Mapping[str, str]], object] | None,
    ) -> str | None:
        """What ``check`` has against the law, if anything."""
        try:
            with warnings.catch_warnings(action="ignore", category=UntriedLawWarning):
                Law(self._subject, self._family, self._equation).check(
                    settings, seed=seed, before_trial=before_trial
                )
        except (LawViolation, TypeError) as error:
            return str(error)
        return None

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
