"""One line, with no look at any other: it is whole puzzles, a row, a gap or words."""

import re

from fp_puzzles.reading.items import EMPTY_LINE, FEWEST_IN_A_LINE, RULE, Item, Row, Words
from fp_puzzles.reading.lines import fields, frames, sheets, spaced
from fp_puzzles.reading.lines.comments import is_all_comment, without_comment
from fp_puzzles.reading.names import ROW
from fp_puzzles.reading.solutions import says_solution
from fp_puzzles.sizes import Box

_DRAWING = re.compile(r"[-+=/\\:~#*_|.'\s]+")
_NO_ROW_OF_BLANKS = re.compile(r"[+=/\\:~#] | \.- | -' | \*-", re.VERBOSE)  # As in +--+ and .--.

_BEFORE = re.compile(
    r"""^(?: >[>\ ]*             # Quoted in a mail.
           | \ *-\ (?=\S+$)      # In a list of YAML's.
           | \[code\]
           | [^=]*=\s*["']{3}    # The start of a string in Python.
         )""",
    re.VERBOSE,
)
_AFTER = re.compile(r"""(?:\[/code\]|["']{3})[\s)]*+$""")

_LABEL = re.compile(
    rf"""\s*+ \(?
        (?P<word> (?:{ROW}|column|col|c) \ ? )?
        (?P<number> \d\d?|[a-y] )
        (?: \ ?[:)] | \.(?=\ ) ) \ ?""",
    re.IGNORECASE | re.VERBOSE,
)


def read(number: int, text: str, box: Box | None) -> list[Item]:
    if is_all_comment(text):
        return [Words(text) if says_solution(text) else EMPTY_LINE]
    text = _BEFORE.sub("", text)
    text = _AFTER.sub("", text)
    text = fields.without_look_alikes(text)
    code = without_comment(text)

    if _DRAWING.fullmatch(code) and _NO_ROW_OF_BLANKS.search(code):
        return [RULE]
    if error := fields.saved_as_a_number(number, code):
        return [error]
    if row := _row(number, text):
        return [row]
    if puzzles := fields.read(number, code, box):
        return puzzles
    if row := _before_a_note(number, code):
        return [row]

    row = spaced.among_words(number, code)
    if row and row.width >= FEWEST_IN_A_LINE:
        return [row]
    return _after_a_hash(number, text, box) or [row or Words(text)]


def _row(number: int, text: str) -> Row | None:
    """The line as a row and nothing else, but for a label and a comment."""
    name = ""
    label = _LABEL.match(text)
    if label and not _is_in_even_groups(text):
        name = (label["word"] or "row ") + label["number"]
        text = text[label.end() :]
    code = without_comment(text)
    row = frames.read(number, code) or sheets.read(number, text) or spaced.read(number, code)
    return row._replace(name=name) if row and name else row


def _before_a_note(number: int, text: str) -> Row | None:
    """A note starts at the first word. If it holds as many cells as the row, it is no note."""
    cells, note = spaced.at_the_first_word(text)
    if not note or spaced.is_an_ornament(cells):
        return None
    row = _row(number, cells)
    if row is None or row.is_a_number:
        return None
    other = spaced.among_words(number, note)
    is_a_note = other is None or other.width < row.width or other.is_a_number
    return row if is_a_note else None


def _is_in_even_groups(text: str) -> bool:
    """In ``2. .3``, the ``2.`` is no label."""
    groups = without_comment(text).replace("|", " ").split()
    is_a_number_and_a_dot = groups[0].endswith(".") and groups[0][:-1].isalnum()
    return is_a_number_and_a_dot and len(set(map(len, groups))) == 1


def _after_a_hash(number: int, text: str, box: Box | None) -> list[Item]:
    """What looked like a comment may be part of a title, as in ``Daily # 1: 4...2..3..1.1..4``."""
    if text == without_comment(text):
        return []
    if puzzles := fields.read(number, text, box):
        return puzzles
    row = spaced.among_words(number, text)
    return [row] if row and row.width >= FEWEST_IN_A_LINE else []
