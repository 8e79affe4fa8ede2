"""Puzzles for tests and benchmarks, and a check of answers that shares no code with the solver."""

from fp_puzzles.grids import Grid, read_puzzles, solutions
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


def candidates(puzzle, place):
    """The numbers that no given in its row, column or box denies to a cell."""
    (high, wide), side = puzzle.box, puzzle.side
    y, x = divmod(place, side)
    rows = puzzle.rows()
    box = [n for row in rows[y - y % high :][:high] for n in row[x - x % wide :][:wide]]
    return sorted({*range(1, side + 1)} - {*rows[y], *puzzle.cells[x::side], *box})


def at_random(box, share, random, wrong=0):
    """A puzzle from a grid with no pattern, which makes it harder than ``solvable``'s.

    It gets ``wrong`` more givens that clash with no other, and may leave it with no solution.
    """
    solved = solutions(solvable(box, 0.1, random)).observe().unwrap()
    kept = set(random.sample(range(len(solved)), round(share * len(solved))))
    cells = [n if place in kept else None for place, n in enumerate(shuffled(solved, random))]
    for place in random.sample([place for place, n in enumerate(cells) if not n], wrong):
        cells[place] = random.choice(candidates(Grid(box, tuple(cells)), place) or [None])
    return Grid(box, tuple(cells))


def pigeonholes(holes):
    """A 25×25 puzzle whose first row has ``holes + 1`` numbers for ``holes`` cells: 5, 10 or 15.

    Those numbers fill the rest of each box that the other cells of the row are in.
    """
    cells = [None] * 625
    for b in range(holes // 5, 5):
        for n in range(holes + 1):
            cells[25 * (1 + (n + b) % 4) + 5 * b + n // 4] = n + 1
    return Grid((5, 5), tuple(cells))
