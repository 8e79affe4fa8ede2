"""One line, with no look at any other: it is whole puzzles, a row, a gap or words."""

import re

from fp_puzzles.reading.items import EMPTY_LINE, RULE, Item, Row, Words
from fp_puzzles.reading.lines import fields, frames, sheets, spaced
from fp_puzzles.sizes import Box

_COMMENT = re.compile(r"^\s*+[#%].*|(?:^|\s)(?:#|//|<-|%(?= *[A-Za-z])|--(?= [A-Za-z]{2})).*")
_HASHES_FOR_BLANKS = re.compile(r"(?=.*\d)(?!#++[^#]*$)(?=.*#.*#|.*\d$)[\d#\s,;|\[\]]+")
_RULE = re.compile(r"(?=.*[+=/\\:~#]|.*\.-|.*-'|.*\*-)[-+=/\\:~#*_|.'\s]+")

# What may stand round a row: a mail's >, YAML's -, a forum's tags, quotes in source code.
_BEFORE = re.compile(r"""^(?:>[> ]*| *- (?=\S+$)|\[code\]|.*=\s*["']{3})""")
_AFTER = re.compile(r"""\[/code\]\s*$|["']{3}\W*$""")

_LABEL = re.compile(
    r"""\s*+ \(?
        (?: (?P<word> row|r|column|col|c )\ ? )?
        (?P<number> \d\d?|[a-y] )
        (?: \ ?[:)] | \.(?=\ ) ) \ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_PAIRS = re.compile(r"\s*\S\S(?:[ |]+\S\S){1,4}\s*")  # In "2. .3", the "2." is no label.


def without_comment(text: str) -> str:
    """A # among digits alone is kept: it may be meant for a blank, and must then be reported.

    >>> without_comment("2 . . 3 # hard"), without_comment("2 # # 3")
    ('2 . . 3', '2 # # 3')
    """
    if "#" in text and _HASHES_FOR_BLANKS.fullmatch(text.strip()):
        return text
    return _COMMENT.sub("", text)


def read(number: int, text: str, box: Box | None) -> list[Item]:
    code = without_comment(text)
    if not code.strip(" "):
        return [EMPTY_LINE]
    if _RULE.fullmatch(code):
        return [RULE]

    code = _AFTER.sub("", _BEFORE.sub("", code))
    if row := _row(number, code):
        return [row]
    # What looked like a comment may be part of a title, as in "Daily # 1: 4...2..3..1.1..4".
    if puzzles := fields.read(number, code, box) or fields.read(number, text, box):
        return puzzles
    return [spaced.among_words(number, code) or Words(text)]


def _row(number: int, text: str) -> Row | None:
    """The line as a row and nothing else, but for a label."""
    name = ""
    label = _LABEL.match(text)
    if label and not _PAIRS.fullmatch(text):
        name = f"{label['word'] or 'row'} {label['number']}"
        text = text[label.end() :]
    row = frames.read(number, text) or sheets.read(number, text) or spaced.read(number, text)
    return row._replace(name=name) if row and name else row
