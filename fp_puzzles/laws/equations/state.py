"""State: a monad with one cell, which ``get`` reads and ``put`` overwrites."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.equations.prelude import compose, const
from fp_puzzles.typeclasses import Kind, Monad, Pure

M = TypeVar("M", bound=Monad[Any, Any])
S = TypeVar("S")

Get: TypeAlias = Callable[[], Kind[M, S, S]]
Put: TypeAlias = Callable[[S], Kind[M, None, S]]


@equation("get >>= put == pure ()")
def get_put(pure: Pure[M, S], get: Get[M, S], put: Put[S, M]) -> Sides[Kind[M, None, S]]:
    """Haskell's () is None here."""
    return Sides(get().bind(put), pure(None))


@equation("put s >> get == put s >> pure s")
def put_get(pure: Pure[M, S], get: Get[M, S], put: Put[S, M], s: S) -> Sides[Kind[M, S, S]]:
    return Sides(put(s).bind(const(get())), put(s).bind(const(pure(s))))


@equation("put s >> put t == put t")
def put_put(put: Put[S, M], s: S, t: S) -> Sides[Kind[M, None, S]]:
    return Sides(put(s).bind(const(put(t))), put(t))


@equation(r"get >>= (\s -> fmap (s,) get) == fmap (\s -> (s, s)) get")
def get_get(get: Get[M, S]) -> Sides[Kind[M, tuple[S, S], S]]:
    def again(s: S) -> Kind[M, tuple[S, S], S]:
        return get().map(lambda t: (s, t))

    def twice(s: S) -> tuple[S, S]:
        return s, s

    return Sides(get().bind(again), get().map(twice))


@equation("modify f == get >>= (put . f)")
def modify_agrees(
    get: Get[M, S],
    put: Put[S, M],
    modify: Callable[[Callable[[S], S]], Kind[M, None, S]],
    f: Callable[[S], S],
) -> Sides[Kind[M, None, S]]:
    return Sides(modify(f), get().bind(compose(put, f)))


STATE = Family(
    "State", [MONAD], ["get", "put", "modify"], [get_put, put_get, put_put, get_get, modify_agrees]
)
