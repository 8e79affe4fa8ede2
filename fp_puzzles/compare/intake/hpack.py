"""The components in a ``package.yaml``, which is how a Stack project describes itself."""

from __future__ import annotations

from collections.abc import Mapping

import yaml

from fp_puzzles.compare.intake.components import Component, both, either, from_field

_DEFAULTS = from_field("language", "Haskell2010")
_ALONE = ("library", "executable")
_BY_NAME = ("internal-libraries", "executables", "tests", "benchmarks")
# With YAML's aliases, a short file can hold any number of conditions.
_MOST_CONDITIONS, _MOST_NESTING = 8, 3


def hpack_components(text: str) -> list[Component]:
    """Each with the fields at the top of the file, which all of them share.

    >>> [library] = hpack_components("library: {default-extensions: [GADTs]}")
    >>> library.ways
    (('-XHaskell2010', '-XGADTs'),)
    """
    try:
        package = _as_mapping(yaml.safe_load(text))
    except (yaml.YAMLError, ValueError):
        return []
    sections = [package[key] for key in _ALONE if key in package]
    for key in _BY_NAME:
        sections += _as_mapping(package.get(key)).values()
    shared = both(_DEFAULTS, _block(package))
    return [both(shared, _block(section)) for section in sections] or [shared]


def _block(section: object, depth: int = 0) -> Component:
    fields = _as_mapping(section)
    whole = Component()
    for name, value in fields.items():
        words = [word for word in _as_list(value) if isinstance(word, str)]
        whole = both(whole, from_field(name, " ".join(words)))
    if "when" in fields and depth < _MOST_NESTING:
        for condition in _as_list(fields["when"])[:_MOST_CONDITIONS]:
            whole = both(whole, _branches(_as_mapping(condition), depth + 1))
    return whole


def _branches(condition: Mapping[str, object], depth: int) -> Component:
    """With no ``then``, the fields stand beside the condition."""
    taken = _block(condition.get("then", condition), depth)
    return either(_block(condition.get("else"), depth), taken)


def _as_mapping(value: object) -> Mapping[str, object]:
    return value if isinstance(value, dict) else {}


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
