"""Mistakes in Foldable, Traversable and Monoid."""

from functools import reduce

from returns.maybe import Nothing

from fp_puzzles.typeclasses import lift_a2, traverse_iterable
from tests.laws.gallery.marks import breaks
from tests.laws.lawful import Seq, Total

# Foldable


@breaks("Foldable-iteration_agrees")
class FoldrGoesFromTheLeft(Seq):
    def __iter__(self):
        return iter(self.items)

    def foldr(self, f, initial):
        return reduce(lambda rest, a: f(a, rest), self.items, initial)


@breaks("Foldable-length_agrees")
class LengthCountsDistinctValues(Seq):
    def __len__(self):
        return len(set(self.items))


@breaks("Foldable-fold_map_agrees")
class FoldMapAddsOnTheLeft(Seq):
    def fold_map(self, f, empty):
        return reduce(lambda total, a: f(a).plus(total), self.items, empty)


@breaks("Foldable-left_fold_agrees")
class FoldlIsFoldrFlipped(Seq):
    def foldl(self, f, initial):
        return self.foldr(lambda a, done: f(done, a), initial)


@breaks("Foldable-left_fold_agrees_with_list")
class FoldlTakesNoneForNoInitial(Seq):
    def foldl(self, f, initial):
        if initial is None and self.items:
            return reduce(f, self.items)
        return reduce(f, self.items, initial)


@breaks("Foldable-agrees_with_list")
class FoldrSwapsItsArguments(Seq):
    def foldr(self, f, initial):
        return reduce(f, reversed(self.items), initial)


@breaks("Foldable-agrees_with_list")
class FoldrTakesNoneForNoInitial(Seq):
    def foldr(self, f, initial):
        if initial is None and self.items:
            return self.new(self.items[:-1]).foldr(f, self.items[-1])
        return super().foldr(f, initial)


# Traversable


@breaks("Traversable-identity", "Traversable-agrees_with_map")
class TraverseBuildsBackwards(Seq):
    def traverse(self, f, pure):
        return super().traverse(f, pure).map(lambda built: self.new(reversed(built.items)))


@breaks("Traversable-agrees_with_fold_map")
class TraverseRunsBackwards(Seq):
    """The Haskell, with ``apply`` taken for ``<*>``."""

    def traverse(self, f, pure):
        def step(a, rest):
            return rest.apply(f(a).map(lambda b: lambda bs: [b, *bs]))

        return self.foldr(step, pure([])).map(self.new)


@breaks("Traversable-naturality")
class TraverseSkipsNothing(Seq):
    def traverse(self, f, pure):
        return traverse_iterable(f, [a for a in self.items if f(a) != Nothing], pure).map(self.new)


@breaks("Traversable-composition")
class TraverseRunsTheFirstTwice(Seq):
    def traverse(self, f, pure):
        start = f(self.items[0]) if self.items else pure(None)
        return lift_a2(lambda _, built: built, start, super().traverse(f, pure))


@breaks("Traversable-composition")
class TraverseSharesItsList(Seq):
    """It shows only with an effect that branches."""

    def traverse(self, f, pure):
        def append(built, b):
            built.append(b)
            return built

        steps = map(f, self.items)
        return reduce(lambda so_far, b: lift_a2(append, so_far, b), steps, pure([])).map(self.new)


@breaks("Traversable-composition")
class TraverseSharesItsSlots(Seq):
    """A lazy search hides it, by finishing each branch before the next overwrites it."""

    def traverse(self, f, pure):
        def store_at(index):
            def store(slots, b):
                slots[index] = b
                return slots

            return store

        effect = pure([None] * len(self.items))
        for index, a in enumerate(self.items):
            effect = lift_a2(store_at(index), effect, f(a))
        return effect.map(self.new)


# Monoid


@breaks("Monoid-left_identity", "Monoid-right_identity")
class MaximumStartsAtZero(Total):
    def plus(self, other):
        return type(self)(max(self.value, other.value))


@breaks("Semigroup-associativity", "Monoid-concatenation")
class PlusIsDistance(Total):
    def plus(self, other):
        return type(self)(abs(self.value - other.value))
