"""Gradescope: a folder for each submission, and ``submission_metadata.yml``, which says whose.

submission_4711:
  :submitters:
  - :name: Jane Doe
    :sid: '123'
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import yaml

from fp_puzzles.compare.intake.export import Entry, Folder, name_of
from fp_puzzles.compare.intake.files import BadSubmission, File
from fp_puzzles.compare.intake.layouts.claim import Claim
from fp_puzzles.compare.intake.submission import Student

METADATA = "submission_metadata.yml"
_MOST_BYTES = 200_000_000  # It holds the autograder's output for each attempt.
_AS_TEXT = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # These leave the id 007 as it is.


def read(entries: Sequence[Entry]) -> list[Claim]:
    """A submission that is listed, but has no entry, is claimed as an empty folder."""
    by_name = {name_of(entry): entry for entry in entries}
    metadata = by_name.get(METADATA)
    if not isinstance(metadata, File):
        return []
    return [
        Claim(by_name.get(name, _empty_folder(name)), name, _student(details), path="")
        for name, details in _submissions(metadata).items()
    ]


def _empty_folder(name: str) -> Folder:
    return Folder(name, list, list)


def _submissions(metadata: File) -> Mapping[str, object]:
    try:
        submissions = yaml.load(metadata.read(_MOST_BYTES), _AS_TEXT)
    except yaml.YAMLError as error:
        problem = " ".join(str(error).split())
        raise BadSubmission(f"{METADATA} is damaged ({problem}); export it again") from error
    return submissions if isinstance(submissions, dict) else {}


def _student(details: object) -> Student:
    """A group's names and ids are each joined by semicolons."""
    match details:
        case {":submitters": [*submitters]}:
            people = [person for person in submitters if isinstance(person, dict)]
            names = [str(person.get(":name", "")) for person in people]
            ids = [str(person.get(":sid", "")) for person in people]
            return Student("; ".join(names), "; ".join(ids) if any(ids) else "")
        case _:
            return Student()
