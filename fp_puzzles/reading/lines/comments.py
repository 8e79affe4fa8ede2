"""Comments: from ``#``, ``//``, ``%``, ``--`` or ``<-`` to the end of the line."""

import re

_COMMENT = re.compile(
    r"""  ^\ *+ (?: \# | // | % ) .*
        | \s (?: \# | // ) [^\t]*                          # A tab starts another field.
        | (?:^|\s) (?: %\ ? | --\  ) [A-Za-z] [^\t]*       # MATLAB's and Haskell's.
        | (?:^|\s) <- (?!\ ?c\() [^\t]*                    # An arrow, but not R's.
    """,
    re.VERBOSE,
)
_DIGITS_AND_SIGNS = re.compile(r"[\d#%\s,;|\[\]]+")
_ZERO = re.compile(r"(?<![12])0")  # And not 10 or 20.
_NUMBER_SIGN = re.compile(r"\s*#\d{0,6}[,;\t]|\s*#\d{1,6}[ :)]")


def without_comment(text: str) -> str:
    """Signs among digits alone are kept: they may be meant for blanks, and must then be reported.

    >>> without_comment("2 . . 3 # hard"), without_comment("# 2 0 0 3"), without_comment("2 # # 3")
    ('2 . . 3', '', '2 # # 3')
    """
    return text if _has_signs_for_blanks(text) else _COMMENT.sub("", text)


def _has_signs_for_blanks(text: str) -> bool:
    if not _DIGITS_AND_SIGNS.fullmatch(text) or _ZERO.search(text):
        return False
    after_the_first = text.lstrip(" \t#%")
    return "#" in after_the_first or "%" in after_the_first


def is_all_comment(text: str) -> bool:
    """But ``#12,`` at the start of a line is a field, which numbers it."""
    return not without_comment(text).strip(" ") and not _NUMBER_SIGN.match(text)
