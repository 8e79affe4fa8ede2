"""The Haskell files that come with the package."""

from importlib.resources import files


def packaged(name: str) -> str:
    """The text of one of them."""
    return (files(__name__) / name).read_text("utf-8")
