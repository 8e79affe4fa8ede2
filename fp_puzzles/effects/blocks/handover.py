"""A chosen list or function, exchanged for the replay's own.

    bins = [[], []]
    chosen = yield from Logic.from_iterable(bins).step()
    chosen.append(item)

The step's answers are the lists of the generator that made the step. A replay has made lists of
its own, their *twins*. Run from the top, ``chosen`` would be in ``bins``, so it gets the twin.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable, Iterator, MappingView
from copy import copy
from dataclasses import dataclass
from functools import partial
from types import BuiltinMethodType, CellType, FunctionType, MethodType
from typing import Any, TypeVar

from fp_puzzles.effects.blocks import refusals
from fp_puzzles.effects.blocks.body import Body
from fp_puzzles.effects.blocks.contents import (
    MISSING,
    contents,
    follow,
    is_code,
    is_plain,
    parts,
    references,
)
from fp_puzzles.effects.blocks.twins import Place
from fp_puzzles.effects.blocks.variables import quoted, uses_is, variables
from fp_puzzles.typeclasses.misuse import class_name

A = TypeVar("A")

_QUICK_LOOK = 300
"""How many items are looked through for a step with one answer. Its block may never replay. If it
does, and needed a twin from beyond these, the witness refuses it."""


def quick_handover(body: Body, arguments: tuple[object, ...], answer: object) -> Handover | None:
    """For a step with one answer. With no replay yet, any object may be the block's own."""
    with_plain = uses_is(body.code)
    if is_plain(answer) and not with_plain:
        return None
    places = []
    for variable, value in variables(body).items():
        if any(value is argument for argument in arguments):  # Each replay is given it.
            continue
        for part, path in parts(value, with_plain=with_plain, most=_QUICK_LOOK):
            places.append(Place(part, variable, path))
    return Holdings(body, places).handover(answer, most=_QUICK_LOOK)


class Holdings:
    """The objects that a paused block may have made, and where each one is."""

    __slots__ = ("_body", "_places", "_uses_is")

    def __init__(self, body: Body, places: list[Place]) -> None:
        self._body = body
        self._uses_is = uses_is(body.code)  # Only `is` can tell a plain value from its twin.
        self._places: dict[int, list[Place]] = {}
        for place in places:
            self._places.setdefault(id(place.part), []).append(place)

    def handover(self, answer: object, most: float = math.inf) -> Handover | None:
        """``None`` if no part of the answer is held here, so that any replay may be sent it."""
        if is_plain(answer) and not self._uses_is:
            return None
        if not self._places and not _cells(self._body):
            return None
        inside = [part for part, _ in parts(answer, with_plain=self._uses_is, most=most)]
        places = [place for part in inside for place in self._places.get(id(part), ())]
        has_function = any(type(part) is FunctionType for part in inside)
        cells = _cells(self._body) if has_function else []
        if not places and not cells:
            return None
        return Handover(inside, places, cells)

    def state_for(self, replay: Body, state: object) -> object:
        """A state into which the block has put its own objects gets the replay's too."""
        handover = self.handover(state)
        return state if handover is None else handover.with_twins(replay, is_choice=False)


@dataclass(slots=True)
class Handover:
    """An answer that the block may have made, in whole or in part."""

    parts: list[object]  # The answer, and then what is within it.
    places: list[Place]
    cells: list[CellType]

    def answer_for(self, replay: Body) -> object:
        """The answer, as the replay's own step would have given it."""
        return self.with_twins(replay, is_choice=True)

    def with_twins(self, replay: Body, *, is_choice: bool) -> object:
        answer = self.parts[0]
        twins = self._twins(replay, is_choice)
        if not twins:
            self.places = []  # Each came from outside the block, so no replay need look again.
            return answer
        for part in reversed(self.parts):  # From the inside out.
            if id(part) not in twins and _holds_any(part, twins):
                twins[id(part)] = _rebuilt(part, twins)
                if twins[id(part)] is MISSING:
                    raise refusals.cannot_hand_over(replay, class_name(part))
        return twins.get(id(answer), answer)

    def _twins(self, replay: Body, is_choice: bool) -> dict[int, object]:
        """The replay's own objects, each under the ``id`` of the one in whose place it is."""
        twins: dict[int, object] = {}
        if self.cells:
            twins.update(zip(map(id, self.cells), _cells(replay), strict=True))
        now = variables(replay) if self.places else {}
        for part, variable, path in self.places:
            twin = follow(path, now.get(variable))
            if twin is part:
                continue
            if is_choice and _equals_only_itself(part):
                raise refusals.made_anew(replay, quoted(variable))
            if twin is not MISSING:
                twins[id(part)] = twin
        return twins


def _cells(body: Body) -> list[CellType]:
    """Where a block keeps the variables that its lambdas read."""
    return [held for held in body.everything_held() if isinstance(held, CellType)]


def _equals_only_itself(value: object) -> bool:
    if is_plain(value) or is_code(value):
        return False
    return type(value).__eq__ is object.__eq__


def _holds_any(value: object, twins: dict[int, object]) -> bool:
    held = list(references(value).values())
    if isinstance(value, FunctionType):
        held += value.__closure__ or ()
    return any(id(item) in twins for item in held)


def _rebuilt(value: object, twins: dict[int, Any]) -> object:
    """A copy of something that the step made, which holds the twins; or else ``MISSING``."""

    def exchanged(items: Iterable[A]) -> list[A]:
        return [twins.get(id(item), item) for item in items]

    match value:
        case FunctionType():
            cells = tuple(exchanged(value.__closure__ or ()))
            function = FunctionType(value.__code__, value.__globals__, closure=cells)
            function.__defaults__ = tuple(exchanged(value.__defaults__ or ()))
            keywords = value.__kwdefaults__ or {}
            function.__kwdefaults__ = dict(zip(keywords, exchanged(keywords.values()), strict=True))
            return function
        case MethodType() | BuiltinMethodType():
            return getattr(twins[id(value.__self__)], value.__name__)
        case tuple():
            return tuple.__new__(type(value), exchanged(value))
        case deque():
            return deque(exchanged(value), value.maxlen)
        case list() | set() | frozenset():
            return type(value)(exchanged(value))
        case dict():
            mapping = copy(value)
            mapping.clear()
            for key, item in zip(exchanged(value), exchanged(value.values()), strict=True):
                mapping[key] = item
            return mapping
        case partial() | MappingView() | Iterator():
            return MISSING
        case _:
            instance = copy(value)
            for name, item in contents(value).items():
                object.__setattr__(instance, str(name), twins.get(id(item), item))
            return instance
