"""Canvas: ``doejane_LATE_4711_90210_Sudoku.hs`` has a name, a user's id, an upload's id and a file.

The name is in lower case, and may be a group's. With anonymous marking, the entry is
``LATE_anon_x7Kq2_90210_Sudoku.hs``. Text typed in the browser is ``doejane_4711_text.html``.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from fp_puzzles.compare.intake.export import Entry, name_of
from fp_puzzles.compare.intake.layouts.claim import Claim
from fp_puzzles.compare.intake.submission import Student

_LATE = r"(?:LATE_|late_)?"
_FILE = r"_(?:\d+_(?P<file>.+)|(?P<typed>text\.html|link\.html))"
# Canvas keeps combining marks, which Python's \w leaves out. So all that is not ASCII is let in.
_LETTER = r"[\w\x80-\U0010ffff-]"
# A group's name may end in a number, as team_2 does. A user's number is longer than that.
_NAME = rf"(?P<name>{_LETTER}+?(?:_\d\d?(?=_\d+_(?:\d+_|text\.|link\.)))?)"

_ANONYMOUS = re.compile(rf"(?P<prefix>{_LATE}anon_{_LATE}(?P<name>)(?P<id>[A-Za-z0-9]+)){_FILE}")
_NAMED = re.compile(rf"(?P<prefix>{_NAME}_{_LATE}(?P<id>\d+)){_FILE}")


def read(entries: Sequence[Entry]) -> list[Claim]:
    claims = [claim for claim in map(_claim, entries) if claim is not None]
    students = {claim.student for claim in claims}
    if len({student.id for student in students}) < len(students):
        return []  # Two names have one number. So it is no user's: it may be a year.
    return claims


def _claim(entry: Entry) -> Claim | None:
    match = _ANONYMOUS.fullmatch(name_of(entry)) or _NAMED.fullmatch(name_of(entry))
    if match is None or match["name"] != match["name"].lower():
        return None
    student = Student(match["name"], match["id"])
    return Claim(entry, match["prefix"], student, match["file"] or match["typed"])
