"""`Refused`, the one error that players see, and helpers for its messages."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

from rollerlib.core.words import fold


class Refused(ValueError):
    """The input or the rules forbid something. The message is Portuguese and says what to change.

    When the cause is a place in a typed text, `text[start:end]` is that place.
    """

    def __init__(self, message: str, text: str = "", start: int = 0, end: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.text = text
        self.start = start
        self.end = end


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.65) -> str:
    """A sentence that suggests the nearest known word, or the empty text if none is near."""
    if len(word) < 2:
        return ""
    spelled = {fold(name): name for name in known}
    nearest = get_close_matches(fold(word), spelled, n=1, cutoff=likeness)
    return f" Você quis dizer “{spelled[nearest[0]]}”?" if nearest else ""


def why_not(attempt: Callable[[], object]) -> str:
    """The message with which an attempt is refused, or the empty text if the attempt succeeds."""
    try:
        attempt()
    except Refused as refusal:
        return refusal.message
    return ""
