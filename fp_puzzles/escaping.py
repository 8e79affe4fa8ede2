"""Other people's text, made safe to print."""

__all__: list[str] = []


def escaped(text: str) -> str:
    """The text with its control characters escaped, such as those in a file's name."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
