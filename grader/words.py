"""English for messages, and names as people spell them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_CURLED = re.compile(r"[“„](.*)[”“]|‘(.*)’", re.DOTALL)
_STRAIGHT = str.maketrans("“„”", '"""')


def folded(text: str) -> str:
    """The same for texts that differ in case, in padding or in how an accent is stored."""
    return unicodedata.normalize("NFC", text.strip().casefold())


def uncurled(text: str) -> str:
    """What was typed before a word processor curled its quotes, without any that stand round it."""
    inside = curled[curled.lastindex or 0] if (curled := _CURLED.fullmatch(text)) else text
    return inside if inside.isascii() else inside.translate(_STRAIGHT)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def in_quotes(texts: Iterable[object], between: str = ", ") -> str:
    return between.join(f"‘{text}’" for text in texts)


def first_of(items: Iterable[object], most: int = 10) -> str:
    """A list to end a sentence with."""
    first = [*map(str, islice(items, most + 1))]
    return ", ".join(first[:most]) + (", …" if first[most:] else ".")


def ordinal(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th") if number // 10 % 10 != 1 else "th"
    return f"{number}{suffix}"
