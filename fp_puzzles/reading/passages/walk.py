"""One walk over a value, which finds the rows and the puzzles in it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from fp_puzzles.reading import tables
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Form, Item, Row, Words
from fp_puzzles.reading.passages import keys, siblings
from fp_puzzles.reading.passages.values import Object, Place, Value, as_cells
from fp_puzzles.sizes import SIDE_OF, Box


class Walk(NamedTuple):
    """``read_text`` gives the items in a string, which may be in any form.

    A value gives one ``Row``, if that is all it is, since what comes next may be the next row.
    Any other value gives its records.
    """

    box: Box | None
    read_text: Callable[[str], Iterable[Item]]

    def items(self, line: int, value: Value, name: str) -> list[Item]:
        """Nothing if the value has no cells. ``Words`` if it has, but they are passed over."""
        found = self._items(Place(line), value)
        if not found:
            return []
        return keys.under(name, found) or [Words()]

    def _items(self, place: Place, value: Value) -> list[Item]:
        match value:
            case str():
                return self._in_text(place, value)
            case list():
                return self._in_list(place, value)
            case tuple():
                return self._in_object(place, value)
            case _:
                return []

    def _in_text(self, place: Place, text: str) -> list[Item]:
        if len(text) < FEWEST_IN_A_ROW:
            return []
        found = list(self.read_text(text))
        if len(found) == 1 and isinstance(found[0], Row):
            return [place.put(found[0])]
        return [place.put(record) for record in tables.records(found, self.box)]

    def _in_list(self, place: Place, members: list[Value]) -> list[Item]:
        if cells := as_cells(members):
            return [Row(place.line, Form.LIST, cells, path=place.path)]
        found = [self._items(place.at(n), member) for n, member in enumerate(members)]
        if not any(found) and _is_a_square_of_objects(members):
            return [place.error("these cells are objects; write each as a number")]
        if siblings.are_rows_and_grids(found):
            return [place.error("rows and grids are mixed here, or side by side")]
        return siblings.together(found, self.box)

    def _in_object(self, place: Place, pairs: Object) -> list[Item]:
        rows, others = keys.a_key_for_each_cell(place, pairs)
        found = [keys.under(key, self._items(place.at(key), value)) for key, value in others]
        members = [[row] for row in rows] + siblings.without_other_columns(found)
        return siblings.together(members, self.box)


def _is_a_square_of_objects(rows: list[Value]) -> bool:
    cells = [cell for row in rows if isinstance(row, list) for cell in row]
    is_square = len(cells) in SIDE_OF and len(cells) == len(rows) ** 2
    return is_square and all(isinstance(cell, tuple) for cell in cells)
