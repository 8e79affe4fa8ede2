"""The commonest slip of all: ``apply`` and ``ap`` taken for one another."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hypothesis import Phase, settings

from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.monad import agrees_with_apply
from fp_puzzles.laws.probe.profile import profile_of
from fp_puzzles.laws.run.search import BeforeTrial, search


def advice_on_order(
    subject: Subject[Any], options: settings, seed: int, before_trial: BeforeTrial | None
) -> Iterator[str]:
    """For a subject that breaks ``agrees_with_apply``: the keyword with which it would not."""
    unshrunk = settings(options, phases=[Phase.generate])
    for meant, advice in _other_orders(subject):
        try:
            outcome = search(
                profile_of(meant), agrees_with_apply, True, unshrunk, seed, before_trial
            )
        except TypeError:  # Taken that way, its results cannot even be compared.
            continue
        if outcome.finding is None:
            yield advice
            return


def _other_orders(subject: Subject[Any]) -> Iterator[tuple[Subject[Any], str]]:
    """The subject as it may have been meant, and what to say if that one keeps the law."""
    m = subject.operations

    def meant(**operation: Any) -> Subject[Any]:  # noqa: ANN401  # Passed on as it is.
        return replace(subject, **{"apply": None, "ap": None, **operation})

    if "ap" in m.own:
        yield (
            meant(apply=lambda x, fs: m.ap(fs, x)),
            "The other order would pass: this ap runs x first, as returns' apply does.\n"
            "Have it run fs first; or, in place of ap=, give the Subject\n"
            "    apply=lambda x, fs: ap(fs, x)",
        )
        yield (
            meant(apply=m.ap),
            "The other order would pass: this ap takes x first, as returns' apply does.\n"
            "Give it to the Subject as apply=, in place of ap=.",
        )
        return
    method = subject.apply is ...
    give = "give the Subject" if method else "in place of apply=, give the Subject"
    for ap, does, call in [
        (lambda fs, x: m.apply(x, fs), "runs", "x.apply(fs)" if method else "apply(x, fs)"),
        (m.apply, "takes", "fs.apply(x)" if method else "apply(fs, x)"),
    ]:
        yield (
            meant(ap=ap),
            f"The other order would pass: this apply {does} fs first, as Haskell's <*> does.\n"
            f"If that is meant, {give}\n"
            f"    ap=lambda fs, x: {call}",
        )
