"""Reads the roll that follows a spell or an ability, such as `teste Socorro cd 4`."""

from functools import lru_cache

from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import Espirito
from rollerlib.games.sw.language.sentences import SENTENCES
from rollerlib.language import Language

EXAMPLE = "teste Socorro cd 4"
PREFIX = "sw: "

_LANGUAGE = Language(SENTENCES, {"sw": EXAMPLE}, {})


def read_ability_roll(text: str) -> str:
    """An SW roll as the language writes it, less the prefix, which the text may lack too."""
    scanner = Scanner(text)
    if scanner.done:
        raise Refused(f"Escreva a rolagem, como “{EXAMPLE}”.")
    roll = _LANGUAGE.parse(text if scanner.sees("sw") else PREFIX + text)
    assert isinstance(roll, SwSentence)
    if isinstance(roll, Espirito):
        raise Refused("A CE já cuida da jogada de espírito. Escreva a rolagem que vem depois dela.")
    if roll.written & {"dado", "dano"}:
        raise Refused(f"Deixe os dados por conta da ficha, como em “{EXAMPLE}”.")
    roll.check()
    return roll.text().removeprefix(PREFIX)


@lru_cache(maxsize=256)
def ability_roll_label(roll: str) -> str:
    """An ability's roll in a few words. One that an edited file has spoilt is shown as it is."""
    try:
        return _LANGUAGE.parse(PREFIX + roll).title()
    except Refused:
        return roll
