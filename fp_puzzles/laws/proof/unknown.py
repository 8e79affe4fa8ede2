"""A value that can be passed on or called, and nothing else."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NoReturn, TypeGuard

from fp_puzzles.laws.proof.terms import Call, Term, Unread

_BINARY = [
    *("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "divmod", "pow"),
    *("lshift", "rshift", "and", "or", "xor"),
]
_WAYS_TO_LOOK = [
    *("eq", "ne", "lt", "le", "gt", "ge", "hash", "bool"),
    *("repr", "str", "format", "bytes", "dir"),
    *("len", "iter", "next", "reversed", "contains", "getitem", "setitem", "delitem"),
    *("int", "float", "complex", "index", "round", "neg", "pos", "abs", "invert"),
    *("await", "aiter", "enter", "exit"),
    *_BINARY,
    *(f"r{name}" for name in _BINARY),
]


class Looked(BaseException):
    """A method looked at an unknown. What it would do next depends on what that stands for."""

    def __init__(self, term: Term) -> None:
        self.term = term


class Obstacle(BaseException):
    """Something else that rules out a proof. Its message says what, and why."""


class KeepsStateInside(BaseException):
    """A function in a container changed what it holds, when it was called."""


class Unknown:
    """Each look raises ``Looked``. The ``Witness`` is told too, since a method may catch that.

    >>> from fp_puzzles.laws.proof.terms import Variable
    >>> f, a = Witness().unknown(Variable(0, "f")), Witness().unknown(Variable(1, "a"))
    >>> print(term_of(f(f(a))))
    f(f(a))
    >>> try:
    ...     f(a) == 987654
    ... except Looked as look:
    ...     print("looked at", look.term)
    looked at f(a)
    """

    __slots__ = ("_unknown_result", "_unknown_term", "_unknown_witness")

    def __init__(
        self, term: Term, witness: Witness, result: Callable[[Term], object] | None
    ) -> None:
        self._unknown_term, self._unknown_witness, self._unknown_result = term, witness, result

    def __call__(self, *arguments: object, **keywords: object) -> object:
        if keywords:
            raise TypeError("an unknown function takes its arguments by position, not by keyword")
        result = self._unknown_result or self._unknown_witness.unknown
        return result(Call(term_of(self), tuple(map(term_of, arguments))))

    def __getattribute__(self, name: str) -> object:
        """Even ``isinstance`` comes here, to ask for ``__class__``."""
        if name not in Unknown.__slots__:
            _look(self)
        return object.__getattribute__(self, name)


def _look(unknown: Unknown, *_: object) -> NoReturn:
    look = Looked(term_of(unknown))
    unknown._unknown_witness.obstacles.append(look)
    raise look


for _name in _WAYS_TO_LOOK:
    setattr(Unknown, f"__{_name}__", _look)


# A pattern such as `case [a, b]` or `case {"k": v}` would pass over a plain unknown in silence. It
# asks these two for their length, which is a look. No class can be both, so a proof runs with each.


@Sequence.register
class LikeASequence(Unknown):
    __slots__ = ()


@Mapping.register
class LikeAMapping(Unknown):
    __slots__ = ()


@dataclass(frozen=True)
class Witness:
    """Makes the unknowns of one run, and keeps each look at them, and any other obstacle."""

    disguise: type[Unknown] = Unknown
    obstacles: list[BaseException] = field(default_factory=list)

    def unknown(self, term: Term, result: Callable[[Term], object] | None = None) -> Unknown:
        """With a ``result``, it stands for a function, and gives that of each call's term.

        Without one it stands for anything, and a call gives another unknown.
        """
        return self.disguise(term, self, result)


def is_unknown(value: object) -> TypeGuard[Unknown]:
    """``isinstance`` would ask any other object for its ``__class__``, which may be a look."""
    return issubclass(type(value), Unknown)


def is_unknown_function(value: object) -> bool:
    return is_unknown(value) and value._unknown_result is not None


def term_of(value: object) -> Term:
    return value._unknown_term if is_unknown(value) else Unread(value)
