"""How the Haskell that one version of GHC accepts differs from another's."""

from __future__ import annotations

GHC2021 = """
    BangPatterns BinaryLiterals ConstrainedClassMethods ConstraintKinds DeriveDataTypeable
    DeriveFoldable DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable DoAndIfThenElse
    EmptyCase EmptyDataDecls EmptyDataDeriving ExistentialQuantification ExplicitForAll
    ExplicitNamespaces FieldSelectors FlexibleContexts FlexibleInstances ForeignFunctionInterface
    GADTSyntax GeneralisedNewtypeDeriving HexFloatLiterals ImplicitPrelude ImportQualifiedPost
    InstanceSigs KindSignatures MonomorphismRestriction MultiParamTypeClasses NamedFieldPuns
    NamedWildCards NumericUnderscores PatternGuards PolyKinds PostfixOperators RankNTypes
    RelaxedPolyRec ScopedTypeVariables StandaloneDeriving StandaloneKindSignatures StarIsType
    TraditionalRecordSyntax TupleSections TypeApplications TypeOperators TypeSynonymInstances
""".split()  # noqa: SIM905 - A list would take a line for each.

EDITIONS = {
    "GHC2021": ["RankNTypes"],
    "GHC2024": [
        *("DataKinds", "DerivingStrategies", "DisambiguateRecordFields", "GADTs"),
        *("MonoLocalBinds", "LambdaCase", "RoleAnnotations"),
    ],
}
"""What stands for an edition of the language where GHC does not know it. GHC2021 is always on."""

JOINED_THE_PRELUDE = {"liftA2": ("9.6", "Control.Applicative"), "foldl'": ("9.10", "Data.List")}
"""The version from which a name needs no import, and the module that had it before."""

NEEDS_VERSION = {
    **dict.fromkeys(["OverloadedRecordDot", "NoFieldSelectors", "UnliftedDatatypes"], "9.2"),
    **dict.fromkeys(["DeepSubsumption", "Solo", "getSolo"], "9.2"),
    **dict.fromkeys(["TypeData", "Data.Foldable1", "mapAccumM", "forAccumM", "applyWhen"], "9.6"),
    **dict.fromkeys(["unsnoc", "!?", "TypeAbstractions", "ExtendedLiterals"], "9.8"),
    **dict.fromkeys(["RequiredTypeArguments"], "9.10"),
    **dict.fromkeys(["MultilineStrings", "OrPatterns", "compareLength"], "9.12"),
}
"""Extensions, and names in ``base``, with the first version that has each."""


def is_older(version: str, other: str) -> bool:
    """Does one version come before another?

    >>> is_older("9.6.6", "9.10"), is_older("9.6.6", "9.6")
    (True, False)
    """
    return [*map(int, version.split("."))] < [*map(int, other.split("."))]
