"""The components in a ``.cabal`` file, which is read by its indentation."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fp_puzzles.compare.intake.components import Component, both, either, from_field

_COMPONENTS = ("library", "foreign-library", "executable", "test-suite", "benchmark")
_COMMENT = re.compile(r"(^|\s)--(\s.*|$)|^\s*--.*")
_FIELD = re.compile(r"([\w-]+)\s*:(.*)")


@dataclass(frozen=True)
class _Entry:
    """A line, and those after it that are indented more."""

    line: str
    below: list[str] = field(default_factory=list)

    @property
    def keyword(self) -> str:
        return re.split(r"[^\w-]", self.line)[0].lower()


def cabal_components(text: str) -> list[Component]:
    r"""Each with the ``common`` stanzas that it imports.

    >>> [library] = cabal_components("library\n  if os(osx)\n    default-extensions: CPP, GADTs")
    >>> library.ways
    ((), ('-XCPP', '-XGADTs'))
    """
    lines = [_COMMENT.sub("", line) for line in text.split("\n")]
    entries = _entries([line for line in lines if line.strip(" {}")])
    common: dict[str, Component] = {}
    components: list[Component] = []
    for entry in entries:
        if entry.keyword == "common":
            name = entry.line.strip(" {").split()[-1]
            common[name] = _block(_entries(entry.below), common)
        elif entry.keyword in _COMPONENTS:
            components.append(_block(_entries(entry.below), common))
    return components or [_block(entries, common)]  # The oldest files have no sections.


def _entries(lines: Sequence[str]) -> list[_Entry]:
    entries: list[_Entry] = []
    margin = 0
    for line in lines:
        indentation = len(line) - len(line.lstrip())
        if entries and indentation > margin:
            entries[-1].below.append(line)
        else:
            entries.append(_Entry(line.strip().lstrip("} ")))
            margin = indentation
    return entries


def _block(entries: Sequence[_Entry], common: Mapping[str, Component]) -> Component:
    whole = Component()
    for index, entry in enumerate(entries):
        if entry.keyword == "if":
            whole = both(whole, _branches(entry, entries[index + 1 :], common))
        elif found := _FIELD.match(entry.line):
            value = " ".join([found[2], *entry.below])
            whole = both(whole, _field(entry.keyword, value, common))
    return whole


def _branches(first: _Entry, rest: Sequence[_Entry], common: Mapping[str, Component]) -> Component:
    """An ``if``, with any ``elif`` and ``else`` that follow it."""
    taken = _block(_entries(first.below), common)
    if first.keyword == "else":
        return taken
    if rest and rest[0].keyword in ("elif", "else"):
        return either(_branches(rest[0], rest[1:], common), taken)
    return either(Component(), taken)


def _field(name: str, value: str, common: Mapping[str, Component]) -> Component:
    if name != "import":
        return from_field(name, value)
    imported = Component()
    for stanza in value.replace(",", " ").split():
        imported = both(imported, common.get(stanza, Component()))
    return imported
