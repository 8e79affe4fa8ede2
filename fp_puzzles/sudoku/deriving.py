"""``deriving (Ord, Show)``. ``Eq`` and a hash come from ``@dataclass(frozen=True)``."""

from __future__ import annotations

from enum import Enum
from functools import total_ordering
from itertools import count
from typing import ClassVar, Generic, Self, TypeVar

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

_declared = count()


@total_ordering
class Enumeration(Enum):
    """A Haskell data type whose constructors have no fields. They are numbered in order."""

    _value_: int

    def __lt__(self, other: Self) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._value_ < other._value_

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Constructor(Generic[T_co]):
    """One constructor of the Haskell data type ``T``, whose name is given as ``of``.

    Values are ordered by constructor, in the order of declaration, and then field by field.
    """

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]
    _data_type: ClassVar[str]
    _rank: ClassVar[int]

    def __init_subclass__(cls, of: str | None = None) -> None:
        super().__init_subclass__()
        if of is not None:
            cls._data_type, cls._rank = of, next(_declared)

    def __lt__(self: Constructor[T], other: T) -> bool:
        if not isinstance(other, Constructor) or other._data_type != self._data_type:
            return NotImplemented
        return (self._rank, _fields(self)) < (other._rank, _fields(other))

    def __le__(self: Constructor[T], other: T) -> bool:
        return self == other or self < other

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, _fields(self)))})"


def show(value: object) -> str:
    """``show :: Show a => a -> String``, for the puzzles' types, and lists and tuples of them.

    >>> from fp_puzzles.sudoku import Concrete, Digit, NotEqual, Variable
    >>> show([(1, NotEqual(Concrete(Digit.D3), Variable(-1)))])
    '[(1,NotEqual (Concrete D3) (Variable (-1)))]'
    """
    match value:
        case Enum():
            return value.name
        case int():
            return str(value)
        case list():
            return f"[{','.join(map(show, value))}]"
        case tuple():
            return f"({','.join(map(show, value))})"
        case Constructor():
            return " ".join([type(value).__name__, *map(_show_argument, _fields(value))])
        case _:
            raise TypeError(f"no Show instance for {type(value).__name__}")


def _show_argument(value: object) -> str:
    """``showsPrec 11``: an application or a negative number needs parentheses."""
    text = show(value)
    applied = isinstance(value, Constructor) and bool(_fields(value))
    return f"({text})" if applied or text.startswith("-") else text


def _fields(value: Constructor[object]) -> tuple[object, ...]:
    return tuple(getattr(value, name) for name in value.__match_args__)
