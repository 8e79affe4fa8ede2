"""Files of known puzzles in any form, among labels, notes, margins, ids and quoted text."""

import csv
import io
import json
import re
from itertools import chain
from random import Random

from fp_puzzles.grids import read_puzzles
from tests.grids.puzzles import solvable
from tests.reading.forms import FORMS, line, numbers

TITLES = ["Grid 01", "SUDOKU PUZZLE 12", "2024-03-08", "12", "3.", "9x9", "Puzzle of the day 12"]
TITLES += ["# 123456789", "Seed: 123456789", "--- No. 7 ---", "=" * 81, "[Puzzle]", "Puzzle 100"]
TITLES += ["Date: 2024-01-03 10:30:00", "solved in 0.00123400012300 s", "2024", "10:30", "12/03/24"]
TITLES += ["--- 12 ---", "Puzzle #1", "id 12345678-1234-1234-1234-123456789012"]
TITLES += ["Saved 08.03.2024 12:30:45", "3f2504e0-4f89-11d3-9a0c-0305e82c3301", "Rätsel №5 :("]
NOTES = ["Monday", "hard", "row ok", "Daily # 1", "#12", "see (a), [b]", 'the "best" one', "a//b"]
NOTES += ["2024-03-08", "7f3a9c01be22", "rated 7.1", "it's <- that", "100%", "easy; fun"]
BOXES = [(2, 2)] * 6 + [(3, 3)] * 10 + [(2, 3), (2, 3), (2, 4), (3, 4), (4, 4), (4, 4), (5, 5)]


def sheet(rows, random):
    """Margins on any side, with notes in them; perhaps a title, and labels that count up."""
    blank = random.choice(["", "", "0", "."])
    table = [numbers(row, blank) for row in rows]
    if random.random() < 0.2:
        table = [[str(n), *row] for n, row in enumerate(table, 1)]
        table.insert(0, ["", *map(str, range(1, len(rows) + 1))])
    left, right, top, bottom = (random.choice([0, 0, 0, 1, 1, 2]) for _ in range(4))
    table = [[""] * left + row + [""] * right for row in table]
    across = len(table[0])
    table = [[""] * across for _ in range(top)] + table + [[""] * across for _ in range(bottom)]
    for x in [*range(left), *range(across - right, across)]:
        for row in random.sample(table, random.choice([0, 1, 1, 2, len(table)])):
            row[x] = random.choice(NOTES)
    if random.random() < 0.2:
        table.insert(0, [random.choice(NOTES)] + [""] * (across - 1))
    return _csv(table, random)


def dataset(rows, random):
    fields = [line(rows, random.choice(".0")), random.randrange(10**6), *random.sample(NOTES, 2)]
    return _csv([random.sample(fields, 4)], random)


def record(rows, random):
    grid = random.choice([rows, line(rows), [line([row]) for row in rows], [*chain(*rows)]])
    key = random.choice(["puzzle", "100", "7", "grid #1"])
    pairs = [(key, grid), ("title", random.choice(NOTES)), ("id", random.randrange(10**6))]
    pairs += [("size", [3, 3]), ("tags", random.sample(NOTES, 3))]
    return json.dumps(dict(random.sample(pairs, 5)), indent=random.choice([None, None, 1]))


def remarked(rows, random):
    """Rows of text or of source code, with words beside some of them."""
    form = random.choice(["block", "block in decimal", "frame", "frame of zeros", "python"])
    lines = FORMS[form](rows, random.box).splitlines()
    for y in random.sample(range(len(lines)), random.choice([1, 2, len(lines)])):
        if re.search(r"[\d.]", lines[y]):
            lines[y] += random.choice(["  # ", " // ", "  # ", "   "][: 3 + (form != "python")])
            lines[y] += random.choice(NOTES[:3])
    return "\n".join(lines)


def _csv(table, random):
    file = io.StringIO()
    csv.writer(file, delimiter=random.choice(",,;\t"), lineterminator="\n").writerows(table)
    return file.getvalue().removesuffix("\n")


def _lose(text, random):
    """Lose a given with its separator, or one of several lines. Where blanks are empty, either can
    leave another well-formed grid, so a text with an empty row keeps its lines."""
    cuts = list(re.finditer(r"(?<![\w.+])[1-9][,; \t]|[1-9](?=[\d.]{3})", text))
    if text.count("\n") > 3 and not re.search(r"(?m)^.*[,;\t]{4}|^[,;\t]{3}", text):
        cuts += re.finditer(r"(?m)^.{0,60}\n", text)
    start, end = random.choice(cuts).span() if cuts and "e+" not in text else (0, 0)
    return text[:start] + text[end:]


def cluttered(seed):
    """A text, the puzzles that were written in it, and whether part of one was then lost."""
    random = Random(seed)
    parts, puzzles, is_damaged = [], [], random.random() < 0.25
    for n in range(random.choice([1, 1, 2, 3])):
        random.box = random.choice(BOXES)
        puzzles.append(solvable(random.box, random.uniform(0.25, 0.7), random))
        rows = [[cell or 0 for cell in row] for row in puzzles[-1].rows()]
        if writer := random.choice(
            [sheet, sheet, sheet, dataset, record, remarked, None, None, None]
        ):
            text = writer(rows, random)
        else:
            text = random.choice(list(FORMS.values()))(rows, random.box)
        if is_damaged and n == 0:
            damaged = _lose(text, random)
            givens = sum(map(bool, puzzles[-1]))
            text = damaged if givens > 1 else text  # A sheet with no given holds no puzzle.
        parts += [random.choice([*TITLES, *[""] * 12]), text, ""]
    return "\n".join(parts), puzzles, is_damaged


def outcome(seed):
    """What the reader makes of a cluttered file: "read", "refused", "misread" or "dropped"."""
    text, puzzles, _ = cluttered(seed)
    results = [result.value_or(None) for result in read_puzzles(text)]
    found, written = [grid.cells for grid in results if grid], iter(p.cells for p in puzzles)
    if not all(cells in written for cells in found):  # Each must come later than the one before.
        return "misread"
    return "refused" if None in results else "read" if len(found) == len(puzzles) else "dropped"
