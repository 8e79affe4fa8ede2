"""A type to be checked, with all that the kit has to be told about it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from types import EllipsisType, UnionType
from typing import Any, Generic, TypeAlias, TypeVar, Union, get_args, get_origin

from hypothesis.strategies import SearchStrategy

from fp_puzzles.laws.definition.operations import CALLS, Operations

T = TypeVar("T")

Given: TypeAlias = T | EllipsisType | None
"""An operation; or ``...``, to use the method of that name; or ``None``, to ignore that method."""

Function: TypeAlias = Callable[[Any], Any]  # The kit chooses the elements, so they have no type.
Binary: TypeAlias = Callable[[Any, Any], Any]


def itself(container: object) -> object:
    return container


@dataclass(frozen=True, eq=False)
class Subject(Generic[T]):
    """A class or a union, how to make its values, and how to compare them.

    - ``containers`` turns a strategy of elements into a strategy of containers. The elements may
      be anything, even functions, so it should only put them in place.
    - ``observe`` turns a container into something that ``==`` can compare and a reader can read.
    - ``eq`` replaces ``==`` on what ``observe`` gives, for floats and arrays.
    - ``elements`` and ``errors`` replace the kit's own choice of values, and of errors.
    - ``name`` replaces the type's name in reports and test ids.
    - ``shapes`` makes its most general values from unknowns, one for each parameter, for proofs.

    Any other keyword is an operation, in place of a method. It takes the container first.

    >>> from hypothesis import strategies as st
    >>> lists = Subject(
    ...     list, st.lists, pure=lambda a: [a], bind=lambda xs, k: [b for a in xs for b in k(a)]
    ... )
    >>> lists.operations.map([1, 2], str)
    ['1', '2']
    """

    cls: type[T] | UnionType
    containers: Callable[[SearchStrategy[object]], SearchStrategy[T]]
    observe: Callable[[T], object] = itself
    _: KW_ONLY
    elements: SearchStrategy[object] | None = None
    errors: SearchStrategy[object] | None = None
    eq: Callable[[Any, Any], object] | None = None
    name: str = ""
    shapes: Callable[..., Sequence[T]] | None = None

    map: Given[Callable[[T, Function], object]] = ...
    pure: Given[Callable[[Any], object]] = ...
    apply: Given[Callable[[T, Any], object]] = ...
    ap: Given[Callable[[Any, T], object]] = ...
    bind: Given[Callable[[T, Function], object]] = ...
    empty: Given[Callable[[], object]] = ...
    plus: Given[Callable[[T, T], object]] = ...
    foldr: Given[Callable[[T, Binary, Any], object]] = ...
    foldl: Given[Callable[[T, Binary, Any], object]] = ...
    fold_map: Given[Callable[[T, Function, Any], object]] = ...
    iterate: Given[Callable[[T], Iterable[object]]] = ...
    length: Given[Callable[[T], int]] = ...
    traverse: Given[Callable[[T, Function, Function], object]] = ...
    get: Given[Callable[[], object]] = ...
    put: Given[Callable[[Any], object]] = ...
    modify: Given[Callable[[Function], object]] = ...
    msplit: Given[Callable[[T], object]] = ...
    ifte: Given[Callable[[T, Function, T], object]] = ...
    alt: Given[Callable[[T, Function], object]] = ...
    lash: Given[Callable[[T, Function], object]] = ...
    from_failure: Given[Callable[[Any], object]] = ...

    classes: tuple[type, ...] = field(init=False, repr=False)
    operations: Operations = field(init=False, repr=False)

    def __post_init__(self) -> None:
        classes = _classes(self.cls)
        object.__setattr__(self, "classes", classes)
        object.__setattr__(self, "name", self.name or "|".join(cls.__name__ for cls in classes))
        if not callable(self.containers):
            raise TypeError(
                "containers must be a function from a strategy to a strategy, "
                f"such as lambda items: st.lists(items).map({self.name})"
            )
        if not callable(self.observe):
            raise TypeError("observe must be a function, such as list")
        for name in ("elements", "errors"):
            if not isinstance(getattr(self, name), SearchStrategy | None):
                raise TypeError(f"{name} must be a strategy, such as st.integers()")
        if self.shapes is not None and not callable(self.shapes):
            raise TypeError("shapes must be a function, such as lambda a: [Just(a), Nothing()]")
        if self.eq is not None:
            _check_call("eq", self.eq, ["left", "right"])
        given = {name: getattr(self, name) for name in CALLS if getattr(self, name) is not ...}
        for name, operation in given.items():
            if operation is not None:
                _check_call(name, operation, CALLS[name].split())
        if given.get("ap") and given.get("apply"):
            raise TypeError("give ap or apply, not both: each follows from the other")
        object.__setattr__(self, "operations", Operations(classes, given))


def _classes(cls: object) -> tuple[type, ...]:
    """The classes that a type names: ``list[int] | None`` names two."""
    if type(cls).__name__ == "TypeAliasType":  # A ``type`` statement, from Python 3.12 on.
        return _classes(getattr(cls, "__value__", None))
    if (origin := get_origin(cls)) in (Union, UnionType):
        return tuple(each for member in get_args(cls) for each in _classes(member))
    if origin is not None:
        return _classes(origin)
    if not isinstance(cls, type):
        raise TypeError(f"a Subject takes a class, or a union of classes, not {cls!r}")
    return (cls,)


def _check_call(name: str, function: object, arguments: list[str]) -> None:
    problem = f"{name} must be a function that can be called as {name}({', '.join(arguments)})"
    if not callable(function):
        raise TypeError(problem)
    try:
        inspect.signature(function).bind(*arguments)
    except ValueError:  # Some built-in functions have no signature.
        return
    except TypeError:
        raise TypeError(problem) from None
