"""Two ways to spend less time on imports, so that a command starts sooner."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

__all__: list[str] = []


def on_first_use(package: str, /, **names_in: list[str]) -> Callable[[str], object]:
    """A package's ``__getattr__``. Each keyword is one of its modules, with the names from it."""

    def get(name: str) -> object:
        for module, names in names_in.items():
            if name == module:
                return import_module(f"{package}.{module}")
            if name in names:
                value = getattr(import_module(f"{package}.{module}"), name)
                setattr(sys.modules[package], name, value)
                return value
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return get


@contextmanager
def collector_paused() -> Iterator[None]:
    """Importing makes many objects and no garbage, so none is looked for, then or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
