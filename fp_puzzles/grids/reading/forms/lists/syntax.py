"""The shape of lists and objects, whatever the language. What does not fit is left as text.

>>> [outside, group, _] = parse(list(Lines.of("top = {'a': [Just 4, None]}")))
>>> [member] = group.members
>>> member.key, [each.value.text for each in member.value.members]
('a', ['4', 'None'])
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from fp_puzzles.grids.reading.cells import SHORTEST_PUZZLE
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.tokens import QUOTED, TWO_LETTERS
from fp_puzzles.sudoku.tokens import is_cell, plain_cell, plain_text

_MOST_HELD = 200_000  # Characters after the first line. The parts of a longer value stream.
_DEEPEST = 32  # No puzzle lies deeper, and reading is recursive.


class Atom(NamedTuple):
    """A number or a name."""

    line: int
    text: str


class String(NamedTuple):
    line: int
    text: str


class Member(NamedTuple):
    key: str | None
    value: Value


@dataclass
class Group:
    """What a pair of brackets holds. ``row_ends`` has the place of each ``;`` and ``|`` in it."""

    line: int
    bracket: str
    members: list[Member] = field(default_factory=list)
    row_ends: list[int] = field(default_factory=list)


class Outside(NamedTuple):
    """Text that is in no list."""

    line: int
    text: str
    has_a_bracket: bool


Value: TypeAlias = Atom | String | Group
Part: TypeAlias = Group | String | Outside

_CALL = r"\b(?:np\.\w+|Some)\(([\d.]+)\)"  # np.int64(5), Some(5)
_JUST = r"\(Just (\d+)\)|\bJust (\d+)"
_C_COMMENT = r"/\*[^*]*+\*/"
_LINE_COMMENT = r"\s(?:--|%) [A-Za-z]{1,20}\b[^][(){}]*+$"  # Haskell's or MiniZinc's.
_NOISE = re.compile("|".join([_CALL, _JUST, _C_COMMENT, _LINE_COMMENT]))
_TOKEN = re.compile(
    rf"""(?P<atom> [^][(){{}}\s,;|:="']++ )
       | (?P<comma> , )
       | (?P<opening> [\[({{] )
       | (?P<closing> [])}}] )
       | (?P<string> {QUOTED} )
       | (?P<key_sign> : | =>? )
       | (?P<row_end> [;|] )""",
    re.VERBOSE,
)
OPENING = re.compile(r"[\[({]")
_CLOSING = re.compile(r"[])}]")
_STRING = re.compile(QUOTED)
_LETTER = re.compile("[A-Za-z]")
_BRACKET = re.compile(r"[][(){}]")
_NOT_AFTER_A_KEY = r"(?<![:=\w.])(?<![:=] )"
_NOT_A_KEY_OR_CALL = r"(?!\s*+[:=(\[{!])"
_BARE_WORD = re.compile(rf"{_NOT_AFTER_A_KEY}[A-Za-z][\w.]*+{_NOT_A_KEY_OR_CALL}")
_CLOSES = {"[": "]", "(": ")", "{": "}"}


def lines_to_close(first: Line, rest: Lines) -> list[Line]:
    """The lines that it takes to close brackets of the first, so long as they hold only data."""
    opening = OPENING.search(first.code)
    assert opening is not None
    depth = lowest = _depths(first.code[opening.start() :], 0)[-1]
    ahead: list[Line] = []
    wanted = size = 0
    while 0 < depth <= _DEEPEST and (line := next(rest, None)):
        ahead.append(line)
        size += len(line.text) + 1
        if size > _MOST_HELD or _is_prose(line.code):
            break
        depths = _depths(line.code, depth)
        depth = depths[-1]
        if depth < lowest or 0 in depths:  # As in "}, {", a line may close all and open again.
            lowest, wanted = depth, len(ahead)
    rest.put_back(ahead[wanted:])
    return ahead[:wanted]


def _depths(code: str, start: int) -> list[int]:
    """How many brackets are open at the start of a line, and after each bracket in it."""
    depths = [start]
    if _BRACKET.search(code):
        for bracket in _BRACKET.findall(_STRING.sub("", code)):
            step = 1 if bracket in _CLOSES else -1
            depths.append(max(depths[-1] + step, 0))
    return depths


def _is_prose(code: str) -> bool:
    """Before any bracket closes, is there a word that is no key, value, cell or function?"""
    if not _LETTER.search(code):
        return False
    inside = _CLOSING.split(_STRING.sub("0", _clean(code)))[0]
    for word in _BARE_WORD.findall(inside):
        is_a_value = word in ("true", "false") or is_cell(plain_cell(word))
        if TWO_LETTERS.search(word) and not is_a_value:
            return True
    return False


def _clean(code: str) -> str:
    """Without comments, and without the constructors around numbers."""
    return _NOISE.sub(r"\1\2\3", code) if _LETTER.search(code) or "/*" in code else code


def parse(lines: Sequence[Line]) -> list[Part]:
    """The outermost lists, and the text around them."""
    parser = _Parser()
    for line in lines:
        parser.feed(line.number, _clean(line.code))
    return parser.finish()


class _Parser:
    """Outside a list, quotes do not count, since a sheet puts them around a list in one field."""

    def __init__(self) -> None:
        self._parts: list[Part] = []
        self._open: list[Group] = []
        self._keys: list[str | None] = [None]  # For each depth, the key that waits for its value.
        self._after_a_comma = False

    def feed(self, number: int, code: str) -> None:
        position = 0
        while True:
            if not self._open:
                opening = OPENING.search(code, position)
                end = opening.start() if opening else len(code)
                text = code[position:end]
                self._parts.append(Outside(number, text, bool(_BRACKET.search(text))))
                position = end
            for token in _TOKEN.finditer(code, position):
                self._take(number, token.lastgroup, token[0])
                if not self._open:
                    position = token.end()
                    break
            else:
                return

    def finish(self) -> list[Part]:
        self._give_up()
        return self._parts

    def _take(self, number: int, kind: str | None, text: str) -> None:
        match kind:
            case "atom":
                self._add(Atom(number, text))
            case "comma" if self._after_a_comma:
                self._add(Atom(number, ""))
            case "string":
                self._add(String(number, _unquoted(text)))
            case "opening":
                self._open_group(number, text)
            case "closing":
                self._close_group(text)
            case "key_sign":
                self._make_a_key()
            case "row_end":
                self._open[-1].row_ends.append(len(self._open[-1].members))
            case _:
                pass
        self._after_a_comma = kind == "comma"

    def _add(self, value: Value) -> None:
        self._open[-1].members.append(Member(self._keys[-1], value))
        self._keys[-1] = None

    def _open_group(self, number: int, bracket: str) -> None:
        if len(self._open) == _DEEPEST:
            self._give_up()
        if self._open:
            self._drop_a_function_name()
        self._open.append(Group(number, bracket))
        self._keys.append(None)

    def _drop_a_function_name(self) -> None:
        """In ``'a': array([4, 0])`` the key is the list's, and ``array`` is no cell."""
        members = self._open[-1].members
        if self._after_a_comma or self._keys[-1] or not members:
            return
        key, value = members[-1]
        if isinstance(value, Atom) and value.text[:1].isalpha():
            members.pop()
            self._keys[-1] = key

    def _close_group(self, bracket: str) -> None:
        if bracket != _CLOSES[self._open[-1].bracket]:
            self._give_up()
            return
        group = self._open.pop()
        self._keys.pop()
        if self._open:
            self._add(group)
        else:
            self._parts.append(group)

    def _make_a_key(self) -> None:
        members = self._open[-1].members
        if members and members[-1].key is None:
            value = members.pop().value
            self._keys[-1] = "(...)" if isinstance(value, Group) else value.text

    def _give_up(self) -> None:
        """On brackets that do not close. What stood in them counts as if it stood outside."""
        for group in self._open:
            self._parts.append(Outside(group.line, "", has_a_bracket=True))
            self._parts += _loosened(group)
        self._open, self._keys = [], [None]


def _loosened(group: Group) -> Iterator[Part]:
    """A string with no key may be a row, and so many atoms with none may be a puzzle's cells.

    Any other lone value can only be a whole puzzle.
    """
    atoms = [value for key, value in group.members if key is None and isinstance(value, Atom)]
    if sum(is_cell(atom.text) for atom in atoms) >= SHORTEST_PUZZLE:
        yield group
        return
    for key, value in group.members:
        match value:
            case Group():
                yield value
            case String() if key is None:
                yield value
            case _:
                yield Outside(value.line, value.text, has_a_bracket=False)


def _unquoted(literal: str) -> str:
    """Most languages escape as JSON does."""
    inside = literal[1:-1]
    if "\\" not in inside:
        return inside
    try:
        text: str = json.loads(f'"{inside}"')
    except ValueError:
        return inside
    return plain_text(text)
