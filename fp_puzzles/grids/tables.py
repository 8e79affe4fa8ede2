"""An exact cover problem as the bit masks that ``cover`` searches with, and describes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import compress
from operator import and_, getitem
from typing import TypeAlias

Option: TypeAlias = tuple[int, int]
"""A slot, and a value for it, from 1 up."""

Givens: TypeAlias = Sequence[int | None]
"""A value for each slot, or ``None``."""

Choice: TypeAlias = tuple[int, int, int]
"""The bits of the state that survive an option, then its slot and its value."""

_MOST_KEPT = 4096  # Choices: every one of a 16×16 grid, or 35 MB of a 25×25 grid's.


class Tables:
    """A problem, given as its groups.

    The groups must be of one size, the options of each slot must make a group, and every option
    must be in equally many groups. Bits are numbered from 1, as ``bit_length`` counts them.
    """

    def __init__(self, groups: Sequence[Sequence[Option]]) -> None:
        self._groups = groups
        self.size = len(groups[0])
        self._width = width = self.size + 1
        self._length = len(groups) * width
        self._bits: dict[Option, list[int]] = {}
        for g, group in enumerate(groups):
            for bit, option in enumerate(group, start=g * width + 1):
                self._bits.setdefault(option, []).append(bit)
        self._bit_of: list[dict[int, int]] = [{} for _ in range(1 + max(self._bits)[0])]
        for (slot, value), bits in self._bits.items():
            self._bit_of[slot][value] = bits[-1]
        self._groups_per_slot = len(groups) // len(self._bit_of)

        self._all = (1 << self._length) - 1
        self.guards = self._all ^ self._without(range(width, self._length + 1, width))
        # Closing a group clears its guard, and rules out all of its options everywhere.
        self._closed = [
            self._without([g * width, *(bit for option in group for bit in self._bits[option])])
            for g, group in enumerate(groups, start=1)
        ]
        self.choices = self._choices()
        """The choice of the option at each bit."""

    def start(self, givens: Givens) -> int | None:
        """The state with these values chosen, or ``None`` if two of them clash."""
        choices, state = self.choices, self._all
        bits = list(map(getitem, compress(self._bit_of, givens), filter(None, givens)))
        for bit in bits:
            state &= choices[bit][0]
        # Two givens that share a group close it only once, and so leave too many open.
        expected = (len(givens) - len(bits)) * self._groups_per_slot
        return state if (state & self.guards).bit_count() == expected else None

    def open_groups(self, givens: Givens) -> Iterator[list[Option]]:
        """The options that the givens leave in each group that they leave open."""
        bits = [digit == "1" for digit in reversed(f"{self.start(givens):0{self._length}b}")]
        for below, group in zip(range(0, self._length, self._width), self._groups, strict=True):
            if bits[below + self.size]:
                yield list(compress(group, bits[below : below + self.size]))

    def _without(self, bits: Iterable[int]) -> int:
        octets = bytearray(self._length // 8 + 1)
        for bit in bits:
            octets[(bit - 1) // 8] |= 1 << (bit - 1) % 8
        return self._all ^ int.from_bytes(octets, "little")

    def _choices(self) -> list[Choice] | _OnDemand:
        if len(self._bits) > _MOST_KEPT:
            return _OnDemand(lambda bit: self._choice(self._option_at(bit)))
        choice = cache(self._choice)
        return [
            choice(self._option_at(bit)) if bit % self._width else (0, 0, 0)
            for bit in range(self._length)
        ]

    def _option_at(self, bit: int) -> Option:
        g, n = divmod(bit, self._width)
        return self._groups[g][n - 1]

    def _choice(self, option: Option) -> Choice:
        """Choosing an option closes its groups."""
        closed = [self._closed[bit // self._width] for bit in self._bits[option]]
        return reduce(and_, closed), *option


class _OnDemand(dict[int, Choice]):
    """A table too large to hold. It makes the entries that are asked for, and keeps the latest."""

    def __init__(self, make: Callable[[int], Choice]) -> None:
        self._make = make

    def __missing__(self, bit: int) -> Choice:
        if len(self) >= _MOST_KEPT:
            self.clear()
        self[bit] = choice = self._make(bit)
        return choice
