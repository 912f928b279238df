"""Reads one handful, such as `4d6ro1kh3`, and refuses the suffixes that other tools disagree on."""

from dataclasses import replace

from rollerlib.core import limits
from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner, Token
from rollerlib.core.words import listed, plural, thousands
from rollerlib.plain.advice import (
    COMPARISON_SIGNS,
    TO_SEE_THE_TOTAL,
    Unclear,
    Way,
    take_comparison,
)
from rollerlib.plain.handful import USUAL_SIDES, Handful

# Each way to write a selection, and the one that it stands for.
SELECTIONS = {"kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl", "k": "kh", "d": "dl"}
# Avrae's words for dropping dice.
_FOREIGN_DROPS = {"ph": ("dh", "maiores"), "pl": ("dl", "menores")}
_MAX_REROLLED_FACES = 20
_ONLY_ONCE = "Aqui só existe “ro”, que rola de novo uma vez."


def sees_handful(scanner: Scanner) -> bool:
    """Whether dice come next. The "d" of "d'água" is no die."""
    ahead = 1 if scanner.peek().kind == "number" else 0
    return scanner.peek(ahead).value in {"d", "df"} and scanner.peek(ahead + 1).value not in {
        "'",
        "’",
    }


def read_handful(scanner: Scanner) -> Handful:
    """Read the dice that come next, with their suffixes in any order."""
    first = scanner.peek()
    bare = handful = _dice(scanner)
    if handful.count == 0:
        raise _no_dice(scanner, first, handful)
    while longer := _with_suffix(scanner, handful):
        handful = longer
    if handful.kind != "numbered" and handful != bare:
        message = f"O {handful.die_name} só entra em contas: não explode, não conta sucessos, "
        raise scanner.refuse(f"{message}não rola de novo e não é descartado.", first)
    if handful.explodes and handful.sides == 1:
        raise scanner.refuse("Um d1 explodiria para sempre, porque só tem a face máxima.", first)
    if handful.explodes and handful.comparison:
        message = "Aqui a explosão soma no próprio dado, e não traz outro para contar. "
        raise scanner.refuse(f"{message}Role os dados a mais em seguida, à parte.", first)
    if handful.kind == "numbered":
        _refuse_foreign_suffix(scanner, handful)
    return handful


def _dice(scanner: Scanner) -> Handful:
    first = scanner.peek()
    count = scanner.number("") if first.kind == "number" else 1
    if scanner.advance().value == "df":
        return Handful(count, 3, "fate")
    if scanner.take("66"):
        return Handful(count, 66, "d66")
    sides = 100 if scanner.take("%") else scanner.number("o número de lados, como em “d6”")
    if not 1 <= sides <= limits.MAX_SIDES:
        raise scanner.refuse(f"Um dado tem de 1 a {thousands(limits.MAX_SIDES)} lados.", first)
    return Handful(count, sides)


def _no_dice(scanner: Scanner, first: Token, handful: Handful) -> Refused:
    lowest_of_two = scanner.rewritten(first, f"2{handful.die_name}kl1")
    way = Way("Se no seu jogo isso é rolar dois e ficar com o menor", lowest_of_two)
    return Unclear(scanner, first, "Zero dados não dão resultado.", [way])


def _with_suffix(scanner: Scanner, handful: Handful) -> Handful | None:
    """The handful with the suffix that comes next, or None if none does."""
    word = scanner.peek().value
    if word == "ro":
        return _with_reroll(scanner, handful)
    if word == "!" and not handful.explodes:
        return _with_explosion(scanner, handful)
    if word in SELECTIONS and not handful.select:
        if word == "d" and scanner.peek(1).kind != "number":
            return None
        return _with_selection(scanner, handful)
    if not handful.comparison and (comparison := scanner.take_any((">>", "<<"))):
        target = scanner.number(f"a face que conta, depois de “{comparison}”")
        return replace(handful, comparison=comparison, target=target)
    return None


def _with_reroll(scanner: Scanner, handful: Handful) -> Handful:
    first = scanner.advance()
    if scanner.peek().value in COMPARISON_SIGNS:
        reason = "Depois de “ro” vem a face que rola de novo, sem sinal, com um “ro” para cada uma."
        raise _unclear_reroll(scanner, first, handful, reason)
    face = scanner.number("a face que rola de novo, depois de “ro”")
    if not 1 <= face <= handful.sides:
        raise scanner.refuse(f"Um {handful.die_name} não tem a face {face}.", first)
    return replace(handful, rerolled=tuple(sorted({*handful.rerolled, face})))


def _with_explosion(scanner: Scanner, handful: Handful) -> Handful:
    first = scanner.advance()
    if scanner.take("!"):
        way = Way("Para somar cada explosão no próprio dado", scanner.rewritten(first, "!"))
        raise Unclear(scanner, first, "Aqui se usa um “!” só.", [way])
    has_sign = scanner.peek().value in COMPARISON_SIGNS and not scanner.sees(">>")
    if scanner.peek().kind == "number" or has_sign:
        raise _unclear_explosion(scanner, first, handful)
    return replace(handful, explodes=True)


