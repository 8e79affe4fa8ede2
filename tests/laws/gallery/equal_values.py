"""Mistakes that show only on two values which are equal, but were built differently.

Each strategy is the first that one would write. By itself it almost never gives such a pair.
"""

from datetime import timedelta

from hypothesis import strategies as st

from fp_puzzles.laws import Subject
from tests.laws.gallery.marks import breaks


class HashedAsGiven:
    """Compares by ``key``, but hashes its arguments as they came."""

    def __init__(self, *arguments):
        self.arguments = arguments

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: st.builds(cls, *cls.strategies(items)))

    def __eq__(self, other):
        return self.key(*self.arguments) == other.key(*other.arguments)

    def __hash__(self):
        return hash(repr(self.arguments))


@breaks("Hash-agrees_with_eq")
class HashMindsTheOrderOfKeys(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.dictionaries(st.text(), st.integers())]

    def key(self, headers):
        return headers


@breaks("Hash-agrees_with_eq")
class HashMindsTheOrderOfMembers(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.text(), st.lists(st.emails())]

    def key(self, team, members):
        return team, sorted(members)


@breaks("Hash-agrees_with_eq")
class HashMindsARepeatedPart(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.lists(st.tuples(st.text(), st.integers()), min_size=1)]

    def key(self, pairs):
        return list(dict.fromkeys(pairs))


@breaks("Hash-agrees_with_eq")
class HashMindsATrailingZero(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.text(min_size=1), st.lists(st.integers(min_value=0), min_size=1)]

    def key(self, package, release):
        last = max((n for n, part in enumerate(release) if part), default=0)
        return package, release[: last + 1]


@breaks("Hash-agrees_with_eq")
class HashMindsTheCaseOfOneField(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.text(min_size=1), st.from_regex(r"[A-Za-z]+\.org", fullmatch=True)]

    def key(self, user, domain):
        return user, domain.lower()


@breaks("Hash-agrees_with_eq")
class HashMindsADefault(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.text(), st.none() | st.integers(1, 65535)]

    def key(self, host, port):
        return host, port or 8080


DEFAULT_PORTS = {"http": 80, "https": 443}


@breaks("Hash-agrees_with_eq")
class HashMindsADefaultFromATable(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.sampled_from(["http", "https"]), st.text(), st.none() | st.integers(1, 65535)]

    def key(self, scheme, host, port):
        return scheme, host, port or DEFAULT_PORTS[scheme]


@breaks("Hash-agrees_with_eq")
class HashMindsTheOrderOfManyDistinctItems(HashedAsGiven):
    @staticmethod
    def strategies(_):
        return [st.lists(st.integers(), min_size=10, max_size=12, unique=True)]

    def key(self, items):
        return sorted(items)


class Roughly:
    def __init__(self, value):
        self.value = value

    @classmethod
    def subject(cls):
        return Subject(cls, lambda _: cls.values.map(cls))

    def __eq__(self, other):
        return abs(self.value - other.value) < self.tolerance


@breaks("Eq-transitivity")
class EqualWithinAMillionth(Roughly):
    values, tolerance = st.floats(-1e6, 1e6), 1e-6


@breaks("Eq-transitivity")
class EqualWithinAMinute(Roughly):
    values, tolerance = st.datetimes(), timedelta(minutes=1)
