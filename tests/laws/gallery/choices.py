"""Mistakes in Alternative, MonadPlus and Logic."""

from returns.maybe import Some

from tests.laws.gallery.marks import breaks
from tests.laws.gallery.monads import take_turns
from tests.laws.lawful import Seq

# Alternative and MonadPlus


@breaks("Alternative-associativity")
class PlusTakesTurns(Seq):
    def plus(self, other):
        return self.new(take_turns(self.items, other.items))


@breaks("Alternative-left_identity", "Alternative-map_distributes")
class PlusIsUnion(Seq):
    def plus(self, other):
        return self.new(dict.fromkeys(self.items + other.items))


@breaks("Alternative-right_identity", "Alternative-empty_absorbs_apply", "MonadPlus-left_zero")
class EmptyHoldsNone(Seq):
    @classmethod
    def empty(cls):
        return cls([None])


@breaks("MonadPlus-right_zero")
class BindFallsBack(Seq):
    def bind(self, f):
        return self.new(super().bind(f).items or self.items)


@breaks("MonadPlus-left_distribution")
class PlusCommitsToTheFirst(Seq):
    def plus(self, other):
        return self if self.items else other


# Logic


@breaks("Logic-msplit_empty")
class SplitFailsOnEmpty(Seq):
    def msplit(self):
        return super().msplit() if self.items else self


@breaks("Logic-msplit_plus", "Logic-msplit_reflect")
class SplitDropsEveryCopy(Seq):
    def msplit(self):
        if not self.items:
            return super().msplit()
        first = self.items[0]
        return self.from_value(Some((first, self.new(a for a in self.items if a != first))))


@breaks("Logic-ifte_plus")
class IfteCuts(Seq):
    """Prolog's ``->``, where ``*->`` is wanted."""

    def ifte(self, then, otherwise):
        return then(self.items[0]) if self.items else otherwise


@breaks("Logic-ifte_pure")
class IfteCatchesLateFailure(Seq):
    def ifte(self, then, otherwise):
        return self.new(self.bind(then).items or otherwise.items)


@breaks("Logic-ifte_empty")
class IfteTakesOneAlternative(Seq):
    def ifte(self, then, otherwise):
        return super().ifte(then, self.new(otherwise.items[:1]))
