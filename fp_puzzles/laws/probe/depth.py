"""In which ways a subject's containers nest, and how deep."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice

from hypothesis import strategies as st

from fp_puzzles.laws.definition.references import has_more_parts
from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.probe.size import many_elements
from fp_puzzles.laws.sampling import steered
from fp_puzzles.laws.sampling.nesting import Recipe, Scripted, Step, outline, recipes_in
from fp_puzzles.laws.user_code import attempt

DEEPEST = 65
"""Past the usual guards on depth, but not so deep that an honest recursion overflows the stack."""

_DEPTHS = (2, 4, 8, 16, DEEPEST)  # By steps, since a value may double with each level.
_MOST_PARTS = 10_000
_RECORDS = 30
_MOST_CANDIDATES = 24
_MOST_WAYS = 4


@dataclass(frozen=True)
class Way:
    """One way to nest, such as down the left of a tree, and the greatest depth that it reaches."""

    recipe: Recipe
    depth: int


@lru_cache(maxsize=64)
def ways_to_nest(profile: Profile) -> list[Way]:
    """The simplest few, deepest first. There are none if the strategy is not recursive."""
    recipes = (recipe for recipe in _candidates(profile) if _can_make(profile, recipe, _DEPTHS[0]))
    ways = [Way(recipe, _greatest_depth(profile, recipe)) for recipe in islice(recipes, _MOST_WAYS)]
    return sorted(ways, key=lambda way: -way.depth)


def containers_of(profile: Profile, elements: Iterator[object] | None) -> Strategy:
    """Its elements take no choices, so that one script serves for elements of any kind."""
    items = st.builds(lambda: None if elements is None else next(elements))
    return profile.subject.containers(items)


def _candidates(profile: Profile) -> list[Recipe]:
    """Recipes that differ in what they repeat, the shortest first."""

    def record(data: st.DataObject, chooser: Scripted) -> list[Step] | None:
        elements = many_elements(profile, data, DEEPEST)
        return chooser.record(data, containers_of(profile, elements))

    choosers = (Scripted(f"record {n}") for n in range(_RECORDS))
    records = attempt(lambda: steered.sample(record, choosers)).value_or([])
    by_level: dict[tuple[str, str], Recipe] = {}
    for steps in sorted(records, key=len):
        for recipe in recipes_in(steps):
            by_level.setdefault((outline(recipe.way_in), outline(recipe.way_out)), recipe)
    shortest_first = sorted(by_level.values(), key=lambda each: len(each.script(DEEPEST)))
    return shortest_first[:_MOST_CANDIDATES]


def _greatest_depth(profile: Profile, recipe: Recipe) -> int:
    can_make = partial(_can_make, profile, recipe)
    too_deep = next((depth for depth in _DEPTHS[1:] if not can_make(depth)), None)
    if too_deep is None:
        return DEEPEST
    reached = _DEPTHS[_DEPTHS.index(too_deep) - 1]
    while too_deep - reached > 1:
        middle = (reached + too_deep) // 2
        if can_make(middle):
            reached = middle
        else:
            too_deep = middle
    return reached


def _can_make(profile: Profile, recipe: Recipe, depth: int) -> bool:
    def make(data: st.DataObject, chooser: Scripted) -> bool | None:
        containers = containers_of(profile, many_elements(profile, data, depth))
        for container in chooser.follow(data, containers, recipe.script(depth)):
            if not has_more_parts(container, _MOST_PARTS):
                profile.observe(container)
                return True
        return None

    return bool(attempt(lambda: steered.sample(make, [Scripted("depth")])).value_or([]))
