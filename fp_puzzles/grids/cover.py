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
from typing import TypeAlias, cast

from fp_puzzles.grids.tables import Choice, Givens, Option, Tables

Solution: TypeAlias = tuple[int, ...]
"""A value for each slot."""

Forks: TypeAlias = list[list[Option]]
"""What a search has left to do: for each guess on its path, from the first, the options of that
group that are not done with. The last of them is the one on the path."""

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
    choices, guards, size = tables.choices, tables.guards, tables.size
    # Sound: every blank is filled before the values go out. None is cleared: a path sets it afresh.
    values = cast("list[int]", list(givens))
    untried: list[tuple[int, int, Choice]] = []  # A depth, the state there, and a guess to make.
    path: dict[int, Choice] = {}  # The latest guess at each depth.
    once = twice = 0  # The guards of the groups that have run out of options that often.
    depth, dead_ends, limit = 0, 0, patience
    while True:
        while is_open := state & guards:
            ones = is_open >> size
            less = state - ones
            if (has_one := less & guards) != is_open:
                empty = is_open ^ has_one
                once, twice = once | empty, twice | once & empty
                dead_ends += 1
                if poll:
                    poll()
                break
            rest = state & less
            less = rest - ones
            if (has_two := less & guards) != is_open:
                single = is_open ^ has_two
                forced = state & (single - (single >> size))
                while forced:
                    keep, slot, values[slot] = choices[forced.bit_length()]
                    state &= keep
                    forced &= keep
                continue
            # Nothing is forced. Branch on a smallest group, best one that has failed before.
            smallest = 0
            while not smallest:
                rest &= less
                less = rest - ones
                smallest = is_open ^ (less & guards)
            below = (smallest & twice or smallest & once or smallest).bit_length() - size - 1
            field = (state >> below) & ((1 << size) - 1)
            depth += 1
            while bit := field.bit_length():
                field ^= 1 << (bit - 1)
                untried.append((depth, state, choices[below + bit]))
            if guide:
                untried.sort(key=lambda guess: (guess[0], guide[guess[2][1]] == guess[2][2]))
            break
        else:
            dead_ends, limit, guide = 0, patience, ()
            yield tuple(values)
        if not untried:
            return
        depth, state, path[depth] = untried.pop()
        if dead_ends >= limit:
            yield _forks(untried, [path[n] for n in range(1, depth + 1)])
            dead_ends, limit = 0, 8 * limit
        keep, slot, values[slot] = path[depth]
        state &= keep


def _forks(untried: Sequence[tuple[int, int, Choice]], path: Sequence[Choice]) -> Forks:
    forks: Forks = [[] for _ in path]
    for depth, _, (_, slot, value) in untried:
        forks[depth - 1].append((slot, value))
    return [[*fork, (slot, value)] for fork, (_, slot, value) in zip(forks, path, strict=True)]
