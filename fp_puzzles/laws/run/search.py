"""The search for inputs that break one law: each kind of input in turn, until one does."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeAlias

from hypothesis import Phase, settings

from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.definition.functions import steady
from fp_puzzles.laws.inputs import KINDS
from fp_puzzles.laws.probe.profile import Profile, cannot_draw
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.run.request import Inputs, Request
from fp_puzzles.laws.run.results import Finding, NotTried, Outcome
from fp_puzzles.laws.run.trial import Trial
from fp_puzzles.laws.user_code import attempt

BeforeTrial: TypeAlias = Callable[[Mapping[str, str]], object]


def search(
    profile: Profile,
    equation: Equation,
    parametric: bool,
    options: settings,
    seed: int,
    before_trial: BeforeTrial | None,
) -> Outcome:
    trials = _Trials(profile, equation, before_trial)
    shrinks = Phase.shrink in options.phases
    request = Request(
        profile, equation, parametric, options.max_examples, seed, shrinks, trials.run
    )

    not_tried: list[NotTried] = []
    for kind in KINDS:
        for result in kind(request):
            if isinstance(result, Finding):
                return Outcome(result, tuple(not_tried), len(trials.met_premise))
            not_tried.append(result)

    if not trials.begun:
        raise TypeError(f"{cannot_draw(profile.subject)}: none came")
    if not trials.finished:
        raise TypeError(f"no input met the premise of {equation.name}, which it assumes")
    return Outcome(None, tuple(not_tried), len(trials.met_premise))


class _Trials:
    """Runs trials, and counts them. One does not finish if the law calls ``assume`` in vain."""

    def __init__(self, profile: Profile, equation: Equation, before: BeforeTrial | None) -> None:
        self._profile, self._equation, self._before = profile, equation, before
        self.begun = 0
        self.finished = 0
        self.met_premise: set[frozenset[str]] = set()

    def run(self, inputs: Inputs) -> Finding | None:
        trial = Trial(self._equation, self._profile.observe, inputs.values, inputs.origins)
        if self._before is not None:
            with steady():
                self._before(trial.inputs())
        self.begun += 1
        finding = trial.run()
        self.finished += 1
        if inputs.count_for_premise:
            self._note_premise(inputs.values)
        return finding

    def _note_premise(self, values: Mapping[str, object]) -> None:
        """Any value is equal to its own copy, so only values that look different count."""
        premise = self._equation.premise
        if premise is None:
            return
        involved = [values[name] for name in premise.variables]
        texts = frozenset(map(show, involved))
        if len(texts) > 1 and attempt(lambda: bool(premise.holds(*involved))).value_or(False):
            self.met_premise.add(texts)
