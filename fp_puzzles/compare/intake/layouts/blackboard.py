"""Blackboard: ``A3_s123_attempt_2026-05-01-12-00-59_Sudoku.hs`` is title, user, time and file.

Each attempt also has a receipt, ``A3_s123_attempt_2026-05-01-12-00-59.txt``, whose first line is
such as ``Name: Jane Doe (s123)``. The word ``attempt`` is in the teacher's language.
"""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from fp_puzzles.compare.intake.export import Entry, name_of
from fp_puzzles.compare.intake.files import BadSubmission, File
from fp_puzzles.compare.intake.layouts.claim import Claim
from fp_puzzles.compare.intake.submission import Student

_ENTRY = re.compile(
    r"(?P<prefix>.+?)_(?P<word>[^\d_]+)_(?P<time>\d{4}(?:-\d\d){5})"
    r"(?:(?P<receipt>\.txt)|_(?P<file>.+))"
)
_FIRST_LINE = re.compile(r"[^:\n]+: (?P<name>.*) \((?P<id>.+)\)$", re.MULTILINE)


def read(entries: Sequence[Entry]) -> list[Claim]:
    matches = _in_one_language(entries)
    if _may_be_other_names(list(matches.values())):
        return []

    # Both a title and a user's name may hold a `_`. The title is what all of the entries share.
    prefixes = [match["prefix"] for match in matches.values()]
    shared = os.path.commonprefix(prefixes)  # noqa: RUF071  # Letter by letter is what is meant.
    title_length = shared.rfind("_") + 1
    students = {prefix: Student(id=prefix[title_length:]) for prefix in prefixes}
    for entry, match in matches.items():
        if match["receipt"] and (student := _on_receipt(entry)):
            students[match["prefix"]] = student

    return [
        Claim(
            entry,
            match["prefix"],
            students[match["prefix"]],
            path=match["file"] or "",
            attempt=match["time"],
            is_work=not match["receipt"],
        )
        for entry, match in matches.items()
    ]


def _in_one_language(entries: Sequence[Entry]) -> dict[Entry, re.Match[str]]:
    """An export has one word for "attempt". Words that differ may be the students' names."""
    matches = {entry: match for entry in entries if (match := _ENTRY.fullmatch(name_of(entry)))}
    words = Counter(match["word"] for match in matches.values())
    commonest = max(words, key=lambda word: words[word], default=None)
    return {entry: match for entry, match in matches.items() if match["word"] == commonest}


def _may_be_other_names(matches: Sequence[re.Match[str]]) -> bool:
    """Would an attempt give way to a later one, with no receipt to show that it is an attempt?

    ``A3_sent_TIME_ann.hs`` and ``A3_sent_TIME_bob.hs`` are not two attempts of one student.
    """
    attempts = {(match["prefix"], match["time"]) for match in matches if match["word"] != "attempt"}
    with_receipts = {(match["prefix"], match["time"]) for match in matches if match["receipt"]}
    counts = Counter(prefix for prefix, _ in attempts)
    return any(counts[prefix] > 1 for prefix, _ in attempts - with_receipts)


def _on_receipt(entry: Entry) -> Student | None:
    with suppress(BadSubmission, OSError):  # The work can be marked without a name.
        if isinstance(entry, File) and (line := _FIRST_LINE.match(entry.text())):
            return Student(line["name"], line["id"])
    return None
