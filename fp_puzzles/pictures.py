"""Pictures: Sudoku grids and chess boards as SVG, and the boxes of a Graphviz graph."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple

__all__: list[str] = []

_CELL, _MARGIN = 36, 8
_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;"}
# A crown, drawn as a path so that it needs no font.
_QUEEN = "m9 26l-3-15 7 8 5-12 5 12 7-8-3 15zm0 2h18v3h-18z"


class Picture(NamedTuple):
    """A square drawing, ``side`` cells across."""

    side: int
    shapes: str


def sudoku_picture(box: tuple[int, int], labels: Sequence[str], given: Sequence[bool]) -> Picture:
    """Cells go row by row. Givens are bold and black on grey; the rest are blue on white."""
    high, wide = box
    side = high * wide
    shapes = []
    for place, (label, is_given) in enumerate(zip(labels, given, strict=True)):
        y, x = divmod(place, side)
        shapes.append(
            _rect(x, y, 1, 1, f'fill="{"#e6e6e6" if is_given else "#fff"}" stroke="#aaa"')
        )
        if label:
            style = 'font-weight="bold" fill="#111"' if is_given else 'fill="#1558c0"'
            size = min(22, 52 // len(label))
            shapes.append(
                f'<text x="{x * _CELL + _CELL // 2}" y="{y * _CELL + _CELL // 2 + size // 3}" '
                f'font-size="{size}" {style}>{label.translate(_ESCAPES)}</text>'
            )
    for y in range(0, side, high):
        for x in range(0, side, wide):
            shapes.append(_rect(x, y, wide, high, 'fill="none" stroke="#111" stroke-width="2.5"'))
    return Picture(side, "\n".join(shapes))


def queens_picture(placement: Sequence[tuple[int, int]]) -> Picture:
    """A queen at ``(x, y)`` stands in row ``x`` and column ``y``, counted from the top left."""
    side = len(placement)
    shapes = [_rect(0, 0, side, side, 'fill="#f0d9b5" stroke="#5c4326" stroke-width="4"')]
    for y in range(side):
        shapes += [_rect(x, y, 1, 1, 'fill="#b58863"') for x in range((y + 1) % 2, side, 2)]
    for x, y in placement:
        shapes.append(f'<path class="queen" d="M{(y - 1) * _CELL} {(x - 1) * _CELL}{_QUEEN}"/>')
    return Picture(side, "\n".join(shapes))


def svg(pictures: Iterable[Picture]) -> str:
    """One document, with the pictures in rows."""
    tiles = list(pictures)
    step = max((tile.side for tile in tiles), default=0) * _CELL + 2 * _MARGIN
    across = isqrt(max(len(tiles) - 1, 0)) + 1
    width, height = across * step, max(-(-len(tiles) // across), 1) * step
    groups = [
        f'<g transform="translate({n % across * step + _MARGIN} {n // across * step + _MARGIN})">\n'
        f"{tile.shapes}\n</g>\n"
        for n, tile in enumerate(tiles)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">\n'
        f"{''.join(groups)}</svg>\n"
    )


def dot_node(name: int | str, lines: Iterable[str], colour: str) -> str:
    """A line for Graphviz: a box with these lines of text, each set to the left."""
    text = "".join(line.replace("\\", "\\\\") + "\\l" for line in lines)
    return f'  {name} [label="{text}", style=filled, fillcolor={colour}];'


def _rect(x: int, y: int, wide: int, high: int, style: str) -> str:
    return (
        f'<rect x="{x * _CELL}" y="{y * _CELL}" '
        f'width="{wide * _CELL}" height="{high * _CELL}" {style}/>'
    )
