"""One submission for each student of a class.

Entries are joined only under a platform's layout that all of them fit. In any doubt they stay
apart, and a remark says so: a student with two rows is noticed, and one with none is not.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from fp_puzzles.compare.intake.export import Entry, Folder, name_of, open_export
from fp_puzzles.compare.intake.files import MOST_FILES, BadSubmission, File
from fp_puzzles.compare.intake.layouts import READERS
from fp_puzzles.compare.intake.layouts.claim import Claim
from fp_puzzles.compare.intake.layouts.gradescope import METADATA
from fp_puzzles.compare.intake.names import is_project_file, may_be_haskell, without_suffix
from fp_puzzles.compare.intake.submission import Sources, Student, Submission, read_files

MOST_STUDENTS = 5_000

_ABOUT_THE_EXPORT = (METADATA, "index.html")
_AN_ID = re.compile(r"\d{3,}_")
_YEAR, _MONTH, _DAY = r"20\d\d", r"(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_DATES = (f"{_YEAR}_?{_MONTH}_?{_DAY}", f"{_DAY}{_MONTH}{_YEAR}", f"{_MONTH}{_DAY}{_YEAR}")
_A_DATE = re.compile(rf"({'|'.join(_DATES)})(\d{{4}}|\d{{6}})?(?!\d)")  # Perhaps with a time.


@dataclass(frozen=True)
class Roster:
    """The class in order of name, and ``remarks`` on how it was read, for the person who marks."""

    submissions: list[Submission]
    remarks: list[str]


@dataclass(frozen=True)
class _Layout:
    """What one platform makes of an export. ``strangers`` are the entries that it does not name."""

    platform: str
    claims: list[Claim]
    strangers: list[Entry]


@contextmanager
def open_roster(path: Path, leaving_out: Path | None = None) -> Iterator[Roster]:
    """The submissions can be read until the block ends."""
    with open_export(path, leaving_out) as entries:
        remarks = []
        if wrapper := _wrapper(entries, is_zipped=not path.is_dir()):
            entries = wrapper.entries()
            remarks.append(f"the class is taken to be inside its one folder, {wrapper.name}")
        roster = _roster(entries)
        if not roster.submissions:
            raise BadSubmission("it holds no submissions")
        if len(roster.submissions) > MOST_STUDENTS:
            raise BadSubmission(f"it holds over {MOST_STUDENTS:,} submissions; split it")
        yield Roster(_with_short_names(roster.submissions), remarks + roster.remarks)


def _wrapper(entries: Sequence[Entry], is_zipped: bool) -> Folder | None:
    """The one folder at the top, if it holds the class. Zipping a folder makes one such."""
    folder = entries[0] if len(entries) == 1 else None
    if not isinstance(folder, Folder) or _best_layout(entries):
        return None
    inside = folder.entries()
    if _best_layout(inside):
        return folder
    names = [name_of(entry) for entry in inside]
    is_project = "src" in names or any(map(is_project_file, names))
    is_zipped_class = is_zipped and len(inside) > 1 and not is_project
    return folder if is_zipped_class else None


def _best_layout(entries: Sequence[Entry]) -> _Layout | None:
    """That of the platform which leaves the fewest strangers, if any knows an entry."""
    layouts = []
    for platform, read in READERS.items():
        if claims := read(entries):
            claimed = {claim.entry for claim in claims}
            strangers = [entry for entry in _handed_in(entries) if entry not in claimed]
            layouts.append(_Layout(platform, claims, strangers))
    return min(layouts, key=lambda layout: len(layout.strangers), default=None)


def _handed_in(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if name_of(entry) not in _ABOUT_THE_EXPORT]


def _roster(entries: Sequence[Entry]) -> Roster:
    layout = _best_layout(entries)
    apart = [_alone(entry) for entry in _handed_in(entries)]
    plain = f"no platform's layout, so each entry is one student: {len(apart)} in all"
    if layout is None:
        return Roster(apart, [plain, *_doubt_about_one_folder(entries)])
    if doubt := _doubt_about(layout):
        return Roster(apart, [plain, doubt])

    by_student: dict[str, list[Claim]] = {}
    for claim in layout.claims:
        # In Canvas, one student's files may differ in their prefix: a late one has LATE.
        whose = claim.student.id if layout.platform == "Canvas" else claim.prefix
        by_student.setdefault(whose, []).append(claim)
    submissions, remarks = [], []
    for claims in by_student.values():
        if reason := _sign_of_two_students(claims):
            doubt = f"{claims[0].prefix} would have {reason}, so its entries are kept apart"
            submissions += [replace(_alone(claim.entry), notes=[doubt]) for claim in claims]
            remarks.append(doubt)
        else:
            submissions.append(_joined(claims))
    count = "1 student" if len(submissions) == 1 else f"{len(submissions)} students"
    return Roster(submissions, [f"{layout.platform}'s layout, with {count}", *remarks])


def _doubt_about_one_folder(entries: Sequence[Entry]) -> list[str]:
    match entries:
        case [Folder(name=name)]:
            return [f"all of {name} is taken as one student's; if it is the class, give it instead"]
        case _:
            return []


def _doubt_about(layout: _Layout) -> str | None:
    if layout.strangers:
        return (
            f"some entries are named as {layout.platform} names them, but "
            f"{name_of(layout.strangers[0])} is not, so none are joined. If this is an export of "
            f"{layout.platform}'s, take out what does not belong to it"
        )
    # hw_2024_4410001_ann.hs and hw_2024_4410003_bob.hs would be two files of a student "hw".
    name, *other_names = {claim.student.name for claim in layout.claims}
    is_a_title = name and not other_names and len(layout.claims) > 1
    if layout.platform == "Canvas" and is_a_title:
        return f"Canvas's layout would give every entry to {name}, so none are joined"
    return None


def _sign_of_two_students(claims: Sequence[Claim]) -> str | None:
    """One student would not hand in these files at once."""
    places = Counter((claim.attempt, claim.path) for claim in claims if claim.is_work)
    for (_, path), count in places.items():
        if count > 1:
            return f"two of {path or 'one folder'}"
    # In lab_101_4711_90210_A.hs, the group may be lab_101, and 90210 no part of the file's name.
    undated = [claim.path for claim in claims if not _A_DATE.match(claim.path)]
    numbers = {match[0] for path in undated if (match := _AN_ID.match(path))}
    if len(numbers) > 1:
        return "files that start with different ids"
    return None


def _alone(entry: Entry) -> Submission:
    path = "" if isinstance(entry, Folder) else name_of(entry)
    return _joined([Claim(entry, "", Student(), path)])


def _joined(claims: Sequence[Claim]) -> Submission:
    """One student's entries, or those of the last attempt."""
    attempts = sorted({claim.attempt for claim in claims})
    work = [claim for claim in claims if claim.is_work and claim.attempt == attempts[-1]]
    notes = []
    if len(attempts) > 1:
        notes.append(f"of {len(attempts)} attempts, the last was marked: {attempts[-1]}")
    return Submission(_row_name(claims), partial(_read, work), claims[0].student, notes)


