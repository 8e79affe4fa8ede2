"""What a file's name says that it is."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

HASKELL_SUFFIX = re.compile(r"\.(l?hs)(\.l?hs)?(\.txt)?$", re.IGNORECASE)

_ZIP = re.compile(r"(?i)\.zip$")
# A second upload or download of a.tar.gz is called a.tar-1.gz or a.tar (1).gz.
_TAR = re.compile(r"(?i)\.(tar|tgz|tbz2?|txz|tar[\d ()-]*\.(gz|bz2|xz))$")
_ANY_ARCHIVE = re.compile(
    r"""\.( zipx? | tar | t?gz | gzip | t?bz2? | bzip2 | t?xz | t?zst | t?lz | lz4 | lzma | lzo | br
          | z | 7z | 7zip | rar | ace | alz | arj | cab | cpio | egg | lha | lzh | sitx? | xar | jar
          | dmg | iso | z01 | (7z|zip)\.001
          ) (\.txt)? $""",
    re.IGNORECASE | re.VERBOSE,
)
_CLUTTER = ("dist", "dist-newstyle", "__MACOSX", "Thumbs.db", "desktop.ini")


def is_zip(name: str) -> bool:
    return _ZIP.search(name) is not None


def is_tar(name: str) -> bool:
    return _TAR.search(name) is not None


def is_archive(name: str) -> bool:
    """Of any kind, even one that we cannot open."""
    return _ANY_ARCHIVE.search(name) is not None


def is_project_file(name: str) -> bool:
    return name.endswith(".cabal") or name == "package.yaml"


def may_be_haskell(path: PurePosixPath) -> bool:
    """Is it named as Haskell, or as no language at all?"""
    return path.suffix.lower() in ("", ".txt") or HASKELL_SUFFIX.search(path.name) is not None


def is_clutter(name: str) -> bool:
    """Is this hidden, or made by a build tool or a file manager?"""
    return name.startswith(".") or name in _CLUTTER


def without_suffix(name: str) -> str:
    """Without that of Haskell, a zip or a tar.

    >>> without_suffix("ann.tar.gz")
    'ann'
    """
    for suffix in (HASKELL_SUFFIX, _ZIP, _TAR):
        name = suffix.sub("", name)
    return name
