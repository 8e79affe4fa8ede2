"""Moodle: ``Jane Doe_4711_assignsubmission_file`` is name, participant's number and plugin.

By default that is a folder, and a student has one for each plugin, such as ``onlinetext``.
Otherwise the entries are files, whose own names follow after another ``_``.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from fp_puzzles.compare.intake.export import Entry, name_of
from fp_puzzles.compare.intake.layouts.claim import Claim
from fp_puzzles.compare.intake.submission import Student

_ENTRY = re.compile(
    r"""(?P<prefix> (?P<name>.+?) (?:_(?P<id>\d+))? )   # The default group has no number.
        _assignsubmission_ (?P<plugin>[a-z0-9]+)
        (?: _ (?P<file>.*) )?
    """,
    re.VERBOSE,
)


def read(entries: Sequence[Entry]) -> list[Claim]:
    claims = []
    for entry in entries:
        if match := _ENTRY.fullmatch(name_of(entry)):
            student = Student(match["name"], match["id"] or "")
            path, is_work = match["file"] or "", match["plugin"] == "file"
            claims.append(Claim(entry, match["prefix"], student, path, is_work=is_work))
    return claims
