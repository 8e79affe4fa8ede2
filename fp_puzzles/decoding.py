"""From bytes to text."""

from __future__ import annotations

from collections.abc import Sequence

from charset_normalizer import from_bytes

__all__: list[str] = []

AS_EDITORS_SAVE = ("utf_8", "utf_16", "cp1252", "latin_1")


def decode(content: bytes, encodings: Sequence[str] = AS_EDITORS_SAVE) -> str:
    r"""The text, in the encoding that its byte-order mark names, or else in one that it fits.

    >>> decode(b"Caf\xc3\xa9"), decode(b"Caf\xe9"), decode("Caf\xe9".encode("utf-16"))
    ('Café', 'Café', 'Café')
    """
    # The library would also judge how much each reading looks like prose, which code does not.
    # Given one character to judge by, it takes UTF-8 whenever that fits.
    readings = from_bytes(
        content,
        cp_isolation=list(encodings),
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    )
    return str(readings.best())
