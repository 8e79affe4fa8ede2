"""A subject's operations as plain functions: its keywords, its methods, and what follows."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

Operation: TypeAlias = Callable[..., Any]  # `equations.instance` has the types that laws see.

CALLS = {
    "map": "x f",
    "pure": "a",
    "apply": "x fs",
    "ap": "fs x",
    "bind": "x k",
    "empty": "",
    "plus": "x y",
    "foldr": "x f initial",
    "foldl": "x f initial",
    "fold_map": "x f empty",
    "iterate": "x",
    "length": "x",
    "traverse": "x f pure",
    "get": "",
    "put": "s",
    "modify": "f",
    "msplit": "x",
    "ifte": "x then otherwise",
    "alt": "x f",
    "lash": "x k",
    "from_failure": "e",
}
"""Each operation's arguments. One that takes no container ``x`` is looked for on the class."""

METHODS = {"pure": "from_value", "iterate": "__iter__", "length": "__len__"}
"""The methods whose names are not those of their keywords."""


class Operations:
    """Haskell's dictionary for an instance: ``m.bind(x, k)``, however the type spells it.

    ``own`` has what the subject supplies. ``derived`` says what each of the others is made from.
    ``methods`` names those that are called on a container.
    """

    def __init__(self, classes: Sequence[type], given: Mapping[str, Operation | None]) -> None:
        found = {name: _method(classes, name) for name in CALLS if name != "ap"}
        if given.get("foldr") and any(issubclass(cls, tuple | Mapping) for cls in classes):
            # These often stand for records, or have keys: they do not iterate over their elements.
            found |= {"iterate": None, "length": None}
        if given.get("ap"):
            found["apply"] = None
        self.own = {name: each for name, each in {**found, **given}.items() if each is not None}
        self.methods = [METHODS.get(n, n) for n in self.own if n not in given and _takes_x(n)]
        self.derived: dict[str, str] = {}
        self._all, self._classes = dict(self.own), classes

        def derive(name: str, *sources: str, by: Operation) -> None:
            if name not in self._all and self._all.keys() >= {*sources}:
                self._all[name], self.derived[name] = by, sources[0]

        m = self
        derive("map", "bind", "pure", by=lambda x, f: m.bind(x, lambda a: m.pure(f(a))))
        derive("map", "apply", "pure", by=lambda x, f: m.apply(x, m.pure(f)))
        derive("map", "ap", "pure", by=lambda x, f: m.ap(m.pure(f), x))
        if "ap" in self.own and "map" in self._all:  # (<**>) = liftA2 (&), so that x runs first.
            self.own["apply"] = self._all["apply"] = lambda x, fs: m.ap(m.map(x, _passed_to), fs)
        derive(
            "apply", "bind", "map", by=lambda x, fs: m.bind(x, lambda a: m.map(fs, _passed_to(a)))
        )

    def __contains__(self, name: str) -> bool:
        return name in self._all

    def __getattr__(self, name: str) -> Operation:
        """One of the operations above; or any other method, for a law of one's own."""
        if not name.startswith("_"):
            found = self._all.get(name) if name in CALLS else _instance_method(self._classes, name)
            if found is not None:
                return found
        raise AttributeError(f"the subject has no operation {name}")


def _passed_to(a: object) -> Callable[[Callable[[object], object]], object]:
    """``($ a)``"""
    return lambda f: f(a)


def _takes_x(operation: str) -> bool:
    return CALLS[operation].startswith("x")


def _method(classes: Sequence[type], operation: str) -> Operation | None:
    name = METHODS.get(operation, operation)
    if _takes_x(operation):
        return _instance_method(classes, name)
    return next((each for cls in classes if callable(each := getattr(cls, name, None))), None)


def _instance_method(classes: Sequence[type], name: str) -> Operation | None:
    def call(x: object, *arguments: object) -> object:
        if (method := getattr(x, name, None)) is None:
            raise TypeError(f"an operation returned a {type(x).__name__}, which has no {name}")
        return method(*arguments)

    return call if all(_is_method(cls, name) for cls in classes) else None


def _is_method(cls: type, name: str) -> bool:
    """A class method, such as PyMonad's ``apply``, only shares the name. So does a metaclass's."""
    found = getattr(cls, name, None)
    return callable(found) and not inspect.ismethod(found)
