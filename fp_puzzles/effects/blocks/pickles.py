"""An object that keeps its data in C has no attributes to show it. So ``pickle`` is asked.

>>> from random import Random
>>> chance = Random(0)
>>> before = pickled(chance).data
>>> _ = chance.random()
>>> keeps_data_in_c(Random), pickled(chance).data == before
(True, False)
"""

from __future__ import annotations

from functools import partial
from io import BytesIO
from pickle import Pickler
from types import BuiltinFunctionType, SimpleNamespace
from typing import Any, NamedTuple

from fp_puzzles.effects.blocks.libraries import is_library

_ALL_IN_ATTRIBUTES = (partial, SimpleNamespace)


def keeps_data_in_c(cls: type) -> bool:
    """Data that can change, that is. An object with a hash of its own, such as a date, cannot."""
    its_hash: object = cls.__hash__
    if its_hash not in (None, object.__hash__):
        return False
    if issubclass(cls, _ALL_IN_ATTRIBUTES):
        return False
    makers = [vars(base).get("__new__") for base in cls.__mro__ if base is not object]
    return any(isinstance(maker, BuiltinFunctionType) for maker in makers)


class Pickled(NamedTuple):
    """``data`` is ``None`` if the object cannot be pickled, as a lock cannot."""

    data: bytes | None
    users_parts: list[object]


def pickled(value: object) -> Pickled:
    """The user's own objects and functions within it are only listed, to be watched as usual."""
    file = BytesIO()
    pickler = _Pickler(file, value)
    try:
        pickler.dump(value)
    except Exception:  # A class may refuse with any error that it likes.
        return Pickled(None, [])
    return Pickled(file.getvalue(), pickler.users_parts)


class _Pickler(Pickler):
    def __init__(self, file: BytesIO, whole: object) -> None:
        super().__init__(file)
        self._whole = whole
        self.users_parts: list[object] = []

    def reducer_override(self, part: Any) -> Any:  # noqa: ANN401
        """``pickle`` calls this to ask how to save a part. Of the user's, it saves the ``id``."""
        module = getattr(part, "__module__", None) or type(part).__module__
        if part is not self._whole and not is_library(module):
            self.users_parts.append(part)
            return int, (id(part),)
        if _is_a_column(part):
            return tuple, ([part.__array__()],)
        return NotImplemented


def _is_a_column(part: object) -> bool:
    """One of pandas' arrays. Its own pickle would have its caches, which change as it is read."""
    return any(base.__name__ == "ExtensionArray" for base in type(part).__mro__)
