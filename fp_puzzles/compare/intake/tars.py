"""The members of a tar archive, which is read in memory."""

from __future__ import annotations

import importlib
import io
import tarfile
from collections.abc import Iterator
from typing import IO

# How each kind of compressed data starts, and the module that reads it. Some builds of Python lack
# one, so it is imported only when it is needed.
_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}


def decompressed(content: bytes, most: int) -> bytes:
    """No more than ``most`` bytes of it. The name may mislead: a browser may have unpacked it."""
    for start, module in _COMPRESSIONS.items():
        if content.startswith(start):
            try:
                with importlib.import_module(module).open(io.BytesIO(content)) as stream:
                    return bytes(stream.read(most))
            except Exception as error:  # Each module has errors of its own.
                raise tarfile.ReadError(error) from error
    return content


def members(content: bytes) -> Iterator[tuple[tarfile.TarFile, tarfile.TarInfo]]:
    """Each with its archive. Raises ``TarError`` unless they lead up to the archive's end."""
    archive = tarfile.TarFile(fileobj=io.BytesIO(content), encoding="utf-8", errors="replace")
    for member in archive:
        if archive.offset <= member.offset:
            raise tarfile.ReadError("a size is negative")
        yield archive, member
    # At a damaged header, tarfile stops without a word. A sound archive ends in zeros.
    rest = content[archive.offset :]
    if not rest or rest.strip(b"\0"):
        raise tarfile.ReadError("it breaks off")


def open_member(archive: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    return archive.extractfile(member) or io.BytesIO()
