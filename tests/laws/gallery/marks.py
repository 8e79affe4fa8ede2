"""How a class says which laws it breaks."""

from fp_puzzles.laws import laws_of
from fp_puzzles.laws.definition.membership import missing
from fp_puzzles.laws.families import ALL_FAMILIES

BROKEN = []
"""Each law that a class of the gallery breaks, said of that class."""


def law_of(subject, name):
    """A law by its family and name, such as ``Functor-identity``."""
    families = [family for family in ALL_FAMILIES if not missing(subject, family)]
    [law] = [law for law in laws_of(subject, *families) if f"{law.family}-{law.name}" == name]
    return law


def breaks(*names):
    def register(cls):
        subject = cls.subject()
        BROKEN.extend(law_of(subject, name) for name in names)
        return cls

    return register
