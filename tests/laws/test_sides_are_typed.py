"""Strict mypy rejects a law whose two sides differ in type.

A side that mypy took for ``Any``, or a pair that it joined to ``object``, would pass unchecked. So
each law is copied twice. A copy keeps one side, and has ``bytes`` for the values of the other side
and of the declared type. mypy must reject every copy.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fp_puzzles.laws import equations
from fp_puzzles.laws.families import ALL_FAMILIES
from tests.support import ROOT

VALUE_TYPE = re.compile(r"\b([ABC]|int|bool|Unit)\b")
BRAND = re.compile(r"\bF\b")
# These sides rightly fit any type of value.
HOLDS_NO_VALUE = re.compile(r"m\.(empty|from_failure|pure\(Nothing|msplit\(m.empty|.*_: m.empty)")


def expression(text):
    return ast.parse(text, mode="eval").body


def mutants(law):
    """The law's two copies. Each ends in its ``return``, on one line."""
    name, sides, declared = law.name, law.body[-1].value.args, ast.unparse(law.returns)
    for n, kept in enumerate(sides):
        slot = BRAND if HOLDS_NO_VALUE.match(ast.unparse(kept)) else VALUE_TYPE
        law.name, law.returns = f"{name}_{n}", expression(slot.sub("bytes", declared, count=1))
        stranger = expression(f"cast({ast.unparse(law.returns.slice)}, None)")
        law.body[-1].value.args = [stranger, kept] if n else [kept, stranger]
        yield ast.unparse(law)


@pytest.mark.exhaustive
def test_a_side_of_another_type_is_rejected(tmp_path):
    expected = set()
    for path in Path(equations.__file__).parent.glob("*.py"):
        lines = [*path.read_text("utf-8").splitlines(), "from typing import cast"]
        for node in ast.parse("\n".join(lines)).body:
            if isinstance(node, ast.FunctionDef) and node.decorator_list:
                for mutant in mutants(node):
                    lines += mutant.splitlines()
                    expected.add(f"mutant_{path.name}:{len(lines)}")
        (tmp_path / f"mutant_{path.name}").write_text("\n".join(lines), "utf-8")
    assert len(expected) == 2 * sum(len(family.equations) for family in ALL_FAMILIES)

    command = [sys.executable, "-m", "mypy", *tmp_path.glob("*.py")]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    mismatches = re.findall(
        r"(mutant_\w+\.py:\d+): error: .*\[(?:arg-type|list-item|misc|return-value)\]", output
    )
    assert expected <= set(mismatches), output
