"""What was marked for one student, how, and what we wrote. Each is a JSON file in ``.records``."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fp_puzzles.compare.folder.files import BadFolder, write
from fp_puzzles.compare.intake.submission import Sources
from fp_puzzles.compare.reports.data import Row

VERSION = 3
RECORDS = ".records"


@dataclass
class Written:
    """A student's cells and feedback, as we wrote them. Whatever differs is the teacher's."""

    cells: Row = field(default_factory=dict)
    feedback: str = ""


@dataclass
class Record:
    """A record is saved before anything that it describes.

    Until the gradebook has caught up, ``replaces`` has what may still stand there.
    """

    number: int
    fingerprint: str
    used: list[str]
    unused: list[str]
    weights: dict[str, float]
    ghc: str
    isolated: bool | None
    feedback_file: str
    written: Written
    replaces: Written | None = None
    typed: list[str] = field(default_factory=list)  # The marks that the teacher has changed.
    earlier_cells: Row = field(default_factory=dict)  # Those of the work before this.
    migrated: bool = False  # If so, it has no fingerprint until the work has been checked again.

    def path(self, folder: Path) -> Path:
        return folder / RECORDS / f"{self.number}.json"

    def save(self, folder: Path) -> None:
        write(self.path(folder), json.dumps({"version": VERSION, **asdict(self)}, indent=1) + "\n")


def read_records(folder: Path) -> list[Record]:
    records = map(_read, (folder / RECORDS).glob("[0-9]*.json"))
    return sorted(records, key=lambda record: record.number)


def _read(path: Path) -> Record:
    try:
        fields = dict(json.loads(path.read_bytes()))
        if fields.pop("version") != VERSION:
            raise BadFolder(f"{path} is from a later version of fp-puzzles; use that version")
        fields["written"] = Written(**fields["written"])
        fields["replaces"] = fields["replaces"] and Written(**fields["replaces"])
        return Record(**fields)
    except (ValueError, KeyError, TypeError) as error:
        raise BadFolder(f"{path} is damaged. Delete it, and its row is kept as it is") from error


def fingerprint(work: Sources | Exception) -> str:
    """Of all that a mark depends on; or of the reason that the work could not be read."""
    text = str(work) if isinstance(work, Exception) else json.dumps(asdict(work), sort_keys=True)
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
