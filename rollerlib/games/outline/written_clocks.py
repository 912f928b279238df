"""Reads a clock as a page writes it, alone or in a scene."""

import re
from dataclasses import replace

from rollerlib.core.clocks import MAX_CLOCK_SIZE, MIN_CLOCK_SIZE
from rollerlib.core.codec import Damaged, Name, reader
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused
from rollerlib.core.words import fold
from rollerlib.games.outline.rules.clocks import SIZES, Kind, Purpose, Size

_KINDS: dict[str, Kind] = {"cabo de guerra": "cabo-de-guerra", "oponente": "oponente"}
_PURPOSES: tuple[Purpose, ...] = ("progresso", "perigo", "faccao")


@frozen
class PageClock:
    """A clock as a page describes it. `rival`, `after` and `unlocks` are other clocks' names."""

    name: Name
    size: Size
    kind: Kind = "comum"
    rival: Name = ""
    after: Name = ""
    unlocks: Name = ""
    purpose: Purpose = ""


def read_clock(argument: str) -> tuple[PageClock, int]:
    """Read "1/6 Alarme" or "2/6 Fuga // contra Cerco", as one of Outline's clocks and its marks."""
    filled, written_size, words = split_clock(argument)
    size = next((each for each in SIZES if each == written_size), None)
    if size is None:
        raise Refused(f"Em Outline, um relógio tem 4, 6 ou 8 segmentos, e não {written_size}.")
    return describe_clock(words, size), filled


def split_clock(argument: str) -> tuple[int, int, str]:
    """The marks, the size and the words of a clock of any size."""
    text = " ".join(argument.split())
    numbers = re.match(r"(\d{1,3}) ?[/／] ?(\d{1,3})(?: |$)", text)
    if numbers is None:
        raise Refused("Escreva os segmentos marcados, o total e o nome: `relógio: 1/6 Alarme`.")
    filled, size = int(numbers[1]), int(numbers[2])
    if not MIN_CLOCK_SIZE <= size <= MAX_CLOCK_SIZE:
        raise Refused(
            f"Um relógio tem de {MIN_CLOCK_SIZE} a {MAX_CLOCK_SIZE} segmentos, e não {size}."
        )
    if filled > size:
        raise Refused(f"Não cabem {filled} marcas em {size} segmentos. Use de 0 a {size}.")
    return filled, size, text[numbers.end() :]


def describe_clock(words: str, size: Size = SIZES[0]) -> PageClock:
    """Read a clock's name and its options."""
    clock = _with_options(words, size)
    try:
        for name in (clock.name, clock.rival, clock.after, clock.unlocks):
            reader(Name)(name)
    except Damaged as fault:
        raise Refused(f"Isso {fault.problem}.") from None
    return clock


def _with_options(text: str, size: Size) -> PageClock:
    """Words after "//" that are no option stay in the name."""
    clock = PageClock("", size)
    parts = text.split("//")
    while len(parts) > 1 and (changed := _with_option(clock, parts[-1].strip())):
        clock = changed
        parts.pop()
    return replace(clock, name="//".join(parts).strip() or "Relógio")


def _with_option(clock: PageClock, option: str) -> PageClock | None:
    if kind := _KINDS.get(fold(option).replace("-", " ")):
        return replace(clock, kind=kind)
    if purpose := next((each for each in _PURPOSES if each == fold(option)), None):
        return replace(clock, purpose=purpose)
    if tie := re.fullmatch(r"contra (.+)", option, re.IGNORECASE):
        return replace(clock, rival=tie[1])
    if tie := re.fullmatch(r"depois de (.+)", option, re.IGNORECASE):
        return replace(clock, after=tie[1])
    if tie := re.fullmatch(r"libera (.+)", option, re.IGNORECASE):
        return replace(clock, unlocks=tie[1])
    return None
