"""Lists in any language: NumPy's, C's, Rust's, Haskell's, MATLAB's, MiniZinc's, Prolog's."""

import re
from itertools import groupby

from fp_puzzles.reading import lines
from fp_puzzles.reading.items import Form, Item, Row, Words
from fp_puzzles.reading.lines import fields, spaced
from fp_puzzles.reading.lines.comments import without_comment
from fp_puzzles.reading.passages import siblings
from fp_puzzles.reading.passages.values import DEEPEST, LONGEST_CODE, TOO_DEEP, Value
from fp_puzzles.reading.passages.walk import Walk
from fp_puzzles.reading.records import ReadError, Refusal
from fp_puzzles.reading.text import Line, Lines

_OPEN = re.compile(r"[\[{]|(?<![:;])\(")
_TOKEN = re.compile(
    r"""(?: [\s,]                             # These are passed over: separators,
          | /\*.*?(?:\*/|$)                   # C's comments,
          | (?<=[;,]\ )\.\.\.$                # MATLAB's continuation,
          | (?<=\()1\.\.\d+,\ ?1\.\.\d+         # the ranges of MiniZinc's array2d,
          | Just\b | [A-Za-z][\w.]*+!?(?=[\[(])    # and constructors.
        )*+
        (?: (?P<open> [\[{(] ) | (?P<close> [\]})] ) | (?P<row_end> [;|] )
          | "(?P<string> [^"]* )" | '(?P<char> [^']* )'
          | (?P<atom> [^\s,;|"'\[\]{}()]+ ) (?P<is_listed> (?=\s*[,\]})]) )?
          | (?P<line_end> $ )
        )""",
    re.VERBOSE,
)
_CONSTRUCTOR = re.compile(r"[\w.]*!?")
_ROW_END = "\n"


def read(line: Line, rest: Lines, walk: Walk) -> list[Item] | None:
    if not _OPEN.search(line[1]):
        return None
    scanner = _Scanner(line, rest)
    values, around = scanner.lists()
    found: list[list[Item]] = []
    between: list[str] = []
    for before, value in zip(around, values, strict=False):
        items = walk.items(line[0], value, _name_in(before))
        if items and not _is_a_row_of_text(items[0]):
            found.append(items)
            between.append(before)
    beside = fields.read(line[0], " ".join(around), walk.box)
    if not found and any(map(_is_nested, values)):  # Data of some other kind.
        return beside or [Words()]
    if not found:
        return [item for each in scanner.taken for item in lines.read(*each, walk.box)]

    if scanner.has_lost_a_bracket:
        last, _ = scanner.taken[-1]
        return [ReadError(line[0], f"this list is not closed; it runs on to line {last}")]
    if _is_transposed(around):
        return [ReadError(line[0], "this could go by row or by column; write a list of rows")]
    rows = [items[0] for items in found if isinstance(items[0], Row)]
    if len(rows) > 1 and any(text.strip() != "," for text in between[1:]):
        cause = "rows of puzzles side by side, or columns? Write one list of rows"
        return [rows[0].refusal(cause).error]
    return siblings.together([*found, beside], walk.box) or [Words()]


def _name_in(before: str) -> str:
    """What a list is called, as in ``row1 = np.array(`` or ``row1: ``."""
    name, sign, after = before.replace(":", "=").rpartition("=")
    is_named = sign and _CONSTRUCTOR.fullmatch(after.strip())
    return (name.strip() or "[…]") if is_named else ""


def _is_nested(value: Value) -> bool:
    return isinstance(value, list) and any(isinstance(member, list) for member in value)


def _is_transposed(around: list[str]) -> bool:
    """By NumPy's ``.T``, by a function, or by MATLAB's ``'``."""
    has_a_prime = around[-1].startswith("'") and "'" not in around[0]
    return has_a_prime or re.search(r"\.T\b|transpose", " ".join(around)) is not None


def _is_a_row_of_text(item: Item) -> bool:
    """As ``(r1c2)`` is, by chance. It is no list, so it is left to be read with its line."""
    return isinstance(item, Row) and item.form is not Form.LIST


class _Scanner:
    """Takes the lists that start on a line, and any later lines that they run on to."""

    def __init__(self, line: Line, rest: Lines) -> None:
        self.taken = [line]
        self.has_lost_a_bracket = False
        self._rest = rest
        self._text = without_comment(line[1])
        self._at = 0
        self._size = 0

    def lists(self) -> tuple[list[Value], list[str]]:
        """The lists; and the text before each, and after the last."""
        values, around = [], []
        while bracket := _OPEN.search(self._text, self._at):
            around.append(self._text[self._at : bracket.start()])
            self._at = bracket.end()
            values.append(self._list(depth=1))
        return values, [*around, self._text[self._at :]]

    def _list(self, depth: int) -> Value:
        """The members up to the closing bracket. Prose, or the end of the file, ends a list too."""
        if depth > DEEPEST:
            raise Refusal(self.taken[0][0], TOO_DEEP)
        bracket = self._text[self._at - 1]
        members: list[Value] = []
        while (token := _TOKEN.match(self._text, self._at)) and not _is_prose(token):
            self._pass(token)
            if token["close"]:
                return _in_rows(members)
            if token["open"]:
                members.append(self._list(depth + 1))
            elif token["row_end"]:
                members.append(_ROW_END)
            elif token["line_end"] is None:
                members.append(_text_of(token))
            elif not self._take_a_line():
                break
        if members and bracket != "(":  # A call may go on with arguments that are no lists.
            self.has_lost_a_bracket = True
        return _in_rows(members)

    def _pass(self, token: re.Match[str]) -> None:
        self._at = token.end()
        self._size += len(token[0].strip()) or 1
        if self._size > LONGEST_CODE:
            cause = f"this list is over {LONGEST_CODE:,} characters long; write it as JSON"
            raise Refusal(self.taken[0][0], cause)

    def _take_a_line(self) -> bool:
        line = next(self._rest, None)
        if line is None:
            return False
        text = without_comment(line[1])
        first = _TOKEN.match(text)
        if not first or _is_prose(first):
            self._rest.put_back([line])
            return False
        self.taken.append(line)
        self._text, self._at = text, 0
        return True


def _text_of(token: re.Match[str]) -> str:
    """A member is bare, or in one of two kinds of quotes."""
    return next(text for text in token.group("atom", "string", "char") if text is not None)


def _is_prose(token: re.Match[str]) -> bool:
    """A word is a member only if a comma or a bracket follows it."""
    return token["is_listed"] is None and spaced.has_a_word(token["atom"] or "")


def _in_rows(members: list[Value]) -> Value:
    """``[1 2; 3 4]`` is a list of rows, and the brackets of ``Some(4)`` make no list."""
    if _ROW_END in members:
        runs = groupby(members, lambda member: member == _ROW_END)
        members = [_in_rows(list(run)) for is_an_end, run in runs if not is_an_end]
    return members[0] if len(members) == 1 else members
