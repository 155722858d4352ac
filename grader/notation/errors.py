"""Why a text has no reading."""


class Unreadable(Exception):
    """The text was not understood. `position` counts characters from 0."""

    def __init__(self, cause: str, position: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.position = position

    def located_in(self, text: str) -> str:
        """The cause as a sentence, with the place in `text` where reading stopped."""
        cause = self.cause[0].upper() + self.cause[1:]
        if self.position is None:
            return f"{cause}."
        rest = text[self.position :].strip().partition("\n")[0]
        if not rest:
            return f"{cause} (at the end of the text)."
        excerpt = rest if len(rest) <= 20 else f"{rest[:20]}…"
        return f"{cause} (at character {self.position + 1}: ‘{excerpt}’)."


class UnknownName(Unreadable):
    """A tree does not record positions, so whoever has the text looks the name up in it."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"‘{name}’ {cause}")
        self.name = name


class Ambiguous(Unreadable):
    """The text has two sensible readings."""

    def __init__(self, one: str, other: str, position: int | None = None) -> None:
        super().__init__(f"this could mean {one} or {other}; write the one you mean", position)


class TooLarge(Unreadable):
    """The text, or a value computed from it, is past a stated limit."""
