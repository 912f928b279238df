"""Helpers that write numbers, lists and plurals in Portuguese, and that compare texts."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

_MAX_NAMES_LISTED = 6

# Each of these can turn the rest of a line around, as U+202E does.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def fold(text: str) -> str:
    """Drop a text's case and accents, so that it can be compared with another."""
    return "".join(
        char
        for char in unicodedata.normalize("NFD", text.lower())
        if not unicodedata.combining(char)
    )


def one_line(text: str) -> str:
    """Collapse white space and drop control characters; everything else stays as typed."""
    kept = (char for char in text if char.isspace() or not _is_control(char))
    return " ".join("".join(kept).split())


def _is_control(char: str) -> bool:
    return unicodedata.category(char) == "Cc" or char in _DIRECTION_CONTROLS


def number(value: int) -> str:
    """Write a number with a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """Write a number with its sign, as in +2 and −1."""
    return f"+{value}" if value > 0 else number(value)


def thousands(value: int) -> str:
    """Write a large number the Brazilian way, as in 10.000."""
    return f"{value:,}".replace(",", ".").replace("-", "−")


def plural(count: int, one: str, many: str = "") -> str:
    """Write a count with its noun, as in "1 dado" and "2 dados"."""
    if abs(count) == 1:
        return f"{number(count)} {one}"
    return f"{number(count)} {many or one + 's'}"


def listed(items: Iterable[str], last: str = "e") -> str:
    """Join items as in "a, b e c", with the word `last` before the final one."""
    *first, final = [*items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def listed_briefly(names: Sequence[str]) -> str:
    """List names. A long list ends with a count, as in "Ana, Bia e mais 7"."""
    if len(names) <= _MAX_NAMES_LISTED:
        return listed(names)
    shown = names[: _MAX_NAMES_LISTED - 1]
    return listed([*shown, f"mais {len(names) - len(shown)}"])


def dotted(*parts: str) -> str:
    """Join the parts that are not empty with middle dots."""
    return " · ".join(part for part in parts if part)


def capitalized(text: str) -> str:
    """Capitalise a text's first letter, and leave the others alone."""
    return text[:1].upper() + text[1:]


def without_number(name: str) -> str:
    """A name without the number of a copy, as "Zumbi" is to "Zumbi 2"."""
    return re.sub(r" \d+$", "", name)
