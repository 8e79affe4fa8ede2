"""GHC would refuse to compile a call with a wrong argument. Python can refuse to run it.

The package wraps the functions that it exports, so the port itself has no checks to read past.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, wraps
from inspect import signature
from types import GenericAlias, UnionType
from typing import ParamSpec, SupportsIndex, TypeVar, get_args, get_origin, get_type_hints

from fp_puzzles.sudoku.board import Board, Four
from fp_puzzles.sudoku.deriving import Constructor

P = ParamSpec("P")
R = TypeVar("R")

_hints: Callable[[object], dict[str, object]] = cache(get_type_hints)
_CONTAINERS = (Board, Four, Sequence)
_ACCEPTS: dict[object, object] = {int: SupportsIndex, Sequence: Collection}


def checked(function: Callable[P, R]) -> Callable[P, R]:
    """The same function, which first holds each argument to its annotation."""
    names = list(signature(function).parameters)

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        for name, value in [*zip(names, args, strict=False), *kwargs.items()]:
            _check(function.__name__, name, value, _hints(function).get(name, object))
        return function(*args, **kwargs)

    call.__module__ = __package__  # Where pickle will find it.
    return call


def check_fields(constructor: type) -> None:
    """From now on, a dataclass holds each field to its annotation as it is made."""
    make = vars(constructor)["__init__"]

    @wraps(make)
    def checked_make(self: object, *args: object, **kwargs: object) -> None:
        make(self, *args, **kwargs)
        for name in vars(constructor)["__match_args__"]:
            _check(constructor.__name__, name, getattr(self, name), _hints(constructor)[name])

    type.__setattr__(constructor, "__init__", checked_make)


def _check(owner: str, name: str, value: object, wanted: object) -> None:
    for misfit, place in _misfits(value, wanted):
        if misfit is value:
            found = f"it is {value!r:.80}"
        else:
            found = f"it holds {misfit!r:.80} in place of {_name(place)}"
        raise TypeError(f"{owner}: `{name}` must be {_name(wanted)}; {found}")


def _misfits(value: object, wanted: object) -> Iterator[tuple[object, object]]:
    """The value, or each part of it, that is not of its type; with that type."""
    cls = wanted if isinstance(wanted, UnionType) else get_origin(wanted) or wanted
    accepted = _ACCEPTS.get(cls, cls)
    if isinstance(accepted, type | UnionType) and not isinstance(value, accepted):
        yield value, wanted
    elif cls is Board and isinstance(value, Board):
        yield from _misfits(value.squares, GenericAlias(Four, GenericAlias(Four, get_args(wanted))))
    elif cls in _CONTAINERS and isinstance(value, Iterable):
        for element in value:
            yield from _misfits(element, get_args(wanted)[0])
    elif isinstance(value, Constructor) and not isinstance(value, Four | Board):
        for field in value.__match_args__:
            yield from _misfits(getattr(value, field), _hints(type(value))[field])


def _name(wanted: object) -> str:
    """A type as the source writes it."""
    if isinstance(wanted, UnionType):
        names = [getattr(part, "_data_type", part.__name__) for part in get_args(wanted)]
        return " | ".join(dict.fromkeys(names))
    name = getattr(wanted, "__name__", "")
    return f"{name}[{_name(get_args(wanted)[0])}]" if get_origin(wanted) in _CONTAINERS else name
