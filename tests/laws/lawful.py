"""Lawful classes as an outsider might write them: no base class, no ``==``, no ``repr``.

Each builds its results with ``type(self)``, so that a subclass can put a bug in one method.
"""

from functools import reduce, total_ordering

from hypothesis import strategies as st
from returns.maybe import Nothing, Some

from fp_puzzles.laws import Subject
from fp_puzzles.laws.strategies import outcomes, states
from fp_puzzles.typeclasses import traverse_iterable


class Seq:
    """Haskell's list: an instance of every family but State."""

    __hash__ = None

    def __init__(self, items=()):
        self.items = list(items)

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: st.lists(items).map(cls), observe=lambda x: x.items)

    def new(self, items):
        return type(self)(items)

    def map(self, f):
        return self.new(f(a) for a in self.items)

    @classmethod
    def from_value(cls, value):
        return cls([value])

    def apply(self, fs):
        return self.new(f(a) for a in self.items for f in fs.items)

    def bind(self, f):
        return self.new(b for a in self.items for b in f(a).items)

    @classmethod
    def empty(cls):
        return cls()

    def plus(self, other):
        return self.new(self.items + other.items)

    def foldr(self, f, initial):
        return reduce(lambda rest, a: f(a, rest), reversed(self.items), initial)

    def traverse(self, f, pure):
        return traverse_iterable(f, self.items, pure).map(self.new)

    def msplit(self):
        split = Some((self.items[0], self.new(self.items[1:]))) if self.items else Nothing
        return self.from_value(split)

    def ifte(self, then, otherwise):
        return self.bind(then) if self.items else otherwise


class Either:
    """A value, or an error."""

    __slots__ = ("ok", "value")

    def __init__(self, ok, value):
        self.ok, self.value = ok, value

    @classmethod
    def subject(cls):
        def containers(items):
            return items.map(cls.from_value) | st.sampled_from("ab").map(lambda e: cls(False, e))

        return Subject(cls, containers, observe=lambda x: (x.ok, x.value))

    def map(self, f):
        return type(self)(True, f(self.value)) if self.ok else self

    @classmethod
    def from_value(cls, value):
        return cls(True, value)

    def apply(self, fs):
        return fs.map(lambda f: f(self.value)) if self.ok else self

    def bind(self, f):
        return f(self.value) if self.ok else self

    @classmethod
    def from_failure(cls, error):
        return cls(False, error)

    def alt(self, f):
        return self if self.ok else self.from_failure(f(self.value))

    def lash(self, f):
        return self if self.ok else f(self.value)


class Stateful:
    """The textbook State monad. Its one field is a function, and it is not stack-safe."""

    def __init__(self, run):
        self.run = run

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: states(items).map(lambda x: cls(x.run)), outcomes)

    def map(self, f):
        return self.bind(lambda a: self.from_value(f(a)))

    @classmethod
    def from_value(cls, value):
        return cls(lambda s: (value, s))

    def apply(self, fs):
        return self.bind(lambda a: fs.map(lambda f: f(a)))

    def bind(self, f):
        def run(s):
            a, after = self.run(s)
            return f(a).run(after)

        return type(self)(run)

    @classmethod
    def get(cls):
        return cls(lambda s: (s, s))

    @classmethod
    def put(cls, state):
        return cls(lambda _: (None, state))

    @classmethod
    def modify(cls, f):
        return cls(lambda s: (None, f(s)))


@total_ordering
class Name:
    """Text that is compared without regard to case."""

    def __init__(self, text):
        self.text, self.key = text, text.casefold()

    @classmethod
    def subject(cls):
        return Subject(cls, lambda _: st.text().map(cls))

    def __eq__(self, other):
        return self.key == other.key

    def __lt__(self, other):
        return self.key < other.key

    def __hash__(self):
        return hash(self.key)


class Total:
    """Numbers under addition."""

    def __init__(self, value):
        self.value = value

    @classmethod
    def subject(cls):
        return Subject(cls, lambda items: items.map(cls), observe=lambda x: x.value)

    @classmethod
    def empty(cls):
        return cls(0)

    def plus(self, other):
        return type(self)(self.value + other.value)


class Rose:
    """A value, and any number of subtrees."""

    def __init__(self, value, children=()):
        self.value, self.children = value, tuple(children)

    @classmethod
    def subject(cls):
        return Subject(cls, cls.trees, observe=cls.as_tuples)

    @classmethod
    def trees(cls, items):
        return st.recursive(
            items.map(cls), lambda tree: st.builds(cls, items, st.lists(tree, max_size=3))
        )

    def as_tuples(self):
        return (self.value, *(child.as_tuples() for child in self.children))

    def map(self, f):
        return type(self)(f(self.value), [child.map(f) for child in self.children])

    @classmethod
    def from_value(cls, value):
        return cls(value)

    def bind(self, f):
        top = f(self.value)
        return type(self)(top.value, [*top.children, *(child.bind(f) for child in self.children)])
