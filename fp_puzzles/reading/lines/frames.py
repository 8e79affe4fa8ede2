"""A row between bars, where spaces may be the blanks: ``| 2   |   3 |`` or ``|2| | |3|``."""

import re

from fp_puzzles.reading.cells import MARKS, is_cell, plain_cell
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.lines import sheets, spaced
from fp_puzzles.reading.names import counted

# A label may stand before the first bar, and a note, or LaTeX's full stop, after the last.
_FRAMED = re.compile(r"\s*+(?P<label>\w\w?)?\s*+\|(?P<inside>.*)\|(?P<after>[^|]*)")
_BOLD = re.compile(r"\*\*(\w+)\*\*")

_ROOM_FOR_A_CELL = {2: 1, 3: 1, 4: 1, 5: 2, 7: 2, 9: 2, 11: 2, 10: 3, 13: 3, 16: 3}
"""By the width of a box: its cells touch, or each has a space before it, or each has two digits."""


def read(number: int, text: str) -> Row | None:
    framed = _FRAMED.fullmatch(text)
    if not framed or _has_cells_outside(framed):
        return None
    parts = _parts(_BOLD.sub(r"\1", framed["inside"]))
    name = f"row {framed['label']}" if framed["label"] else ""

    cells = [plain_cell(part.strip()) for part in parts]
    if _has_a_bar_for_each_cell(parts, cells):
        return Row(number, Form.FRAME, cells, name)
    if counted(cells):  # A header, such as |c1|c2|c3|c4|.
        return None
    cells = _by_their_places(parts)
    if cells and MARKS.isdisjoint(cells):
        return Row(number, Form.FRAME, cells, name, len(parts))
    row = spaced.read(number, "|".join(parts))
    if row is None:
        written = "".join(framed["inside"].replace("|", "").split())
        return Row(number, Form.UNEVEN, written) if written.isdecimal() else None
    form = Form.UNEVEN if row.form is Form.UNEVEN else Form.FRAME
    return Row(number, form, row.cells, name, len(parts))


def _has_cells_outside(framed: re.Match[str]) -> bool:
    """As in ``2 | . | . | 3``, which has no outer bars."""
    after = framed["after"]
    return after.strip() != "" and after.rstrip() != "." and not spaced.has_a_word(after)


def _parts(inside: str) -> list[str]:
    """Two bars together are one thick bar; but in ``|2|||3|`` they have an empty cell between."""
    parts = inside.split("|")
    if all(part.isalnum() and len(part) == 1 for part in parts if part):
        return parts
    return [part for part in parts if part]


def _has_a_bar_for_each_cell(parts: list[str], cells: list[str]) -> bool:
    if len(cells) < FEWEST_IN_A_ROW or not sheets.is_a_row(cells):
        return False
    if not all(is_cell(cell) or spaced.has_a_word(cell) for cell in cells):
        return False
    could_be_square_boxes = all(len(part) > 2 * len(parts) for part in parts)
    return not (could_be_square_boxes and _by_their_places(parts))


def _by_their_places(boxes: list[str]) -> list[str]:
    """The cells of boxes that are all of one width; none if any is out of its place."""
    width = len(boxes[0]) if boxes else 0
    room = _ROOM_FOR_A_CELL.get(width)
    if room is None or any(len(box) != width for box in boxes):
        return []
    if room == 1:
        cells = [char.strip() for char in "".join(boxes)]
    else:
        pattern = re.compile(" " + "." * (room - 1))
        if not all(re.fullmatch(f"({pattern.pattern})+ ", box) for box in boxes):
            return []
        cells = [place.strip() for box in boxes for place in pattern.findall(box)]
    is_a_row = len(cells) >= FEWEST_IN_A_ROW and not spaced.has_a_word(" ".join(cells))
    return cells if is_a_row and not any(map(_is_a_word, boxes)) else []


def _is_a_word(box: str) -> bool:
    return box.strip().istitle() and spaced.has_a_word(box)
