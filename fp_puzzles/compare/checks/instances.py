"""The checks of the twelve instances: each one's behaviour, and its laws.

An instance cannot look inside the elements, so a few containers of distinct numbers show it whole.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import eq

from fp_puzzles.compare.checks.cases import (
    Case,
    Check,
    Right,
    Verdict,
    Wrong,
    call,
    exact,
    run_logic,
    run_state,
)
from fp_puzzles.compare.checks.laws import law_cases
from fp_puzzles.compare.scheme import METHODS
from fp_puzzles.effects import Logic, State
from fp_puzzles.sudoku import Board, Four, show

_SQUARE = Four(1, 2, 3, 4)
_BOARD = Board(_SQUARE.map(lambda n: _SQUARE.map(lambda i: 4 * (n - 1) + i)))
_BY_ROWS = [n for row in _BOARD.rows() for n in row]
_BACKWARDS = "visits the cells from the last to the first"
_MOST_BYTES = 20_000_000
_START = 3  # The state that each computation starts from.


def checks() -> list[Check]:
    return [
        *_container("Four", _SQUARE, list(_SQUARE)),
        *_container("Board", _BOARD, _BY_ROWS),
        *_logic(),
        *_state(),
    ]


def _checks(
    data_type: str,
    behaviour: Mapping[str, Sequence[Case]],
    bindings: Sequence[Mapping[str, str]],
    observe: Callable[[str], str],
    observed_type: str,
) -> Iterator[Check]:
    for type_class, cases in behaviour.items():
        cases = [replace(case, method=_method_tried(type_class, case)) for case in cases]
        laws = law_cases(type_class, bindings, observe, observed_type)
        yield Check(f"{type_class} {data_type}", "behaviour", _tiny(cases))
        yield Check(f"{type_class} {data_type}", "laws", _tiny(laws))


def _tiny(cases: Iterable[Case]) -> list[Case]:
    return [replace(case, most_bytes=_MOST_BYTES) for case in cases]


def _method_tried(type_class: str, case: Case) -> str:
    return "pure" if case.expression.startswith("case pure ") else METHODS[type_class][-1]


def goes_by_rows(visited: Sequence[int]) -> bool | None:
    """Which order these cells of the board are nearer to, if either.

    >>> goes_by_rows([1, 2, 5, 6, 3]), goes_by_rows([1, 2, 3]), goes_by_rows([1, 2])
    (True, False, None)
    """
    by_rows = sum(map(eq, visited, _BY_ROWS))
    by_squares = sum(map(eq, visited, _BOARD))
    return None if by_rows == by_squares else by_rows > by_squares


def _container(name: str, m: Four[int] | Board[int], by_rows: list[int]) -> Iterator[Check]:
    """The assignment does not say whether a board is visited by squares or by rows."""

    def or_by_rows(case: Case, other: object) -> Case:
        allowed = Right(arrangements=["goes row by row, where the reference goes square by square"])

        def judge(got: list[int] | tuple[list[int], object]) -> Verdict:
            if got == other:
                return allowed
            if goes_by_rows(got if isinstance(got, list) else got[0]):
                return Wrong(expected=show(other))
            return case.judge(got)

        return case if by_rows == list(m) else replace(case, judge=judge)

    mapped, of_ints, backwards = m.map(lambda n: n * 10), f"{name} Int", list(m)[::-1]
    folded = exact(call("foldr (:) []", m), "[Int]", list(m), {_BACKWARDS: backwards})
    logged = call(r"traverse (\x -> ([x], x * 10))", m)
    traversed = exact(
        logged, f"([Int], {of_ints})", (list(m), mapped), {_BACKWARDS: (backwards, mapped)}
    )
    behaviour = {
        "Functor": [exact(call("fmap (* 10)", m), of_ints, mapped)],
        "Foldable": [or_by_rows(folded, by_rows)],
        "Traversable": [or_by_rows(traversed, (by_rows, mapped))],
    }
    return _checks(name, behaviour, [{"m": show(m)}], str, of_ints)


def _logic() -> Iterator[Check]:
    def literal(answers: Sequence[object]) -> str:
        fold = reduce(lambda rest, a: f"(cons {a} {rest})", reversed(answers), "nil")
        return rf"Logic (\cons nil -> {fold.removeprefix('(').removesuffix(')')})"

    def case(expression: str, expected: Logic[int]) -> Case:
        answers = list(expected)
        mistakes = {
            "loses every answer": [],
            "keeps only the first answer": answers[:1],
            "gives the answers in reverse": answers[::-1],
        }
        return exact(run_logic(expression), "[Int]", answers, mistakes)

    def lazy(expression: str) -> Case:
        """Its first answer, where ``m`` has one answer and then fails to say if there are more."""
        first = rf"let m = Logic (\cons _ -> cons 1 undefined) in case {expression} of Logic run"
        return replace(
            exact(f"{first} -> run const 0", "Int", 1),
            left_open="is strict: the first answer waits for the whole search",
        )

    def fmap(xs: list[int]) -> Case:
        return case(f"fmap (* 10) ({literal(xs)})", Logic.from_iterable(xs).map(lambda x: x * 10))

    def ap(addends: list[int], xs: list[int]) -> Case:
        sums = Logic.from_iterable(addends).bind(
            lambda a: Logic.from_iterable(xs).map(lambda x: x + a)
        )
        return case(f"{literal([f'(+ {a})' for a in addends])} <*> {literal(xs)}", sums)

    def bind(xs: list[int], factors: list[int]) -> Case:
        products = Logic.from_iterable(xs).bind(
            lambda x: Logic.from_iterable(factors).map(lambda factor: x * factor)
        )
        return case(
            rf"{literal(xs)} >>= \x -> {literal([f'(x * {f})' for f in factors])}", products
        )

    lists = [[], [1], [1, 2], [7, 3, 5], [4, 9, 2, 8, 1, 6]]
    pairs = [(tens, xs) for tens in ([], [10], [10, 100]) for xs in lists]
    behaviour = {
        "Functor": [*map(fmap, lists), lazy("fmap id m")],
        "Applicative": [
            case("pure 1", Logic.from_value(1)),
            *(ap(*pair) for pair in pairs),
            lazy("fmap const m <*> m"),
        ],
        "Monad": [*(bind(xs, tens) for tens, xs in pairs), lazy("m >>= const m")],
    }
    binding = {
        "n": literal([5, 7]),
        "u": literal(["(+ 10)", "(+ 20)"]),
        "v": literal(["(* 3)", "(* 4)"]),
        "k": rf"\x -> {literal(['x', '(x + 10)'])}",
        "h": rf"\x -> {literal(['x', '(x * 100)'])}",
    }
    bindings = [{"m": literal(xs), **binding} for xs in ([1, 2], [])]
    return _checks("Logic", behaviour, bindings, run_logic, "[Int]")


def _state() -> Iterator[Check]:
    """Each step appends a digit to the state, which therefore shows what ran, and in what order."""

    def literal(value: str, digit: int) -> str:
        return rf"State (\s -> ({value}, s * 10 + {digit}))"

    def step(value: Callable[[int], int], digit: int) -> State[int, int]:
        return State(lambda s: (value(s), s * 10 + digit))

    def observe(expression: str) -> str:
        return run_state(expression, _START)

    def case(expression: str, expected: State[int, int]) -> Case:
        right = exact(observe(expression), "(Int, Int)", expected.run(_START))
        steps = str(expected.run(_START)[1])

        def judge(actual: tuple[int, int]) -> Verdict:
            if str(actual[1]) == steps:
                return right.judge(actual)
            if sorted(str(actual[1])) == sorted(steps):
                return Wrong("runs the two steps in the wrong order")
            if set(str(actual[1])) < set(steps):
                return Wrong("does not pass the state on from each step to the next")
            return Wrong()

        return replace(right, judge=judge)

    binding = {
        "m": literal("s", 1),
        "n": literal("s", 2),
        "u": literal("(+ s)", 4),
        "v": literal("(* s)", 5),
        "k": rf"\x -> {literal('x + s', 6)}",
        "h": rf"\x -> {literal('x * s', 7)}",
    }
    m = step(lambda s: s, 1)
    applied = step(lambda s: s, 4).bind(lambda addend: m.map(lambda x: x + addend))
    bound = m.bind(lambda x: step(lambda s: x + s, 6))
    behaviour = {
        "Functor": [case(f"fmap (* 2) ({binding['m']})", m.map(lambda x: x * 2))],
        "Applicative": [
            case("pure 1", State.from_value(1)),
            case(f"{binding['u']} <*> {binding['m']}", applied),
        ],
        "Monad": [case(f"{binding['m']} >>= {binding['k']}", bound)],
    }
    return _checks("State", behaviour, [binding], observe, "(Int, Int)")
