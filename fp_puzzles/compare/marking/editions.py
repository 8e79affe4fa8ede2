"""Have each file read in the edition of Haskell that it names, whichever GHC this is."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from fp_puzzles.compare.ghc.language import NEW_EDITIONS, OLD_EDITIONS, extensions_for

_PRAGMA = re.compile(r"^[> ]*\{-#\s*LANGUAGE\s(?P<names>[^#]*)#-\}", re.IGNORECASE | re.MULTILINE)
_EDITIONS = (*OLD_EDITIONS, *NEW_EDITIONS)


def options_for(options: Sequence[str], known: Collection[str]) -> list[str]:
    """The same options, as this GHC needs them. The last edition goes first, to be amended."""
    editions = [option[2:] for option in options if option.removeprefix("-X") in _EDITIONS]
    others = [option for option in options if option.removeprefix("-X") not in _EDITIONS]
    pieces = [piece for edition in editions[-1:] for piece in extensions_for(edition, known)]
    return [*(f"-X{piece}" for piece in pieces), *others]


def pragmas_for(text: str, options: Sequence[str], known: Collection[str]) -> str:
    """The same file, with any edition that it names spelled out in its first pragma, if need be."""
    pragmas = list(_PRAGMA.finditer(text))
    editions = [name for name in _named_in(text) if name in _EDITIONS]
    if not editions:
        return text
    pieces = extensions_for(editions[-1], known)
    if pieces == editions[-1:]:
        return text

    # A pragma outranks the command line, so the extensions given there have to be said again.
    given = [option[2:] for option in options if option.startswith("-X")]
    pieces += [name for name in given if name not in _EDITIONS]
    start = pragmas[0].start("names")
    text = f"{text[:start]}{', '.join(pieces)}, {text[start:]}"
    if editions[-1] in known:
        return text
    # GHC would stop at the name. One of its pieces, said twice, does no harm in its place.
    return _PRAGMA.sub(lambda pragma: pragma[0].replace(editions[-1], pieces[0]), text)


def is_known(option: str, known: Collection[str]) -> bool:
    """Can this GHC be given the option? An edition can always be spelled out."""
    name = option.removeprefix("-X")
    return not option.startswith("-X") or name in known or name in _EDITIONS


def names_a_new_edition(text: str, options: Sequence[str], known: Collection[str]) -> bool:
    """Do a file's pragmas or options ask for GHC2021 or later, whole or spelled out?"""
    named = {*_named_in(text), *(option.removeprefix("-X") for option in options)}
    return any(named.issuperset(extensions_for(edition, known)) for edition in NEW_EDITIONS)


def _named_in(text: str) -> list[str]:
    return [name for names in _PRAGMA.findall(text) for name in re.findall(r"\w+", names)]


def without_werror(text: str) -> str:
    """A pragma outranks the command line, so only an edit undoes it."""
    return text.replace("-Werror", " -Wwarn")
