"""Two phones or two tabs may write in the same notes at once, and neither loses a line."""

from rollerlib.core.codec import MAX_NOTES_LENGTH
from rollerlib.core.refusal import Refused


def with_others_lines(typed: str, typed_over: str | None, saved: str) -> str:
    """The text that was typed, followed by the saved lines that its author has not seen.

    `typed_over` is what the author's box held before the typing.
    """
    if typed_over is None:
        return typed
    seen = {line.strip() for line in (*typed_over.splitlines(), *typed.splitlines(), "")}
    unseen = [line for line in saved.splitlines() if line.strip() not in seen]
    if not unseen:
        return typed
    joined = "\n".join(filter(None, (typed.rstrip("\n"), *unseen)))
    if len(joined) > MAX_NOTES_LENGTH:
        raise Refused(
            "Alguém escreveu nestas anotações ao mesmo tempo, e os dois textos não cabem."
        )
    return joined
