"""One class for each ``--format``. Each renders an outcome, and writes nothing itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TypeAlias

from fp_puzzles.cli.sudoku_runs.outcome import Invalid, Search
from fp_puzzles.escaping import escaped
from fp_puzzles.grids import Grid, to_line
from fp_puzzles.grids.writing import framed, spell, to_haskell
from fp_puzzles.pictures import Picture, sudoku_picture

Rendered: TypeAlias = Iterator[str | Picture]


class TooManySolutions(Exception):
    """More than a format can hold. It is raised before any of them is rendered."""


class Format(ABC):
    says_no_solution = True  # If not, a message must say it.
    has_headings = False

    @abstractmethod
    def solutions(self, search: Search, limit: int | None) -> Rendered:
        """The first ``limit`` solutions, or all of them.

        Call ``search.find_another()`` before showing ``search.status``: until then, it is "unique"
        after any one solution.
        """

    def count(self, search: Search) -> Rendered:
        """For a search that has ended."""
        yield f"at least {search.found}\n" if search.status == "timeout" else f"{search.found}\n"

    def invalid(self, invalid: Invalid, place: str) -> Rendered:
        """What to show, besides the message that every format gets."""
        return iter(())


class Pretty(Format):
    has_headings = True

    def solutions(self, search: Search, limit: int | None) -> Rendered:
        for line in _lines(search, limit):
            gap = "\n" if search.found > 1 else ""
            yield gap + framed(line, search.puzzle.box)
        yield _verdict(search) + "\n"


def heading(place: str, is_first: bool) -> str:
    gap = "" if is_first else "\n"
    return f"{gap}# {escaped(place)}\n"


def _verdict(search: Search) -> str:
    if search.find_another():
        return "There are more solutions; --all shows them."
    match search.status:
        case "timeout" if search.found:
            return "Out of time; there may be more solutions."
        case "timeout":
            return "Out of time; there may be a solution."
        case "multiple":
            return f"That is all {search.found} solutions."
        case "unique":
            return "This is the only solution."
        case "none":
            return "No solution."


class Line(Format):
    def solutions(self, search: Search, limit: int | None) -> Rendered:
        for cells in search.solutions(limit):
            yield spell(cells, search.puzzle.symbols) + "\n"
        if search.found == 0:
            yield "timeout\n" if search.status == "timeout" else "no solution\n"


class Json(Format):
    """One line for each puzzle, so its solutions are held."""

    MOST_HELD = 100_000

    def solutions(self, search: Search, limit: int | None) -> Rendered:
        too_many = self.MOST_HELD + 1
        held = list(_lines(search, min(limit or too_many, too_many)))
        if len(held) == too_many:
            advice = "use --limit or --format line"
            raise TooManySolutions(f"over {self.MOST_HELD:,} solutions to hold for JSON; {advice}")
        search.find_another()
        yield _json(puzzle=to_line(search.puzzle), status=search.status, solutions=held)

    def count(self, search: Search) -> Rendered:
        puzzle = to_line(search.puzzle)
        yield _json(puzzle=puzzle, status=search.status, solutions=[], count=search.found)

    def invalid(self, invalid: Invalid, place: str) -> Rendered:
        puzzle = None if invalid.puzzle is None else to_line(invalid.puzzle)
        error = f"{place}: {invalid.cause}"
        yield _json(puzzle=puzzle, status="invalid", solutions=[], error=error)


def _json(**fields: object) -> str:
    import json  # The other formats start sooner without it.

    return json.dumps(fields) + "\n"


class Haskell(Format):
    says_no_solution = False

    def solutions(self, search: Search, limit: int | None) -> Rendered:
        for cells in search.solutions(limit):
            yield to_haskell(Grid(search.puzzle.box, cells)) + "\n"


class Svg(Format):
    says_no_solution = False

    def solutions(self, search: Search, limit: int | None) -> Rendered:
        is_given = [cell is not None for cell in search.puzzle]
        for line in _lines(search, limit):
            yield sudoku_picture(search.puzzle.box, line, is_given)


def _lines(search: Search, limit: int | None) -> Iterator[str]:
    for cells in search.solutions(limit):
        yield spell(cells, search.puzzle.symbols)


FORMATS: dict[str, Format] = {
    "pretty": Pretty(),
    "line": Line(),
    "json": Json(),
    "haskell": Haskell(),
    "svg": Svg(),
}
