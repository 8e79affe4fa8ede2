"""Whether a step's first answer is its only one.

The way to know is to look for a second. But a search is lazy, and that may take for ever. So we
look only for about as long as a replay would take, and then assume that there may be more.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import length_hint
from types import GeneratorType
from typing import Any, Generic, TypeVar

from fp_puzzles.effects import folding, stream
from fp_puzzles.effects.folding import Cons, Fold
from fp_puzzles.effects.stream import NIL, FromIterator, Node, Stream
from fp_puzzles.effects.trampoline import Lazy, Now, Then

A = TypeVar("A")
B = TypeVar("B")
R = TypeVar("R")

_UNKNOWN_LENGTH = 2_000
"""Python cannot leave an iterator half way to its next item, so one is read only if its length is
within our turns. They reach 2,000 at a block's 100th step, where replays begin to cost too much."""


def bind_knowing_if_only(
    answers: Fold[A], f: Callable[[A, bool], Fold[B]], steps_so_far: int
) -> Fold[B]:
    """``bind``, but ``f`` is also told whether its answer is known to be the only one."""

    def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
        def after_first(node: Node[A]) -> Lazy[R]:
            if node is None:
                return nil
            first, rest = node
            if rest is NIL:
                return f(first, True)(cons, nil)
            look = _Look(rest, turns=1_000 + 10 * steps_so_far)
            return Then(look, lambda rest: after_look(first, rest))

        def after_look(first: A, rest: Stream[A]) -> Lazy[R]:
            if isinstance(rest, Now) and rest.value is None:
                return f(first, True)(cons, nil)
            return stream.foldr(
                lambda a, rest: lambda: f(a, False)(cons, rest), nil, stream.cons(first, rest)
            )

        return Then(folding.to_stream(answers), after_first)

    return fold


@dataclass(slots=True)
class _Look(Generic[A]):
    """The same stream, with its first node worked out, if that can be done in so many turns."""

    answers: Stream[A]
    turns: int

    def __call__(self) -> Now[Stream[A]]:
        try:
            node = _force_within(self.answers, self.turns)
        except Exception:  # It is raised again if the search gets that far.
            node = None
        return Now(self.answers if node is None else node)


def _force_within(lazy: Lazy[Any], turns: int) -> Now[Any] | None:
    """The trampoline's ``force``, but it may give up."""
    waiting: list[Callable[[Any], Lazy[Any]]] = []
    for _ in range(turns):
        if isinstance(lazy, _Look):  # An inner block's look runs on our turns, and our stack.
            lazy = Then(lazy.answers, lambda node: Now(Now(node)))
        elif isinstance(lazy, FromIterator) and _length(lazy.items) > turns:
            return None
        elif callable(lazy):
            lazy = lazy()
        elif isinstance(lazy, Then):
            waiting.append(lazy.go_on)
            lazy = lazy.first
        elif waiting:
            lazy = waiting.pop()(lazy.value)
        else:
            return lazy
    return None


def _length(items: Iterator[object]) -> int:
    """The number of items left. A generator expression has those of its first ``for``."""
    if isinstance(items, GeneratorType):
        if items.gi_frame is None:
            return 0
        items = items.gi_frame.f_locals.get(".0", items)
    return length_hint(items, _UNKNOWN_LENGTH)
