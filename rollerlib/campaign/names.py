"""The names that players give to things, and the limit on how many things there are."""

from collections.abc import Iterable

from rollerlib.core.refusal import Refused
from rollerlib.core.words import one_line

# A longer stem would leave no room for the number within a name's limit.
_MAX_STEM = 90


def required_name(value: str) -> str:
    """A name as it was typed, on one line. A blank name is refused."""
    if name := one_line(value):
        return name
    raise Refused("O nome não pode ficar vazio.")


def free_name(stem: str, taken: Iterable[str], first: int = 1) -> str:
    """The first of "Stem 1", "Stem 2"… that is not taken, counting from `first`."""
    names = set(taken)
    number = first
    while f"{stem[:_MAX_STEM]} {number}" in names:
        number += 1
    return f"{stem[:_MAX_STEM]} {number}"


def check_limit(count: int, limit: int, what: str) -> None:
    """Refuse to go past a campaign's limit."""
    if count > limit:
        raise Refused(f"O limite é de {limit} {what}. Apague algum ou use outra campanha.")
