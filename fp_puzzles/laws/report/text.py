"""What the kit says of a law."""

from __future__ import annotations

from collections.abc import Iterable

from fp_puzzles.escaping import escaped
from fp_puzzles.laws.run.results import Finding

_WIDTH = 240  # Of one value.


def headline(finding: Finding, subject: str, family: str, law: str) -> str:
    if finding.overflows_at is None:
        return f"{subject} breaks the {family} law {law}"
    size = f"{finding.overflows_at:,} elements"
    return f"{subject} overflows the stack on {size}, in the {family} law {law}"


def in_both_languages(equation: str, python: str | None) -> str:
    return equation if python is None else f"{equation}\nIn Python: {python}"


def report(title: str, equation: str, finding: Finding) -> str:
    """The title, and then a paragraph each for the equation, inputs, outcomes, hint and notes."""
    width = max(map(len, finding.outcomes), default=0) + len(":")
    parting = _first_difference(finding.outcomes.values())
    paragraphs = [
        equation.splitlines(),
        [f"{name} = {cut(text)}" for name, text in finding.inputs.items()],
        [f"{key + ':':{width}} {cut(text, parting)}" for key, text in finding.outcomes.items()],
        (finding.hint or "").splitlines(),
        *(note.splitlines() for note in finding.notes),
    ]
    return "\n\n".join([escaped(title), *(_indented(lines) for lines in paragraphs if lines)])


def proof(title: str, equation: str, terms: Iterable[str]) -> str:
    return f"{escaped(title)}\n{_indented([*equation.splitlines(), *terms])}"


def _indented(lines: Iterable[str]) -> str:
    return "\n".join(f"  {escaped(line)}" for line in lines)


def _first_difference(texts: Iterable[str]) -> int:
    for column, characters in enumerate(zip(*texts, strict=False)):
        if len(set(characters)) > 1:
            return column
    return 0


def premise_not_met(law: str, subject: str, premise: str) -> str:
    return (
        f"{law} was not really tried: no distinct values met its premise, {premise}. "
        f"If {subject} has such values, have `containers` give some, as with st.sampled_from"
    )


def cannot_compare(name: str, first: str, second: str) -> TypeError:
    return TypeError(
        escaped(
            f"cannot compare values of {name}: one expression gave {cut(first)} and then "
            f"{cut(second)}, which are not ==. Give the Subject an observe that turns a container "
            "into plain data, or an eq; and keep its methods free of side effects"
        )
    )


def cut(text: str, focus: int = 0) -> str:
    """Of a long text: the start, the part about ``focus``, and the end."""
    if len(text) <= _WIDTH:
        return text
    step = _WIDTH // 6
    if focus < 2 * step:
        return f"{text[: 3 * step]} ... {text[-step:]}"
    if focus > len(text) - 3 * step:
        return f"{text[:step]} ... {text[focus - step :]}"
    return f"{text[:step]} ... {text[focus - step : focus + step]} ... {text[-step:]}"
