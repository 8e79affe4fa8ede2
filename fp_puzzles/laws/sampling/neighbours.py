"""Make values that differ in one place. Two that are drawn apart almost never do.

Draw a value whose choices are nearly all the simplest, and record them as a tree of parts. The list
``[0, 1]`` is about ``((True, 0), (True, 1), (False,))``. Edit the tree in one place, and draw again
with those choices. Swapping the first two parts gives ``[1, 0]``, and repeating one ``[0, 1, 1]``.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from fp_puzzles.laws.sampling.choices import Boolean, Choice, Chooser

_SPREAD = 4


@dataclass(frozen=True)
class Answer:
    choice: Choice
    value: Any  # It is of the type that its choice allows.


Part: TypeAlias = tuple["Answer | Part", ...]


class NearlySimplest(Chooser):
    """Gives the simplest answer, except with the chance ``boldness``. It records what it gave."""

    def __init__(self, random: Random, boldness: float) -> None:
        self._random, self._boldness = random, boldness
        self._open_parts: list[list[Answer | Part]] = [[]]
        self._refusals = 0

    @property
    def record(self) -> Part:
        return tuple(self._open_parts[0])

    def choose(self, choice: Choice) -> object:
        value: object = choice.simplest
        if self._refusals and not isinstance(choice, Boolean):
            # The simplest will not do here, as in a list whose items must differ.
            value = choice.pick(self._random, _SPREAD * (1 + self._refusals) ** 2)
        elif self._random.random() < self._boldness:
            # A bold list goes on; a coin would end it half the time.
            value = True if isinstance(choice, Boolean) else choice.pick(self._random, _SPREAD)
        if not choice.allows(value):
            value = choice.simplest
        self._open_parts[-1].append(Answer(choice, value))
        return value

    def enter(self) -> None:
        self._open_parts.append([])

    def leave(self, discarded: bool) -> None:
        part = tuple(self._open_parts.pop())
        if discarded:
            self._refusals += 1
        else:
            self._open_parts[-1].append(part)


class Replay(Chooser):
    """Gives the recorded answers, part by part. So an edit in one part leaves the others alone.

    With ``min_size=1``, a list asks no "one more?" before its first item. So if an edit moves an
    item to the front, its recorded "yes" must be skipped; and one that leaves the front needs one.
    """

    def __init__(self, record: Part) -> None:
        self._unread: list[list[Answer | Part]] = [list(record)]

    def choose(self, choice: Choice) -> object:
        unread = self._unread[-1]
        match unread:
            case [Answer(value=value), *_]:
                unread.pop(0)
                return value
            case [_, *_] if isinstance(choice, Boolean):
                return True  # An item has left the front.
            case _:
                return choice.simplest

    def enter(self) -> None:
        unread = self._unread[-1]
        while unread and isinstance(unread[0], Answer):  # An item has come to the front.
            unread.pop(0)
        part = unread.pop(0) if unread else ()
        self._unread.append(list(part) if isinstance(part, tuple) else [])

    def leave(self, discarded: bool) -> None:
        self._unread.pop()


def edits(record: Part, constants: Sequence[object]) -> Iterator[list[Part]]:
    """Each way to edit a record in one place. The edits of one place come as one list, in order."""
    for n, child in enumerate(record):
        before, after = record[:n], record[n + 1 :]
        if isinstance(child, Answer):
            yield from (
                [(*before, answer, *after) for answer in answers]
                for answers in _other_answers(child, constants)
            )
            continue
        if after:
            left_out = (*before, *after)
            repeated = (*before, child, child, *after)
            swapped = (*before, after[0], child, *after[1:])
            yield [left_out, repeated, swapped]
        for edited in edits(child, constants):
            yield [(*before, part, *after) for part in edited]


def _other_answers(answer: Answer, constants: Sequence[object]) -> Iterator[list[Answer]]:
    choice = answer.choice
    singly = [[value] for value in (choice.simplest, *constants)]
    for values in choice.near(answer.value), *singly:
        others = [value for value in values if choice.allows(value) and value is not answer.value]
        if others:
            yield [Answer(choice, value) for value in others]
