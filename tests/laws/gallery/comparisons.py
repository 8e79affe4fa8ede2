"""Mistakes in Eq, Ord and Hash."""

from hypothesis import strategies as st

from fp_puzzles.laws import Subject
from tests.laws.gallery.marks import breaks
from tests.laws.lawful import Name


class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: st.builds(cls, items, items))

    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)

    def __lt__(self, other):
        return (self.x, self.y) < (other.x, other.y)


@breaks("Eq-reflexivity")
class EqualityEndsInAnd(Point):
    def __eq__(self, other):
        return self.x == other.x and self.y and other.y


@breaks("Eq-symmetry")
class EqualityGoesByPrefix(Name):
    def __eq__(self, other):
        return self.key.startswith(other.key)


@breaks("Eq-transitivity", "Ord-equals_sort_alike")
class EqualityHasATolerance(Point):
    def __eq__(self, other):
        return abs(self.x - other.x) <= 1 and self.y == other.y


@breaks("Eq-negation")
class TextKeepsItsOldInequality(str):
    @classmethod
    def subject(cls):
        return Subject(cls, lambda _: st.text().map(cls))

    def __eq__(self, other):
        return self.lower() == other.lower()


@breaks("Ord-trichotomy", "Ord-order_is_transitive")
class LessInEitherField(Point):
    def __lt__(self, other):
        return self.x < other.x or self.y < other.y


@breaks("Ord-at_most", "Ord-at_least")
class AtMostInBothFields(Point):
    def __le__(self, other):
        return self.x <= other.x and self.y <= other.y

    def __ge__(self, other):
        return other <= self


@breaks("Ord-greater")
class GreaterIsNotLess(Point):
    def __gt__(self, other):
        return not self < other


@breaks("Hash-agrees_with_eq")
class HashMindsTheCase(Name):
    def __hash__(self):
        return hash(self.text)


@breaks("Hash-agrees_with_eq")
class HashIsTheAddress(Name):
    __hash__ = object.__hash__


@breaks("Hash-agrees_with_eq")
class HashIsOfTheText(Point):
    """But 1 == True."""

    def __hash__(self):
        return hash(f"{self.x} {self.y}")
