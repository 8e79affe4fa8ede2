"""What a file declares and where, from the syntax tree that GHC prints.

The tree's nodes change with each version of GHC. Only what 8.8 to 9.10 share is relied on: how the
top level is indented, the kinds of declaration, and the way that names and spans are written.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fp_puzzles.compare.ghc.messages import SPAN, Rejected, Span, errors_in

OPTIONS = [
    *("-c", "-fno-code", "-ddump-parsed-ast", "-dppr-cols=10000"),
    "-v2",  # Name each phase, so that the use of CPP shows.
    *("-hide-package", "base", "-package", "base ()"),  # With no Prelude, it stops after parsing.
]

_ITEM = re.compile(r"(?m)^  [\[,].*(?:\n(?!  ?[^ ]).+)*")
_KIND = re.compile(r"(?m)^ {4}\((ImportDecl|\w+D)$")
_NAME = re.compile(r"\{OccName: (.+?)\}\)")
_MODULE = re.compile(r"\{ModuleName: (.+?)\}")
_USE = re.compile(r"\(HsVar\b.*?\{(?:OccName|Name): (.+?)\}\)", re.DOTALL)
_TEMPLATE = re.compile(r"(?m)^ *\((Hs\w*Splice\w*|Hs\w*Bracket|HsQuasiQuote)$")
_KINDS = {"ValD": "value", "SigD": "signature", "InstD": "instance", "TyClD": "type"}


@dataclass(frozen=True)
class Declaration:
    """One top-level declaration. An instance is named as in the scheme: ``Functor State``."""

    kind: str  # A value, signature, instance or type; else GHC's own word for it.
    names: Sequence[str]  # Only a signature has several.
    span: Span
    uses: frozenset[str]  # The variables and constructors in its expressions.
    derives: Sequence[str] = ()

    @property
    def is_stub(self) -> bool:
        """Is it no more than ``undefined`` or an ``error``, or an instance with no methods?"""
        return self.uses <= {"undefined", "error"} and (bool(self.uses) or self.kind == "instance")


@dataclass(frozen=True)
class Outline:
    file: str
    module: str
    imports: Sequence[str]
    declarations: Sequence[Declaration]
    first: Span | None  # The first import or declaration.
    uses_cpp: bool
    uses_templates: bool

    def named(self, *kinds: str) -> set[str]:
        """What it has declarations of, of these kinds."""
        return {name for each in self.declarations if each.kind in kinds for name in each.names}


def read_outline(file: str, output: str) -> Outline:
    """The outline in what GHC printed under ``OPTIONS``. Raises ``Rejected`` if it has none."""
    before, found, tree = output.partition("= Parser AST =")
    if not found:
        raise Rejected(errors_in(re.sub(r"(?m)^(\*\*\*|!!!|Deleting).*\n", "", output)))
    items = [(kind[1], item) for item in _ITEM.findall(tree) if (kind := _KIND.search(item))]
    header = _MODULE.search(_ITEM.split(tree, maxsplit=1)[0])
    return Outline(
        file,
        header[1] if header else "Main",
        [_MODULE.findall(item)[0] for kind, item in items if kind == "ImportDecl"],
        [_declaration(kind, item) for kind, item in items if kind != "ImportDecl"],
        _span(items[0][1]) if items else None,
        uses_cpp="C pre-processor" in before,
        uses_templates=bool(_TEMPLATE.search(tree)),
    )


def _span(item: str) -> Span:
    place = re.search(rf"\{{\s+{SPAN}\s+\}}", item)
    assert place  # Every item starts with its own span.
    return Span.of(place)


def _declaration(node: str, item: str) -> Declaration:
    names, derives = _NAME.findall(item), []
    capitalised = [name for name in names if name[0].isupper()]
    if node in ("InstD", "DerivD"):
        names = [" ".join(capitalised[:2])]
        derives = names if node == "DerivD" else []
    elif node == "SigD":
        names = _NAME.findall(re.split(r"\(HsWC\b", item, maxsplit=1)[0])  # Before the `::`.
    else:
        names = names[:1]
        classes = _NAME.findall(item.partition("(HsDerivingClause")[2])
        derives = [f"{name} {names[0]}" for name in classes]
    uses = frozenset(_USE.findall(item))
    return Declaration(_KINDS.get(node, node), names, _span(item), uses, derives)
