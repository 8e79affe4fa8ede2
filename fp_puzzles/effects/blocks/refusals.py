"""Why a block cannot be replayed. Each error names the block, the variable and the cure."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from random import Random

from fp_puzzles.effects.blocks.body import Body

_GIVE_A_LIST = "Give it a list, or for endless items Logic.from_iterable(items)."
_CHANGE_A_COPY = "Change a copy, deep if it is nested, or build a new value: `path = [*path, x]`."
_READ_BY_GET = "A defaultdict gains each missing key that is read: write `graph.get(key, [])`."
_PASS_IT_IN = (
    "If it reads a file or a clock, or draws at random, do so first and pass the result in."
)


def used_up(body: Body, what: str) -> RuntimeError:
    return _error(
        body,
        f"runs more than once, but {what} is or holds an iterator or a file, which can be read "
        f"only once. {_GIVE_A_LIST}",
    )


def changed(body: Body, what: str, parts: Collection[object] = ()) -> RuntimeError:
    """``parts`` is all that is within it. Some things are changed by what looks like a read."""
    cure = (
        f"{_CHANGE_A_COPY} For a cache, use functools.cache. For a tally, use a variable outside "
        "the block that is only added to: `calls += 1`, or `tried.append(x)`."
    )
    if any(isinstance(part, defaultdict) for part in parts):
        cure = f"{_READ_BY_GET} {cure}"
    if any(isinstance(part, Random) for part in parts):
        cure = f"{_PASS_IT_IN} {cure}"
    return _error(
        body,
        f"finds that {what} has been changed, though other branches of the search share it. {cure}",
    )


def another_value(body: Body, what: str) -> RuntimeError:
    return _error(
        body,
        f"finds another value in {what} when it is replayed. Does the block, a step or a "
        f"function that it calls change something that they share? {_CHANGE_A_COPY} {_PASS_IT_IN}",
    )


def another_path(body: Body, line: str, iterators: list[str], shared: list[str]) -> RuntimeError:
    """``shared`` names what the block was given, or reads from outside, that might change."""
    if iterators:
        cure = f"It uses up the iterator in {' or '.join(iterators)}. {_GIVE_A_LIST}"
    elif shared:
        cure = f"Does it change {' or '.join(shared)}? {_CHANGE_A_COPY} {_PASS_IT_IN}"
    else:
        cure = f"{_PASS_IT_IN} And change nothing that the block did not make."
    return _error(body, f"took another path when it was replayed, on its way to {line}. {cure}")


def made_anew(body: Body, what: str) -> RuntimeError:
    return _error(
        body,
        f"chooses among the objects in {what}, which each replay makes anew, so the chosen one "
        "would be none of them. Choose an index; or, if they never change, make them outside.",
    )


def cannot_hand_over(body: Body, kind: str) -> RuntimeError:
    return _error(
        body,
        f"is given a {kind} by the step at {body.line()}. It refers to something that the block "
        "made, which each replay makes anew. Choose an index, and make it after the step.",
    )


def _error(body: Body, message: str) -> RuntimeError:
    return RuntimeError(f"the block {body.name} {message}")
