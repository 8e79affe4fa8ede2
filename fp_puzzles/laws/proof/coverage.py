"""A proof about some of the shapes is no proof. So each container that is drawn must fit one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from hypothesis import strategies as st

from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.proof.cases import shapes_of
from fp_puzzles.laws.proof.reading import TermReader
from fp_puzzles.laws.proof.shapes import any_logic
from fp_puzzles.laws.proof.terms import Call, Data, Field, Lambda, Term, Variable
from fp_puzzles.laws.proof.unknown import Looked, Witness
from fp_puzzles.laws.report.errors import place
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.report.text import cut
from fp_puzzles.laws.sampling.stock import sample
from fp_puzzles.laws.user_code import set_up

_SAMPLES = 200


def require_shapes(subject: Subject[Any]) -> None:
    if subject.shapes is None:
        raise TypeError(
            f"{subject.name} can be tested but not proved, since its Subject has no shapes=. "
            "A type with finitely many shapes can list them, as in "
            "shapes=lambda value: [Just(value), Nothing()]. A list has too many"
        )


@lru_cache(maxsize=64)
def require_samples_to_fit(profile: Profile) -> None:
    """Raise a ``TypeError`` if the subject has no ``shapes``, or they leave out some container."""
    subject = profile.subject
    require_shapes(subject)
    if subject.shapes is any_logic:  # An unknown fold has no list to observe. It is any fold.
        return
    reader = TermReader(Witness()).binding(["x"])
    with set_up(f"cannot make the shapes of {subject.name}"):
        try:
            shapes = shapes_of(subject, reader.scope[0], reader.witness)
        except Looked as look:
            raise TypeError(
                f"a constructor looks at {look.term}, at {place(look)}. One that checks its "
                "arguments cannot be given an unknown, so its class can be tested but not proved"
            ) from None
        if type(shapes) not in (list, tuple):
            raise TypeError("shapes must return a list of containers")
    with set_up(f"cannot hold the containers of {subject.name} against its shapes"):
        try:
            left_out = _samples_that_fit_no_shape(profile, shapes, reader)
        except Looked:
            raise TypeError("observe must give plain data, and not look at an element") from None
    if left_out:
        raise TypeError(
            f"the shapes of {subject.name} are not the most general: none of them stands for "
            f"{cut(min(left_out, key=len))}. Add a shape, or give each part an unknown of its own. "
            "A type with no end of shapes can be tested but not proved. Nor can one that keeps "
            "its elements in anything but attributes, tuples, lists, or dicts in one order"
        )


def _samples_that_fit_no_shape(
    profile: Profile, shapes: Sequence[object], reader: TermReader
) -> list[str]:
    """Some containers that fit no shape.

    Each is read twice: whole, to compare its data; and as observed, to compare its functions.
    """
    data_reader = replace(reader, calls_functions=False)
    patterns = [(reader.read(shape), reader.read(profile.observe(shape))) for shape in shapes]

    def misfit(data: st.DataObject) -> str | None:
        container = data.draw(profile.subject.containers(profile.elements))
        whole = data_reader.read(container)
        seen = reader.read(profile.observe(container))
        for whole_pattern, seen_pattern in patterns:
            if fits(whole_pattern, whole, {}) and fits(seen_pattern, seen, {}):
                return None
        if any(fits(whole_pattern, whole, {}) for whole_pattern, _ in patterns):
            return show(profile.observe(container))
        return show(container)

    return sample(misfit, count=5, tries=_SAMPLES)


def fits(pattern: Term, term: Term, values: dict[Term, Term]) -> bool:
    """Can the pattern's unknowns be given ``values`` that make it this term?"""
    match pattern, term:
        case Variable() | Field() | Call(), _:
            if pattern not in values:
                values[pattern] = term
            return values[pattern] == term
        case Lambda(), _:  # Only `observe` can tell what a real function does.
            return True
        case Data(), Data() if _outline(pattern) == _outline(term):
            pairs = zip(pattern.parts, term.parts, strict=True)
            return all(fits(part, other, values) for part, other in pairs)
        case _:
            return pattern == term


def _outline(data: Data) -> object:
    return data.cls, len(data.parts), data.attribute_names
