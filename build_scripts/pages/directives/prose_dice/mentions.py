"""Finds the dice that a text mentions, each with as much arithmetic as surely belongs to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rollerlib.authoring import fold

from ...shared.markup import as_hyphens
from ...shared.roll_labels import is_roll

_ROLL_VERB = (
    r"rol(?:e|em|a|am|ar|ando|agem|ou)|jog(?:ue|uem|a|am|ar)|lanc(?:e|em|a|ar)|sorte(?:ie|ar)"
    r"|roll(?:s|ed|ing)?|tira[r]?|tire"
)
"""The words that tell a reader to roll, without case or accents."""

_SAYS_TO_ROLL = re.compile(rf"\b(?:{_ROLL_VERB}|aleatori[oa]s?|random)\b")
POINTS_AT_TABLE = re.compile(r":$|\b(?:tabelas?|tables?|abaixo|below|a seguir|following)\b")

_NUMBER = r"\d{1,3}(?:[.,]\d{3})+|\d{1,6}"
_UNIT = r"(?:p[ocpv]?|[gsche]p|k?m|kg|ft|h|min)"
_ENDS = rf"(?=[x×] ?\d|{_UNIT}?(?![^\W_]))(?![.,]\d)(?!\.[a-z]{{2,4}}\b)"
_HANDFUL = (
    r"(?P<count>[1-9]\d{0,2})?(?P<d>[dD])(?P<sides>[1-9]\d{0,3}|%|(?<=d)F|(?<=\d[dD])[fF])"
    rf"(?P<suffix>(?:k[hl]?|d[hl]?|ro|>>|<<)\d{{1,2}}|k[hl])?{_ENDS}"
)
# Dice start no word, address or file name, but they may follow "10x", "d6/" or "d6-".
_STARTS = r"(?:(?<![^\W_])(?<![#@^&\\])(?<!\w=)(?<![^\W\d][-_/.])(?<!\d[.,])|(?<=\dx))"
_FIRST_HANDFUL = re.compile(_STARTS + _HANDFUL)
_OPERATOR = r"(?P<before> ?)(?P<sign>[-+−–x×/]|\\?\*)(?P<after> ?)"
_MORE_DICE = re.compile(_OPERATOR + _HANDFUL)
_MORE_NUMBER = re.compile(rf"{_OPERATOR}(?P<number>{_NUMBER}){_ENDS}")
_NUMBER_BEFORE = re.compile(r"(?:^|(?<=[\s(*_|]))(\d{1,4})(?:\+| \+ )$")

# After these, a number is a rate, a share, a list's label or the start of a range.
_NOT_A_MODIFIER = re.compile(
    r" ?[%/ºª°]|: |[-–]\d(?!\d*[dD]\d)| (?:por|per|a cada|para cada|for each|for every)\b"
)
# A dash between spaces is usually punctuation, as in "Espada 1d8 - 10 po".
_ENDS_A_SUBTRACTION = re.compile(
    r"[*_]*(?:[).,;]| *\||$| (?:de |pontos de )?(?:dano|damage|PV|HP)\b)", re.MULTILINE
)
_MIN_TIGHT_MULTIPLIER = 5

_USUAL_SIDES = {"2", "3", "4", "6", "8", "10", "12", "20", "30", "66", "100", "666", "%", "F"}
_PLACE_OR_NAME = re.compile(
    r"\b(?:salas?|areas?|rooms?|quartos?|celas?|corredor|portas?|portao|hex|hexagono|setor|zona"
    r"|casa|quadrado|modulo|module|mapa|map|apendice|appendix|vitaminas?|vitamin|sistemas?"
    r"|chevrolet|nikon) $"
)
_NAMES_A_GAME = re.compile(r"[ -](?:system|modern|srd)\b")
_LEADS_TO_DICE = re.compile(
    rf"\b(?:{_ROLL_VERB}|rolei|joguei|um|num|outro|seu|dados?|die|dano|damage|causa|causam|sofre"
    r"|deals?)(?: an?)?:? $"
)
_FOLLOWS_DICE = re.compile(
    r" ?\+ ?d?\d| (?:de |\w{3} )?(?:dano|damage|pv|hp)\b"
    r"| (?:turno|rodada|minuto|hora|dia|ponto|turn|round|minute|hour|day)s\b"
)
_READ_AS_DIGITS = re.compile(r"[^.\n|]{0,100}\b(?:d?as? dezenas?|(?:the|as) tens)\b")
_DIGIT_DICE = {"2d10": "d100", "2d6": "d66"}
_THEN_SELECTS = re.compile(
    r"[,.]? (?:e |and )?(?:(?P<drops>descarte|descartando|ignore|drop|discard)"
    r"|fique com|ficando com|mantenha|use|usando|pegue|keep|take) (?:os?|the) "
    r"(?:(?P<count>dois|tres|two|three|[23]) )?"
    r"(?:(?P<high>maior(?:es)?|mais altos?|highest|higher)|menor(?:es)?|mais baixos?|lowest|lower)"
    r"(?: (?P<count_after>two|three|[23]))?"
    r"(?=[.,;:)|]|$"
    r"| (?:dados?|resultados?|valor|deles|dos|dice|die|results?|value|of|e|and)\b)"
)
_MAP_KEY = re.compile(r"\bD(?:[01579]|1[13-9])\b")

_COUNTS = {"um": 1, "dois": 2, "tres": 3, "quatro": 4, "cinco": 5, "seis": 6, "four": 4}
_COUNTS |= {"two": 2, "three": 3}
_SIDES = {"quatro": 4, "seis": 6, "oito": 8, "dez": 10, "doze": 12, "vinte": 20, "cem": 100}
_IN_WORDS = re.compile(
    r"\b(?P<count>um|dois|tr[eê]s|quatro|cinco|seis|four|[1-9]) (?:dados? (?:Fate|Fudge)"
    rf"|(?:Fate|Fudge) dice|dados? de (?P<sides>{'|'.join(_SIDES)}|[1-9]\d?0?) (?:lados|faces))\b",
    re.IGNORECASE,
)
_CONTEXT = 24


@dataclass(frozen=True)
class Mention:
    """The dice at `text[start:end]`, and the same `dice` in the roll language."""

    start: int
    end: int
    dice: str


def find_dice(text: str, *, expected: bool = False) -> list[Mention]:
    """The dice in a text, in order.

    Where dice are `expected`, as over a table's ranges, a bare "D20" or "d7" needs no other sign.
    """
    found = sorted([*_in_notation(text, expected), *_in_words(text)], key=lambda each: each.start)
    return [each for each in found if is_roll(f"rolar: {each.dice}")]


def introduces_a_roll(sentence: str) -> bool:
    """Whether a sentence above a table tells the reader to roll on it."""
    folded = fold(sentence)
    return bool(
        _SAYS_TO_ROLL.search(folded) and (len(folded) < 60 or POINTS_AT_TABLE.search(folded))
    )


def _in_words(text: str) -> Iterator[Mention]:
    for match in _IN_WORDS.finditer(text):
        count, sides = fold(match["count"]), fold(match["sides"] or "") or "F"
        yield Mention(*match.span(), f"{_COUNTS.get(count, count)}d{_SIDES.get(sides, sides)}")


def _in_notation(text: str, expected: bool) -> Iterator[Mention]:
    has_map_keys = _MAP_KEY.search(text) is not None
    end = 0
    while first := _FIRST_HANDFUL.search(text, end):
        previous_end, end = end, first.end()
        if not (expected or _is_dice(first, has_map_keys)):
            continue
        start, dice = first.start(), _spelled(first)
        if number := _NUMBER_BEFORE.search(text, max(previous_end, start - _CONTEXT), start):
            start, dice = number.start(), f"{number[1]}+{dice}"
        while term := _next_term(text, end, first):
            end, dice = term[0], dice + term[1]
        # Two dice that are read as tens and units are not added up.
        if dice in _DIGIT_DICE and _READ_AS_DIGITS.match(text, end):
            dice = _DIGIT_DICE[dice]
        elif re.fullmatch(r"[2-9]d\d+", dice):
            dice += _selection_in_words(
                text[end : end + 3 * _CONTEXT].partition("\n")[0], int(dice[0])
            )
        yield Mention(start, end, dice)


def _selection_in_words(after: str, thrown: int) -> str:
    """The suffix for what follows the dice in "2d20 e fique com o maior", or nothing."""
    says = _THEN_SELECTS.match(fold("|" + re.sub(r"[*_]", "", after)), 1)
    if says is None:
        return ""
    written = says["count"] or says["count_after"] or "1"
    count = int(_COUNTS.get(written, written))
    if count >= thrown:
        return ""
    return f"{'d' if says['drops'] else 'k'}{'h' if says['high'] else 'l'}{count}"


def _spelled(handful: re.Match[str]) -> str:
    count, sides = handful["count"] or "", handful["sides"].upper()
    if sides == "666" and count in {"", "1"}:
        return "(d6*100+d6*10+d6)"
    return f"{count}d{sides}{handful['suffix'] or ''}"


def _is_dice(handful: re.Match[str], has_map_keys: bool) -> bool:
    """Whether a code such as "D20" means dice, and not a room or a game."""
    if handful["count"]:
        return handful["sides"] != "1"
    text, start, end = handful.string, handful.start(), handful.end()
    before = fold(re.sub(r"[*_]", "", text[max(0, start - _CONTEXT) : start]) + "|")[:-1]
    after = re.sub(r"[*_]", "", text[end : end + _CONTEXT]).lower()
    if _PLACE_OR_NAME.search(before) or _NAMES_A_GAME.match(after):
        return False
    is_introduced = bool(_LEADS_TO_DICE.search(before) or _FOLLOWS_DICE.match(after))
    if handful["sides"] not in _USUAL_SIDES:
        return is_introduced and handful["d"] == "d" and handful["sides"] != "1"
    if handful["d"] == "d" or is_introduced:
        return True
    # "Adaga (D6)" is a weapon, unless the text also has a "D5" or a "D7".
    return before.endswith("(") and not has_map_keys


def _next_term(text: str, at: int, first: re.Match[str]) -> tuple[int, str] | None:
    """The end and the spelling of the term that goes on with an expression, if one does."""
    if more := _MORE_DICE.match(text, at):
        sign = as_hyphens(more["sign"])
        is_tight = not more["before"] and not more["after"]
        if sign == "+" and (is_tight or not _NOT_A_MODIFIER.match(text, more.end())):
            return more.end(), f"+{_spelled(more)}"
        # "d6-d8" runs from one die to a larger one, while "d6-d6" subtracts.
        if sign == "-" and is_tight and _highest(more) <= _highest(first):
            return more.end(), f"-{_spelled(more)}"
        return None
    more = _MORE_NUMBER.match(text, at)
    if more is None or _NOT_A_MODIFIER.match(text, more.end()):
        return None
    number = int(re.sub(r"\D", "", more["number"]))
    operator = _operator(more, number)
    return (more.end(), f"{operator}{number}") if operator else None


def _operator(term: re.Match[str], number: int) -> str:
    """The operator before a number, or nothing if its sign is only punctuation."""
    sign = term["sign"].removeprefix("\\")
    is_spaced = bool(term["before"] and term["after"])
    is_tight = not term["before"] and not term["after"]
    if sign in "+−":
        return as_hyphens(sign)
    if sign in "-–":
        subtracts = not term["after"] or _ENDS_A_SUBTRACTION.match(term.string, term.end())
        return "-" if subtracts else ""
    if sign == "/":
        # "1d8/19-20" and "1d6/10 min" divide nothing.
        return "/" if is_tight and number in {2, 3, 4} else ""
    if sign == "*" and not (is_tight or is_spaced):
        return ""
    # "1d8 x2" is two attacks or a critical's factor, while "2d6x10" is a sum of coins.
    return "*" if is_spaced or sign == "*" or number >= _MIN_TIGHT_MULTIPLIER else ""


def _highest(handful: re.Match[str]) -> int:
    sides = handful["sides"]
    return int(handful["count"] or 1) * (int(sides) if sides.isdecimal() else 100)
