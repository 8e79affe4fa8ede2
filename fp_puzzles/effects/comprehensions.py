"""The function given to ``Logic.do`` must not read an iterator from outside more than once.

The second time, the iterator would seem empty, and the search would give too few answers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count, cycle
from types import FunctionType
from typing import Generic, TypeVar

from fp_puzzles.effects.blocks.contents import can_be_used_up
from fp_puzzles.effects.blocks.variables import inner_functions, names_in, names_read

A = TypeVar("A")

_COMMON = frozenset({int, str, range, list, tuple, dict, set, FunctionType})
"""Most variables have one of these types. None is an iterator, so they are passed over quickly."""

_GIVE_A_LIST = "Give it a list, or Logic.from_iterable(items), which keeps the items"


@dataclass(slots=True)
class Comprehension(Generic[A]):
    """Calls the function, once it has looked at the variables that it reads."""

    make: Callable[[], Iterable[A]]
    _last_iterators: dict[str, object] = field(default_factory=dict)

    def __call__(self) -> Iterable[A]:
        if isinstance(self.make, FunctionType):
            iterators = _iterators_from_outside(self.make)
            for name, iterator in iterators.items():
                if _is_read_for_each_item(name, self.make):
                    raise RuntimeError(
                        f"`{name}` is an iterator, which can be read only once, but this "
                        f"comprehension reads it for each item. {_GIVE_A_LIST}"
                    )
                if iterator is self._last_iterators.get(name):
                    raise RuntimeError(
                        f"this search runs again, but reads the same iterator as before, "
                        f"`{name}`, which has been used up. {_GIVE_A_LIST}"
                    )
            self._last_iterators = iterators
        return self.make()


def _iterators_from_outside(function: FunctionType) -> dict[str, object]:
    """Those in variables, and those in attributes such as ``self.rows``."""
    found = {}
    for name, value in _variables_from_outside(function).items():
        if type(value) in _COMMON:
            continue
        if _can_run_out(value):
            found[name] = value
        attributes = getattr(value, "__dict__", {})
        for attribute in attributes.keys() & names_in(function.__code__):
            if _can_run_out(attributes[attribute]):
                found[f"{name}.{attribute}"] = attributes[attribute]
    return found


def _variables_from_outside(function: FunctionType) -> dict[str, object]:
    code = function.__code__
    values = {name: function.__globals__.get(name) for name in names_read(code)}
    for n, cell in enumerate(function.__closure__ or ()):
        try:
            values[code.co_freevars[n]] = cell.cell_contents
        except ValueError:  # It has no value yet.
            continue
    return values


def _can_run_out(value: object) -> bool:
    return can_be_used_up(value) and not isinstance(value, (count, cycle))


def _is_read_for_each_item(name: str, function: FunctionType) -> bool:
    """Python makes an inner function of a comprehension, less what its first ``for`` loops over."""
    variable, _, attribute = name.partition(".")
    for inner in inner_functions(function.__code__):
        if variable in names_read(inner) and (not attribute or attribute in names_in(inner)):
            return True
    return False
