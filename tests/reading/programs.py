"""Files as real programs write them.

Each writer of grids takes rows of numbers, with 0 for a blank. Each writer of datasets takes a list
of such grids, and a list of their solutions.
"""

import io
import json
import pprint

import numpy as np
import pandas as pd
import yaml

from tests.reading.forms import line


def saved(rows, **options):
    file = io.StringIO()
    np.savetxt(file, np.array(rows), **options)
    return file.getvalue()


def frame(rows, columns=None, index=None):
    names = [columns.format(n + 1) for n in range(len(rows))] if columns else None
    labels = [index.format(n + 1) for n in range(len(rows))] if index else None
    return pd.DataFrame(rows, columns=names, index=labels)


def with_nan(rows):
    return frame(rows).replace(0, np.nan)


GRIDS = {
    "print an array": lambda rows: str(np.array(rows)),
    "repr of an array": lambda rows: repr(np.array(rows, dtype=np.int8)),
    "print floats": lambda rows: str(np.array(rows, dtype=float)),
    "print a flat array": lambda rows: str(np.array(rows).ravel()),
    "lists of NumPy's integers": lambda rows: str([list(row) for row in np.array(rows)]),
    "list of arrays": lambda rows: str(list(np.array(rows))),
    "savetxt": saved,
    "savetxt with a header": lambda rows: saved(rows, fmt="%d", delimiter=",", header="a, b, 1, 2"),
    "pprint": pprint.pformat,
    "yaml": lambda rows: yaml.safe_dump({"grid": rows}, default_flow_style=None),
    "to_csv": lambda rows: frame(rows).to_csv(),
    "to_csv, bare": lambda rows: frame(rows).to_csv(index=False, header=False),
    "to_csv with no index": lambda rows: frame(rows).to_csv(index=False),
    "to_csv with names": lambda rows: frame(rows, "c{}", "row {}").to_csv(sep=";"),
    "to_csv with NaN": lambda rows: with_nan(rows).to_csv(),
    "to_string": lambda rows: frame(rows).to_string(),
    "to_string with NaN": lambda rows: with_nan(rows).to_string(),
    "to_json, values": lambda rows: frame(rows).to_json(orient="values"),
    "to_json, split": lambda rows: frame(rows).to_json(orient="split", indent=1),
    "lists under keys that say row": lambda rows: json.dumps(
        frame(rows, index="row{}").T.to_dict("list"), sort_keys=True
    ),
    "objects under keys that say row": lambda rows: pprint.pformat(
        frame(rows, "c{}", "row{}").to_dict("index")
    ),
}

BY_COLUMN = {
    "to_json": lambda rows: frame(rows).to_json(),
    "to_json with NaN": lambda rows: with_nan(rows).to_json(indent=2),
    "to_dict": lambda rows: str(frame(rows).to_dict()),
    "to_dict, pprint": lambda rows: pprint.pformat(frame(rows, "col{}").to_dict()),
    "to_dict of lists": lambda rows: str(frame(rows).to_dict("list")),
    "to_dict of lists, as JSON": lambda rows: json.dumps(frame(rows, "c{}").to_dict("list")),
    "to_dict of lists, pprint": lambda rows: pprint.pformat(frame(rows, "x{}").to_dict("list")),
    "to_dict of lists, as YAML": lambda rows: yaml.safe_dump(
        frame(rows, "col{}").to_dict("list"), default_flow_style=None, width=999
    ),
    "arrays under keys": lambda rows: str(dict(enumerate(np.array(rows).T))),
    "strings under keys": lambda rows: json.dumps(
        {f"col{n}": line([column]) for n, column in enumerate(zip(*rows, strict=True))}
    ),
}
"""These could be by row as well, so they must be refused."""


def dataset(puzzles, solutions):
    return pd.DataFrame(
        {
            "id": range(1, len(puzzles) + 1),
            "puzzle": [line(rows, "0") for rows in puzzles],
            "solution": [line(rows) for rows in solutions],
            "level": [n % 3 + 1 for n in range(len(puzzles))],
        }
    )


def by_cell(grids, name=None):
    cells = np.array(grids).reshape(len(grids), -1)
    side = len(grids[0])
    names = [name.format(n=n, r=n // side + 1, c=n % side + 1) for n in range(side**2) if name]
    return pd.DataFrame(cells, columns=names or None)


def both_by_cell(puzzles, solutions):
    return by_cell(puzzles, "p{n}").join(by_cell(solutions, "s{n}"))


DATASETS = {
    "to_csv": lambda *both: dataset(*both).to_csv(),
    "to_json": lambda *both: dataset(*both).to_json(),
    "to_json, indented": lambda *both: dataset(*both).to_json(indent=2),
    "to_json, records": lambda *both: dataset(*both).to_json(orient="records", lines=True),
    "to_json, index": lambda *both: dataset(*both).to_json(orient="index"),
    "to_json, split": lambda *both: dataset(*both).to_json(orient="split"),
    "to_json, table": lambda *both: dataset(*both).to_json(orient="table"),
    "to_dict": lambda *both: str(dataset(*both).to_dict()),
    "to_dict of lists": lambda *both: json.dumps(dataset(*both).to_dict("list")),
    "lists in a column": lambda grids, _: pd.DataFrame({"id": 7, "grid": grids}).to_csv(),
    "lists in JSON": lambda grids, _: pd.DataFrame({"id": 7, "grid": grids}).to_json(),
    "cells": lambda grids, _: by_cell(grids).to_csv(),
    "cells with no index": lambda grids, _: by_cell(grids).to_csv(index=False),
    "cells with NaN": lambda grids, _: by_cell(grids, "cell_{n}").replace(0, np.nan).to_csv(),
    "cells and a level": lambda grids, _: by_cell(grids, "r{r}c{c}").assign(level=2).to_csv(),
    "cells and solutions": lambda *both: both_by_cell(*both).to_csv(sep="\t"),
    "cells in JSON": lambda grids, _: by_cell(grids).to_json(),
    "cells in JSON, records": lambda grids, _: by_cell(grids, "c{n}").to_json(orient="records"),
    "cells in JSON, index": lambda grids, _: by_cell(grids).to_json(orient="index"),
    "cells and solutions in JSON": lambda *both: both_by_cell(*both).to_json(),
}


def through_a_spreadsheet(text):
    """pandas reads a column of digits as numbers, which have no leading zeros."""
    return pd.read_csv(io.StringIO(text), converters={"puzzle": int})
