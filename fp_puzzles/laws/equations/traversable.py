"""Traversable: ``traverse`` visits each value once, in order, whatever the applicative.

The laws hold for all applicatives. They are tried with ones that fail, branch and keep a state.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Never, TypeAlias, TypeVar

from returns.converters import result_to_maybe
from returns.maybe import Maybe
from returns.primitives.hkt import dekind
from returns.result import Result

from fp_puzzles.effects import Compose, Const, Identity, Logic, State
from fp_puzzles.effects.functors import Layers, Nested
from fp_puzzles.laws.equation import Family, Observe, Sides, as_is, equation
from fp_puzzles.laws.equations.foldable import FOLDABLE
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.prelude import A, B, C, E, compose, cons, singleton
from fp_puzzles.typeclasses import Applicative, Concat, Kind, Pure, Traversable

D = TypeVar("D")
F = TypeVar("F", bound=Applicative[Any, Any])
G = TypeVar("G", bound=Applicative[Any, Any])
T = TypeVar("T", bound=Traversable[Any])

Of: TypeAlias = Kind[T, A, Never]


def inside(side: Identity[object] | Maybe[object], observe: Observe) -> object:
    """The view of a container inside an effect."""
    return side.map(observe)


def inside_both(side: Logic[State[int, object]], observe: Observe) -> object:
    """The view of a container inside two. Answers double with each value, so take only a few."""
    return [answer.map(observe).run(0) for answer in side.observe_many(8)]


@equation("traverse Identity x == Identity x", view=inside)
def identity(x: Of[T, A]) -> Sides[Kind[Identity[Any], Of[T, A], None]]:
    return Sides(x.traverse(Identity.from_value, Identity.from_value), Identity(x))


@equation("resultToMaybe (traverse r x) == traverse (resultToMaybe . r) x", view=inside)
def naturality(x: Of[T, A], r: Callable[[A], Result[B, E]]) -> Sides[Maybe[Of[T, B]]]:
    """traverse may use only map, apply and the pure that it is given, and not look at an effect."""

    def forgetful(a: A) -> Maybe[B]:
        return result_to_maybe(r(a))

    result = x.traverse(r, Result.from_value)
    maybe = x.traverse(forgetful, Maybe.from_value)
    return Sides(result_to_maybe(dekind(result)), dekind(maybe))


@equation(
    "getCompose (traverse (Compose . fmap q . p) x) == fmap (traverse q) (traverse p x)",
    view=inside_both,
)
def composition(
    x: Of[T, A],
    p: Callable[[A], Kind[F, B, E]],
    q: Callable[[B], Kind[G, C, D]],
    pure_p: Pure[F, E],
    pure_q: Pure[G, D],
) -> Sides[Nested[F, G, Of[T, C], D, E]]:
    """p branches and q keeps a state. Each side shows its first answers, run from the state 0."""

    def both(a: A) -> Compose[C, Layers[F, E, G, D]]:
        return Compose(p(a).map(q))

    def second_pass(y: Of[T, B]) -> Kind[G, Of[T, C], D]:
        return y.traverse(q, pure_q)

    pure: Pure[Compose[Any, Any], Layers[F, E, G, D]] = Compose.of(pure_p, pure_q).from_value
    one_pass = x.traverse(both, pure)
    return Sides(dekind(one_pass).get(), x.traverse(p, pure_p).map(second_pass))


@equation("traverse (Identity . f) x == Identity (fmap f x)", view=inside)
def agrees_with_map(x: Of[T, A], f: Callable[[A], B]) -> Sides[Kind[Identity[Any], Of[T, B], None]]:
    return Sides(
        x.traverse(compose(Identity.from_value, f), Identity.from_value), Identity(x.map(f))
    )


@equation("getConst (traverse (Const . (: [])) x) == foldMap (: []) x", view=as_is)
def agrees_with_fold_map(x: Of[T, A]) -> Sides[Concat[A]]:
    """Effects must run in the order of foldr. In x.apply(fs), those of x come first."""

    def record(a: A) -> Const[A, Concat[A]]:
        return Const(singleton(a))

    nil: Concat[A] = Concat.empty()
    pure: Pure[Const[Any, Any], Concat[A]] = Const.of(type(nil)).from_value
    recorded = x.traverse(record, pure)
    return Sides(dekind(recorded).value, x.foldr(cons, nil))


TRAVERSABLE = Family(
    "Traversable",
    [FUNCTOR, FOLDABLE],
    ["traverse"],
    [identity, naturality, composition, agrees_with_map, agrees_with_fold_map],
)
