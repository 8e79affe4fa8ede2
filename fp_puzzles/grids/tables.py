"""An exact cover problem as the bit masks that ``cover`` searches with, and describes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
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
        bits_of: dict[Option, list[int]] = {}
        for g, group in enumerate(groups):
            for bit, option in enumerate(group, start=g * width + 1):
                bits_of.setdefault(option, []).append(bit)
        self._one_bit_of: list[dict[int, int]] = [{} for _ in range(1 + max(bits_of)[0])]
        for (slot, value), bits in bits_of.items():
            self._one_bit_of[slot][value] = bits[-1]
        self._groups_per_slot = len(groups) // len(self._one_bit_of)

        self._all = (1 << self._length) - 1
        self.guards = self._all ^ self._without(range(width, self._length + 1, width))
        # Closing a group clears its guard, and rules out all of its options everywhere.
        closed = [
            self._without([g * width, *(bit for option in group for bit in bits_of[option])])
            for g, group in enumerate(groups, start=1)
        ]
        self.choices: _Choices | list[Choice] = _Choices(groups, bits_of, closed)
        if len(bits_of) <= _MOST_KEPT:  # A list is faster. Bit 0, like a guard, is never used.
            self.choices = [self.choices[bit] for bit in range(self._length)]

    def start(self, givens: Givens) -> int | None:
        """The state with these values chosen, or ``None`` if two of them clash."""
        choices, state = self.choices, self._all
        bits = list(map(getitem, compress(self._one_bit_of, givens), filter(None, givens)))
        for bit in bits:
            state &= choices[bit][0]
        # Two givens that share a group close it only once, and so leave too many open.
        expected = (len(givens) - len(bits)) * self._groups_per_slot
        return state if (state & self.guards).bit_count() == expected else None

    def open_groups(self, givens: Givens) -> Iterator[list[Option]]:
        """The options that the givens leave in each group that they leave open."""
        digits = f"{self.start(givens):0{self._length}b}".encode()
        bits = digits[::-1].translate(bytes.maketrans(b"01", b"\0\1"))
        for below, group in zip(range(0, self._length, self._width), self._groups, strict=True):
            if bits[below + self.size]:
                yield list(compress(group, bits[below : below + self.size]))

    def _without(self, bits: Iterable[int]) -> int:
        octets = bytearray(self._length // 8 + 1)
        for bit in bits:
            octets[(bit - 1) // 8] |= 1 << (bit - 1) % 8
        return self._all ^ int.from_bytes(octets, "little")


class _Choices:
    """The choice of the option at each bit, made when it is asked for. The latest are kept."""

    def __init__(
        self, groups: Sequence[Sequence[Option]], bits: dict[Option, list[int]], closed: list[int]
    ) -> None:
        self._groups, self._width = groups, len(groups[0]) + 1

        @lru_cache(_MOST_KEPT)
        def choice(option: Option) -> Choice:
            """Choosing an option closes its groups."""
            return reduce(and_, [closed[bit // self._width] for bit in bits[option]]), *option

        self._choice = choice

    def __getitem__(self, bit: int) -> Choice:
        g, n = divmod(bit, self._width)
        return self._choice(self._groups[g][n - 1])
