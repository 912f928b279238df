"""Decides which dice a listing is rolled with, from its header or from the text around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rollerlib.authoring import MAX_LOOKUP_ROWS, OPEN_END, Refused, fold

from ...read.scan import split_directive
from ...shared.roll_labels import is_roll
from ..prose_dice.mentions import POINTS_AT_TABLE, find_dice, introduces_a_roll
from .cells import Table
from .fit import Fit, fit
from .layouts import Listing, by_two_dice

_AROUND_DICE = re.compile(
    r"^[^\w(-]*(?:(?:rol[ea]r?|rolagem|dados?|resultado)(?: d[eo])?:? )?|[^\w)%!]+$", re.IGNORECASE
)
_NAMED_MODIFIER = re.compile(r" ?\+ ?(?:(?:o|a|seu|sua|your|the) )*([^\W\d][^,;:()+]{0,39})")
_END_OF_NAME = re.compile(r"\.$|\. (?=[A-Z][a-z])| (?:e|and|para|to|na|on|contra|ou|or) .*")
_DICE_HEADER = re.compile(r"\W*(?:rol(?:e|ar|agem|l)|dados?|d|die|dice|jogada|faces?)\W*|🎲")
_NEUTRAL_HEADER = re.compile(r"\W*(?:resultados?|results?|total|n|no|num|numero|valor|faixa)?\W*")
_RESULT_HEADER = re.compile(r"(?:resultados?|results?)?")
_SCALE_HEADER = re.compile(r"\b(?:nivel|niveis|nv|level|lvl|circulo|dia|day|ano|rodada|round|cd)\b")
# Other languages have their own letter for a die, as in the German "(W20)".
_FOREIGN_DIE = re.compile(r"\(1?[^\W\d](\d+)\)")
_DICE_BY_SPAN = {
    **{(1, sides): f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)},
    (2, 12): "2d6",
    (3, 18): "3d6",
    (11, 66): "d66",
}


@dataclass(frozen=True)
class Dice:
    """A table's `roll`, the `label` of a chip for it, and the name of a modifier to ask for."""

    roll: str
    label: str
    asks_for: str = ""


@dataclass(frozen=True)
class Rollable:
    """A listing whose every total has one entry. `dice_in_head` says where the dice were found."""

    listing: Listing
    dice: Dice
    fit: Fit
    dice_in_head: bool = False


@dataclass(frozen=True)
class Unrollable:
    """Why a listing that looks rollable does not roll, as lines and messages.

    It `is_mistake` if the author surely meant it to roll: its header is nothing but dice.
    """

    reasons: list[tuple[int, str]]
    is_mistake: bool = False


def decide(listing: Listing, table: Table) -> Rollable | Unrollable | None:
    """How a listing rolls, or why it does not. An ordinary table with numbers gives None."""
    if two_dice := _as_two_dice(listing, table):
        return two_dice
    declared = _declared_dice(listing)
    in_head = [declared] if declared else list(_dice_in(listing.head_words))
    if not in_head:
        return _by_context(listing, table)
    if listing.head_words.endswith("+"):
        in_head.append(replace(in_head[0], asks_for="Bônus"))
    line = listing.head.line if listing.head else 0
    if too_long := _too_long(listing, line):
        return Unrollable(too_long, is_mistake=declared is not None)
    if listing.strays:
        advice = "não é uma faixa. Para a tabela rolar, escreva como “3”, “1–2” ou “11+”."
        return Unrollable([(listing.strays[0].line, f"“{listing.strays[0].words}” {advice}")])
    try:
        fits = [
            (dice, fit(listing, dice.roll, is_modified=bool(dice.asks_for)))
            for dice in _with_digit_dice(in_head)
        ]
    except Refused as refusal:
        # A bad `rolar:` is reported as any other directive is.
        return Unrollable([(line, str(refusal))]) if is_roll(in_head[0].roll) else None
    dice, best = min(fits, key=lambda pair: (bool(pair[1].faults), pair[1].needs_modifier))
    if best.faults:
        return Unrollable(best.faults, is_mistake=declared is not None and not best.is_sparse)
    return Rollable(listing, dice, best, dice_in_head=True)


