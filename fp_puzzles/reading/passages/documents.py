"""JSON, JSON Lines and Python's literals, each read by its standard parser."""

import ast
import json
import re
import warnings
from itertools import chain

from fp_puzzles.reading.items import Item, Words
from fp_puzzles.reading.passages.values import DEEPEST, LONGEST_CODE, TOO_DEEP, Value
from fp_puzzles.reading.passages.walk import Walk
from fp_puzzles.reading.records import ReadError, Refusal
from fp_puzzles.reading.text import MOST_HELD, Line, Lines

_START = re.compile(
    r"""(?: (?P<name> [\w\ ]++ ) = )? \s*+
        (?P<value> [\[{] )
        (?: \s*+ (?: $ | [-\[{"'\d] | null )    # Then data, and not a title such as [Puzzle];
          | \w+: )                              # or a bare key, as YAML writes one.
    """,
    re.VERBOSE,
)
# A string that is never closed runs to the end of its line, so that the line is scanned once.
_STRING = r"""  "(?:[^"\\]|\\.)*+"? | '(?:[^'\\]|\\.)*+'?  """
_STRING_OR_COMMENT = re.compile(rf"({_STRING}) | (?:\#|//).*", re.VERBOSE)
_MAY_NEST = re.compile(r"[\[\]{}]")
_KEY = re.compile(r"""["']\s*:""")


def read(line: Line, rest: Lines, walk: Walk) -> list[Item] | None:
    number, text = line
    start = _START.match(text)
    if not start:
        return None
    taken = _until_closed((number, text[start.start("value") :]), rest)
    source = "\n".join(map(_without_comment, taken)).rstrip(",; \n")
    name = (start["name"] or "").strip()
    try:
        found = walk.items(number, _parse(source), name)
    except RecursionError:
        return [ReadError(number, TOO_DEEP)]
    except json.JSONDecodeError as error:
        if _KEY.search(source) and not name:
            return [ReadError(number + error.lineno - 1, _not_json(source, error))]
        # It may be a list in some other language.
        rest.put_back(list(enumerate(taken[1:], start=number + 1)))
        return None
    if not found and len(taken) == 1 and not _KEY.search(source):
        return None  # It may be a row in brackets.
    return found or [Words()]


def _until_closed(first: Line, rest: Lines) -> list[str]:
    """The lines up to the one that closes the first bracket."""
    start, _ = first
    taken: list[str] = []
    depth = size = 0
    for number, text in chain([first], rest):
        if _MAY_NEST.search(text):
            if taken and _starts_another(text, after=taken[-1]):
                rest.put_back([(number, text)])
                break
            depth += _opened(text)
        taken.append(text)
        size += len(text.lstrip())
        if size > MOST_HELD:
            advice = "write JSON Lines, or a puzzle on each line"
            raise Refusal(start, f"this data is over {MOST_HELD:,} characters long; {advice}")
        if depth > DEEPEST:
            raise Refusal(start, TOO_DEEP)
        if depth <= 0:
            break
    return taken


def _starts_another(text: str, after: str) -> bool:
    """A line of JSON Lines that was cut short must not take in all the rest."""
    return text.startswith('{"') and after.strip()[-1:] not in ("", "[", ",", ":")


def _opened(text: str) -> int:
    """How many more brackets a line opens than it closes."""
    code = _STRING_OR_COMMENT.sub("", text)
    return code.count("[") + code.count("{") - code.count("]") - code.count("}")


def _without_comment(text: str) -> str:
    return _STRING_OR_COMMENT.sub(r"\1", text) if "//" in text else text


def _parse(source: str) -> Value:
    """Numbers stay as they were written. If neither parser takes it, JSON's error is raised."""
    try:
        value: Value = json.loads(
            source,
            object_pairs_hook=tuple,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            strict=False,
        )
    except json.JSONDecodeError as not_json:
        if len(source) > LONGEST_CODE:
            raise
        try:
            with warnings.catch_warnings(action="ignore"):
                return _literal(ast.parse(source, mode="eval").body)
        except (SyntaxError, ValueError, MemoryError):
            raise not_json from None
    return value


def _literal(node: ast.expr | None) -> Value:
    """As ``ast.literal_eval``, but it also takes ``nan`` and ``np.int64(4)``, as they are shown."""
    match node:
        case ast.Constant(value=constant):
            return str(constant)
        case ast.Name(id=name) | ast.Attribute(value=ast.Name(), attr=name):
            return name
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=constant)):
            return f"-{constant!s}"
        case ast.Call(args=[argument]):
            return _literal(argument)
        case ast.List(elts=members) | ast.Tuple(elts=members) | ast.Set(elts=members):
            return [_literal(member) for member in members]
        case ast.Dict(keys=keys, values=values):
            pairs = zip(keys, values, strict=True)
            return tuple((str(_literal(key)), _literal(value)) for key, value in pairs)
        case _:
            raise ValueError("not a literal")


def _not_json(source: str, error: json.JSONDecodeError) -> str:
    cause = f"this is not valid JSON: {error.msg}, at column {error.colno}"
    if len(source) > LONGEST_CODE:
        return f"{cause}. Python's literals are read up to {LONGEST_CODE:,} characters"
    return cause
