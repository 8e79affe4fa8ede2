"""Isolation, by bubblewrap: no network, the toolchain to read, and one folder to write."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

# Not all of /usr: a class's work may well be in /usr/src or /usr/local.
_SYSTEM = [
    *("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/nix/store"),
    *("/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec"),
]
_APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")


def cure() -> str:
    """What would make bubblewrap work on this system."""
    if sys.platform != "linux":
        return "Bubblewrap needs Linux: mark in a Linux virtual machine"
    if shutil.which("bwrap") is None:
        return "Install it, with 'apt-get install bubblewrap' or 'dnf install bubblewrap'"
    if _APPARMOR.exists() and _APPARMOR.read_text().strip() == "1":  # As on Ubuntu 24.04.
        return (
            "AppArmor blocks it: give bwrap a profile that allows userns, or until the next boot "
            "run 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'"
        )
    return (
        "It needs user namespaces: turn them on (user.max_user_namespaces in sysctl), or if this "
        "is a container, start it with --privileged or mark outside it"
    )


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
