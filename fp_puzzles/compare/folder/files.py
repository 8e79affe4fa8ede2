"""Write a file whole or not at all, so that a run may be killed at any point."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class BadFolder(Exception):
    """An ``--out`` folder that cannot be written, or gone on with. The text names the file."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Two runs in one folder would each take the other's cells for the teacher's."""
    import fcntl  # Windows has none, and is refused before this.

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network drives have no locks.
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise BadFolder(f"another run is using {folder}; let it end, or stop it") from None
        yield
    finally:
        os.close(descriptor)


def write(path: Path, text: str) -> None:
    unfinished = path.with_name(f".fp-puzzles-{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(text, "utf-8")
        unfinished.replace(path)
    except OSError as error:
        raise BadFolder(
            f"cannot write {path}: {error.strerror}. Mend that, and go on with --resume"
        ) from error
    finally:
        with suppress(OSError):
            unfinished.unlink()
