"""The copy of a submission, and edits to it at places that GHC has pointed out."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from fp_puzzles.compare.ghc.messages import Span
from fp_puzzles.compare.ghc.outline import Declaration, Outline
from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.haskell import reference_part
from fp_puzzles.compare.scheme import INSTANCES

_HARNESS = "import qualified FpPuzzles as P'"
_DEFINES_RETURN = re.compile(r"(^|[>{;]|where)\s*return\b[^=]*=")

IN_AN_ORDER = ("Foldable Board", "Traversable Board")
"""The parts that may go by squares or by rows."""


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

    def module_at(self, span: Span | None) -> Outline | None:
        file = span and span.file
        return next((module for module in self.modules if module.file == file), None)

    def declaration_at(self, span: Span) -> Declaration | None:
        return next((each for each in self.declarations if each.span.holds(span)), None)

    def reached_from(self, name: str) -> list[str]:
        """The names that a definition uses, and those that theirs use."""

        def used_by(user: str) -> list[str]:
            return [used for definition in self.definitions(user) for used in definition.uses]

        return reachable([name], used_by)

    def without(self, *spans: Span) -> Program:
        return replace(self, blanks=self.blanks.union(spans))

    def without_item(self, span: Span) -> Program:
        """Take an item out of a list, with the comma after it, or else the one before."""
        punctuation = [
            ((row, column), character)
            for row, line in enumerate(self._blanked(span.file), 1)
            for column, character in enumerate(line, 1)
            if character in ",()"
        ]
        after = [(place, character) for place, character in punctuation if place > span.end]
        before = [(place, character) for place, character in punctuation if place < span.start]
        for place, character in after[:1] + before[-1:]:
            if character == ",":
                return self.without(span, Span(span.file, place, place))
        return self.without(span)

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

    def with_reference(self, part: str, *, by_rows: bool) -> Program:
        """Put the reference's version of a part in place of the submission's.

        It makes the student's own free choices, since the rest of the program may count on them.
        """
        if part in self.derived:
            return self  # It is right if what it is made of is.
        choice = ""
        if by_rows and part in IN_AN_ORDER:
            choice = "by rows"
        if part.startswith("Monad ") and self._leaves_out_return(part):
            choice = "with no return"
        return self.replacing(part, reference_part(part, choice))

    def _leaves_out_return(self, instance: str) -> bool:
        written = [each.span for each in self.definitions(instance) if not each.is_stub]
        if not written:
            return False
        lines = self.texts[written[0].file].split("\n")[written[0].start[0] - 1 : written[0].end[0]]
        return not any(_DEFINES_RETURN.search(line) for line in lines)

    def replacing(self, part: str, code: str) -> Program:
        """Put code in place of a part and of its signature."""
        signatures = [each for each in self.declarations if each.kind == "signature"]
        own = [each.span for each in signatures if list(each.names) == [part]]
        return self.without(*own).defining(part, code, self._place_for(part))

    def text_at(self, span: Span) -> str:
        """As much of a span as is on its first line."""
        lines = self.texts[span.file].split("\n")
        return "".join(lines[span.start[0] - 1 : span.start[0]])[span.start[1] - 1 : span.end[1]]

    def edited_texts(self) -> dict[str, str]:
        return {file: self._edited(file) for file in self.texts}

    def _place_for(self, part: str) -> Declaration:
        """Where a part is; or else in a module that has its type or signature, or uses it."""
        if definitions := self.definitions(part):
            return definitions[0]
        last_word = part.split()[-1]  # Of an instance, that is its type.
        for module in reversed(self.modules):
            is_used = any(part in each.uses for each in module.declarations)
            if is_used or last_word in module.named("type", "signature"):
                return module.declarations[-1]
        return next(module.declarations[-1] for module in self.modules if module.declarations)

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
        with_cpp = [module for module in self.modules if module.uses_cpp]
        to_line_end = [each.span for module in with_cpp for each in module.declarations]
        for span in self.blanks:
            if span.file == file:
                _blank(lines, span, to_line_end=span in to_line_end)
        return lines


def _blank(lines: list[str], span: Span, to_line_end: bool) -> None:
    (first_row, first_column), (last_row, last_column) = span.start, span.end
    for row in range(first_row, min(last_row, len(lines)) + 1):
        line = lines[row - 1]
        start = first_column - 1 if row == first_row else _margin(line)
        end = last_column if row == last_row and not to_line_end else len(line)
        lines[row - 1] = line[:start] + " " * len(line[start:end]) + line[end:]


def _margin(line: str) -> int:
    """How much of a line is not Haskell, but for CPP or for the reader of literate files."""
    if re.match(r"#|\s*\\(begin|end)\{", line):
        return len(line)
    return 1 if line.startswith(">") else 0
