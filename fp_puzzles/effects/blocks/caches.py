"""What may change during a search: a cache or a log, on which no answer depends.

Python has no mark for one, so we go by its name, and by who uses it.
"""

from __future__ import annotations

import inspect
import re
from functools import cached_property, lru_cache

_CACHE_OR_LOG = re.compile(r"cache|memo(?!ry)|(^|_)log(ger)?($|_)", re.IGNORECASE)


@lru_cache(maxsize=1024)
def names_a_cache(name: str) -> bool:
    """Whether a name says that it is a cache or a log.

    >>> list(filter(names_a_cache, ["_cache", "memo", "call_log", "memory", "catalog"]))
    ['_cache', 'memo', 'call_log']
    """
    return _CACHE_OR_LOG.search(name) is not None


def is_cache_attribute(cls: type, name: str, value: object) -> bool:
    if names_a_cache(name):
        return True
    if not name.startswith("_"):
        return False
    if value is None:  # It may be worked out when it is first needed.
        return True
    return isinstance(value, dict) and _has_one_user(cls, name)


@lru_cache(maxsize=1024)
def _has_one_user(cls: type, attribute: str) -> bool:
    """A cache is filled and read in one method. A search's state is used in several, or a block."""
    users = []
    for base in cls.__mro__:
        for name, member in vars(base).items():
            function = inspect.unwrap(member) if inspect.isfunction(member) else member
            if isinstance(member, property):
                function = member.fget
            if name == "__init__" or not inspect.isfunction(function):
                continue
            if attribute in function.__code__.co_names:
                users.append(function)
    return len(users) == 1 and not inspect.isgeneratorfunction(users[0])


@lru_cache(maxsize=1024)
def cached_properties(cls: type) -> list[str]:
    members = [member for base in cls.__mro__ for member in vars(base).items()]
    return [name for name, member in members if isinstance(member, cached_property)]