def _row_name(claims: Sequence[Claim]) -> str:
    """That of its only entry, or of its only folder of work; or else what its entries share."""
    folders = [claim for claim in claims if claim.is_work and isinstance(claim.entry, Folder)]
    if len(folders) == 1:
        return f"{name_of(folders[0].entry)}/"
    if len(claims) == 1:
        return name_of(claims[0].entry)
    return f"{claims[0].prefix}/"


def _read(claims: Sequence[Claim]) -> Sources:
    files: list[File] = []
    for claim in claims:
        if isinstance(claim.entry, Folder):
            inside = islice(claim.entry.files(), MOST_FILES + 1)  # One more is refused.
            files += [replace(file, path=claim.path / file.path) for file in inside]
        else:
            name = claim.path or name_of(claim.entry)
            files.append(replace(claim.entry, path=PurePosixPath(name)))
    match claims:
        case [Claim(entry=File())] if may_be_haskell(files[0].path):
            return read_files(files, main=files[0])
        case [Claim(prefix="")]:
            return read_files(files, origin="class")
        case _:
            return read_files(files, origin="platform")


def _with_short_names(submissions: Sequence[Submission]) -> list[Submission]:
    """``ann.tar.gz``, ``ann.hs`` and ``ann/`` are ``ann``, unless that makes two students one."""

    def short(name: str) -> str:
        return without_suffix(name).removesuffix("/")

    uses = Counter(short(each.name) for each in submissions)
    by_name: dict[str, Submission] = {}
    for each in sorted(submissions, key=lambda each: each.name):
        name = short(each.name) if uses[short(each.name)] == 1 else each.name
        while name in by_name:  # A zip can hold one name twice.
            name += "_"
        by_name[name] = replace(each, name=name)
    return list(by_name.values())
