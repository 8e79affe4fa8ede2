"""Lawful instances, to be mutated. They have returns' bases so that its checker takes them too."""

from dataclasses import dataclass
from functools import reduce
from typing import TypeVar

from hypothesis import strategies as st
from returns.interfaces.container import ContainerN
from returns.interfaces.failable import DiverseFailableN

from fp_puzzles.laws.strategies import STATES, on_states
from fp_puzzles.typeclasses import traverse_iterable

SLOTS = TypeVar("A"), TypeVar("B"), TypeVar("C")


def pair(first, second):
    """The effects of both, in order, and their values as a pair."""
    return first.apply(second.map(lambda b: lambda a: (a, b)))


@dataclass(frozen=True)
class List(ContainerN[*SLOTS]):
    items: tuple

    def map(self, f):
        return List(tuple(f(a) for a in self.items))

    @classmethod
    def from_value(cls, value):
        return List((value,))

    def apply(self, fs):
        return List(tuple(f(a) for a in self.items for f in fs.items))

    def bind(self, k):
        return List(tuple(b for a in self.items for b in k(a).items))

    @classmethod
    def empty(cls):
        return List(())

    def plus(self, other):
        return List(self.items + other.items)

    def foldr(self, f, initial):
        return reduce(lambda rest, a: f(a, rest), reversed(self.items), initial)

    def traverse(self, f, pure):
        return traverse_iterable(f, self.items, pure).map(List)


@dataclass(frozen=True)
class Option(ContainerN[*SLOTS]):
    present: bool
    value: object = None

    def map(self, f):
        return Option(True, f(self.value)) if self.present else self

    @classmethod
    def from_value(cls, value):
        return Option(True, value)

    def apply(self, fs):
        if self.present and fs.present:
            return Option(True, fs.value(self.value))
        return Option(False)

    def bind(self, k):
        return k(self.value) if self.present else self

    def foldr(self, f, initial):
        return f(self.value, initial) if self.present else initial

    def traverse(self, f, pure):
        return f(self.value).map(lambda b: Option(True, b)) if self.present else pure(self)


@dataclass(frozen=True)
class Result(DiverseFailableN[*SLOTS]):
    ok: bool
    value: object

    def map(self, f):
        return Result(True, f(self.value)) if self.ok else self

    @classmethod
    def from_value(cls, value):
        return Result(True, value)

    def apply(self, fs):
        if not self.ok:
            return self
        return Result(True, fs.value(self.value)) if fs.ok else fs

    def bind(self, k):
        return k(self.value) if self.ok else self

    @classmethod
    def from_failure(cls, error):
        return Result(False, error)

    def alt(self, f):
        return self if self.ok else Result(False, f(self.value))

    def lash(self, k):
        return self if self.ok else k(self.value)


@dataclass(frozen=True, eq=False)
class State(ContainerN[*SLOTS]):
    run: object

    def map(self, f):
        def run(s):
            a, t = self.run(s)
            return f(a), t

        return State(run)

    @classmethod
    def from_value(cls, value):
        return State(lambda s: (value, s))

    def apply(self, fs):
        def run(s):
            a, t = self.run(s)
            f, u = fs.run(t)
            return f(a), u

        return State(run)

    def bind(self, k):
        def run(s):
            a, t = self.run(s)
            return k(a).run(t)

        return State(run)

    @classmethod
    def get(cls):
        return State(lambda s: (s, s))

    @classmethod
    def put(cls, new):
        return State(lambda s: (None, new))

    @classmethod
    def modify(cls, f):
        return State(lambda s: (None, f(s)))

    def __eq__(self, other):
        return outcomes(self) == outcomes(other)


@dataclass(frozen=True)
class Writer(ContainerN[*SLOTS]):
    value: object
    log: str

    def map(self, f):
        return Writer(f(self.value), self.log)

    @classmethod
    def from_value(cls, value):
        return Writer(value, "")

    def apply(self, fs):
        return Writer(fs.value(self.value), self.log + fs.log)

    def bind(self, k):
        then = k(self.value)
        return Writer(then.value, self.log + then.log)


@dataclass(frozen=True)
class Tree(ContainerN[*SLOTS]):
    """A leaf has a value, and a fork has two trees."""

    value: object = None
    left: object = None
    right: object = None

    def map(self, f):
        if self.left is None:
            return Tree(f(self.value))
        return Tree(None, self.left.map(f), self.right.map(f))

    @classmethod
    def from_value(cls, value):
        return Tree(value)

    def apply(self, fs):
        if self.left is None:
            return fs.map(lambda f: f(self.value))
        return Tree(None, self.left.apply(fs), self.right.apply(fs))

    def bind(self, k):
        if self.left is None:
            return k(self.value)
        return Tree(None, self.left.bind(k), self.right.bind(k))

    def foldr(self, f, initial):
        if self.left is None:
            return f(self.value, initial)
        return self.left.foldr(f, self.right.foldr(f, initial))

    def traverse(self, f, pure):
        if self.left is None:
            return f(self.value).map(Tree)
        both = pair(self.left.traverse(f, pure), self.right.traverse(f, pure))
        return both.map(lambda trees: Tree(None, trees[0], trees[1]))


def outcomes(computation):
    return [computation.run(s) for s in STATES]


def trees(items):
    def forks(subtrees):
        return st.builds(Tree, st.none(), subtrees, subtrees)

    return st.recursive(items.map(Tree), forks, max_leaves=8)


CONTAINERS = {
    "List": lambda items: st.lists(items).map(tuple).map(List),
    "Option": lambda items: st.just(Option(False)) | st.builds(Option, st.just(True), items),
    "Result": lambda items: (
        st.builds(Result, st.just(True), items) | st.builds(Result, st.just(False), st.text("ab"))
    ),
    "State": lambda items: on_states(st.tuples(items, st.sampled_from(STATES))).map(State),
    "Writer": lambda items: st.builds(Writer, items, st.text("ab")),
    "Tree": trees,
}

SHAPES = {
    "Option": lambda value: [Option(True, value), Option(False)],
    "Result": lambda value, error: [Result(True, value), Result(False, error)],
    "State": lambda value, state: [State(lambda s: (value(s), state(s)))],
}
