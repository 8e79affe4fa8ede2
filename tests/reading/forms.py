"""Ways that people write a grid down. Each takes rows of numbers, with 0 for a blank, and a box."""

import json
import textwrap
from itertools import chain

SYMBOLS = "0123456789ABCDEFGHIJKLMNOP"


def chars(row, blank="."):
    return [SYMBOLS[n] if n else blank for n in row]


def numbers(row, blank="0"):
    return [str(n) if n else blank for n in row]


def chunks(items, size):
    return [items[start : start + size] for start in range(0, len(items), size)]


def line(rows, blank="."):
    return "".join(char for row in rows for char in chars(row, blank))


def block(rows, cells, joint, blank):
    return "\n".join(joint.join(cells(row, blank)) for row in rows)


def framed(rows, box, blank=".", gap=" ", bar="|", rule="-", corner="+", cells=chars):
    size = max(len(cell) for row in rows for cell in cells(row, blank))
    texts = []
    for row in rows:
        boxes = chunks([cell.rjust(size) for cell in cells(row, blank)], box[1])
        texts.append(bar + bar.join(gap + gap.join(part) + gap for part in boxes) + bar)
    edge = "".join(corner if char == bar else rule for char in texts[0])
    return edge + "".join("\n" + "\n".join([*band, edge]) for band in chunks(texts, box[0]))


def banded(rows, box):
    texts = [" ".join(map("".join, chunks(chars(row), box[1]))) for row in rows]
    return "\n\n".join(map("\n".join, chunks(texts, box[0])))


def numpy(rows, joint, suffix=""):
    size = len(str(len(rows)))
    texts = [joint.join(f"{n:{size}}{suffix}" for n in row) for row in rows]
    wrapped = ["\n  ".join(textwrap.wrap(text, 70)) for text in texts]
    return "[" + f"{joint.strip()}\n ".join(f"[{text}]" for text in wrapped) + "]"


def labelled(rows, joint, corner, first=0):
    header = joint.join([corner, *map(str, range(first, first + len(rows)))])
    body = [joint.join([str(n), *numbers(row)]) for n, row in enumerate(rows, first)]
    return "\n".join([header, *body])


def quoted(rows):
    return "\n".join(",".join(f'"{cell}"' for cell in numbers(row, "")) for row in rows)


def markdown(rows):
    header = ["|" + "   |" * len(rows), "|" + ":-:|" * len(rows)]
    return "\n".join(header + ["| " + " | ".join(numbers(row, ".")) + " |" for row in rows])


