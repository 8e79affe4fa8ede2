"""A row whose cells touch, or are parted by spaces: ``2..3``, ``2 . . 3``, ``2. .3``."""

import re
from itertools import groupby

from fp_puzzles.reading.cells import LETTERS, YEAR, is_cell, number_of, plain_cell
from fp_puzzles.reading.items import FEWEST_IN_A_LINE, FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.names import is_a_header

_GROUP = re.compile(r"""[Nn]/[Aa]|[^\s|!/,;"'\[\]]+""")
_WORD_OR_GROUP = re.compile(r"""[,;]|[^\s,;|"']+""")
_AFTER_A_SPACE = re.compile(r"(?<=\s)\S+")
_WORD = re.compile(
    r"""  (?!x)([^\W\d_]) (?!x|\1)[^\W\d_]    # Two different letters. An x is a blank.
        | [:()]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DATE = re.compile(
    r"""  \d{4} [-/] \d\d [-/] \d\d
        | \d\d? [.-] \d\d? [.-] 20\d\d
        | \d\d? / \d\d? / \d{2,4}
    """,
    re.VERBOSE,
)
_FEWEST_WITH_LETTERS = 10
_MOST_BOXES = 5


def has_a_word(text: str) -> bool:
    return any(map(_is_a_word, text.split()))


def at_the_first_word(text: str) -> tuple[str, str]:
    """
    >>> at_the_first_word("Row 2: 2 . . 3  rated 7")
    ('Row 2: 2 . . 3  ', 'rated 7')
    """
    for group in _AFTER_A_SPACE.finditer(text):
        if _is_a_word(group[0]) and not group[0][:-1].isdecimal():
            return text[: group.start()], text[group.start() :]
    return text, ""


def _is_a_word(group: str) -> bool:
    if _DATE.fullmatch(group):
        return True
    return _WORD.search(group) is not None and not is_cell(plain_cell(group))


def read(number: int, text: str) -> Row | None:
    """The line as a row and nothing else."""
    groups = _GROUP.findall(text)
    row = _row(number, groups)
    if row is None:
        return None
    has_words = any(map(_is_a_word, groups)) or any(map(_DATE.fullmatch, text.split()))
    if has_words and not _is_in_letters(row):
        return None
    if _is_several_fields(text, groups, row):
        return None
    return row


def _row(number: int, groups: list[str]) -> Row | None:
    cells = [plain_cell(group) for group in groups]
    if len(cells) >= FEWEST_IN_A_ROW and all(map(is_cell, cells)) and not _are_pairs(groups):
        return Row(number, Form.SPACED, cells)

    if is_a_header(groups):
        return None
    if len(groups) > 1 and all(map(YEAR.fullmatch, groups)):
        return None
    name = ""
    if _starts_with_a_label(groups):
        name, groups = f"row {groups[0]}", groups[1:]
    joined = "".join(groups)
    if len(joined) < FEWEST_IN_A_ROW - 1:  # Not even a row that has lost a cell.
        return None
    if len(groups) == 1:
        return Row(number, Form.TOUCHING, joined, name)
    is_even = len(set(map(len, groups))) == 1
    return Row(number, Form.SPACED if is_even else Form.UNEVEN, joined, name, len(groups))


def _are_pairs(groups: list[str]) -> bool:
    """``12 34 56 78`` is eight cells, but ``01 02 00 04`` is four."""
    if len(groups) > _MOST_BOXES or any(len(group) != 2 for group in groups):
        return False
    return not all(group[0] == "0" for group in groups)


def _starts_with_a_label(groups: list[str]) -> bool:
    """As in ``1 2..3``, where it is shorter than the groups that follow."""
    if len(groups) < 2 or number_of(groups[0]) is None:
        return False
    return len(groups[0]) <= 2 and len(groups[0]) < len(groups[1])


def _is_in_letters(row: Row) -> bool:
    """A row of a large grid may look like words. But it is in one case, and in its own alphabet."""
    if row.width < _FEWEST_WITH_LETTERS or row.form is Form.UNEVEN:
        return False
    letters = re.sub(r"[-\d._*?xX]", "", "".join(row.cells))
    alphabet = set((LETTERS + "Z")[: row.width])
    return (letters.isupper() or letters.islower()) and alphabet.issuperset(letters.upper())


def _is_several_fields(text: str, groups: list[str], row: Row) -> bool:
    """Long groups, or groups between commas, are fields, unless they are the rows of one puzzle."""
    if row.parts == 1:
        return False
    is_one_puzzle = row.form is Form.SPACED and row.parts**2 == row.width
    separators = "[,;/]" if row.width < FEWEST_IN_A_LINE else "[,;]"  # As in a date, or 12/50.
    has_commas = re.search(separators, text.strip(" ,;")) is not None
    has_a_long_group = max(map(len, groups)) >= FEWEST_IN_A_LINE
    return (has_commas or has_a_long_group) and not is_one_puzzle


def is_an_ornament(text: str) -> bool:
    """As the dashes in ``--- Solution ---`` are."""
    return re.search(r"[\w.,]", text) is None


def among_words(number: int, text: str) -> Row | None:
    """The longest stretch of cells between words. Any words before it are its name."""
    rows: list[Row] = []
    name = ""
    for are_words, stretch in groupby(_WORD_OR_GROUP.findall(text), _is_a_word):
        if are_words:
            name = " ".join(stretch)
            continue
        cells = " ".join(stretch)
        if not is_an_ornament(cells) and (row := read(number, cells)):
            rows.append(row._replace(name=name))
    if not rows:
        return None
    longest = max(rows, key=lambda row: row.width)
    alike = [row for row in rows if row.width == longest.width]
    if len(alike) > 1:  # Grids side by side, with words between them.
        return longest._replace(form=Form.UNEVEN, cells=[c for row in alike for c in row.cells])
    return longest
