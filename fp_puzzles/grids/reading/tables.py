"""Put rows that belong together in one table.

First, rows of about one length with no blank line between them make a *band*. Then bands are joined
across blank lines, if one grid spans them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading import frames
from fp_puzzles.grids.reading.cells import (
    LONGEST_ROW,
    SMALL_CELLS,
    SMALLEST_SIDE,
    SMALLEST_SIZE,
    counts_up,
    filled,
    symbols_in,
    without_end_words,
)
from fp_puzzles.grids.reading.items import (
    Break,
    Dashes,
    Gap,
    Item,
    Plain,
    Row,
    Rule,
    SheetRow,
    Table,
    Title,
    Whole,
    Written,
    sure_rows,
)
from fp_puzzles.grids.reading.records import ReadError

_LARGEST_SLIP = 4  # Rows that differ by more are of different grids, as a 4×4's and a 9×9's are.
_LAST_GRID = slice(-LONGEST_ROW, None)  # To look further back in a long table would only cost time.


def gather(items: Iterable[Item], box: Box | None) -> Iterator[Table | Whole | ReadError]:
    """Each table once it has ended, with the whole puzzles and errors between them, in order."""
    table: Table = []
    band: Table = []
    for item in chain(items, [Break()]):
        if isinstance(item, Plain) and not band and not table:  # The commonest case, for speed.
            yield item
            continue
        if isinstance(item, Rule):
            continue
        if isinstance(item, Whole) and _is_a_row_after_all(item, band or table, box):
            item = item.as_row()

        # 1. A band that ends here joins the table, or starts the next one.
        if band and not _continues(band, item):
            if table and not _go_together(table, band):
                yield table
                table = []
            table += band
            band = []

        # 2. The item goes in the band. Anything else but a blank line ends the table too.
        if isinstance(item, Row | Title | Dashes):
            band.append(item)
        elif not isinstance(item, Gap):
            if table:
                yield table
                table = []
            if not isinstance(item, Break):
                yield item


def _is_a_row_after_all(whole: Whole, above: Table, box: Box | None) -> bool:
    """Sixteen cells with a digit twice may be a row of a larger grid, with a clash or a label."""
    if len(whole.cells) > LONGEST_ROW:
        return False
    if box is not None:
        return box != (2, 2)
    long_rows = [row for row in above[-SMALLEST_SIZE:] if len(row.cells) >= SMALLEST_SIDE]
    alike = [row for row in long_rows if _are_alike(row, whole)]
    has_a_header = any(counts_up(row.cells) for row in alike[:1])
    return has_a_header or has_large_symbols(alike)


def has_large_symbols(table: Table) -> bool:
    """One symbol that no 4×4 puzzle has may be a slip. Two show a larger grid."""
    symbols = symbols_in(row.cells for row in sure_rows(table) if not counts_up(row.cells))
    return len(symbols - SMALL_CELLS) > 1


def _continues(band: Table, item: Item) -> bool:
    """A band goes on with any title or dashes, and with a row like the one above."""
    match band[-1], item:
        case Row() as above, Row() as row:
            return _are_alike(above, row)
        case _, Row() | Title() | Dashes():
            return True
        case _:
            return False


def _are_alike(one: Written, other: Written) -> bool:
    """The rows of one grid are equally long, but for a slip, which is reported later."""
    if "|" in one.text or "|" in other.text:  # Spaces may be its blanks.
        return True
    short, long = sorted(len(without_end_words(row.cells)) for row in (one, other))
    is_a_fragment = short < SMALLEST_SIDE
    return is_a_fragment or long - short <= _LARGEST_SLIP


def _go_together(table: Table, band: Table) -> bool:
    """Does one grid span the blank line between them?"""
    last_grid = table[_LAST_GRID]
    rows = sure_rows(last_grid + band)
    if len({isinstance(row, SheetRow) for row in (table[-1], band[0])}) > 1:
        return False
    if frames.has_spaces_for_blanks(rows):
        return frames.could_be_one_grid(rows)
    side = width(band)
    if side == 0 or width(last_grid) != side:
        return False
    return len(rows) <= side or _completes_a_grid(table, band, side) or _is_spaced(table, band)


def _completes_a_grid(table: Table, band: Table, side: int) -> bool:
    """Does the table's last grid lack rows, which the band can give it?"""
    headers = 1 if counts_up(table[0].cells) else 0
    has = (len(table) - headers) % side
    lacking = side - has if has else 0
    if len(band) <= lacking:
        return True
    # With no gap between 9×9s, the last three rows of one touch the first three of the next.
    is_two_bands = len(band) == 2 * lacking
    return is_two_bands and len(band) <= side


def _is_spaced(table: Table, band: Table) -> bool:
    """Every row has a blank line after it."""
    match table[-2:], band:
        case [before, last], [_]:
            return last.line - before.line > 1
        case _:
            return False


def width(table: Table) -> int:
    """The length of most rows. A row with a note beside it votes also for its length without."""
    rows = sure_rows(table) or table
    plain_lengths = {len(row.cells) for row in rows if row.cells == without_end_words(row.cells)}
    votes: Counter[int] = Counter()
    for row in rows:
        without_notes = {len(without_end_words(row.cells))} & plain_lengths
        votes.update({len(row.cells), *without_notes})
    rows_with_cells = [row for row in rows if filled(row.cells)] or table
    candidates = [len(row.cells) for row in rows_with_cells]
    return max(candidates, key=lambda length: (votes[length], length), default=0)
