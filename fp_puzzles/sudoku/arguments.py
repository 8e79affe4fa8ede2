"""GHC would refuse to compile a call with a wrong argument. Python can refuse to run it.

``@checked`` and ``@checked_fields`` do that, so that the port's bodies have no checks to read past.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from inspect import signature
from types import UnionType
from typing import ParamSpec, SupportsIndex, TypeVar, get_args, get_origin, get_type_hints

P = ParamSpec("P")
R = TypeVar("R")
C = TypeVar("C", bound=type)

_ACCEPTS: dict[object, tuple[type, ...]] = {int: (int, SupportsIndex), Sequence: (Collection,)}


def checked(function: Callable[P, R]) -> Callable[P, R]:
    """The same function, which first checks each argument against its annotation."""
    return _checking(function, owner=function)


def checked_fields(constructor: C) -> C:
    """The same dataclass, which checks each field against its annotation as a value is made."""
    make = vars(constructor)["__init__"]
    type.__setattr__(constructor, "__init__", _checking(make, owner=constructor))
    return constructor


def _checking(function: Callable[P, R], owner: Callable[..., object]) -> Callable[P, R]:
    """``function``, checked against the annotations of ``owner``: itself, or its class."""

    @cache  # An annotation may name a class that is defined later, so it is read at the first call.
    def types() -> dict[str, _Type]:
        hints = get_type_hints(owner)
        return {name: _type_of(hints.get(name, object)) for name in signature(function).parameters}

    @cache
    def sure_classes() -> list[tuple[type, ...]]:
        return [wanted.sure_classes for wanted in types().values()]

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        if kwargs or not all(map(isinstance, args, sure_classes())):
            given = dict(zip(types(), args, strict=False)) | kwargs
            for name, wanted in types().items():
                if name in given:  # Python itself names a missing argument.
                    _check(owner.__name__, name, given[name], wanted)
        return function(*args, **kwargs)

    return call


def _check(owner: str, name: str, value: object, wanted: _Type) -> None:
    misfit = wanted.misfit(value)
    if misfit is None:
        return
    part, place = misfit
    if part is value:
        found = f"it is {value!r:.80}"
    else:
        found = f"it holds {part!r:.80} in place of {place.name}"
    raise TypeError(f"{owner}: `{name}` must be {wanted.name}; {found}")


@dataclass(frozen=True)
class _Type:
    """An annotation. A value's own fields were checked when it was made, but not its elements."""

    name: str
    classes: tuple[type, ...]
    element: _Type | None = None

    @property
    def sure_classes(self) -> tuple[type, ...]:
        """The classes whose values need no closer look."""
        return self.classes if self.element is None else ()

    def misfit(self, value: object) -> tuple[object, _Type] | None:
        """The value, or the first element, that is not of its type; with that type."""
        if not isinstance(value, self.classes):
            return value, self
        if self.element is None or not isinstance(value, Iterable):
            return None
        sure = self.element.sure_classes
        for element in value:
            if not isinstance(element, sure) and (misfit := self.element.misfit(element)):
                return misfit
        return None


def _type_of(hint: object) -> _Type:
    if isinstance(hint, UnionType):
        names = [getattr(cls, "_data_type", cls.__name__) for cls in get_args(hint)]
        return _Type(" | ".join(dict.fromkeys(names)), get_args(hint))
    cls = get_origin(hint) or hint
    if not isinstance(cls, type):  # A type variable.
        return _Type("A", (object,))
    classes = _ACCEPTS.get(cls, (cls,))
    if cls is not hint and issubclass(cls, Iterable):
        element = _type_of(get_args(hint)[0])
        return _Type(f"{cls.__name__}[{element.name}]", classes, element)
    return _Type(cls.__name__, classes)
