"""The five kinds of choice that a strategy can ask for, and the ``Chooser`` that answers them.

Each kind says which answers it ``allows``, which is the ``simplest``, and how to ``pick`` another
at random, from about ``spread`` that are next in simplicity. ``near`` gives the answers that differ
from one in a small way.
"""

from __future__ import annotations

import math
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

FEW = 64
"""So few integers may stand for the items of a list, of which none is nearer than another."""

_LETTERS = "aAb 0" + string.ascii_lowercase[2:]
_PADDING = " 0./"  # What text is most often padded with, or stripped of.


@dataclass(frozen=True)
class Boolean:
    chance: float

    @property
    def simplest(self) -> bool:
        return self.chance >= 1

    def allows(self, answer: object) -> bool:
        is_free = 0 < self.chance < 1
        return isinstance(answer, bool) and (is_free or answer == self.simplest)

    def pick(self, random: Random, spread: int) -> bool:
        return random.random() < 0.5

    def near(self, answer: bool) -> list[bool]:
        return [not answer]


@dataclass(frozen=True)
class Integer:
    """``low`` and ``high`` may be infinite."""

    low: float
    high: float
    towards: int

    @property
    def simplest(self) -> int:
        return int(min(max(self.towards, self.low), self.high))

    @property
    def options(self) -> range | None:
        """All of the answers, if they are ``FEW``."""
        if math.inf in (-self.low, self.high) or self.high - self.low >= FEW:
            return None
        return range(int(self.low), int(self.high) + 1)

    def allows(self, answer: object) -> bool:
        return type(answer) is int and self.low <= answer <= self.high

    def pick(self, random: Random, spread: int) -> int:
        if self.options:
            return random.choice(self.options)
        low, high = max(self.low, self.simplest - spread), min(self.high, self.simplest + spread)
        return random.randint(int(low), int(high))

    def near(self, answer: int) -> list[int]:
        """Steps that double. Whatever a tolerance is, one step is inside it and the next is not."""
        return list(self.options or (answer + 2**power for power in range(24)))


@dataclass(frozen=True)
class Float:
    low: float
    high: float
    least_magnitude: float

    @property
    def simplest(self) -> float:
        return next(filter(self.allows, [0.0, 1.0, -1.0, self.low, self.high, -0.0]), self.low)

    def allows(self, answer: object) -> bool:
        if not isinstance(answer, float) or 0 < abs(answer) < self.least_magnitude:
            return False
        return _signed(self.low) <= _signed(answer) <= _signed(self.high)

    def pick(self, random: Random, spread: int) -> float:
        return self.simplest + random.randint(-spread, spread) * random.choice([1.0, 1.0, 0.5, 0.1])

    def near(self, answer: float) -> list[float]:
        """Its negation, and steps that double, from the least that a float can add to 1."""
        return [-answer, *(answer + 2.0**power for power in range(-52, 8))]


def _signed(number: float) -> tuple[float, float]:
    """For Hypothesis, -0.0 is below 0.0."""
    return number, math.copysign(1, number)


@dataclass(frozen=True)
class Text:
    """``in_alphabet`` says if a code point is allowed, and ``first`` is the first few that are."""

    in_alphabet: Callable[[int], bool]
    first: Sequence[int]
    shortest: int
    longest: int

    @property
    def letters(self) -> list[str]:
        """Plain letters if it allows them, simplest first."""
        plain = [letter for letter in _LETTERS if self.in_alphabet(ord(letter))]
        return list(dict.fromkeys([*plain, *map(chr, self.first)]))

    @property
    def simplest(self) -> str:
        return "".join(self.letters[:1]) * self.shortest

    def allows(self, answer: object) -> bool:
        if not isinstance(answer, str) or not self.shortest <= len(answer) <= self.longest:
            return False
        return all(self.in_alphabet(ord(letter)) for letter in answer)

    def pick(self, random: Random, spread: int, length: int | None = None) -> str:
        length = _length(self, random) if length is None else length
        letters = self.letters[:spread]
        return "".join(random.choices(letters, k=length)) if letters else ""

    def near(self, answer: str) -> list[str]:
        padded = [text for pad in _PADDING for text in (answer + pad, pad + answer)]
        return [answer.swapcase(), answer[::-1], answer + answer[-1:], answer[:-1], *padded]


@dataclass(frozen=True)
class Bytes:
    shortest: int
    longest: int

    @property
    def simplest(self) -> bytes:
        return bytes(self.shortest)

    def allows(self, answer: object) -> bool:
        return isinstance(answer, bytes) and self.shortest <= len(answer) <= self.longest

    def pick(self, random: Random, spread: int, length: int | None = None) -> bytes:
        length = _length(self, random) if length is None else length
        values = [*b"\0aA\xff", *range(1, 255)][:spread]
        return bytes(random.choices(values, k=length))

    def near(self, answer: bytes) -> list[bytes]:
        return [answer.swapcase(), answer[::-1], answer[:-1], answer + b"\0", b"\0" + answer]


def _length(choice: Text | Bytes, random: Random) -> int:
    return min(choice.shortest + random.randint(0, 3), choice.longest)


Choice: TypeAlias = Boolean | Integer | Float | Text | Bytes


class Chooser:
    """Answers the choices of one draw. An answer that is not allowed counts as the simplest."""

    def choose(self, choice: Choice) -> object:
        return choice.simplest

    def enter(self) -> None:
        """A part of the value begins, such as an item of a list. Parts nest."""

    def leave(self, discarded: bool) -> None:
        """That part ends. It is ``discarded`` if, say, a ``filter`` has refused it."""