def _with_selection(scanner: Scanner, handful: Handful) -> Handful:
    is_apart = not scanner.touches
    first = scanner.advance()
    selected = scanner.number("") if scanner.peek().kind == "number" else 1
    handful = replace(handful, select=SELECTIONS[first.value], selected=selected)
    is_possible = selected > 0 and 1 <= handful.kept <= handful.count
    could_be_a_die = first.value == "d" and selected > 3 and selected in USUAL_SIDES
    if could_be_a_die and (is_apart or not is_possible):
        ways = (
            Way(f"Para somar um d{selected}", scanner.rewritten(first, f"+d{selected}")),
            Way(f"Para descartar os {selected} menores", scanner.rewritten(first, f"dl{selected}")),
        )
        raise Unclear(scanner, first, f"Falta dizer o que fazer com “d{selected}”.", ways)
    if not is_possible:
        verb = "manter" if handful.select.startswith("k") else "descartar"
        dice = plural(handful.count, "dado")
        raise scanner.refuse(f"Não dá para {verb} {selected} de {dice}. Confira os números.", first)
    return handful


def _refuse_foreign_suffix(scanner: Scanner, handful: Handful) -> None:
    """Refuse what Roll20, Foundry or Avrae would take as one more suffix."""
    first, after = scanner.peek(), scanner.peek(1)
    has_face = after.kind == "number" or after.value in COMPARISON_SIGNS
    if scanner.take("rr"):
        raise scanner.refuse(f"Não dá para rolar até sair outra face. {_ONLY_ONCE}", first)
    if scanner.take("r"):
        reason = f"Conforme o programa, “r” rola de novo uma vez ou várias. {_ONLY_ONCE}"
        raise _unclear_reroll(scanner, first, handful, reason)
    if first.value == "e" and scanner.touches and (has_face or after.kind == "end"):
        scanner.advance()
        raise _unclear_explosion(scanner, first, handful)
    if first.value in _FOREIGN_DROPS and after.kind == "number":
        ours, which = _FOREIGN_DROPS[scanner.advance().value]
        way = Way(f"Para descartar os {which}", scanner.rewritten(first, ours))
        raise Unclear(scanner, first, f"Aqui não se usa “{first.value}”.", [way])
    compares = first.value in COMPARISON_SIGNS or (first.value == "cs" and has_face)
    if compares and handful.count > 1 and not handful.comparison:
        raise _unclear_count(scanner, handful)


def _take_face_ranges(scanner: Scanner, sides: int) -> list[range]:
    """Move past a face or a comparison, and give each range of faces that it may stand for.

    Roll20 reads ">4" as 4 or more, while Foundry and Avrae read it as 5 or more.
    """
    sign = take_comparison(scanner)
    if scanner.peek().kind != "number":
        return []
    face = scanner.number("")
    ends = {
        "": [(face, face)],
        "=": [(face, face)],
        ">=": [(face, sides)],
        "<=": [(1, face)],
        ">": [(face, sides), (face + 1, sides)],
        "<": [(1, face), (1, face - 1)],
    }
    return [range(low, high + 1) for low, high in ends.get(sign, []) if 1 <= low <= high <= sides]


def _unclear_reroll(scanner: Scanner, first: Token, handful: Handful, reason: str) -> Refused:
    ways = [
        Way(
            f"Para rolar de novo cada {listed(map(str, faces))}",
            scanner.rewritten(first, "".join(f"ro{face}" for face in faces)),
        )
        for faces in _take_face_ranges(scanner, handful.sides)
        if len(faces) <= _MAX_REROLLED_FACES
    ]
    return Unclear(scanner, first, reason, ways)


def _unclear_explosion(scanner: Scanner, first: Token, handful: Handful) -> Refused:
    top_face = range(handful.sides, handful.sides + 1)
    ways = []
    if scanner.done or top_face in _take_face_ranges(scanner, handful.sides):
        ways.append(Way(f"Para explodir no {handful.sides}", scanner.rewritten(first, "!")))
    return Unclear(scanner, first, "Aqui um dado só explode na face máxima, com “!”.", ways)


def _unclear_count(scanner: Scanner, handful: Handful) -> Refused:
    first = scanner.peek()
    says_count = scanner.take("cs")
    ways = []
    for faces in _take_face_ranges(scanner, handful.sides):
        if faces[-1] == handful.sides:
            text = scanner.rewritten(first, f">>{faces[0]}")
            ways.append(Way(f"Para contar os dados com {faces[0]} ou mais", text))
        elif faces[0] == 1:
            text = scanner.rewritten(first, f"<<{faces[-1]}")
            ways.append(Way(f"Para contar os dados com {faces[-1]} ou menos", text))
    if says_count:
        return Unclear(scanner, first, "Aqui os dados são contados com “>>” ou “<<”.", ways)
    if scanner.peek(-1).kind == "number" and scanner.peek().kind != "sign":
        ways.append(Way(TO_SEE_THE_TOTAL, scanner.rewritten(first, "")))
    return Unclear(scanner, first, "Uma comparação pode contar dados ou testar a soma.", ways)