def _declared_dice(listing: Listing) -> Dice | None:
    """The dice of a header such as `d6`, `🎲 d6`, `Role 2d6`, `Clima (2d6)` or a `rolar:` chip."""
    if listing.head is None:
        return None
    words = listing.head.words
    chip = re.fullmatch(r"`+([^`]+)`+", listing.head.written)
    if chip and split_directive(chip[1])[0] == "rolar":
        return Dice(chip[1].strip(), words)
    named = re.fullmatch(r"[^()]+ \((.+)\)", words)
    dice = named[1] if named else _AROUND_DICE.sub("", words)
    # The roll language would read "d6/d12" as a division, and "d6 lobos" as a titled roll.
    has_more = re.search(r"/ ?\d*d|[^\W\d]{3}| [^\W\dd]", dice.partition("//")[0], re.IGNORECASE)
    return Dice(f"rolar: {dice}", dice) if not has_more and is_roll(f"rolar: {dice}") else None


def _dice_in(text: str) -> Iterator[Dice]:
    """The dice that a text mentions, the last one first, as that is the nearest to the table."""
    for mention in reversed(find_dice(text, expected=True)):
        label = text[mention.start : mention.end]
        named = _NAMED_MODIFIER.match(text, mention.end)
        if named is None:
            yield Dice(f"rolar: {mention.dice}", label)
            continue
        name = _END_OF_NAME.split(named[1])[0].strip()
        # The number at a roll's end is the player's modifier, so the author's goes in brackets.
        dice = f"({mention.dice})" if re.search(r"[-+]\d+$", mention.dice) else mention.dice
        yield Dice(f"rolar: {dice}", f"{label} + {name}", asks_for=name)


def _with_digit_dice(candidates: list[Dice]) -> Iterator[Dice]:
    """Each roll and, after one such as "d88", the same read as two dice for tens and units.

    A "d66" is two dice already, so its other reading is one die, for rows that start at 1.
    """
    for dice in candidates:
        yield dice
        if re.fullmatch(r"rolar: 1?[dD]66", dice.roll):
            yield replace(dice, roll="rolar: d066")
        if digits := re.fullmatch(r"rolar: 1?[dD]([468])([468])(6?)", dice.roll):
            tens, units, third = digits.groups()
            spelled = f"d{tens}*100+d{units}*10+d6" if third else f"d{tens}*10+d{units}"
            yield replace(dice, roll=f"rolar: {spelled}")


def _too_long(listing: Listing, line: int) -> list[tuple[int, str]]:
    if sum(len(entry.ranges) for entry in listing.entries) <= MAX_LOOKUP_ROWS:
        return []
    return [(line, f"Uma tabela que rola tem até {MAX_LOOKUP_ROWS} faixas. Divida-a em duas.")]


def _as_two_dice(listing: Listing, table: Table) -> Rollable | None:
    """A table with two sets of ranges rolls two dice, if the text around it names two."""
    grid = by_two_dice(listing)
    if grid is None:
        return None
    by_cell, tens, units = grid
    around = " ".join(
        [listing.head_words, listing.titles[0].words, *table.lead[:1], table.title]
    ).lower()
    names_both = re.search(rf"d{tens}{units}\b|d{tens}\b.*d{units}\b", around)
    if not names_both and not (tens == units and re.search(rf"\b2d(?:{tens})?\b", around)):
        return None
    roll = "rolar: d66" if tens == units == 6 else f"rolar: d{tens}*10+d{units}"
    found = fit(by_cell, roll)
    if found.faults or by_cell.strays or _too_long(by_cell, 0):
        return None
    in_head = bool(find_dice(listing.head_words, expected=True))
    return Rollable(by_cell, Dice(roll, f"d{tens}, d{units}"), found, in_head)


