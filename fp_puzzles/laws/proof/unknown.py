"""A value that can be passed on or called, and nothing else."""

from __future__ import annotations

from typing import NoReturn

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


class Unknown:
    """Each look raises ``Looked``. It is added to ``looks`` too, since a method may catch it.

    >>> from fp_puzzles.laws.proof.terms import Variable
    >>> f, a = Unknown(Variable(0, "f"), []), Unknown(Variable(1, "a"), [])
    >>> print(term_of(f(f(a))))
    f(f(a))
    >>> try:
    ...     f(a) == 987654
    ... except Looked as look:
    ...     print("looked at", look.term)
    looked at f(a)
    """

    __slots__ = ("_unknown_looks", "_unknown_term")

    def __init__(self, term: Term, looks: list[Looked]) -> None:
        self._unknown_term, self._unknown_looks = term, looks

    def __call__(self, *arguments: object) -> Unknown:
        call = Call(term_of(self), tuple(map(term_of, arguments)))
        return Unknown(call, self._unknown_looks)

    def __getattribute__(self, name: str) -> object:
        """Even ``isinstance`` comes here, to ask for ``__class__``."""
        if name not in Unknown.__slots__:
            _look(self)
        return object.__getattribute__(self, name)


def _look(unknown: Unknown, *_: object) -> NoReturn:
    look = Looked(term_of(unknown))
    unknown._unknown_looks.append(look)
    raise look


for _name in _WAYS_TO_LOOK:
    setattr(Unknown, f"__{_name}__", _look)


def term_of(value: object) -> Term:
    return value._unknown_term if isinstance(value, Unknown) else Unread(value)
