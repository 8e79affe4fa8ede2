"""Mistakes that only certain inputs give away."""

from itertools import product

from hypothesis import strategies as st

from fp_puzzles.laws import Subject
from tests.laws.gallery.marks import breaks
from tests.laws.lawful import Either, Rose, Seq

# Size


@breaks("Foldable-iteration_agrees")
class FoldrTurnsFullBlocksRound(Seq):
    def __iter__(self):
        return iter(self.items)

    def foldr(self, f, initial):
        items = self.items[:32][::-1] + self.items[32:] if len(self.items) > 32 else self.items
        return Seq(items).foldr(f, initial)


@breaks("Monad-right_identity")
class BindKeepsAThousand(Seq):
    def bind(self, f):
        return self.new(super().bind(f).items[:1000])


@breaks("Functor-identity")
class MapRecurses(Seq):
    def map(self, f):
        def go(n):
            return [] if n == len(self.items) else [f(self.items[n]), *go(n + 1)]

        return self.new(go(0))


@breaks("Functor-identity")
class MapRepeatsWholeBlocks(Seq):
    """items[-0:] is all of them."""

    def map(self, f):
        rest = len(self.items) % 128
        return self.new(map(f, self.items[: len(self.items) - rest] + self.items[-rest:]))


# Depth


@breaks("Functor-identity")
class MapStopsAtDepthTen(Rose):
    """It is meant as a guard against cycles."""

    def map(self, f, depth=0):
        children = self.children if depth < 10 else ()
        return type(self)(f(self.value), [child.map(f, depth + 1) for child in children])


@breaks("Monad-right_identity")
class BindStopsAtDepthFifty(Rose):
    def bind(self, f, depth=0):
        top = f(self.value)
        below = [child.bind(f, depth + 1) for child in self.children if depth < 50]
        return type(self)(top.value, [*top.children, *below])


# Odd elements


@breaks("Functor-identity")
class MapDropsNaN(Seq):
    def map(self, f):
        return self.new(b for b in super().map(f).items if b == b)


@breaks("Functor-identity")
class MapRemembersInADict(Seq):
    def map(self, f):
        known = {a: f(a) for a in self.items}
        return super().map(known.get)


@breaks("Functor-identity")
class MapDropsFalse(Seq):
    def map(self, f):
        return self.new(b for b in super().map(f).items if b is not False)


@breaks("Functor-identity")
class MapSpreadsTuples(Seq):
    def map(self, f):
        return super().map(lambda a: f(*a) if isinstance(a, tuple) else f(a))


@breaks("Functor-identity")
class MapForcesThunks(Seq):
    def map(self, f):
        return super().map(lambda a: f(a() if callable(a) else a))


@breaks("Monad-left_identity")
class PureTakesAnExceptionForFailure(Either):
    @classmethod
    def from_value(cls, value):
        return cls(not isinstance(value, Exception), value)


@breaks("Functor-identity")
class MapFlattens(Either):
    """JavaScript's promise."""

    def map(self, f):
        mapped = super().map(f)
        return mapped.value if isinstance(mapped.value, Either) else mapped


# Equal but distinct


@breaks("Functor-composition")
class MapKeepsItselfIfEqual(Seq):
    def map(self, f):
        return self if (mapped := super().map(f)).items == self.items else mapped


@breaks("Functor-composition")
class SetAsAFunctor(Seq):
    def __init__(self, items=()):
        self.items = frozenset(items)


# Reading twice, and sharing


@breaks("Functor-identity")
class MapCanBeReadOnce(Seq):
    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: st.lists(items).map(cls), lambda x: list(x.items))

    def map(self, f):
        lazy = self.new([])
        lazy.items = map(f, self.items)
        return lazy


@breaks("Semigroup-associativity")
class PlusSharesItsBuffer:
    """Go's append: x + z overwrites what x + y put after x."""

    def __init__(self, buffer):
        self.buffer, self.size = buffer, len(buffer)

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: st.lists(items).map(cls), lambda x: x.buffer[: x.size])

    def plus(self, other):
        self.buffer[self.size :] = other.buffer[: other.size]
        return type(self)(self.buffer)


@breaks("Functor-identity")
class MapMissesWhatPlusPutOff(Seq):
    """Only a result of ``plus`` has a tail."""

    tail = ()

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: st.lists(items).map(cls), lambda x: [*x.items, *x.tail])

    def plus(self, other):
        both = self.new(self.items)
        both.tail = [*self.tail, *other.items, *other.tail]
        return both


# Functions that branch


@breaks("Monad-associativity")
class ListsOfLists(Seq):
    """Haskell's old ListT over lists. Each item is a list of values."""

    @classmethod
    def subject(cls):
        def containers(items):
            return st.lists(st.lists(items, max_size=2), max_size=2).map(cls)

        return Subject(cls, containers, lambda x: x.items, map=None, apply=None, plus=None)

    @classmethod
    def from_value(cls, value):
        return cls([[value]])

    def bind(self, f):
        choices = (product(*(f(a).items for a in values)) for values in self.items)
        return self.new([b for bs in choice for b in bs] for each in choices for choice in each)


@breaks("Monad-left_identity")
class PureFlattensItsOwnType:
    """So does a JavaScript promise."""

    def __init__(self, value):
        self.value = value.value if isinstance(value, type(self)) else value

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: items.map(cls), observe=lambda x: x.value)

    @classmethod
    def from_value(cls, value):
        return cls(value)

    def bind(self, k):
        return k(self.value)
