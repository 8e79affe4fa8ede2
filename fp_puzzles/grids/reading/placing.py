"""Place grids on a block of rows, so that they cover every cell in it.

Only what is *spare* may be left out: empty rows and columns, words, titles, and labels that count
up. Stacked grids stand at even steps. If more than one placing remains, none is taken.
"""

from collections import Counter
from itertools import groupby

from fp_puzzles.grids.grid import USUAL_BOX, Box
from fp_puzzles.grids.reading.cells import NO_GIVEN, SQUARES, core, counts_up, filled, puzzle, whole
from fp_puzzles.grids.reading.records import Record, Row
from fp_puzzles.sudoku.parse import is_cell


def width(rows: list[Row]) -> int:
    """The length of most rows. Titles do not count, nor do words that only some rows end in."""
    lengths = [(len(row.cells), len(core(row.cells))) for row in rows if not row.doubtful]
    bare = {short for full, short in lengths if full == short}
    counts = Counter(n for full, short in lengths for n in {full} | ({short} & bare))
    sure = [row for row in rows if not row.doubtful and filled(row.cells)] or rows
    return max((len(row.cells) for row in sure), key=lambda n: (counts[n], n), default=0)


def grids(block: list[Row], box: Box | None) -> list[Record]:
    """The grids between a block's titles; or else in all of it; or else between empty rows."""
    sheet = _Sheet(block)
    rows, needed, used = sheet.rows, sheet.needed, sheet.used
    if not (needed and used):  # All is spare, unless it is an empty grid.
        is_square = {len(row.cells) for row in rows} == {len(rows)} <= {*USUAL_BOX}
        return [puzzle(rows, box)] if is_square and NO_GIVEN.issuperset(rows[-1].cells) else []
    first, high = rows[needed[0]], needed[-1] - needed[0] + 1
    wide = len(used) if sheet.is_marked else used[-1] - used[0] + 1
    if high == 1 and len(rows) < 4:
        return [whole(first, box)] if core(first.cells)[3:] else []
    kept = needed if len(needed) > wide else range(needed[0], needed[-1] + 1)
    titles = {y for y in {*range(len(rows))} - {*kept} if sheet.is_title(rows[y])}
    ragged = sheet.ragged([rows[y] for y in needed if high >= wide])
    if not titles and (found := (high < 2 * wide and ragged) or sheet.placed(box)):
        return found
    cuts = groupby(range(len(rows)), lambda y: y in titles if titles else not any(rows[y].cells))
    parts = [[rows[y] for y in part] for is_cut, part in cuts if not is_cut]
    if sheet.is_marked and parts[1:] and all(len(part) < wide for part in parts):
        return grids([row for part in parts for row in part], box)
    if titles or (len(parts) > 1 and max(map(len, parts)) == wide):
        return [record for part in parts for record in grids(part, box)]
    high = max(high, sum(bool(filled(row.cells)) for row in rows))
    sides = box[0] * box[1] if box else ", ".join(map(str, sorted(USUAL_BOX)))
    cause = f"{high:,} rows of {wide} cells, where a puzzle is square, with a side of {sides}"
    return ragged or [first.fault(cause)]


