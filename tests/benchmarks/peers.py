"""Sudoku for two general solvers, modelled in the usual ways."""

from functools import cache
from itertools import combinations

import pycosat

from fp_puzzles.grids import Grid


@cache
def units(box):
    side = box[0] * box[1]
    keys = [lambda y, x: y, lambda y, x: x, lambda y, x: (y // box[0], x // box[1])]
    groups = {}
    for place in range(side * side):
        for kind, key in enumerate(keys):
            groups.setdefault((kind, key(*divmod(place, side))), []).append(place)
    return list(groups.values())


@cache
def clauses(box):
    """Exactly one number in each cell, and exactly one cell for each number in each unit."""
    side = box[0] * box[1]
    numbers = range(1, side + 1)
    groups = [[place * side + n for n in numbers] for place in range(side * side)]
    groups += [[place * side + n for place in unit] for unit in units(box) for n in numbers]
    pairs = {(-a, -b) for group in groups for a, b in combinations(group, 2)}
    return groups + [list(pair) for pair in sorted(pairs)]


def sat_problem(puzzle):
    givens = [[place * puzzle.side + n] for place, n in enumerate(puzzle) if n]
    return clauses(puzzle.box) + givens


def by_pycosat(puzzle):
    model = pycosat.solve(sat_problem(puzzle))
    if model == "UNSAT":
        return None
    return Grid(puzzle.box, tuple((v - 1) % puzzle.side + 1 for v in model if v > 0))


def open_options_by_pycosat(puzzle):
    """Each solution, from clauses only for what the givens leave open."""
    numbers = set(range(1, puzzle.side + 1))
    missing = [numbers - {puzzle.cells[place] for place in unit} for unit in units(puzzle.box)]
    allowed = [set() if given else set(numbers) for given in puzzle]
    for unit, needed in zip(units(puzzle.box), missing, strict=True):
        for place in unit:
            allowed[place] &= needed
    options = [(place, n) for place, ns in enumerate(allowed) for n in ns]
    variable = {option: v for v, option in enumerate(options, start=1)}
    groups = [
        [variable[at, n] for n in allowed[at]] for at, given in enumerate(puzzle) if not given
    ]
    for unit, needed in zip(units(puzzle.box), missing, strict=True):
        groups += [[variable[at, n] for at in unit if n in allowed[at]] for n in needed]
    pairs = [[-a, -b] for group in groups for a, b in combinations(group, 2)]
    for model in pycosat.itersolve(groups + pairs):
        chosen = dict(options[v - 1] for v in model if v > 0)
        yield Grid(puzzle.box, tuple(given or chosen[at] for at, given in enumerate(puzzle)))


def by_cp_sat(puzzle):
    from ortools.sat.python import cp_model  # Its size would count against every other solver.

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    cells = [model.new_int_var(n or 1, n or puzzle.side, "") for n in puzzle]
    for unit in units(puzzle.box):
        model.add_all_different([cells[place] for place in unit])
    solver.parameters.num_workers = 1
    if solver.solve(model) == cp_model.INFEASIBLE:
        return None
    return Grid(puzzle.box, tuple(map(solver.value, cells)))
