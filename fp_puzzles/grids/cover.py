"""Exact cover, with the whole state of the search in one ``int``.

An *option* puts a value in a slot. A *group* is a set of options, of which a solution has exactly
one. A group is *open* until one of its options is chosen.

Each group owns a *field* of the state: a bit for each option that is still possible, and above
those a *guard* bit, set while the group is open. With two groups of three options::

    state            1 110   1 000      two options left in one group, none in the other
    state - ones     1 101   0 111      an empty field has to borrow its guard

So one subtraction finds every empty group. ``x & (x - ones)`` drops the lowest option of every
field, and a second subtraction then finds every group with one option; a third, with two. Choosing
an option is one ``&``. States are immutable, so stepping back undoes nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias, cast

from fp_puzzles.grids.tables import Choice, Givens, Option, Tables

_MORE_PATIENCE = 8  # Times. So all the turns before the last cost little beside it.

Solution: TypeAlias = tuple[int, ...]
"""A value for each slot."""

Forks: TypeAlias = list[list[Option]]
"""What a search has left to do: for each guess on its path, from the first, the options of that
group that are not done with. The last of them is the one on the path."""

Guess: TypeAlias = tuple[int, int, Choice]
"""A depth, the state there, and an option to try."""

Poll: TypeAlias = Callable[[], None] | None
"""Called often during a long search, which it may end by raising an exception."""


def search(
    tables: Tables, givens: Givens, patience: int, poll: Poll = None, guide: Solution = ()
) -> Iterator[Solution | Forks]:
    """Each solution that has the given values, depth first, starting with ``guide`` if it is one.

    After ``patience`` dead ends with no solution among them it is stalled, and gives what it has
    left to do. If it is asked for more, it goes on with eight times the patience.

    >>> slots = [[(0, 1), (0, 2)], [(1, 1), (1, 2)]]
    >>> values = [[(0, 1), (1, 1)], [(0, 2), (1, 2)]]
    >>> sorted(search(Tables(slots + values), [None, None], patience=10))
    [(1, 2), (2, 1)]
    """
    if (state := tables.start(givens)) is None:
        return
    # Sound: every blank is filled before the values go out. Each path overwrites the last one's.
    values = cast("list[int]", list(givens))
    untried: list[Guess] = []
    path: dict[int, Choice] = {}  # The latest guess at each depth.
    failed_once = failed_twice = 0  # The guards of the groups that have been empty that often.
    depth, dead_ends, limit = 0, 0, patience
    while True:
        # 1. Choose every option that is forced. That ends in one of three ways.
        state, empty, smallest = _propagate(tables, state, values)
        if empty:
            failed_twice |= failed_once & empty
            failed_once |= empty
            dead_ends += 1
            if poll:
                poll()
        elif smallest:
            depth += 1
            best = smallest & failed_twice or smallest & failed_once or smallest
            _add_guesses(tables, state, best, depth, untried)
            if guide:
                untried.sort(key=partial(_guide_last, guide))
        else:
            dead_ends, limit, guide = 0, patience, ()
            yield tuple(values)

        # 2. Make the next guess, stepping back as far as that takes.
        if not untried:
            return
        depth, state, choice = untried.pop()
        path[depth] = choice
        if dead_ends >= limit:
            yield _forks(untried, [path[n] for n in range(1, depth + 1)])
            dead_ends, limit = 0, _MORE_PATIENCE * limit
        keep, slot, value = choice
        values[slot] = value
        state &= keep


def _propagate(tables: Tables, state: int, values: list[int]) -> tuple[int, int, int]:
    """While a group has just one option, choose it, and write it in ``values``.

    Gives the new state, the guards of any empty groups, and else those of the smallest open ones.
    """
    choices, guards, size = tables.choices, tables.guards, tables.size
    while is_open := state & guards:
        ones = is_open >> size
        less = state - ones
        has_any = less & guards
        if has_any != is_open:
            return state, is_open ^ has_any, 0

        rest = state & less  # Each group without its lowest option.
        less = rest - ones
        has_several = less & guards
        if has_several == is_open:
            # Nothing is forced. Drop one more option from every group, until some have none.
            smallest = 0
            while not smallest:
                rest &= less
                less = rest - ones
                smallest = is_open ^ (less & guards)
            return state, 0, smallest

        single = is_open ^ has_several
        their_fields = single - (single >> size)
        forced = state & their_fields
        while forced:
            keep, slot, value = choices[forced.bit_length()]
            values[slot] = value
            state &= keep
            forced &= keep
    return state, 0, 0


def _add_guesses(tables: Tables, state: int, groups: int, depth: int, untried: list[Guess]) -> None:
    """One for each option that is left in the last of these groups."""
    choices, size = tables.choices, tables.size
    below = groups.bit_length() - size - 1
    field = (state >> below) & ((1 << size) - 1)
    while bit := field.bit_length():
        field ^= 1 << (bit - 1)
        untried.append((depth, state, choices[below + bit]))


def _guide_last(guide: Solution, guess: Guess) -> tuple[int, bool]:
    """Guesses are taken from the end. So at each depth, the guide's own is tried first."""
    depth, _, (_, slot, value) = guess
    return depth, guide[slot] == value


def _forks(untried: Sequence[Guess], path: Sequence[Choice]) -> Forks:
    forks: Forks = [[] for _ in path]
    for depth, _, (_, slot, value) in untried:
        forks[depth - 1].append((slot, value))
    return [[*fork, (slot, value)] for fork, (_, slot, value) in zip(forks, path, strict=True)]
