"""How to write Haskell's ``f a`` in Python."""

from __future__ import annotations

from typing import Never, TypeAlias, TypeVar

from returns.primitives.hkt import KindN

F = TypeVar("F")
A = TypeVar("A")
E = TypeVar("E")

Kind: TypeAlias = KindN[F, A, E, Never]
"""Haskell's ``f a``.

- ``F`` is the *brand*, the container with its arguments left out, such as ``Maybe[Any]``;
- ``A`` is the type of its values;
- ``E`` is its other argument, such as an error or a state, if it has one.
"""
