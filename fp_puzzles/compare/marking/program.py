"""The copy of a submission, and edits to it at places that GHC has pointed out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from fp_puzzles.compare.ghc.messages import Span
from fp_puzzles.compare.ghc.outline import Declaration, Outline
from fp_puzzles.compare.haskell import spare
from fp_puzzles.compare.scheme import INSTANCES

_HARNESS = "import qualified FpPuzzles as P'"


@dataclass(frozen=True)
class Addition:
    """One line of code, to go before an import or a declaration."""

    before: Span
    code: str
    name: str = ""  # What it declares, unless it is an import.


@dataclass(frozen=True)
class Program:
    """No edit moves a line or a column, so GHC's messages stay true of the student's own file."""

    texts: Mapping[str, str]
    modules: Sequence[Outline]  # Each comes before those that it imports.
    options: Sequence[str]
    blanks: frozenset[Span] = frozenset()
    additions: tuple[Addition, ...] = ()

    @property
    def declarations(self) -> list[Declaration]:
        return [each for module in self.modules for each in module.declarations]

    @property
    def derived(self) -> list[str]:
        found = {name for each in self.declarations for name in each.derives}
        return [part for part in INSTANCES if part in found]

    def definitions(self, name: str) -> list[Declaration]:
        kinds = ("value", "instance")
        return [each for each in self.declarations if each.kind in kinds and name in each.names]

    def reached_from(self, name: str) -> list[str]:
        """The names that a definition uses, and those that theirs use."""
        found = [name]
        for each in found:  # It grows as the loop goes.
            found += {used for it in self.definitions(each) for used in it.uses}.difference(found)
        return found

    def without(self, *spans: Span) -> Program:
        return replace(self, blanks=self.blanks.union(spans))

    def without_item(self, span: Span) -> Program:
        """Take an item out of a list, with the comma after it, or else the one before."""
        lines = self.texts[span.file].split("\n")
        commas = [
            (row, column)
            for row, line in enumerate(self._blanked(span.file), 1)
            for column, character in enumerate(line, 1)
            if character in ",()"
        ]
        after = [place for place in commas if place > span.end][:1]
        before = [place for place in commas if place < span.start][-1:]
        found = [
            (row, column) for row, column in after + before if lines[row - 1][column - 1] == ","
        ]
        return self.without(span, *(Span(span.file, place, place) for place in found[:1]))

    def importing(self, module: Outline, line: str) -> Program:
        if not module.first or Addition(module.first, line) in self.additions:
            return self
        return replace(self, additions=(Addition(module.first, line), *self.additions))

    def defining(self, name: str, code: str, at: Declaration) -> Program:
        """Put code in the place of every definition of a name in one declaration's module."""
        module = next(each for each in self.modules if at in each.declarations)
        old = [each.span for each in self.definitions(name) if each in module.declarations]
        others = [each for each in self.additions if each.name != name]
        edited = replace(self, additions=(*others, Addition(at.span, code, name)))
        return edited.without(*old).importing(module, _HARNESS)

    def with_spare(self, part: str) -> Program:
        """Put the reference's version of a part in place of the submission's."""
        if part in self.derived:
            return self  # It is right if what it is made of is.
        about = [each for each in self.declarations if part in each.names]
        signatures = [each for each in about if each.kind == "signature" and len(each.names) == 1]
        home = next(self._homes(part))
        return self.without(*(each.span for each in signatures)).defining(part, spare(part), home)

    def text_at(self, span: Span) -> str:
        """As much of a span as is on its first line."""
        lines = self.texts[span.file].split("\n")
        return "".join(lines[span.start[0] - 1 : span.start[0]])[span.start[1] - 1 : span.end[1]]

    def edited_texts(self) -> dict[str, str]:
        return {file: self._edited(file) for file in self.texts}

    def _homes(self, part: str) -> Iterator[Declaration]:
        """Where a part is; or else where its type or its signature is, or where it is used."""
        yield from self.definitions(part)
        for module in reversed(self.modules):
            named = module.named("type", "signature")
            if part.split()[-1] in named or any(part in each.uses for each in module.declarations):
                yield module.declarations[-1]
        yield next(module.declarations[-1] for module in self.modules if module.declarations)

    def _edited(self, file: str) -> str:
        lines = self._blanked(file)
        added = [each for each in self.additions if each.before.file == file]
        for each in reversed(sorted(added, key=lambda each: each.before.start)):  # noqa: C413
            row, column = each.before.start
            start, rest = lines[row - 1][: column - 1], lines[row - 1][column - 1 :]
            lines[row - 1] = f"{start}{each.code}; {{-# COLUMN {column} #-}}{rest}"
        return "\n".join(lines)

    def _blanked(self, file: str) -> list[str]:
        lines = self.texts[file].split("\n")
        # A macro moves the columns after it, so with CPP a declaration ends where its line does.
        with_macros = [d.span for each in self.modules if each.uses_cpp for d in each.declarations]
        for span in [span for span in self.blanks if span.file == file]:
            for row in range(span.start[0], min(span.end[0], len(lines)) + 1):
                line = lines[row - 1]
                margin = len(line) if re.match(r"#|\s*\\(begin|end)\{", line) else line[:1] == ">"
                start = span.start[1] - 1 if row == span.start[0] else margin
                end = span.end[1] if row == span.end[0] and span not in with_macros else len(line)
                lines[row - 1] = line[:start] + " " * len(line[start:end]) + line[end:]
        return lines
