"""Sudoku for two general solvers, modelled in the usual ways."""

from functools import cache
from itertools import combinations

import pycosat
from ortools.sat.python import cp_model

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


def by_cp_sat(puzzle):
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    cells = [model.new_int_var(n or 1, n or puzzle.side, "") for n in puzzle]
    for unit in units(puzzle.box):
        model.add_all_different([cells[place] for place in unit])
    solver.parameters.num_workers = 1
    if solver.solve(model) == cp_model.INFEASIBLE:
        return None
    return Grid(puzzle.box, tuple(map(solver.value, cells)))
