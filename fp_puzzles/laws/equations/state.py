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


def _states(source: draw.Source) -> draw.Strategy:
    """The kit's elements, odd ones and all. A subject's own may not suit it as states."""
    return source.elements if source.subject.elements is None else draw.NUMBERS


_STATE = draw.Draw(_states)

AnyState: TypeAlias = Annotated[int, _STATE]  # The types say `int`, as `Ops` does.
Update: TypeAlias = Annotated[Callable[[int], int], draw.function(_STATE)]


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
def put_get(m: Ops[F], s: AnyState) -> Sides[Of[F, int]]:
    return Sides(m.bind(m.put(s), const(m.get())), m.bind(m.put(s), const(m.pure(s))))


@in_python("put(s).bind(lambda _: put(t)) == put(t)")
@equation("put s >> put t == put t")
def put_put(m: Ops[F], s: AnyState, t: AnyState) -> Sides[Of[F, Unit]]:
    return Sides(m.bind(m.put(s), const(m.put(t))), m.put(t))


@in_python("get().bind(lambda s: get().map(lambda t: (s, t))) == get().map(lambda s: (s, s))")
@equation(r"get >>= (\s -> fmap (s,) get) == fmap (\s -> (s, s)) get")
def get_get(m: Ops[F]) -> Sides[Of[F, tuple[int, int]]]:
    twice = m.bind(m.get(), lambda s: m.map(m.get(), lambda t: (s, t)))
    return Sides(twice, m.map(m.get(), lambda s: (s, s)))


# Only `put` leads to an odd state, since the subject's containers and `observe` choose their own.
# So each of these laws starts with one.


@in_python(
    "put(s).bind(lambda _: modify(f)) == put(s).bind(lambda _: get().bind(lambda t: put(f(t))))"
)
@equation("put s >> modify f == put s >> get >>= (put . f)", view=either_unit, only_with="modify")
def modify_agrees(m: Ops[F], s: AnyState, f: Update) -> Sides[Of[F, Unit]]:
    by_hand = m.bind(m.get(), compose(m.put, f))
    return Sides(m.bind(m.put(s), const(m.modify(f))), m.bind(m.put(s), const(by_hand)))


@in_python("put(s).map(lambda _: t) == put(s).bind(lambda _: from_value(t))")
@equation("fmap (const t) (put s) == put s >> pure t", only_with="map")
def put_map(m: Ops[F], s: AnyState, t: AnyState) -> Sides[Of[F, int]]:
    return Sides(m.map(m.put(s), const(t)), m.bind(m.put(s), const(m.pure(t))))


@in_python("put(s).apply(get().map(lambda t: lambda _: t)) == put(s).bind(lambda _: get())")
@equation("put s <**> fmap const get == put s >> get", only_with="apply")
def put_apply(m: Ops[F], s: AnyState) -> Sides[Of[F, int]]:
    return Sides(m.apply(m.put(s), m.map(m.get(), const)), m.bind(m.put(s), const(m.get())))


STATE = Family(
    "State",
    [MONAD],
    ["get", "put"],
    [get_put, put_get, put_put, get_get, modify_agrees, put_map, put_apply],
)
