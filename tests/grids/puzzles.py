"""Puzzles for tests and benchmarks, and a check of answers that shares no code with the solver."""

from fp_puzzles.grids import Grid, read_puzzles
from tests.support import DATA


def parse(text, box=None):
    [result] = read_puzzles(text, box)
    return result.unwrap()


def hard_inputs():
    """Each kind of input, its puzzle, and its number of solutions: ``None`` for many."""
    rows = [line.split("\t") for line in (DATA / "hard-inputs.tsv").read_text().splitlines()[1:]]
    return [(kind, parse(text), None if n == "many" else int(n)) for kind, text, n in rows]


def shuffled(grid, random):
    """The same puzzle under a random symmetry."""
    high, wide = grid.box

    def order(groups, size):
        return [
            g * size + n
            for g in random.sample(range(groups), groups)
            for n in random.sample(range(size), size)
        ]

    names = dict(enumerate(random.sample(range(1, grid.side + 1), grid.side), start=1))
    rows = grid.map(names.get).rows()
    if high == wide and random.random() < 0.5:
        rows = list(zip(*rows, strict=True))
    columns = order(high, wide)
    return Grid.from_rows([[rows[y][x] for x in columns] for y in order(wide, high)], grid.box)


def solvable(box, share, random):
    """A puzzle with about this share of its cells given, and at least one solution."""
    high, wide = box
    span = range(high * wide)
    full = [[(wide * (y % high) + y // high + x) % len(span) + 1 for x in span] for y in span]
    solved = shuffled(Grid.from_rows(full, box), random)
    return solved.map(lambda n: n if random.random() < share else None)


def solves(solution, puzzle):
    """Does it keep the givens, and have each number once in each row, column and box?"""
    (high, wide), side = puzzle.box, puzzle.side
    facts = set()
    for place, (number, given) in enumerate(zip(solution, puzzle, strict=True)):
        if number not in range(1, side + 1) or given not in (None, number):
            return False
        y, x = divmod(place, side)
        facts |= {("row", y, number), ("column", x, number), (y // high, x // wide, number)}
    return len(facts) == 3 * side * side
