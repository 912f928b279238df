"""Small pieces of Portuguese."""

import unicodedata
from collections.abc import Iterable


def fold(text: str) -> str:
    """Drop case and accents, for comparing."""
    return "".join(
        char
        for char in unicodedata.normalize("NFD", text.lower())
        if not unicodedata.combining(char)
    )


def one_line(text: str) -> str:
    """Collapse white space and drop control characters; everything else stays as typed."""
    kept = (char for char in text if char.isspace() or unicodedata.category(char) != "Cc")
    return " ".join("".join(kept).split())


def number(value: int) -> str:
    """Write a number with a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """Write a number with its sign, as in +2 and −1."""
    return f"+{value}" if value > 0 else number(value)


def thousands(value: int) -> str:
    """Write a large number the Brazilian way, as in 10.000."""
    return number(value) if abs(value) < 1000 else f"{value:,}".replace(",", ".").replace("-", "−")


def plural(count: int, one: str, many: str = "") -> str:
    """Write a count with its noun, as in "1 dado" and "2 dados"."""
    return f"{number(count)} {one if abs(count) == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "e") -> str:
    """Join as in "a, b e c"."""
    *first, final = [*items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def dotted(*parts: str) -> str:
    """Join the parts that are not empty with middle dots."""
    return " · ".join(part for part in parts if part)


def sentence(text: str) -> str:
    """Raise the first letter and leave the others alone."""
    return text[:1].upper() + text[1:]
