"""Eq, Ord and Hash: what ``set``, ``dict`` and ``sorted`` take for granted."""

from __future__ import annotations

from typing import Protocol, Self, TypeVar

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python, premise
from fp_puzzles.laws.definition.observer import as_compared
from fp_puzzles.laws.equations.prelude import (
    A,
    Value,
)


class Ordered(Protocol):
    def __lt__(self, other: Self, /) -> bool: ...
    def __le__(self, other: Self, /) -> bool: ...
    def __gt__(self, other: Self, /) -> bool: ...
    def __ge__(self, other: Self, /) -> bool: ...


T = TypeVar("T", bound=Ordered)


@in_python("x == x")
@equation("(x == x) == True", view=as_compared)
def reflexivity(x: Value[A]) -> Sides[bool]:
    return Sides(x == x, True)


@in_python("(x == y) == (y == x)")
@equation("(x == y) == (y == x)", view=as_compared)
def symmetry(x: Value[A], y: Value[A]) -> Sides[bool]:
    return Sides(bool(x == y), bool(y == x))


@premise("x == y == z", lambda x, y, z: x == y == z)
@in_python("x == z if x == y == z else True")
@equation("if x == y && y == z then x == z", view=as_compared)
def transitivity(x: Value[A], y: Value[A], z: Value[A]) -> Sides[bool]:
    return Sides(bool(x == z) if x == y == z else True, True)


@in_python("(x != y) == (not x == y)")
@equation("(x /= y) == not (x == y)", view=as_compared)
def negation(x: Value[A], y: Value[A]) -> Sides[bool]:
    """A subclass of a built-in type that defines __eq__ has to define __ne__ too."""
    equal = x == y
    return Sides(bool(x != y), not equal)


@in_python("[x < y, x == y, y < x].count(True) == 1")
@equation("length (filter id [x < y, x == y, y < x]) == 1", view=as_compared)
def trichotomy(x: Value[T], y: Value[T]) -> Sides[int]:
    """Exactly one is true. If two values may be neither equal nor in order, as sets are, the
    order is partial, and the class is no Ord.
    """
    return Sides(sum(map(bool, [x < y, x == y, y < x])), 1)


@premise("x < y < z", lambda x, y, z: x < y < z)
@in_python("x < z if x < y < z else True")
@equation("if x < y && y < z then x < z", view=as_compared)
def order_is_transitive(x: Value[T], y: Value[T], z: Value[T]) -> Sides[bool]:
    return Sides(bool(x < z) if x < y < z else True, True)


@premise("x == y", lambda x, y: x == y)
@in_python("(x < z, z < x) == (y < z, z < y) if x == y else True")
@equation("if x == y then (x < z, z < x) == (y < z, z < y)", view=as_compared)
def equals_sort_alike(x: Value[T], y: Value[T], z: Value[T]) -> Sides[tuple[bool, bool]]:
    twin = y if x == y else x
    return Sides((x < z, z < x), (twin < z, z < twin))


@in_python("(x <= y) == (x < y or x == y)")
@equation("(x <= y) == (x < y || x == y)", view=as_compared, only_with="__le__")
def at_most(x: Value[T], y: Value[T]) -> Sides[bool]:
    return Sides(bool(x <= y), bool(x < y or x == y))


@in_python("(x > y) == (y < x)")
@equation("(x > y) == (y < x)", view=as_compared)
def greater(x: Value[T], y: Value[T]) -> Sides[bool]:
    return Sides(bool(x > y), bool(y < x))


@in_python("(x >= y) == (y < x or x == y)")
@equation("(x >= y) == (y < x || x == y)", view=as_compared, only_with="__ge__")
def at_least(x: Value[T], y: Value[T]) -> Sides[bool]:
    return Sides(bool(x >= y), bool(y < x or x == y))


@premise("x == y", lambda x, y: x == y)
@in_python("hash(x) == hash(y) if x == y else True")
@equation("if x == y then hash x == hash y", view=as_compared)
def agrees_with_eq(x: Value[A], y: Value[A]) -> Sides[int]:
    """Otherwise a set keeps both, and a dict cannot find the one by the other."""
    return Sides(hash(x), hash(y if x == y else x))


EQ = Family("Eq", [], [], [reflexivity, symmetry, transitivity, negation], parametric=False)
ORD = Family(
    "Ord",
    [EQ],
    ["__lt__"],
    [trichotomy, order_is_transitive, equals_sort_alike, at_most, greater, at_least],
    parametric=False,
)
HASH = Family("Hash", [EQ], ["__hash__"], [agrees_with_eq], parametric=False)
