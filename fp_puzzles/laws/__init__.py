"""Test that a type keeps the laws of its type classes. It needs no base class and no wrapper.

>>> from hypothesis import strategies as st
>>> class Stack(list):
...     def map(self, f):
...         return Stack(f(a) for a in reversed(self))
>>> identity, composition = functor_laws(Subject(Stack, lambda items: st.lists(items).map(Stack)))
>>> try:
...     identity.check()
... except LawViolation as violation:
...     print(violation)  # doctest: +ELLIPSIS
Stack breaks the Functor law identity
<BLANKLINE>
  fmap id x == x
  In Python: x.map(lambda a: a) == x
<BLANKLINE>
  x = [0, 1]
<BLANKLINE>
  left:  [1, 0]
  right: [0, 1]
<BLANKLINE>
  Found with seed 0, 500 examples and Hypothesis ...
"""

from fp_puzzles.laws import draw, strategies
from fp_puzzles.laws.definition.equation import Family, Sides, equation
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.families import (
    alternative_laws,
    applicative_laws,
    bifunctor_laws,
    eq_laws,
    foldable_laws,
    functor_laws,
    hash_laws,
    logic_laws,
    monad_error_laws,
    monad_laws,
    monad_plus_laws,
    monoid_laws,
    ord_laws,
    semigroup_laws,
    state_laws,
    traversable_laws,
)
from fp_puzzles.laws.law import Law, LawViolation, NoProof, UntriedLawWarning, laws_of

__all__ = [
    "Family",
    "Law",
    "LawViolation",
    "NoProof",
    "Sides",
    "Subject",
    "UntriedLawWarning",
    "alternative_laws",
    "applicative_laws",
    "bifunctor_laws",
    "draw",
    "eq_laws",
    "equation",
    "foldable_laws",
    "functor_laws",
    "hash_laws",
    "laws_of",
    "logic_laws",
    "monad_error_laws",
    "monad_laws",
    "monad_plus_laws",
    "monoid_laws",
    "ord_laws",
    "semigroup_laws",
    "state_laws",
    "strategies",
    "traversable_laws",
]
