"""Comments: from ``#``, ``//``, ``%``, ``--`` or ``<-`` to the end of the line."""

import re

_COMMENT = re.compile(
    r"""  ^\ *+ (?: \# | // | % ) .*
        | \s (?: \# | // ) [^\t]*                          # A tab starts another field.
        | (?:^|\s) (?: %\ ? | --\  ) [A-Za-z] [^\t]*       # MATLAB's and Haskell's.
        | \s <- (?!\ ?c\() [^\t]*                          # An arrow, but not R's.
    """,
    re.VERBOSE,
)
_DIGITS_AND_SIGNS = re.compile(r"[\d#%\s,;|\[\]]+")
_NUMBER_SIGN = re.compile(r"\s*#\d{0,6}[,;\t]|\s*#\d{1,6}[ :)]")


def without_comment(text: str) -> str:
    """Signs among digits alone are kept: they may be meant for blanks, and must then be reported.

    >>> without_comment("2 . . 3 # hard"), without_comment("# 2 0 0 3"), without_comment("2 # # 3")
    ('2 . . 3', '', '2 # # 3')
    """
    if _DIGITS_AND_SIGNS.fullmatch(text) and re.search("[#%]", text.lstrip(" \t#%")):
        return text
    return _COMMENT.sub("", text)


def is_all_comment(text: str) -> bool:
    """But ``#12,`` at the start of a line is a field, which numbers it."""
    return not without_comment(text).strip(" ") and not _NUMBER_SIGN.match(text)
