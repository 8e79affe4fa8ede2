"""Records for the rows of a folder of version 1 or 2, which kept none.

All that tells what we wrote there is the feedback. What it does not confirm may be the teacher's.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fp_puzzles.compare.folder.feedback import LONGEST_NAME, FeedbackFiles, names_in
from fp_puzzles.compare.folder.files import BadFolder
from fp_puzzles.compare.folder.gradebook import plain
from fp_puzzles.compare.folder.record import Record, Written
from fp_puzzles.compare.folder.weights import require_same_items, require_same_worth
from fp_puzzles.compare.reports.data import Row
from fp_puzzles.compare.reports.report import NOT_WRITTEN, rounded
from fp_puzzles.compare.scheme import MARKS
from fp_puzzles.decoding import decode

_TAKEN_AS_OURS = ("submission", "status", "maximum", "ghc", "name", "id")
_HEADLINE = re.compile(
    r"^(?P<submission>.*): (?:not marked|(?:pass, |fail, )?(?P<marks>[\d.]+) of [\d.]+ marks.*)$",
    re.MULTILINE,
)
_ITEM = re.compile(
    rf"^  (?P<item>{'|'.join(MARKS)}) +(?P<score>[\d.]+)/(?P<weight>[\d.]+) ", re.MULTILINE
)


@dataclass(frozen=True)
class OldFeedback:
    file: str
    text: str
    marks: str


def records_for(
    rows: Sequence[Row],
    feedback: Mapping[str, OldFeedback],
    weights: Mapping[str, float],
    numbers: Iterator[int],
) -> list[Record]:
    unclaimed = dict(feedback)
    records = []
    for row in rows:
        own = unclaimed.pop(plain(row["submission"]), None)
        record = Record(
            number=next(numbers),
            fingerprint="",
            used=[],
            unused=[],
            weights=dict(weights),
            ghc=row["ghc"],
            isolated=None,
            feedback_file=own.file if own else "",
            written=_what_we_wrote(row, own),
            migrated=True,
        )
        records.append(record)
    return records


def old_feedback(folder: Path) -> dict[str, OldFeedback]:
    """Each file that has a headline, and the name that went with it; under its plain submission."""
    found = {}
    for name in sorted(names_in(folder)):
        path = FeedbackFiles(folder).path(name)
        if name.endswith(".txt") and path.is_file():
            text = decode(path.read_bytes()).replace("\r\n", "\n")
            headline = _HEADLINE.search(text)
            if headline and _is_named_for(name, headline["submission"]):
                marks = headline["marks"] or ""
                found[plain(headline["submission"])] = OldFeedback(name, text, marks)
    return found


def _is_named_for(file: str, student: str) -> bool:
    """As those versions named it."""
    kept = re.sub(r"[^\w .,()@+'-]", "_", student).lstrip("._ -").rstrip("_ ") or "student"
    stem = kept.encode()[-LONGEST_NAME:].decode(errors="ignore")
    return re.fullmatch(r"(-\d+)?\.txt", file.removeprefix(stem)) is not None


def _what_we_wrote(row: Row, feedback: OldFeedback | None) -> Written:
    cells = {column: row[column] for column in _TAKEN_AS_OURS}
    if feedback is None:
        return Written(cells)
    cells["marks"] = feedback.marks
    cells |= {line["item"]: line["score"] for line in _ITEM.finditer(feedback.text)}
    for column in "problems", "differences":
        if all(_is_in(sentence, feedback.text) for sentence in row[column].split("; ")):
            cells[column] = row[column]
    # Only the feedback of work that was not marked can be made again from its row.
    reason = row["problems"].replace("not marked:", "not marked", 1)
    remade = f"{plain(row['submission'])}: {reason} Checked with GHC {row['ghc']}."
    is_untouched = _squeezed(remade) == _squeezed(feedback.text)
    return Written(cells, feedback.text if is_untouched else "")


def confirms(new: Row, old: Row) -> bool:
    """Whether the work as it is now earns an old row, which may then stand with its feedback."""
    columns = ["submission", "marks", *MARKS]
    return all(plain(new[column]) == plain(old[column]) for column in columns)


def _is_in(sentence: str, feedback: str) -> bool:
    gist = sentence.removeprefix("not marked: ").removesuffix(NOT_WRITTEN)
    return _squeezed(gist) in _squeezed(feedback)


def _squeezed(text: str) -> str:
    """Feedback is wrapped, and a cell is not."""
    return "".join(text.split())


def require_same_weights(
    gradebook: Path,
    rows: Iterable[Row],
    feedback: Mapping[str, OldFeedback],
    weights: Mapping[str, float],
) -> None:
    """A row has its items and their sum. Only its feedback has each weight."""
    marked = [row for row in rows if row["marks"] and row["status"] in ("pass", "fail")]
    for row in marked:
        require_same_items(gradebook, row, [item for item in MARKS if row[item]], weights)
        maximum = str(rounded(sum(weights.values())))
        if plain(row["maximum"]) != maximum:
            raise BadFolder(
                f"{gradebook} has other weights: it is out of {row['maximum']}, and this run is "
                f"out of {maximum}. Give the same --weight as before, or another --out"
            )
    names = [plain(row["submission"]) for row in marked]
    present = [feedback[name] for name in names if name in feedback]
    if marked and not present:
        raise BadFolder(
            f"cannot tell the earlier weights, since the feedback of {marked[0]['submission']} "
            "is gone; put it back"
        )
    for each in present[:1]:
        earlier = {line["item"]: float(line["weight"]) for line in _ITEM.finditer(each.text)}
        require_same_worth(gradebook.with_name(each.file), earlier, weights)
