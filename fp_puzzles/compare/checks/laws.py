"""The laws of the five classes, in Haskell. Both sides run in the submission.

``m`` and ``n`` stand for containers of numbers, ``u`` and ``v`` for containers of functions, and
``k`` and ``h`` for functions into containers. A family also holds the methods that have defaults
to them, since an instance may override those.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from fp_puzzles.compare.checks.cases import Case, Right, Verdict, Wrong

_COMPOSE = "Data.Functor.Compose"
_LOG = r"(\x -> ([x], x + 1))"  # Runs in the pair's applicative, which records the order.

# Each law: its name, its two sides, and their type if they are not containers of numbers.
_LAWS = {
    "Functor": [
        ("identity", "fmap id m", "m", ""),
        ("composition", "fmap ((+ 1) . (* 2)) m", "fmap (+ 1) (fmap (* 2) m)", ""),
        ("<$", "0 <$ m", "fmap (const 0) m", ""),
    ],
    "Applicative": [
        ("identity", "pure id <*> m", "m", ""),
        ("homomorphism", "pure (+ 1) <*> pure 2", "pure 3", ""),
        ("interchange", "u <*> pure 2", r"pure (\f -> f 2) <*> u", ""),
        ("composition", "pure (.) <*> u <*> v <*> m", "u <*> (v <*> m)", ""),
        ("fmap", "pure (+ 1) <*> m", "fmap (+ 1) m", ""),
        ("liftA2", "Control.Applicative.liftA2 (-) m n", "pure (-) <*> m <*> n", ""),
        ("*>", "m *> n", "pure (const id) <*> m <*> n", ""),
        ("<*", "m <* n", "pure const <*> m <*> n", ""),
    ],
    "Monad": [
        ("left identity", "return 2 >>= k", "k 2", ""),
        ("right identity", "m >>= return", "m", ""),
        ("associativity", "(m >>= k) >>= h", r"m >>= \y -> k y >>= h", ""),
        ("<*>", "u <*> m", r"u >>= \f -> m >>= \x -> return (f x)", ""),
        (">>", "m >> n", "m >>= const n", ""),
    ],
    "Foldable": [
        ("foldMap", "foldMap (: []) m", "foldr (:) [] m", "[Int]"),
        ("foldl", "foldl (flip (:)) [] m", "foldl (flip (:)) [] (foldr (:) [] m)", "[Int]"),
        ("toList", "Data.Foldable.toList m", "foldr (:) [] m", "[Int]"),
        ("length", "length m", "length (foldr (:) [] m)", "Int"),
        ("sum", "sum m", "foldr (+) 0 m", "Int"),
    ],
    "Traversable": [
        ("identity", r"traverse (\x -> [x]) m", "[m]", "[T]"),
        (
            "composition",
            rf"{_COMPOSE}.getCompose (traverse (\x -> {_COMPOSE}.Compose ([x], [x + 1])) m)",
            rf"fmap (traverse (\x -> [x])) (traverse {_LOG} m)",
            "([Int], [T])",
        ),
        ("fmap", f"snd (traverse {_LOG} m)", "fmap (+ 1) m", ""),
        ("foldMap", f"fst (traverse {_LOG} m)", "foldMap (: []) m", "[Int]"),
        ("sequenceA", f"sequenceA (fmap {_LOG} m)", f"traverse {_LOG} m", "([Int], T)"),
    ],
}


def law_cases(
    type_class: str,
    bindings: Sequence[Mapping[str, str]],
    observe: Callable[[str], str],
    observed_type: str,
) -> Iterator[Case]:
    """Each law of a class under each binding of its variables, as a pair of its two sides."""
    for name, left, right, own_type in _LAWS[type_class]:
        side = own_type.replace("T", observed_type) or observed_type
        pair = f"({left}, {right})" if own_type else f"({observe(left)}, {observe(right)})"
        cause = f"breaks the {name} law, {left} = {right}"
        for expression in dict.fromkeys(_bind(pair, binding) for binding in bindings):
            case = _law(expression, f"({side}, {side})", cause)
            yield replace(case, method=_method_tried(name, left))


def _method_tried(law: str, left: str) -> str:
    """A law that is named for a method tries that. Monad's two identities try ``return``."""
    if law in left:
        return law
    return "return" if "return" in left else ""


def _bind(expression: str, binding: Mapping[str, str]) -> str:
    used = [name for name in binding if re.search(rf"\b{name}\b", expression)]
    definitions = "; ".join(f"{name} = {binding[name]}" for name in used)
    return f"let {{ {definitions} }} in {expression}" if used else expression


def _law(expression: str, haskell_type: str, cause: str) -> Case:
    def judge(sides: tuple[object, object]) -> Verdict:
        return Right() if sides[0] == sides[1] else Wrong(cause)

    return Case(expression, haskell_type, "two equal values", judge)
