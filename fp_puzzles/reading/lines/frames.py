"""A row with bars, where spaces may be the blanks: ``| 2   |   3 |`` or ``|2| | |3|``."""

import re

from fp_puzzles.reading.cells import MARKS, is_cell, plain_cell
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.lines import fields, sheets, spaced
from fp_puzzles.reading.names import is_a_header

# A label may stand before the first bar, and a note, or LaTeX's full stop, after the last.
_BORDERED = re.compile(r"\s*+(?P<label>\w\w?)?\s*+\|(?P<inside>.*)\|(?P<after>[^|]*)")
# With one bar and no border, only a blank shows how wide a box is.
_TWO_FULL_BOXES = re.compile(
    r"""\s*+ (?: \w{2,3} \ ?\|\ ? \w{2,3}         # 43|21
               | (\w\ ){2} \| (\ \w){2}           # 4 3 | 2 1
               | (\w\ ){3} \| (\ \w){3}
             ) \s*+""",
    re.VERBOSE,
)
_BOLD = re.compile(r"\*\*(\w+)\*\*")

_PLACE = {
    2: ".",
    3: ".",
    4: ".",
    5: " .",
    7: " .",
    9: " .",
    11: " .",
    10: " ..",
    13: " ..",
    16: " ..",
}
"""The room that a cell takes, by the width of its box."""


def read(number: int, text: str) -> Row | None:
    if "|" not in text:
        return None
    text = _BOLD.sub(r"\1", text)
    bordered = _BORDERED.fullmatch(text)
    if bordered and not _has_cells_after(bordered) and "|" in bordered["inside"]:
        row = _row(number, _parts(bordered["inside"]))
        return row._replace(name=f"row {bordered['label']}") if row and bordered["label"] else row

    parts = text.split("|")
    if _are_cells([plain_cell(part.strip()) for part in parts]):
        return _row(number, parts)
    boxes = _with_a_border(parts)
    if not _TWO_FULL_BOXES.fullmatch(text) and (cells := _by_their_places(boxes)):
        return Row(number, Form.FRAME, cells, parts=len(boxes))
    return _by_their_marks(number, [part for part in parts if part.strip()])


def _has_cells_after(bordered: re.Match[str]) -> bool:
    """As in ``2 | . | . | 3``, which has no border."""
    after = bordered["after"]
    is_latex = after.rstrip() == "." and not bordered["label"]
    return after.strip() != "" and not is_latex and not spaced.has_a_word(after)


def _parts(inside: str) -> list[str]:
    """Two bars together are one thick bar; but in ``|2|||3|`` they have an empty cell between."""
    parts = inside.split("|")
    if all(part.isalnum() and len(part) == 1 for part in parts if part):
        return parts
    return [part for part in parts if part]


def _with_a_border(parts: list[str]) -> list[str]:
    """The outer boxes, with the spaces that they would have inside a border."""
    first, *middle, last = parts
    width = len(middle[0]) if middle else len(first) + 1
    return [first.lstrip().rjust(width), *middle, last.rstrip().ljust(width)]


def _row(number: int, parts: list[str]) -> Row | None:
    """Each part is a cell, or else a box."""
    cells = [plain_cell(part.strip()) for part in parts]
    if is_a_header(cells):
        return None
    in_boxes = _by_their_places(parts)
    has_square_boxes = len(in_boxes) >= len(parts) ** 2
    if _are_cells(cells) and not has_square_boxes:
        return Row(number, Form.FRAME, cells)
    if in_boxes:
        return Row(number, Form.FRAME, in_boxes, parts=len(parts))
    return _by_their_marks(number, parts)


def _are_cells(cells: list[str]) -> bool:
    if len(cells) < FEWEST_IN_A_ROW or not sheets.is_a_row(cells):
        return False
    return all(is_cell(cell) or spaced.has_a_word(cell) for cell in cells)


def _by_their_places(boxes: list[str]) -> list[str]:
    """The cells of boxes whose blanks are spaces; none if any is out of its place."""
    widths = set(map(len, boxes))
    place = _PLACE.get(widths.pop()) if len(widths) == 1 else None
    if place is None:
        return []
    whole_box = ".+" if place == "." else f"({place})+ "
    if not all(re.fullmatch(whole_box, box) and not _is_a_word(box) for box in boxes):
        return []
    cells = [cell.strip() for box in boxes for cell in re.findall(place, box)]
    are_cells = len(cells) >= FEWEST_IN_A_ROW and all(map(is_cell, cells))
    return cells if are_cells and MARKS.isdisjoint(cells) else []


def _is_a_word(box: str) -> bool:
    return box.strip().istitle() and spaced.has_a_word(box)


def _by_their_marks(number: int, parts: list[str]) -> Row | None:
    """The cells of a row in which each is written, so that places do not matter."""
    text = " ".join(parts)
    row = spaced.read(number, text)
    if row is None:
        digits = "".join(text.split())
        is_a_broken_row = digits.isdecimal() and not fields.runs_of_cells(text)
        return Row(number, Form.UNEVEN, digits) if is_a_broken_row else None
    is_even = row.form is not Form.UNEVEN and _hold_as_many(parts)
    return row._replace(form=Form.FRAME if is_even else Form.UNEVEN, parts=len(parts))


def _hold_as_many(parts: list[str]) -> bool:
    """Each has as many cells as the next. But the first may hold a label."""
    first, *counts = [len(part.split()) for part in parts]
    is_a_label = first <= 1 and sum(counts) >= FEWEST_IN_A_ROW
    return len(set(counts if is_a_label else [first, *counts])) == 1
