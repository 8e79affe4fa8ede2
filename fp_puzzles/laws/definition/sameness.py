"""``==``, except that exceptions compare by class and arguments, wherever they are.

>>> from returns.result import Failure
>>> Failure(ValueError("x")) == Failure(ValueError("x"))
False
>>> same(Failure(ValueError("x")), Failure(ValueError("x")))
True
>>> same(Failure(ValueError("x")), Failure(KeyError("x")))
False

Only a class knows what its ``==`` looks at, so the kit does not compare its parts for it. It copies
both values, with one exception standing for all that are alike, and has ``==`` compare the copies.
"""

from __future__ import annotations

import operator
import pickle
from collections import defaultdict
from collections.abc import Callable
from io import BytesIO
from types import FunctionType
from typing import Any, TypeAlias, TypeGuard

from fp_puzzles.laws.definition.references import parts_of
from fp_puzzles.laws.user_code import attempt

Equality: TypeAlias = Callable[[Any, Any], object]  # The values are the user's, of any type.


def same(left: object, right: object, eq: Equality = operator.eq) -> bool:
    """Are they equal by ``eq``, once exceptions that are alike are taken for one?"""
    if eq(left, right):
        return True
    return attempt(lambda: _same_but_for_exceptions(left, right, eq)).value_or(False)


def exceptions_in(value: object) -> list[BaseException]:
    """Those that ``same`` compares by class and arguments."""
    return _Contents(value).exceptions


def _same_but_for_exceptions(left: object, right: object, eq: Equality) -> bool:
    both = (left, right)
    contents = _Contents(both)
    stand_ins = {id(error): _first_alike(error, contents) for error in contents.exceptions}
    if all(stand_ins[id(error)] is error for error in contents.exceptions):
        return False
    left_copy, right_copy = _copy(both, contents.free_of_exceptions() | stand_ins)
    return bool(eq(left_copy, right_copy))


def _first_alike(error: BaseException, contents: _Contents) -> object:
    of_its_class = (other for other in contents.exceptions if type(other) is type(error))
    return next(other for other in of_its_class if same(other.args, error.args))


def _is_plain_exception(value: object) -> TypeGuard[BaseException]:
    """An exception whose class has an ``==`` of its own is compared by that."""
    return isinstance(value, BaseException) and type(value).__eq__ is object.__eq__


class _Contents:
    """Every object in a value, at any depth, and which objects hold it."""

    def __init__(self, value: object) -> None:
        self.exceptions: list[BaseException] = []
        self._by_id: dict[int, object] = {}
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        to_visit = [value]
        while to_visit:
            each = to_visit.pop()
            if id(each) in self._by_id:
                continue
            self._by_id[id(each)] = each
            if _is_plain_exception(each):
                self.exceptions.append(each)
            elif not isinstance(each, FunctionType):  # No `==` looks inside a function.
                for part in parts_of(each):
                    self._holders[id(part)].append(id(each))
                    to_visit.append(part)

    def free_of_exceptions(self) -> dict[int, object]:
        """By ``id``. These are not to be copied: a sentinel must stay the object that it is."""
        free = dict(self._by_id)
        to_remove = [id(error) for error in self.exceptions]
        while to_remove:
            key = to_remove.pop()
            if key in free:
                del free[key]
                to_remove += self._holders[key]
        return free


def _copy(both: tuple[object, object], stand_ins: dict[int, object]) -> tuple[object, object]:
    """A deep copy. An object whose ``id`` is in ``stand_ins`` is not copied, but replaced.

    ``deepcopy`` would not do, since an immutable class such as ``Failure`` gives itself back.
    """
    kept: list[object] = []

    class Writer(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            is_code = isinstance(value, type | FunctionType)  # A local class has no pickle.
            if id(value) not in stand_ins and not is_code:
                return None
            kept.append(stand_ins.get(id(value), value))
            return len(kept) - 1

    class Reader(pickle.Unpickler):
        def persistent_load(self, place: int) -> object:
            return kept[place]

    written = BytesIO()
    Writer(written).dump(both)
    written.seek(0)
    left, right = Reader(written).load()
    return left, right
