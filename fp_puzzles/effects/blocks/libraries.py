"""Which code is the user's, and which is a library's.

The user's code may keep a part of a search anywhere, so all that it reads is watched. A library's
own variables and caches change as it works, and are not.
"""

from __future__ import annotations

import sys
import sysconfig
from functools import cache
from pathlib import Path

_OURS = __name__.partition(".")[0]
_FOLDERS_OF_PACKAGES = frozenset({"site-packages", "dist-packages"})

_packages_with_a_block: set[str] = set()


def note_a_block_in(module: str | None) -> None:
    """A package that defines a block is the user's, even if it has been installed."""
    if _package(module) != _OURS:
        _packages_with_a_block.add(_package(module))


def is_library(module: str | None) -> bool:
    """Whether the module with this name is Python's own, or has been installed.

    >>> is_library("collections.abc"), is_library("returns.maybe"), is_library("__main__")
    (True, True, False)
    """
    package = _package(module)
    return package not in _packages_with_a_block and _is_installed(package)


def _package(module: str | None) -> str:
    return (module or "").partition(".")[0]


@cache
def _is_installed(package: str) -> bool:
    if package == "__main__":
        return False
    if package == _OURS:
        return True
    file = getattr(sys.modules.get(package), "__file__", None)
    if file is None:  # It is built into Python, or was made as the program ran.
        return package in sys.stdlib_module_names
    path = Path(file)
    if _FOLDERS_OF_PACKAGES.intersection(path.parts):
        return True
    return path.is_relative_to(sysconfig.get_path("stdlib"))


def is_private_cache(attribute: str, value: object) -> bool:
    """For an object of a library's class. A ``Path`` works out its ``_str`` when first asked."""
    if not attribute.startswith("_"):
        return False
    return value is None or "cache" in attribute
