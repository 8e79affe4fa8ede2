"""Isolation, by bubblewrap: no network, the toolchain to read, and one folder to write."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

# Not all of /usr: a class's work may well be in /usr/src or /usr/local.
_SYSTEM = [
    *("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/nix/store"),
    *("/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec"),
]


def isolating(bwrap: str, toolchain: Sequence[str], scratch: Path, copy: Path) -> list[str]:
    """The words to put before a command.

    The copy is read-only, so that nothing can leave a link where this program will write next.
    """
    readable: list[str] = []
    for path in sorted([*_SYSTEM, *toolchain]):
        if not any(Path(path).is_relative_to(folder) for folder in readable):
            readable.append(path)
    return [
        *(bwrap, "--unshare-all", "--cap-drop", "ALL", "--die-with-parent"),
        *(word for path in readable for word in ("--ro-bind-try", path, path)),
        *("--proc", "/proc", "--dev", "/dev"),
        *("--bind", str(scratch), str(scratch), "--ro-bind", str(copy), str(copy)),
        *("--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"),
        *("--chdir", str(scratch), "--"),
    ]
