"""The Haskell files that come with the package."""

from importlib.resources import files

from fp_puzzles.compare.scheme import METHODS


def packaged(name: str) -> str:
    """The text of one of them."""
    return (files(__name__) / name).read_text("utf-8")


def reference_part(part: str, choice: str = "") -> str:
    """A function or an instance of the known good solution, on one line.

    A ``choice`` names one of its variants in ``Choices.hs``.

    >>> reference_part("Functor Four")[:38]
    "instance P'.Functor Four where { fmap "
    """
    file, heading = ("Choices.hs", f"{part}, {choice}") if choice else ("Solution.hs", part)
    paragraph = packaged(file).split(f"\n-- {heading}\n")[1].split("\n\n")[0]
    return " ".join(line.partition("--")[0].strip() for line in paragraph.splitlines())


def stub(name: str, message: str) -> str:
    """A function or an instance that throws a message, on one line."""
    throw = "P'.errorWithoutStackTrace \"" + "".join(f"\\{ord(char)}" for char in message) + '"'
    if " " not in name:
        return f"{_prefix(name)} = {throw}"
    methods = "; ".join(f"{_prefix(method)} = {throw}" for method in METHODS[name.split()[0]])
    return f"{reference_part(name).partition('{')[0]}{{ {methods} }}"


def _prefix(name: str) -> str:
    """An operator needs brackets to stand before its arguments."""
    return name if name[0].isalpha() or name[0] == "_" else f"({name})"
