"""How the Haskell that one version of GHC accepts differs from another's."""

from __future__ import annotations

from collections.abc import Collection

GHC2021 = """
    BangPatterns BinaryLiterals ConstrainedClassMethods ConstraintKinds DeriveDataTypeable
    DeriveFoldable DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable EmptyCase
    EmptyDataDeriving ExistentialQuantification ExplicitForAll ExplicitNamespaces FlexibleContexts
    FlexibleInstances GADTSyntax GeneralisedNewtypeDeriving HexFloatLiterals ImportQualifiedPost
    InstanceSigs KindSignatures MultiParamTypeClasses NamedFieldPuns NamedWildCards
    NumericUnderscores PolyKinds PostfixOperators RankNTypes ScopedTypeVariables StandaloneDeriving
    StandaloneKindSignatures TupleSections TypeApplications TypeOperators TypeSynonymInstances
""".split()  # noqa: SIM905 - A list would take a line for each.
"""What that edition of the language adds to Haskell 2010. It holds unless a file names another."""

NEW_EDITIONS = {
    "GHC2021": GHC2021,
    "GHC2024": [
        *GHC2021,
        *("DataKinds", "DerivingStrategies", "DisambiguateRecordFields", "GADTs"),
        *("MonoLocalBinds", "LambdaCase", "RoleAnnotations"),
    ],
}
OLD_EDITIONS = ("Haskell98", "Haskell2010")

JOINED_THE_PRELUDE = {"liftA2": ("9.6", "Control.Applicative"), "foldl'": ("9.10", "Data.List")}
"""The version from which a name needs no import, and the module that had it before."""

NEW_EXPORTS = {
    "Control.Applicative": {"asum": "9.2"},
    "Data.Char": {"isLowerCase": "9.6", "isUpperCase": "9.6"},
    "Data.Function": {"applyWhen": "9.6"},
    "Data.Functor": {"unzip": "9.8"},
    "Data.List": {"singleton": "9.0", "!?": "9.8", "unsnoc": "9.8", "compareLength": "9.12"},
    "Data.List.NonEmpty": {
        **dict.fromkeys(["append", "appendList", "prependList"], "9.2"),
        **dict.fromkeys(["inits1", "tails1"], "9.6"),
        **dict.fromkeys(["permutations", "permutations1", "sortOn"], "9.10"),
    },
    "Data.Ord": {"clamp": "9.2"},
    "Data.Traversable": {"mapAccumM": "9.6", "forAccumM": "9.6"},
    "Data.Tuple": {"Solo": "9.2", "getSolo": "9.8"},
    "Debug.Trace": {"traceWith": "9.6", "traceShowWith": "9.6"},
}
"""The first version in which a module of ``base`` exports a name. No such table is ever whole."""

NEW_MODULES_AND_EXTENSIONS = {
    **dict.fromkeys(["LinearTypes", "QualifiedDo", "LexicalNegation"], "9.0"),
    **dict.fromkeys(["ImportQualifiedPost", "StandaloneKindSignatures"], "8.10"),
    **dict.fromkeys(["OverloadedRecordDot", "NoFieldSelectors", "UnliftedDatatypes"], "9.2"),
    "DeepSubsumption": "9.2.4",
    **dict.fromkeys(["TypeData", "Data.Foldable1", "Data.Bifoldable1"], "9.6"),
    **dict.fromkeys(["TypeAbstractions", "ExtendedLiterals"], "9.8"),
    **dict.fromkeys(["RequiredTypeArguments", "Data.Enum"], "9.10"),
    **dict.fromkeys(["MultilineStrings", "OrPatterns", "Data.Bounded"], "9.12"),
}
"""The first version that has a module of ``base``, or a language extension."""


def extensions_for(name: str, known: Collection[str]) -> list[str]:
    """What to tell a GHC that knows these extensions, for it to do as ``name`` says.

    One that predates GHC2021 is given that edition piece by piece. An old edition does not turn off
    what was turned on by name, so there it needs a ``No`` for each piece.

    >>> extensions_for("Haskell2010", known=["Haskell2010", "RankNTypes"])
    ['Haskell2010', 'NoRankNTypes']
    """
    if name in NEW_EDITIONS and name not in known:
        return [piece for piece in NEW_EDITIONS[name] if piece in known]
    if name in OLD_EDITIONS and "GHC2021" not in known:
        return [name, *(f"No{piece}" for piece in GHC2021 if piece in known)]
    return [name]


def as_numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def is_older(version: str, other: str) -> bool:
    """Does one version come before another?

    >>> is_older("9.6.6", "9.10"), is_older("9.6.6", "9.6")
    (True, False)
    """
    return as_numbers(version) < as_numbers(other)
