"""Blocks written at random, as source; and what a block means, worked out the slow way."""

from functools import partial
from textwrap import indent

from fp_puzzles import Logic
from fp_puzzles.effects import StateLogic

NAMES = "abc"

START = """\
a, b, c = n, n + 1, n + 2
used = ()
free = list(range({size}))
table = {{0: n}}
bins = [[], [n], []]
def is_new(v):
    return v not in used
def shifted(v):
    return v + a
"""

END = "return a, b, c, used, tuple(free), tuple(table.items()), tuple(map(tuple, bins))\n"

SEARCHES = [
    "M.from_value({x} + 1)",
    "choose([{x}])",
    "choose([{x}, {y} + 1])",
    "choose(range(3)).filter(lambda v: v != {x} % 3)",
    "choose(range(3)).filter(lambda v: v == {x} % 3)",
    "choose(range(3)).filter(is_new)",
    "choose(range(2)).map(shifted)",
    "choose(v + {x} for v in range(2))",
    "choose(v + {x} for v in range(3) if v != {y} % 3)",
    "choose(Logic.do(lambda: (v + {x} for v in range(2) if is_new(v))))",
    "choose(free).filter(lambda v: v % 8 == {x} % 8)",
    "choose(table).filter(lambda key: key % 2 == {x} % 2 or not key)",
    "choose(range(2)).bind(lambda v: M.from_value(v + len(free) + {x}))",
    "(M.from_value({x}) | choose(range(3)).filter(lambda v: v == {y} % 4))",
    "choose(range(3)).filter(is_new).once()",
]

STATE_SEARCHES = [
    "M.get()",
    "M(lambda s: Logic.from_iterable([(s, s + {x}), ({y}, s + 1)]))",
    "choose(range(2)).bind(lambda v: M.modify(lambda s: s + v + {x}).map(lambda _: v))",
]

STATEMENTS = [
    "{x} = ({x} + {y} + 1) % 20",
    "used = (*used, {x} % 3)",
    "if {x} in free:\n    free.remove({x})",
    "free.append({x})",
    "table[{x} % 3] = {y}",
    "bins[{x} % 3].append({y})",
    "if {x} % 5 == 4:\n    yield from M.empty().step()",
    "chosen = yield from choose(bins[1:]).step()\nchosen.append({x})",
    "chosen = yield from choose([bins[{x} % 3]]).step()\nchosen.append({y})",
    "i, row = yield from choose(enumerate(bins[:2])).step()\nbins[i].append(1)\n{x} += len(row)",
    "f = yield from choose([shifted, lambda v: v + {y}]).step()\n{y} += 1\n{x} = f(f is shifted)",
]


def random_block(random, monad, name="main", depth=0):
    """The source of a block that changes only what it makes."""
    start = START.format(size=random.choice([3, 15, 16, 17, 20]))
    count = random.randint(2, 4) if depth == 0 else random.randint(1, 2)
    middle = "".join(_statement(random, monad, depth) for _ in range(count))
    return f"@block\ndef {name}(n):\n" + indent(start + middle + END, "    ")


def _statement(random, monad, depth):
    names = {"x": random.choice(NAMES), "y": random.choice(NAMES)}
    searches = SEARCHES + STATE_SEARCHES if monad is StateLogic else SEARCHES
    search = random.choice(searches).format(**names)
    step = f"{random.choice(NAMES)} = yield from {search}.step()\n"
    after = random.choice(STATEMENTS).format(**names) + "\n"
    kind = random.choice(["step", "step", "step", "loop", "if", "closure", "nested"])
    if kind == "loop" and depth == 0:
        return "for _ in range(2):\n" + indent(step + after, "    ")
    if kind == "if":
        return f"if {names['x']} % 2:\n" + indent(step, "    ") + after
    if kind == "closure":
        inner = f"@block\ndef inner():\n    return {names['x']} + (yield from {search}.step())\n"
        return f"{inner}{names['y']} = yield from inner().step()\n{after}"
    if kind == "nested" and depth == 0:
        inner = random_block(random, monad, "inner", depth + 1)
        return f"{inner}{names['y']} = sum((yield from inner({names['x']}).step())[:3])\n{after}"
    return step + after


def define(source, monad, block):
    """The block in the source, with ``block`` as its decorator."""
    scope = {"M": monad, "Logic": Logic, "choose": monad.from_iterable, "block": block}
    exec(source, scope)
    return scope["main"]


def from_the_top(monad, function):
    """A decorator that runs the function afresh for each path, and shares nothing between runs."""

    def answers(args, state):
        found = []
        paths = [()]
        while paths:
            path = paths.pop()
            choices, result = _follow(monad, function(*args), state, path)
            if choices is None:
                found.append(result)
            else:
                paths += [(*path, index) for index in reversed(range(choices))]
        return found

    def call(*args):
        if monad is Logic:
            return Logic.do(partial(answers, args, None)).map(lambda pair: pair[0])
        return StateLogic(lambda state: Logic.do(partial(answers, args, state)))

    return call


def _follow(monad, generator, state, path):
    """Take the answers with these indexes. Give the next step's count, or else the result."""

    def answers(step):
        if monad is Logic:
            return [(answer, None) for answer in step.monad]
        return list(step.monad.run(state))

    try:
        step = next(generator)
        for index in path:
            answer, state = answers(step)[index]
            step = generator.send(answer)
    except StopIteration as end:
        return None, (end.value, state)
    return len(answers(step)), None
