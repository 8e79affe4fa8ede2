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

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import compress
from operator import and_, getitem
from typing import TypeAlias, cast

Option: TypeAlias = tuple[int, int]
"""A slot, and a value for it, from 1 up."""

Choice: TypeAlias = tuple[int, int, int]
"""The bits of the state that survive an option, then its slot and its value."""


class ExactCover:
    """A problem, given as its groups.

    The options of each slot must make a group, and every option must be in equally many groups.

    >>> slots = [[(0, 1), (0, 2)], [(1, 1), (1, 2)]]
    >>> values = [[(0, 1), (1, 1)], [(0, 2), (1, 2)]]
    >>> sorted(ExactCover(slots + values).solve([None, None]))
    [(1, 2), (2, 1)]
    """

    def __init__(self, groups: Sequence[Sequence[Option]]) -> None:
        self._size = size = max(map(len, groups))
        # Bits are numbered from 1, as `bit_length` counts them.
        owner = {
            g * (size + 1) + n: option
            for g, group in enumerate(groups)
            for n, option in enumerate(group, start=1)
        }
        bits = dict.fromkeys(owner.values(), 0)
        for bit, option in owner.items():
            bits[option] |= 1 << (bit - 1)
        guards = [1 << (g * (size + 1) + size) for g in range(len(groups))]
        self._guards = sum(guards)
        self._start = self._guards | sum(bits.values())

        # Choosing an option closes its groups, and rules out all of their options everywhere.
        keep = dict.fromkeys(bits, self._start)
        for guard, group in zip(guards, groups, strict=True):
            survivors = self._start ^ sum((bits[option] for option in group), guard)
            for option in group:
                keep[option] &= survivors
        self._choices: list[Choice] = [(0, 0, 0)] * (max(owner) + 1)
        for bit, option in owner.items():
            self._choices[bit] = (keep[option], *option)
        self._keep: list[dict[int, int]] = [{} for _ in range(1 + max(keep)[0])]
        for (slot, value), survivors in keep.items():
            self._keep[slot][value] = survivors
        self._groups_per_slot = len(owner) // len(keep)

    def solve(self, givens: Sequence[int | None]) -> Iterator[tuple[int, ...]]:
        """Each solution that has the given values, as a value for each slot."""
        keeps = list(map(getitem, compress(self._keep, givens), filter(None, givens)))
        state = reduce(and_, keeps, self._start)
        # Two givens that share a group close it only once, and so leave too many open.
        if (state & self._guards).bit_count() != (len(givens) - len(keeps)) * self._groups_per_slot:
            return iter(())
        # Sound: the search fills every blank before it gives the values out.
        return self._search(state, cast("list[int]", list(givens)))

    def _search(self, state: int, values: list[int]) -> Iterator[tuple[int, ...]]:
        """Depth first. A slot's value is never cleared: each path sets it afresh."""
        choices, guards, size = self._choices, self._guards, self._size
        untried: list[tuple[int, Choice]] = []
        once = twice = 0  # The guards of the groups that have run out of options that often.
        while True:
            while is_open := state & guards:
                ones = is_open >> size
                less = state - ones
                if (has_one := less & guards) != is_open:
                    empty = is_open ^ has_one
                    once, twice = once | empty, twice | once & empty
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
                while bit := field.bit_length():
                    field ^= 1 << (bit - 1)
                    untried.append((state, choices[below + bit]))
                break
            else:
                yield tuple(values)
            if not untried:
                return
            state, (keep, slot, values[slot]) = untried.pop()
            state &= keep
