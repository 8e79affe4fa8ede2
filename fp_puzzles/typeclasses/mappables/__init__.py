"""The Protocols that read a result off a container's ``map``. ``workarounds`` says how.

Each name has two forms, since no one form suits every checker. ``for_mypy`` says what they mean.

- mypy needs ``A``, ``B`` and ``R`` to be a Protocol's own arguments. Otherwise it loses the types
  of a generic function such as ``Some``, and returns' plugin crashes. But in that form pyright
  cannot solve ``R`` if ``B`` holds a type variable. So the others match ``map`` as a whole.
- ``Rebuilt[T, B]`` is what a ``traverse`` builds: the container ``T``, now of ``B``. Only mypy
  takes a ``Kind[F, Tree[B], E]`` for a ``Kind[F, Kind[Tree, B, Never], E]``. To the others a
  ``Kind`` is invariant, so they would refuse an instance that names its class. They skip that part.

pyright sees both forms inside this module, and only the last from outside. So use none here.
"""

from typing import Final

MYPY: Final = False  # mypy takes a variable of this name to be true.

if MYPY:
    from fp_puzzles.typeclasses.mappables.for_mypy import (
        AnApplicative,
        Effect,
        Mappable,
        Rebuilt,
        Stateful,
        Unwrappable,
        Walkable,
    )
else:
    from fp_puzzles.typeclasses.mappables.for_others import (
        AnApplicative,
        Effect,
        Mappable,
        Rebuilt,
        Stateful,
        Unwrappable,
        Walkable,
    )

__all__ = ["AnApplicative", "Effect", "Mappable", "Rebuilt", "Stateful", "Unwrappable", "Walkable"]