def _by_context(listing: Listing, table: Table) -> Rollable | Unrollable | None:
    """With no dice in its header, a listing rolls only if the dice around it fit its ranges."""
    head = fold(listing.head_words)
    if len(listing.entries) < 2 or _SCALE_HEADER.search(head):
        return None
    is_unnamed = bool(_NEUTRAL_HEADER.fullmatch(head) or _DICE_HEADER.fullmatch(head))
    sentence = table.lead[0] if table.lead else ""
    near = list(_dice_in(table.title))
    if introduces_a_roll(sentence) or (is_unnamed and POINTS_AT_TABLE.search(fold(sentence))):
        near = [*_dice_in(sentence), *near]
    far: list[Dice] = []
    if is_unnamed:
        asides = (text for text in table.lead if len(text) < 60 or introduces_a_roll(text))
        texts = [*(title.words for title in listing.titles), *asides, *table.headings[1:]]
        far = [dice for text in texts for dice in _dice_in(text)]
        far += _implied_dice(listing, table)
    line = listing.entries[0].key.line
    if listing.strays or _too_long(listing, line):
        return _doubt(listing, near) if is_unnamed and near else None
    fitting = [
        Rollable(listing, dice, found)
        for dice in _with_digit_dice([*near, *far])
        if (found := _fit_or_none(listing, dice))
        and (not found.needs_modifier or dice.asks_for or (is_unnamed and dice in near))
    ]
    if fitting:
        return min(fitting, key=lambda each: each.fit.needs_modifier and not each.dice.asks_for)
    return _doubt(listing, near) if is_unnamed else None


def _fit_or_none(listing: Listing, dice: Dice) -> Fit | None:
    # Ten dice or more are a damage roll that happens to be near, and their odds take seconds.
    if re.search(r"\d\dd", dice.roll):
        return None
    try:
        found = fit(listing, dice.roll)
    except Refused:
        return None
    return None if found.faults else found


def _span(listing: Listing) -> tuple[int, int]:
    ends = [end for entry in listing.entries for each in entry.ranges for end in each]
    return min(ends), max(ends)


def _implied_dice(listing: Listing, table: Table) -> list[Dice]:
    """The dice that the ranges imply, where something other than dice says that the table rolls."""
    low, high = _span(listing)
    dice = _DICE_BY_SPAN.get((low, high))
    is_headed_as_dice = _DICE_HEADER.fullmatch(fold(listing.head_words))
    if is_headed_as_dice and low == 1 and high < OPEN_END:
        dice = f"d{high}"
    is_rolled = (
        is_headed_as_dice
        or any(map(introduces_a_roll, (*table.lead[:1], table.title)))
        or any(str(high) in _FOREIGN_DIE.findall(heading) for heading in table.headings)
        # Nobody numbers a list to exactly a hundred, but to roll on it.
        or (high == 100 and len(listing.entries) == 100)
    )
    return [Dice(f"rolar: {dice}", dice)] if dice and is_rolled else []


def _doubt(listing: Listing, near: list[Dice]) -> Unrollable | None:
    """What to tell the author of a table that may be meant to roll, if it looks enough like one."""
    line = listing.entries[0].key.line
    if too_long := _too_long(listing, line):
        return Unrollable(too_long)
    implied = _DICE_BY_SPAN.get(_span(listing))
    if near:
        problem = f"As faixas desta tabela não batem com o {near[0].label} do texto acima dela."
    elif implied and _RESULT_HEADER.fullmatch(fold(listing.head_words)) and not listing.strays:
        problem = "Esta tabela tem números de dado, mas não diz qual dado rolar."
    else:
        return None
    name = "outro nome" if listing.head_words else "um nome"
    example = f", como “{implied}”" if implied else ""
    advice = (
        f"Para ela rolar, escreva os dados no topo da coluna dos números{example}. "
        f"Se não é para rolar, dê {name} a essa coluna."
    )
    return Unrollable([(line, f"{problem} {advice}")])
