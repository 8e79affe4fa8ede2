"""Traversable: ``traverse`` visits each value once, in order, whatever the applicative.

The laws hold for all applicatives. They are tried with ones that fail, that keep a state, and that
branch, both lazily and eagerly.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar

from hypothesis import strategies as st
from returns.converters import result_to_maybe
from returns.maybe import Maybe
from returns.primitives.hkt import dekind
from returns.result import Failure, Result, Success

from fp_puzzles.effects import Compose, Const, Identity, Logic, State
from fp_puzzles.effects.functors import Layers, Nested
from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.definition.observer import Observer, as_is
from fp_puzzles.laws.equations.eager_list import MOST_ANSWERS, EagerList
from fp_puzzles.laws.equations.foldable import FOLDABLE
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    C,
    E,
    F,
    Fn,
    Of,
    Ops,
    compose,
    singleton,
    to_tuple,
)
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.strategies import outcomes, states
from fp_puzzles.typeclasses import Applicative, Concat, Kind, Pure

D = TypeVar("D")
P = TypeVar("P", bound=Applicative[Any, Any])
Q = TypeVar("Q", bound=Applicative[Any, Any])

_results = draw.Draw(lambda source: source.elements.map(Success) | source.elements.map(Failure))

# A lazy search finishes each branch before it starts the next, and so hides what branches share.
_BRANCHING: list[type[Logic[object]] | type[EagerList[object]]] = [Logic, EagerList]
_branching = st.shared(st.sampled_from(_BRANCHING), key="the applicative that branches")


def _some_answers(source: draw.Source) -> draw.Strategy:
    """They never fail, for a late failure would try every branch."""
    answers = st.lists(source.elements, min_size=1, max_size=2)
    return st.builds(lambda cls, some: cls.from_iterable(some), _branching, answers)


def _show_answers(search: Logic[object] | EagerList[object], _: draw.Show) -> str:
    return show(list(search) if isinstance(search, Logic) else search)


_searches = draw.Draw(_some_answers, text=_show_answers)
_pure_of_searches = draw.Draw(
    lambda _: _branching.map(lambda cls: cls.from_value), text=None, fixed=True
)
_steps = draw.Draw(
    lambda source: states(source.elements), text=lambda step, _: show(outcomes(step))
)

MayFail: TypeAlias = Annotated[Callable[[A], Result[B, E]], draw.function(_results)]


def inside(side: Identity[object] | Maybe[object], observe: Observer) -> object:
    """The view of a container inside an effect."""
    return side.map(observe)


def inside_both(
    side: Logic[State[int, object]] | EagerList[State[int, object]], observe: Observer
) -> object:
    """The view of a container inside two. Answers double with each value, so take only a few."""
    return [answer.map(observe).run(0) for answer in side.observe_many(MOST_ANSWERS)]


@in_python("x.traverse(Identity, Identity) == Identity(x)")
@equation("traverse Identity x == Identity x", view=inside)
def identity(m: Ops[F], x: Of[F, A]) -> Sides[Kind[Identity[Any], Of[F, A], None]]:
    return Sides(m.traverse(x, Identity.from_value, Identity.from_value), Identity(x))


@in_python(
    "result_to_maybe(x.traverse(r, Success)) == x.traverse(lambda a: result_to_maybe(r(a)), Some)"
)
@equation("resultToMaybe (traverse r x) == traverse (resultToMaybe . r) x", view=inside)
def naturality(m: Ops[F], x: Of[F, A], r: MayFail[A, B, E]) -> Sides[Maybe[Of[F, B]]]:
    """traverse may use only map, apply and the pure that it is given, and not look at an effect."""

    def forgetful(a: A) -> Maybe[B]:
        return result_to_maybe(r(a))

    result = m.traverse(x, r, Result.from_value)
    maybe = m.traverse(x, forgetful, Maybe.from_value)
    return Sides(result_to_maybe(dekind(result)), dekind(maybe))


@in_python(
    "x.traverse(lambda a: Compose(p(a).map(q)), lambda a: Compose(pure_p(pure_q(a)))).get() == "
    "x.traverse(p, pure_p).map(lambda y: y.traverse(q, pure_q))"
)
@equation(
    "getCompose (traverse (Compose . fmap q . p) x) == fmap (traverse q) (traverse p x)",
    view=inside_both,
    p=draw.function(_searches),
    q=draw.function(_steps),
    pure_p=_pure_of_searches,
    pure_q=draw.constant(State.from_value),
)
def composition(
    m: Ops[F],
    x: Of[F, A],
    p: Callable[[A], Kind[P, B, E]],
    q: Callable[[B], Kind[Q, C, D]],
    pure_p: Pure[P, E],
    pure_q: Pure[Q, D],
) -> Sides[Nested[P, Q, Of[F, C], D, E]]:
    """p branches and q keeps a state. Each side shows its first answers, run from the state 0."""

    def both(a: A) -> Compose[C, Layers[P, E, Q, D]]:
        return Compose(p(a).map(q))

    def second_pass(y: Of[F, B]) -> Kind[Q, Of[F, C], D]:
        return m.traverse(y, q, pure_q)

    pure: Pure[Compose[Any, Any], Layers[P, E, Q, D]] = Compose.of(pure_p, pure_q).from_value
    one_pass = m.traverse(x, both, pure)
    return Sides(dekind(one_pass).get(), m.traverse(x, p, pure_p).map(second_pass))


@in_python("x.traverse(lambda a: Identity(f(a)), Identity) == Identity(x.map(f))")
@equation("traverse (Identity . f) x == Identity (fmap f x)", view=inside)
def agrees_with_map(
    m: Ops[F], x: Of[F, A], f: Fn[A, B]
) -> Sides[Kind[Identity[Any], Of[F, B], None]]:
    pure = Identity.from_value
    return Sides(m.traverse(x, compose(pure, f), pure), Identity(m.map(x, f)))


@in_python(
    "x.traverse(lambda a: Const(Concat((a,))), lambda _: Const(Concat(()))).value == "
    "Concat(x.foldr(lambda a, rest: (a, *rest), ()))"
)
@equation("getConst (traverse (Const . (: [])) x) == foldMap (: []) x", view=as_is)
def agrees_with_fold_map(m: Ops[F], x: Of[F, A]) -> Sides[Concat[A]]:
    """Effects must run in the order of foldr. In x.apply(fs), those of x come first."""

    def record(a: A) -> Const[A, Concat[A]]:
        return Const(singleton(a))

    nil: Concat[A] = Concat.empty()
    pure: Pure[Const[Any, Any], Concat[A]] = Const.of(type(nil)).from_value
    recorded = m.traverse(x, record, pure)
    return Sides(dekind(recorded).value, Concat(to_tuple(m, x)))


TRAVERSABLE = Family(
    "Traversable",
    [FUNCTOR, FOLDABLE],
    ["traverse"],
    [identity, naturality, composition, agrees_with_map, agrees_with_fold_map],
)
