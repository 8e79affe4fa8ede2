"""The type classes. A class is an instance if it has the methods; it inherits nothing from here.

``Kind[F, A, E]`` is Haskell's ``f a``; see ``kinds``.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Never, Protocol, Self, TypeVar

from returns.maybe import Maybe

from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.mappables import Rebuilt
from fp_puzzles.typeclasses.workarounds import NoBareKind

B = TypeVar("B")
E = TypeVar("E")
T = TypeVar("T")
F = TypeVar("F", bound="Applicative[Any, Any]")
A_co = TypeVar("A_co", covariant=True)
E_co = TypeVar("E_co", covariant=True)
F_co = TypeVar("F_co", covariant=True)


class Functor(Protocol[A_co, E_co]):
    """``class Functor f``"""

    def map(self: T, f: Callable[[A_co], B], /) -> Kind[T, B, E_co]:
        """``fmap :: (a -> b) -> f a -> f b``"""


class Applicative(Functor[A_co, E], Protocol):
    """``class Functor f => Applicative f``"""

    @classmethod
    def from_value(cls: type[T], value: B, /) -> Kind[T, B, E]:
        """``pure :: a -> f a``"""

    def apply(self: T, fs: Kind[T, Callable[[A_co], B], E], /) -> Kind[T, B, E]:
        """``(<**>) :: f a -> f (a -> b) -> f b``

        The effects of ``self`` must come first. So they do in returns, except in ``Future`` and
        ``Reader``, for which the functions here use ``bind``. For ``<*>``, see ``ap``.
        """


class Monad(Applicative[A_co, E], Protocol):
    """``class Applicative m => Monad m``"""

    def bind(self: T, f: Callable[[A_co], Kind[T, B, E]], /) -> Kind[T, B, E]:
        """``(>>=) :: m a -> (a -> m b) -> m b``"""


class Alternative(Applicative[A_co, E], Protocol):
    """``class Applicative f => Alternative f``"""

    @classmethod
    def empty(cls: type[T]) -> Kind[T, Never, E]:
        """``empty :: f a``"""

    def plus(self: T, other: Kind[T, B, E], /) -> Kind[T, A_co | B, E]:
        """``(<|>) :: f a -> f a -> f a``"""


class MonadPlus(Monad[A_co, E], Alternative[A_co, E], Protocol):
    """``class (Alternative m, Monad m) => MonadPlus m``"""


class MonadLogic(MonadPlus[A_co, E], Protocol):
    """``class MonadPlus m => MonadLogic m``"""

    def msplit(self: T) -> Kind[T, Maybe[tuple[A_co, Kind[T, A_co, E]]], E]:
        """``msplit :: m a -> m (Maybe (a, m a))``"""

    def ifte(
        self: T,
        then: Callable[[A_co], Kind[T, B, E]],
        otherwise: Kind[T, B, E],
        /,
    ) -> Kind[T, B, E]:
        """``ifte :: m a -> (a -> m b) -> m b -> m b``"""


class Foldable(NoBareKind, Protocol[A_co]):
    """``class Foldable t``"""

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        """``foldr :: (a -> b -> b) -> b -> t a -> b``"""


class Traversable(Functor[A_co, Never], Foldable[A_co], Protocol):
    """``class (Functor t, Foldable t) => Traversable t``"""

    def traverse(
        self: T, f: Callable[[A_co], Kind[F, B, E]], pure: Pure[F, E], /
    ) -> Kind[F, Rebuilt[T, B], E]:
        """``traverse :: Applicative f => (a -> f b) -> t a -> f (t b)``

        ``Rebuilt[T, B]`` is ``t b``. An instance writes its own class there, as in ``Four[B]``.

        An empty container never calls ``f``, so only ``pure`` can tell it the applicative.
        """


class Monoid(Protocol):
    """``class Monoid m``"""

    @classmethod
    def empty(cls) -> Self:
        """``mempty :: m``"""

    def plus(self, other: Self, /) -> Self:
        """``(<>) :: m -> m -> m``"""


class Pure(Protocol[F_co, E_co]):
    """``forall a. a -> f a``: an applicative's ``from_value``, passed as an argument.

    Haskell picks an instance from the type of a result. Python has to be handed it.
    """

    def __call__(self, value: B, /) -> Kind[F_co, B, E_co]: ...
