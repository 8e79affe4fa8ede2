"""The Python that a report shows for a law is that law: it holds and breaks where the law does."""

import ast
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import settings
from returns.converters import result_to_maybe
from returns.maybe import Nothing, Some
from returns.result import Success

from fp_puzzles.effects import Compose, Const, Identity
from fp_puzzles.laws import Law, LawViolation, Sides, monad_laws, state_laws
from fp_puzzles.laws.definition.observer import as_compared
from fp_puzzles.laws.families import ALL_FAMILIES
from fp_puzzles.laws.instances import INSTANCES
from fp_puzzles.typeclasses import Concat
from tests.laws.gallery import BROKEN
from tests.laws.lawful import Either, Name, Seq, Total
from tests.laws.support import presumed_laws
from tests.laws.test_gallery import UNSHRUNK

NAMES = {
    **{each.__name__: each for each in (Compose, Concat, Const, Identity, Some, Success)},
    "reduce": reduce,
    "result_to_maybe": result_to_maybe,
    "Nothing": Nothing,
}
ON_THE_CLASS = {"from_value": "pure"} | {
    name: name for name in ("empty", "get", "put", "modify", "from_failure")
}


class Folds(Seq):
    def __iter__(self):
        return iter(self.items)

    def __len__(self):
        return len(self.items)

    def foldl(self, f, initial):
        return reduce(f, self.items, initial)

    def fold_map(self, f, empty):
        return reduce(lambda done, a: done.plus(f(a)), self.items, empty)


def as_written(law):
    """The same law, but its sides come from running its Python text."""
    equation = law._equation

    def sides(m=None, **variables):
        names = NAMES | variables
        if m is not None:
            names |= {name: getattr(m, key) for name, key in ON_THE_CLASS.items() if key in m}
        if equation.view is as_compared:
            return Sides(bool(eval(law.python, names)), True)
        tree = ast.parse(law.python, mode="eval").body
        return Sides(
            *(eval(ast.unparse(side), dict(names)) for side in (tree.left, *tree.comparators))
        )

    return Law(law._subject, law._family, replace(equation, sides=sides))


def one_of_each(laws):
    return list({(law.family, law.name): law for law in reversed(laws)}.values())


[STATE] = [subject for subject in INSTANCES if subject.name == "State"]
LAWFUL = one_of_each(
    [law for cls in (Total, Name, Either, Folds) for law in presumed_laws(cls.subject())]
    + state_laws(STATE)
    + monad_laws(STATE, stack_safe=True)
)


def test_every_law_is_tried_here():
    assert len(LAWFUL) == sum(len(family.equations) for family in ALL_FAMILIES)


@pytest.mark.parametrize("law", LAWFUL, ids=str)
def test_the_text_holds_of_a_lawful_class(law):
    as_written(law).check(settings(max_examples=3))


@pytest.mark.exhaustive
@pytest.mark.parametrize("law", one_of_each(BROKEN), ids=str)
def test_the_text_is_false_of_a_class_that_breaks_the_law(law):
    with pytest.raises(LawViolation) as caught:
        as_written(law).check(UNSHRUNK)
    assert not isinstance(caught.value.__cause__, NameError | AttributeError)
