"""The laws of each family, with those of its parents, said of a subject.

Each function raises a ``TypeError`` that names any method which the subject lacks.
"""

from __future__ import annotations

from typing import TypeVar

from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.alternative import ALTERNATIVE
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.bifunctor import BIFUNCTOR
from fp_puzzles.laws.equations.comparisons import EQ, HASH, ORD
from fp_puzzles.laws.equations.foldable import FOLDABLE
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.logic import LOGIC
from fp_puzzles.laws.equations.monad import MONAD, STACK_SAFE
from fp_puzzles.laws.equations.monad_error import MONAD_ERROR
from fp_puzzles.laws.equations.monad_plus import MONAD_PLUS
from fp_puzzles.laws.equations.monoid import MONOID, SEMIGROUP
from fp_puzzles.laws.equations.state import STATE
from fp_puzzles.laws.equations.traversable import TRAVERSABLE
from fp_puzzles.laws.law import Law, laws_of

T = TypeVar("T")

FAMILIES = (
    FUNCTOR,
    APPLICATIVE,
    MONAD,
    ALTERNATIVE,
    MONAD_PLUS,
    FOLDABLE,
    TRAVERSABLE,
    SEMIGROUP,
    MONOID,
    STATE,
    LOGIC,
    BIFUNCTOR,
    MONAD_ERROR,
    EQ,
    ORD,
    HASH,
)
ALL_FAMILIES = (*FAMILIES, STACK_SAFE)  # Stack safety is checked only on request.


def functor_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``map``."""
    return laws_of(subject, FUNCTOR)


def applicative_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``from_value`` and ``apply``, and Functor."""
    return laws_of(subject, APPLICATIVE)


def monad_laws(subject: Subject[T], *, stack_safe: bool = False) -> list[Law]:
    """The laws of ``bind``, and Applicative. If ``stack_safe``, binds must nest 10,000 deep."""
    return laws_of(subject, STACK_SAFE if stack_safe else MONAD)


def alternative_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``empty`` and ``plus``, and Applicative."""
    return laws_of(subject, ALTERNATIVE)


def monad_plus_laws(subject: Subject[T]) -> list[Law]:
    """The laws of a class that is both a Monad and an Alternative."""
    return laws_of(subject, MONAD_PLUS)


def foldable_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``foldr``, and of any ``__iter__``, ``__len__``, ``foldl`` or ``fold_map``."""
    return laws_of(subject, FOLDABLE)


def traversable_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``traverse``, and Functor and Foldable."""
    return laws_of(subject, TRAVERSABLE)


def semigroup_laws(subject: Subject[T]) -> list[Law]:
    """The law of ``plus``, for a type that need not be a container."""
    return laws_of(subject, SEMIGROUP)


def monoid_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``empty``, and Semigroup."""
    return laws_of(subject, MONOID)


def state_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``get``, ``put`` and any ``modify``, and Monad."""
    return laws_of(subject, STATE)


def logic_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``msplit`` and ``ifte``, and MonadPlus."""
    return laws_of(subject, LOGIC)


def bifunctor_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``alt``, which maps an error, and Functor."""
    return laws_of(subject, BIFUNCTOR)


def monad_error_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``from_failure`` and ``lash``, which catches an error, and Monad."""
    return laws_of(subject, MONAD_ERROR)


def eq_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``==`` and ``!=``."""
    return laws_of(subject, EQ)


def ord_laws(subject: Subject[T]) -> list[Law]:
    """The laws of ``<``, of any ``<=``, ``>`` or ``>=``, and Eq."""
    return laws_of(subject, ORD)


def hash_laws(subject: Subject[T]) -> list[Law]:
    """That equal values have one hash, and Eq."""
    return laws_of(subject, HASH)
