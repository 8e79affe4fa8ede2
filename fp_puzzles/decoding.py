"""From bytes to text."""

from __future__ import annotations

import codecs
from collections.abc import Collection, Iterator
from itertools import chain

__all__: list[str] = []

WINDOWS = ("cp1252", "latin_1")


def decode(content: bytes, others: Collection[str] = WINDOWS) -> str:
    r"""The text, as UTF-8, UTF-16 or UTF-32 if it is that, or else in one of the ``others``.

    >>> decode(b"Caf\xc3\xa9"), decode(b"Caf\xe9"), decode("Caf\xe9".encode("utf-16"))
    ('Café', 'Café', 'Café')
    """
    return content.decode(_encoding_of(content, others), "replace")


def decode_blocks(blocks: Iterator[bytes]) -> Iterator[str]:
    """The same for a stream, cut at line ends. Plain ASCII does not yet show the encoding."""
    for block in blocks:
        if block.isascii() and b"\0" not in block:
            yield block.decode()
        else:
            encoding = _encoding_of(block, WINDOWS)
            yield from codecs.iterdecode(chain([block], blocks), encoding, "replace")


def _encoding_of(content: bytes, others: Collection[str]) -> str:
    # Plain ASCII needs neither of these, and they are slow to import.
    from json import detect_encoding

    from charset_normalizer import from_bytes

    unicode = detect_encoding(content)
    padding = bytes(-len(content) % 4)  # A cut after b"\n" leaves part of a wide character.
    # The library would also judge how much each reading looks like prose, which code does not.
    # Given one character to judge by, it takes Unicode whenever that fits.
    best = from_bytes(
        content + padding,
        cp_isolation=[unicode.removesuffix("-sig"), *others],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    return best.encoding if best and best.encoding in others else unicode