class _Sheet:
    """Rows, those that are ``needed``, the columns that are ``used``, and those that may be."""

    def __init__(self, block: list[Row]) -> None:
        marks = sum(c in NO_GIVEN for row in block if not row.doubtful for c in filled(row.cells))
        self.is_marked = marks > len(block)  # Then an empty field is no blank.
        is_ragged = self.is_marked and len({len(row.cells) for row in block}) > 1
        self.across = width([self._fitted(row, 0) for row in block] if is_ragged else block)
        self.rows = [self._fitted(row, self.across) for row in block]
        table = {y: row.cells for y, row in enumerate(self.rows) if filled(row.cells)}
        most = max((len(filled(c)) for c in table.values() if len(c) == self.across), default=0)
        ups = [y for y, c in table.items() if counts_up(c) and len(filled(c)) >= most - 1]
        head = next((filled(table[y]) for y in ups if not self.rows[y].doubtful), None)
        heads = {y for y in ups if self.rows[y].doubtful or filled(table[y]) == head}
        self.heads = set() if len(heads) > len(block) / 2 > 1 else heads  # So many are rows.
        table = {y: cells for y, cells in table.items() if y not in self.heads}
        self.needed = [y for y in table if not self.rows[y].doubtful]
        columns = list(zip(*(c for c in table.values() if len(c) == self.across), strict=True))
        self.used = [x for x, column in enumerate(columns) if filled(column)]
        self.columns = self.used[:] if self.is_marked else list(range(self.across))
        may_be_labels = len(self.used) > 1 or (self.used and self.heads)
        labels = columns[self.used[0]] if may_be_labels else ("",)
        names = tuple(dict.fromkeys(labels))
        if all(names) and counts_up(names) and labels == names * (len(labels) // len(names)):
            self.columns = [x for x in self.columns if x > self.used[0] or not self.heads]
            del self.used[0]
        symbols = {cell.upper() for x in self.used for cell in filled(columns[x])} - NO_GIVEN
        self.symbols = max([len(symbols), *map(int, filter(str.isdecimal, symbols))])

    def _fitted(self, row: Row, across: int) -> Row:
        """A row that is too long gives up the margin at its end, then the words at its start."""
        cells = list(row.cells)
        while len(cells) > across and not filled(cells[-1:]) and (cells[-1] or self.is_marked):
            cells.pop()
        words = next((n for n, cell in enumerate(cells) if is_cell(cell)), 0) if across else 0
        return row._replace(cells=cells[max(min(words, len(cells) - across), 0) :])

    def is_title(self, row: Row) -> bool:
        """Can this spare row be no part of a grid, even of one that has a slip?"""
        inside = row.cells[self.used[0] : self.used[-1] + 1]
        has_word = any(inside) and len(row.cells) == self.across != len(self.rows)
        is_bare = not filled(row.cells) and (self.is_marked or has_word)
        return is_bare or len(row.cells) not in (self.across, self.across - 1)

    def ragged(self, rows: list[Row]) -> list[Record]:
        bad = [row for row in rows if len(row.cells) != self.across][:1]
        return [r.fault(f"{len(r.cells)} cells, where other rows have {self.across}") for r in bad]

    def placed(self, box: Box | None) -> list[Record]:
        """The grids, or what is wrong with them; or nothing if they cannot be placed at all."""
        used = [n for n, x in enumerate(self.columns) if x in self.used]
        ways = [
            (len(xs), tops, xs)
            for side in ([box[0] * box[1]] if box else sorted(USUAL_BOX))
            for lefts in _tilings(used, len(self.columns), side)
            if len(lefts) == 1 and (xs := self.columns[lefts[0] : lefts[0] + side])
            for tops in _tilings(self.needed, len(self.rows), side)
        ]
        table = (row.cells if len(row.cells) == self.across else () for row in self.rows)
        words = [{x for x, cell in enumerate(cells) if not is_cell(cell)} for cells in table]
        covered = ((w for t in tops for w in words[t : t + side]) for side, tops, _ in ways)
        clean = [w for w, ws in zip(ways, covered, strict=True) if all(map({*w[2]}.isdisjoint, ws))]
        exact = [way for way in ways if len(self.rows) == len(self.columns) == way[0] in SQUARES]
        slack = () if exact else SQUARES  # A proper puzzle may lack one symbol.
        near = [way for way in clean or ways if abs(way[0] - self.symbols) <= (way[0] in slack)]
        near = [(n, tops, xs) for n, tops, xs in near if n >= self.symbols or len(tops) == 1]
        ways = exact + [way for way in near if way not in exact] or clean or ways
        if len(ways) > 1:
            starts = ((side, self.rows[tops[0]].line, xs[0] + 1) for side, tops, xs in ways[:2])
            a, b = (f"a {n}×{n} from line {y}, column {x}" for n, y, x in starts)
            return [self.rows[self.needed[0]].fault(f"this could be {a} or {b}; write blanks as 0")]
        return [self._grid(top, xs, box) for _, tops, xs in ways for top in tops]

    def _grid(self, top: int, xs: list[int], box: Box | None) -> Record:
        """A spare row is taken in only if the grid's symbols bear that out."""
        if ragged := self.ragged(uncut := self.rows[top : top + (side := len(xs))]):
            return ragged[0]
        rows = [row._replace(cells=[row.cells[x] for x in xs]) for row in uncut]
        is_cut = top in self.heads and filled(uncut[0].cells) != filled(rows[0].cells)
        is_sparse = side not in SQUARES and self.symbols < side - (side != 10)
        for y, row in enumerate(() if box else rows):
            if row.doubtful or not any(row.cells) or (top + y in self.heads and self.across > 4):
                columns = zip(*(other.cells for other in rows), strict=True)
                clashes = any(c[y] not in NO_GIVEN and c.count(c[y]) > 1 for c in columns)
                if is_cut or (is_sparse and not self.is_marked) or (clashes and y in (0, side - 1)):
                    return row.fault(f"a margin or title, or a row of a {side}×{side}? Give --box")
        return puzzle(rows, box, xs)


def _tilings(needed: list[int], length: int, side: int) -> list[range]:
    """Each way to cover these places with the fewest grids, at even steps."""
    firsts = range(max(needed[0] - side + 1, 0), min(needed[0], length - side) + 1)
    found = dict.fromkeys(range(a, needed[-1] + 1, side + gap) for a in firsts for gap in range(4))
    ways = [tops for tops in found if needed[-1] < tops[-1] + side <= length]
    ways = [tops for tops in ways if all((y - tops[0]) % tops.step < side for y in needed)]
    return [tops for tops in ways if len(tops) == min(map(len, ways))]
