"""Lists and objects, whichever parser made them, and how large they may be."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fp_puzzles.reading.cells import is_cell, plain_cell
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Path, Row, at
from fp_puzzles.reading.records import Puzzle, ReadError, Record, Refusal

Value: TypeAlias = "str | list[Value] | Object | bool | None"
"""A number is held as the text that was written."""

Object: TypeAlias = tuple[tuple[str, Value], ...]
"""Its keys and values, in order. It is no dict, since a key may come twice."""

LONGEST_CODE = 1_000_000
"""Characters in a list or an object that is not JSON. Those are far slower to parse."""

DEEPEST = 32
TOO_DEEP = f"lists or objects are nested more than {DEEPEST} deep"

_LONGEST_TYPO = 8


class Place(NamedTuple):
    """Where a value is: on which line its document starts, and under which keys and indexes."""

    line: int
    path: Path = ()

    def at(self, key: str | int) -> "Place":
        if len(self.path) >= DEEPEST:
            raise Refusal(self.line, TOO_DEEP)
        return Place(self.line, (*self.path, key))

    def put(self, item: Row | Record) -> Row | Record:
        """The item, said to be here."""
        match item:
            case Row():
                return item._replace(line=self.line, path=self.path)
            case Puzzle():
                return item._replace(line=self.line)
            case ReadError():
                return self.error(item.cause)

    def error(self, cause: str) -> ReadError:
        return ReadError(self.line, at(self.path, cause))


def as_field(value: Value) -> str:
    """A value as a field of a sheet would hold it.

    >>> as_field("6.0"), as_field(None), as_field(["6"])
    ('6', '.', '[...]')
    """
    return "[...]" if isinstance(value, list | tuple) else plain_cell(str(value).strip())


def as_cells(members: Sequence[Value]) -> list[str]:
    """The members as a row, if they are one. One short word among them is a typo, to report."""
    if len(members) < FEWEST_IN_A_ROW or any(isinstance(each, list | tuple) for each in members):
        return []
    cells = [as_field(member) for member in members]
    words = {cell for cell in cells if not is_cell(cell)}
    has_one_word_at_most = len(words) <= 1 and all(len(word) <= _LONGEST_TYPO for word in words)
    return cells if has_one_word_at_most and words != set(cells) else []
