"""What a roll's chip says. A label never changes, so the engine is asked for each only once."""

from functools import lru_cache

from rollerlib import authoring


@lru_cache(maxsize=16_384)
def label_of(roll: str) -> str:
    """The label of a roll's chip. A text that is no roll raises `Refused`."""
    return authoring.chip_label(roll)


@lru_cache(maxsize=16_384)
def is_roll(text: str) -> bool:
    try:
        label_of(text)
    except authoring.Refused:
        return False
    return True