FORMS = {
    "line": lambda rows, box: line(rows),
    "line of zeros": lambda rows, box: line(rows, "0"),
    "line of dashes": lambda rows, box: line(rows, "-"),
    "line of underscores": lambda rows, box: line(rows, "_"),
    "line in lower case": lambda rows, box: line(rows).lower(),
    "line with id and rating": lambda rows, box: f"7f3a9c01be22 {line(rows, '0')} 2.3",
    "line with a remark": lambda rows, box: f"No. 12: {line(rows)} (rated 7.1, 24 clues)",
    "line in a link": lambda rows, box: f"https://example.org/solve?id=12&board={line(rows)}",
    "line of rows": lambda rows, box: " ".join(line([row]) for row in rows),
    "line with slashes": lambda rows, box: "/".join(line([row]) for row in rows),
    "line with commas": lambda rows, box: ",".join(n for row in rows for n in numbers(row)),
    "dataset": lambda rows, box: f'id,puzzle,clues\n17,"{line(rows, "0")}",30',
    "dataset with a rating": lambda rows, box: f"{line(rows)},0.3333333333333333",
    "dataset of cells": lambda rows, box: ",".join(["Monday", *numbers(chain(*rows))]),
    "numbered with a hash": lambda rows, box: f"Puzzle #12: {line(rows)}",
    "yaml": lambda rows, box: "rows:\n" + textwrap.indent(block(rows, chars, "", "."), "  - "),
    "python string": lambda rows, box: f'p = """{block(rows, chars, "", ".")}"""',
    "rust": lambda rows, box: str([[n or -1 for n in r] for r in rows]).replace("[", "vec!["),
    "xml": lambda rows, box: f'<game created="1418745600000" data="{line(rows, "0")}"/>',
    "block": lambda rows, box: block(rows, chars, "", "."),
    "block of zeros": lambda rows, box: block(rows, chars, "", "0"),
    "block of dashes": lambda rows, box: block(rows, chars, "", "-"),
    "block of stars": lambda rows, box: block(rows, chars, " ", "*"),
    "block of x": lambda rows, box: block(rows, chars, "", "x"),
    "block, indented": lambda rows, box: textwrap.indent(block(rows, chars, "", "."), "\t"),
    "block, quoted in mail": lambda rows, box: textwrap.indent(block(rows, chars, " ", "."), "> "),
    "block, double spaced": lambda rows, box: block(rows, chars, " ", ".").replace("\n", "\n\n"),
    "block in decimal": lambda rows, box: block(rows, numbers, " ", "0"),
    "block in decimal with dots": lambda rows, box: block(rows, numbers, "  ", "."),
    "block of floats": lambda rows, box: "\n".join(" ".join(f"{n:.18e}" for n in r) for r in rows),
    "named rows": lambda rows, box: "\n".join(f"Row {n}: {line([r])}" for n, r in enumerate(rows)),
    "bands": banded,
    "frame": framed,
    "frame, tight": lambda rows, box: framed(rows, box, gap=""),
    "frame of zeros": lambda rows, box: framed(rows, box, "0"),
    "frame of dashes": lambda rows, box: framed(rows, box, "-"),
    "frame in decimal": lambda rows, box: framed(rows, box, cells=numbers),
    "frame of spaces": lambda rows, box: framed(rows, box, " "),
    "frame of spaces in decimal": lambda rows, box: framed(rows, box, " ", cells=numbers),
    "frame in Unicode": lambda rows, box: framed(rows, box, "·", bar="║", rule="═", corner="╬"),
    "markdown": lambda rows, box: markdown(rows),
    "csv": lambda rows, box: block(rows, numbers, ",", "0"),
    "csv with empty cells": lambda rows, box: block(rows, numbers, ",", ""),
    "csv with quotes": lambda rows, box: quoted(rows),
    "tsv with empty cells": lambda rows, box: block(rows, numbers, "\t", ""),
    "csv with semicolons": lambda rows, box: block(rows, numbers, ";", ""),
    "csv with margins": lambda rows, box: textwrap.indent(
        "," * (len(rows) - 1) + "\n" + block(rows, numbers, ",", "0"), ","
    ),
    "pandas csv": lambda rows, box: labelled(rows, ",", ""),
    "pandas print": lambda rows, box: labelled(rows, "  ", " "),
    "numbered from one": lambda rows, box: labelled(rows, "\t", "", first=1),
    "json": lambda rows, box: json.dumps(rows),
    "json, indented": lambda rows, box: json.dumps({"id": 12, "puzzle": rows}, indent=2),
    "json, flat": lambda rows, box: json.dumps([n or None for row in rows for n in row]),
    "json of strings": lambda rows, box: json.dumps([line([row]) for row in rows], indent=1),
    "json of characters": lambda rows, box: json.dumps([chars(row) for row in rows]),
    "python": lambda rows, box: "grid9 = [\n" + "".join(f"    {r},  # row\n" for r in rows) + "]",
    "python tuples": lambda rows, box: str(tuple(tuple(n or None for n in row) for row in rows)),
    "c": lambda rows, box: "int g[9][9] = " + str(rows).replace("[", "{").replace("]", "}") + ";",
    "numpy print": lambda rows, box: numpy(rows, " "),
    "numpy repr": lambda rows, box: f"array({numpy(rows, ', ')}, dtype=int8)",
    "numpy floats": lambda rows, box: numpy(rows, " ", "."),
}
