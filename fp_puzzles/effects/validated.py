"""Validation that reports every error, where ``Result`` reports the first."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Never, TypeVar, final

from returns.primitives.hkt import SupportsKindN
from returns.result import Failure, Result, Success

from fp_puzzles.typeclasses import Applicative, Kind
from fp_puzzles.typeclasses.misuse import expected

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
A_co = TypeVar("A_co", covariant=True)
E_co = TypeVar("E_co", covariant=True)


class Validated(SupportsKindN["Validated[Any, Any]", A_co, E_co, Never], Generic[A_co, E_co]):
    """``data Validated e a = Valid a | Invalid (NonEmpty e)``

    It is no Monad. ``bind`` could not go on without a value, so it would disagree with ``apply``.

    >>> from fp_puzzles.typeclasses import lift
    >>> lift(range, Invalid("no start"), Valid(9), Invalid("no step"))
    Invalid('no start', 'no step')
    """

    errors: tuple[E_co, ...] = ()
    """Every error, in the order in which they were met. A ``Valid`` has none."""

    def map(self, f: Callable[[A_co], B], /) -> Validated[B, E_co]:
        """``fmap :: (a -> b) -> Validated e a -> Validated e b``"""
        return Valid(f(self.value)) if isinstance(self, Valid) else Invalid(*self.errors)

    @classmethod
    def from_value(cls, value: B, /) -> Validated[B, E_co]:
        """``pure :: a -> Validated e a``"""
        return Valid(value)

    def apply(
        self,
        fs: Validated[Callable[[A_co], B], E_co]
        | Kind[Validated[Any, Any], Callable[[A_co], B], E_co],
        /,
    ) -> Validated[B, E_co]:
        """``(<**>) :: Validated e a -> Validated e (a -> b) -> Validated e b``"""
        match fs:
            case Valid(f):
                return self.map(f)
            case Invalid(errors):
                return Invalid(*self.errors, *errors)
            case _:
                raise expected("Validated", fs)

    def and_then(self, f: Callable[[A_co], Validated[B, E]], /) -> Validated[B, E_co | E]:
        """``andThen :: Validated e a -> (a -> Validated e b) -> Validated e b``

        Go on from a valid value, and stop at an invalid one. It is not called ``bind``, since
        ``apply`` does not stop.

        >>> def positive(n):
        ...     return Valid(n) if n > 0 else Invalid("too small")
        >>> Valid(1).and_then(positive), Valid(0).and_then(positive)
        (Valid(1), Invalid('too small'))
        >>> Invalid("no number").and_then(positive)
        Invalid('no number')
        """
        if not isinstance(self, Valid):
            return Invalid(*self.errors)
        result = f(self.value)
        if not isinstance(result, Validated):
            raise expected("Validated", result, returned_by=f)
        return result

    def alt(self, f: Callable[[E_co], E], /) -> Validated[A_co, E]:
        """``first :: (e -> d) -> Validated e a -> Validated d a``: change each error.

        >>> Invalid("is blank", "is short").alt(lambda error: f"the name {error}")
        Invalid('the name is blank', 'the name is short')
        """
        if isinstance(self, Valid):
            return Valid(self.value)
        return Invalid(*[f(error) for error in self.errors])

    def __bool__(self) -> bool:
        """An ``Invalid`` is false. A ``Valid`` is true, whatever its value."""
        return isinstance(self, Valid)

    def value_or(self, default: B, /) -> A_co | B:
        """The value, if there is one."""
        return self.value if isinstance(self, Valid) else default

    @staticmethod
    def from_result(result: Result[A, E], /) -> Validated[A, E]:
        """A ``Success`` is valid, and a ``Failure`` is one error."""
        if not isinstance(result, Result):
            raise expected("Result", result)
        return Valid(result.unwrap()) if isinstance(result, Success) else Invalid(result.failure())

    def to_result(self) -> Result[A_co, tuple[E_co, ...]]:
        """The value, or else all of the errors.

        >>> Valid(1).to_result(), Invalid("a", "b").to_result()
        (<Success: 1>, <Failure: ('a', 'b')>)
        """
        return Success(self.value) if isinstance(self, Valid) else Failure(self.errors)


@final  # Without this, ty cannot tell the type of a field in a `match`.
@dataclass(frozen=True, repr=False)
class Valid(Validated[A_co, Never]):
    """A value that passed."""

    value: A_co

    def __repr__(self) -> str:
        return f"Valid({self.value!r})"


@final
@dataclass(frozen=True, repr=False, init=False)
class Invalid(Validated[Never, E_co]):
    """One error or more."""

    errors: tuple[E_co, ...]

    def __init__(self, error: E_co, *more: E_co) -> None:
        object.__setattr__(self, "errors", (error, *more))

    def __repr__(self) -> str:
        return f"Invalid({', '.join(map(repr, self.errors))})"


if TYPE_CHECKING:

    def _instances(validated: Validated[A, E]) -> Applicative[A, E]:
        return validated
