"""State: a monad with one cell, which ``get`` reads and ``put`` overwrites."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, TypeAlias

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.definition.observer import Observer
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.equations.prelude import (
    F,
    Of,
    Ops,
    compose,
    const,
)

Unit: TypeAlias = tuple[()] | None
Number: TypeAlias = Annotated[int, draw.NUMBERS]
Update: TypeAlias = Annotated[Callable[[int], int], draw.function(draw.NUMBERS)]


def either_unit(side: object, observe: Observer) -> object:
    """The view of a side whose value is Haskell's ``()``, which may be ``()`` or ``None``."""
    return observe(observe.subject.operations.map(side, lambda a: None if a == () else a))


@in_python("get().bind(put) == from_value(None)")
@equation("get >>= put == pure ()", view=either_unit)
def get_put(m: Ops[F]) -> Sides[Of[F, Unit]]:
    """put gives () or None."""
    return Sides(m.bind(m.get(), m.put), m.pure(None))


@in_python("put(s).bind(lambda _: get()) == put(s).bind(lambda _: from_value(s))")
@equation("put s >> get == put s >> pure s")
def put_get(m: Ops[F], s: Number) -> Sides[Of[F, int]]:
    return Sides(m.bind(m.put(s), const(m.get())), m.bind(m.put(s), const(m.pure(s))))


@in_python("put(s).bind(lambda _: put(t)) == put(t)")
@equation("put s >> put t == put t")
def put_put(m: Ops[F], s: Number, t: Number) -> Sides[Of[F, Unit]]:
    return Sides(m.bind(m.put(s), const(m.put(t))), m.put(t))


@in_python("get().bind(lambda s: get().map(lambda t: (s, t))) == get().map(lambda s: (s, s))")
@equation(r"get >>= (\s -> fmap (s,) get) == fmap (\s -> (s, s)) get")
def get_get(m: Ops[F]) -> Sides[Of[F, tuple[int, int]]]:
    twice = m.bind(m.get(), lambda s: m.map(m.get(), lambda t: (s, t)))
    return Sides(twice, m.map(m.get(), lambda s: (s, s)))


@in_python("modify(f) == get().bind(lambda s: put(f(s)))")
@equation("modify f == get >>= (put . f)", view=either_unit, only_with="modify")
def modify_agrees(m: Ops[F], f: Update) -> Sides[Of[F, Unit]]:
    return Sides(m.modify(f), m.bind(m.get(), compose(m.put, f)))


STATE = Family(
    "State", [MONAD], ["get", "put"], [get_put, put_get, put_put, get_get, modify_agrees]
)
