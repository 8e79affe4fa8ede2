"""Mistakes in Functor, Applicative, Monad and State."""

from itertools import chain, groupby, zip_longest

from tests.laws.gallery.marks import breaks
from tests.laws.lawful import Either, Seq, Stateful


def take_turns(*lists):
    gap = object()
    return [a for a in chain.from_iterable(zip_longest(*lists, fillvalue=gap)) if a is not gap]


# Functor


@breaks("Functor-identity", "Functor-composition", "Alternative-map_distributes")
class MapReverses(Seq):
    def map(self, f):
        return self.new(f(a) for a in reversed(self.items))


@breaks("Functor-identity", "Applicative-agrees_with_map", "Monad-agrees_with_map")
class MapMergesNeighbours(Seq):
    def map(self, f):
        return self.new(b for b, _ in groupby(map(f, self.items)))


@breaks("Functor-identity")
class MapLosesTheLastOddOne(Seq):
    """Pair by pair, which goes wrong only with three, five or seven values."""

    def map(self, f):
        if len(self.items) < 2:
            return super().map(f)
        pairs = zip(self.items[::2], self.items[1::2], strict=False)
        return self.new(f(a) for pair in pairs for a in pair)


@breaks("Functor-identity")
class MapTakesNoneForFailure(Either):
    """Java's Optional."""

    def map(self, f):
        mapped = super().map(f)
        return type(self)(False, "a") if mapped.value is None else mapped


@breaks("Functor-composition")
class MapWorksInPlace(Seq):
    def map(self, f):
        self.items = [f(a) for a in self.items]
        return self


# Applicative


@breaks("Applicative-interchange", "Monad-agrees_with_apply")
class ApplyKeepsTheFirstFunction(Seq):
    def apply(self, fs):
        return self.new(f(a) for a in self.items for f in fs.items[:1])


@breaks("Applicative-identity")
class ApplyZips(Seq):
    """A ZipList, whose ``pure`` would have to be infinite."""

    def apply(self, fs):
        return self.new(f(a) for a, f in zip(self.items, fs.items, strict=False))


@breaks("Applicative-composition")
class ApplyZipsEqualLengths(Seq):
    """Broadcasting, as with arrays. It shows only with two values and two functions."""

    def apply(self, fs):
        if len(self.items) != len(fs.items):
            return super().apply(fs)
        return self.new(f(a) for a, f in zip(self.items, fs.items, strict=True))


@breaks("Applicative-homomorphism")
class ApplySkipsFalsyValues(Either):
    def apply(self, fs):
        return super().apply(fs) if self.value else self


@breaks("Monad-left_identity")
class PureFlattens(Seq):
    @classmethod
    def from_value(cls, value):
        return cls(value if isinstance(value, tuple) else [value])


# Monad


@breaks("Monad-agrees_with_apply")
class ApplyRunsTheFunctionsFirst(Seq):
    def apply(self, fs):
        return self.new(f(a) for f in fs.items for a in self.items)


@breaks("Monad-agrees_with_apply")
class ApplyCollectsErrors(Either):
    """Validation: a fine applicative, but no monad. It shows only with two failures."""

    def apply(self, fs):
        both_fail = not self.ok and not fs.ok
        return type(self)(False, self.value + fs.value) if both_fail else super().apply(fs)


@breaks("Monad-associativity", "MonadPlus-left_distribution")
class BindTakesTurns(Seq):
    """It shows only with a function that branches."""

    def bind(self, f):
        return self.new(take_turns(*(f(a).items for a in self.items)))


@breaks("Monad-associativity")
class BindStopsAtAFailure(Seq):
    """It shows only with a function that fails for one value and not for a later one."""

    def bind(self, f):
        found = []
        for a in self.items:
            if not f(a).items:
                break
            found += f(a).items
        return self.new(found)


@breaks("Monad-left_identity", "Monad-right_identity")
class BindDropsDuplicates(Seq):
    def bind(self, f):
        return self.new(dict.fromkeys(super().bind(f).items))


@breaks("Monad-right_identity", "State-put_get")
class BindPassesTheOldState(Stateful):
    def bind(self, f):
        return type(self)(lambda s: f(self.run(s)[0]).run(s))


@breaks("StackSafe-long_chain", "StackSafe-deep_recursion")
class BindHasNoTrampoline(Stateful):
    pass


# State


@breaks("State-get_put", "State-put_put")
class PutAdds(Stateful):
    @classmethod
    def put(cls, state):
        return cls(lambda s: (None, s + state))


@breaks("State-put_get")
class PutIgnoresZero(Stateful):
    @classmethod
    def put(cls, state):
        return cls(lambda s: (None, state or s))


@breaks("State-get_get")
class GetCounts(Stateful):
    @classmethod
    def get(cls):
        return cls(lambda s: (s, s + 1))


@breaks("State-modify_agrees")
class ModifyGivesTheNewState(Stateful):
    @classmethod
    def modify(cls, f):
        return cls(lambda s: (f(s), f(s)))


@breaks("State-put_map")
class MapTakesNoneForNoChange(Stateful):
    def map(self, f):
        def run(s):
            a, after = self.run(s)
            return f(a), s if after is None else after

        return type(self)(run)


@breaks("State-put_apply")
class ApplyTakesNoneForNoChange(Stateful):
    def apply(self, fs):
        def run(s):
            a, between = self.run(s)
            f, after = fs.run(s if between is None else between)
            return f(a), after

        return type(self)(run)
