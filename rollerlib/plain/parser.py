"""Reads plain dice, and refuses what other tools would guess at."""

import re
import unicodedata
from dataclasses import replace
from math import prod

from rollerlib.core import limits
from rollerlib.core.refusal import Refused, why_not
from rollerlib.core.scanner import Scanner, Token
from rollerlib.core.words import dotted, thousands
from rollerlib.plain.advice import Unclear, Way
from rollerlib.plain.expression import Chain, Node, handfuls, spell, spell_factor
from rollerlib.plain.handful import Handful
from rollerlib.plain.handful_parser import read_handful, sees_handful
from rollerlib.plain.roll import Plain
from rollerlib.plain.title import read_title, unexpected

BARE_NUMBER = re.compile(r"[-−+]? ?\d+([.,]\d+)?")


def read_plain(scanner: Scanner) -> Plain:
    """Parse the rest of the scanner's text as plain dice."""
    scanner.start_here()
    try:
        return _read(scanner)
    except Unclear as unclear:
        ways = [str(way) for way in unclear.ways if is_plain_roll(way.text)]
        message = " ".join((unclear.message, *ways))
        raise Refused(message, unclear.text, unclear.start, unclear.end) from None


def is_plain_roll(text: str) -> bool:
    """Whether a text with no prefix is accepted as plain dice."""
    return not why_not(lambda: _read(Scanner(text)))


def _read(scanner: Scanner) -> Plain:
    first = scanner.peek()
    if scanner.take("[["):
        inside = scanner.rewritten(first, "").replace("]]", "", 1)
        raise Unclear(scanner, first, "Aqui não se usam colchetes.", [Way("Para rolar", inside)])
    repeats = _repeats(scanner)
    roll = Plain(expression=_sum(scanner, 0), repeats=repeats)
    title = "" if scanner.done else read_title(scanner, roll)
    _check_size(scanner, first, roll)
    if BARE_NUMBER.fullmatch(scanner.comment):
        raise _division_or_comment(scanner, roll, title)
    return replace(roll, comment=dotted(title, scanner.comment))


def _check_size(scanner: Scanner, first: Token, roll: Plain) -> None:
    dice = roll.repeats * sum(handful.dice_count for handful in handfuls(roll.expression))
    if dice == 0:
        raise scanner.refuse("Não há dado para rolar. Inclua um, como em “d6+2”.", first)
    if dice > limits.MAX_DICE:
        message = (
            f"São {thousands(dice)} dados, e o limite é {thousands(limits.MAX_DICE)} por rolagem."
        )
        raise scanner.refuse(f"{message} Role menos dados de cada vez.", first)
    if _largest(roll.expression) > limits.MAX_TOTAL:
        message = f"O total poderia passar do limite de {thousands(limits.MAX_TOTAL)}."
        raise scanner.refuse(f"{message} Multiplique por números menores.", first)


def _division_or_comment(scanner: Scanner, roll: Plain, title: str) -> Refused:
    """The refusal of "2d6 // 2", which is how Python and Avrae spell a division."""
    number = unicodedata.normalize("NFKC", scanner.comment)
    repeats = f"{roll.repeats}#" if roll.repeats > 1 else ""
    division = f"{repeats}{spell_factor(roll.expression)}/{number} {title}".strip()
    ways = (
        Way(f"Para dividir o total por {number}", division),
        Way(
            "Para comentar", f"{repeats}{spell(roll.expression)} // {dotted(title, f'nº {number}')}"
        ),
    )
    reason = "Um número sozinho depois de “//” pode ser uma divisão ou um comentário."
    return Unclear(scanner, scanner.peek(), reason, ways, len(scanner.text))


def _repeats(scanner: Scanner) -> int:
    if scanner.peek(1).value != "#":
        return 1
    first = scanner.peek()
    repeats = scanner.number("o número de repetições, como em “3#d6”")
    if not 1 <= repeats <= limits.MAX_REPEATS:
        message = f"O limite é de {limits.MAX_REPEATS} repetições."
        raise scanner.refuse(f"{message} Use um número de 1 a {limits.MAX_REPEATS}.", first)
    scanner.advance()
    return repeats


def _sum(scanner: Scanner, depth: int) -> Chain:
    links: list[tuple[str, Node]] = []
    while not links or scanner.peek().value in {"+", "-"}:
        first = scanner.peek()
        sign = scanner.take_any("+-") or "+"
        if sign == "+" and scanner.take("-"):
            sign = "-"
        if scanner.take_any("+-"):
            raise _two_signs(scanner, first)
        links.append((sign, _product(scanner, depth)))
    return Chain(tuple(links))


def _two_signs(scanner: Scanner, first: Token) -> Refused:
    ways = (
        Way("Para somar", scanner.rewritten(first, "+")),
        Way("Para subtrair", scanner.rewritten(first, "-")),
    )
    reason = "Dois sinais seguidos podem ser uma soma ou uma subtração com um sinal sobrando."
    return Unclear(scanner, first, reason, ways)


def _product(scanner: Scanner, depth: int) -> Node:
    links = [("+", _operand(scanner, depth))]
    while operator := scanner.take_any("*/÷"):
        if operator != "*":
            links.append(("/", _divisor(scanner)))
            continue
        sign = scanner.take_any("+-")
        operand = _operand(scanner, depth)
        if sign == "-":
            operand = Chain((("-", operand),), bracketed=True)
        links.append(("*", operand))
    return Chain(tuple(links)) if len(links) > 1 else links[0][1]


def _divisor(scanner: Scanner) -> int | Handful:
    """Only a number or a handful may divide, so that no roll can divide by zero."""
    first = scanner.peek()
    if sees_handful(scanner):
        handful = read_handful(scanner)
        if handful.kind == "fate" or handful.comparison:
            raise scanner.refuse("Estes dados podem dar zero, e não se divide por zero.", first)
        return handful
    if first.kind != "number" or int(first.value) == 0:
        raise scanner.refuse("Só se divide por um número maior que zero ou por dados.")
    return scanner.number("o divisor")


def _operand(scanner: Scanner, depth: int) -> Node:
    first = scanner.peek()
    if scanner.take("("):
        if depth == limits.MAX_NESTING:
            message = (
                f"O limite é de {limits.MAX_NESTING} parênteses, um dentro do outro. Use menos."
            )
            raise scanner.refuse(message, first)
        inner = _sum(scanner, depth + 1)
        if scanner.done:
            raise scanner.missing("fechar o parêntese com “)”")
        if not scanner.take(")"):
            raise unexpected(scanner)
        return replace(inner, bracketed=True)
    if sees_handful(scanner):
        return read_handful(scanner)
    if first.kind == "word" and scanner.peek(-1).value in {"+", "-", "*"}:
        typed = scanner.typed(first)
        raise scanner.refuse(f"Não sei quanto vale “{typed}”. Escreva o número no lugar.")
    return scanner.number("um dado ou um número, como em “2d6+1”")


def _largest(node: Node) -> int:
    """An upper bound on the size of any partial result, if no die explodes."""
    if isinstance(node, int):
        return max(node, 1)
    if isinstance(node, Handful):
        return node.count * node.sides
    sizes = [_largest(operand) for operator, operand in node.links if operator != "/"]
    return prod(sizes) if node.links[-1][0] in {"*", "/"} else sum(sizes)
