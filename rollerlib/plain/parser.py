"""Reads plain dice, and refuses what other tools would guess at."""

import re
from dataclasses import replace
from math import prod

from rollerlib.core import limits
from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner
from rollerlib.core.words import plural, thousands
from rollerlib.plain.expression import Chain, Node, handfuls, spell
from rollerlib.plain.handful import Handful
from rollerlib.plain.roll import Plain

_AMBIGUOUS_X = (
    "“x” pode ser multiplicação, repetição ou dado que explode. Escreva “2d6*2” para "
    "multiplicar, “2#2d6” para rolar duas vezes ou “2d6!” para explodir."
)
_AMBIGUOUS_COMPARISON = (
    "Uma comparação pode contar os dados que passam do número ou testar a soma. Para contar, "
    "role “5#d6” e veja cada dado; para a soma, role “5d6” e compare o total."
)
_TWO_SIGNS = (
    "Dois sinais seguidos podem ser uma soma ou uma subtração com um sinal sobrando. "
    "Escreva “2d6+1” para somar ou “2d6-1” para subtrair."
)
_BAD_DIVISOR = (
    "Divida por um número maior que zero ou por dados, como em “2d6/2”. "
    "Um comentário começa com “//”."
)
BARE_NUMBER = re.compile(r"[-−+]? ?\d+([.,]\d+)?")
_MISPLACED_SUFFIX = "Escreva isso logo depois dos dados, uma vez só, como em “4d6kh3” ou “2d6!”."
_HINTS = {
    "x": _AMBIGUOUS_X,
    **dict.fromkeys("<>=≥≤", _AMBIGUOUS_COMPARISON),
    **dict.fromkeys(".,", "Use só números inteiros, sem ponto nem vírgula, como em “2d6+1000”."),
    **dict.fromkeys(("kh", "kl", "dh", "dl", "!"), _MISPLACED_SUFFIX),
    ")": "Este “)” não fecha nada. Apague-o ou abra um “(” antes.",
    "#": "A repetição vem no começo, uma vez só, como em “3#d6”.",
    "k": "Diga quais dados ficam: “kh” para os maiores ou “kl” para os menores, como em “4d6kh3”.",
    "d": "Para somar dados, escreva “d6+d8”. Para descartar, “dl” (menores) ou “dh” (maiores).",
}


def read_plain(scanner: Scanner) -> Plain:
    """Parse the rest of the scanner's text as plain dice."""
    first = scanner.peek()
    repeats = _repeats(scanner)
    expression = _sum(scanner, 0)
    if not scanner.done:
        raise _unexpected(scanner)
    dice = repeats * sum(handful.dice_count for handful in handfuls(expression))
    if dice == 0:
        raise scanner.refuse("Não há dado para rolar. Inclua um, como em “d6+2”.", first)
    if dice > limits.MAX_DICE:
        message = (
            f"São {thousands(dice)} dados, e o limite é {thousands(limits.MAX_DICE)} por rolagem."
        )
        raise scanner.refuse(f"{message} Role menos dados de cada vez.", first)
    if _largest(expression) > limits.MAX_TOTAL:
        message = f"O total poderia passar do limite de {thousands(limits.MAX_TOTAL)}."
        raise scanner.refuse(f"{message} Multiplique por números menores.", first)
    if BARE_NUMBER.fullmatch(scanner.comment):
        raise _division_or_comment(scanner, expression, repeats)
    return Plain(expression=expression, repeats=repeats, comment=scanner.comment)


def _division_or_comment(scanner: Scanner, expression: Chain, repeats: int) -> Refused:
    """The refusal of "2d6 // 2", which is how Python and Avrae spell a division."""
    number = scanner.comment
    can_divide = number.isdecimal() and 1 <= int(number) <= limits.MAX_NUMBER
    dividend = spell(replace(expression, bracketed=len(expression.links) > 1))
    division = f"{dividend}/{int(number) if can_divide else 2}"
    if repeats > 1:
        division = f"{repeats}#{division}"
    message = (
        "Um número sozinho depois de “//” pode ser uma divisão ou um comentário. "
        f"Para dividir, escreva “{division}”. Para comentar, junte uma palavra ao número."
    )
    return Refused(message, scanner.text, scanner.peek().start, len(scanner.text))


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
            raise scanner.refuse(_TWO_SIGNS, first)
        links.append((sign, _product(scanner, depth)))
    return Chain(tuple(links))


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
    if _sees_handful(scanner):
        first = scanner.peek()
        handful = _handful(scanner)
        if handful.kind == "fate" or handful.comparison:
            raise scanner.refuse("Estes dados podem dar zero, e não se divide por zero.", first)
        return handful
    if scanner.peek().kind != "number" or int(scanner.peek().value) == 0:
        raise scanner.refuse(_BAD_DIVISOR)
    return scanner.number("o divisor")


def _sees_handful(scanner: Scanner) -> bool:
    if scanner.peek().kind == "number":
        return scanner.peek(1).value in {"d", "df"}
    return scanner.peek().value in {"d", "df"}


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
            raise _unexpected(scanner)
        return replace(inner, bracketed=True)
    if _sees_handful(scanner):
        return _handful(scanner)
    return scanner.number("um dado ou um número, como em “2d6+1”")


def _handful(scanner: Scanner) -> Handful:
    first = scanner.peek()
    count = scanner.number("") if first.kind == "number" else 1
    if count and scanner.take("df"):
        return Handful(count, 3, "fate")
    scanner.advance()
    if count and scanner.take("66"):
        return Handful(count, 66, "d66")
    sides = 100 if scanner.take("%") else scanner.number("o número de lados, como em “d6”")
    if count == 0:
        raise scanner.refuse("Zero dados não dão resultado. Role ao menos um, como “1d6”.", first)
    if not 1 <= sides <= limits.MAX_SIDES:
        max_sides = thousands(limits.MAX_SIDES)
        message = f"O limite é de {max_sides} lados por dado. Use um número de 1 a {max_sides}."
        raise scanner.refuse(message, first)
    explodes = scanner.take("!")
    handful = _selection(scanner, Handful(count, sides))
    if explodes or scanner.take("!"):
        if sides == 1:
            raise scanner.refuse("Um d1 explodiria para sempre. Tire o “!” ou use um d2.", first)
        if scanner.peek().kind == "number" or scanner.sees("!"):
            raise scanner.refuse("Use um “!” só, sem número: o dado explode na face máxima.")
        return replace(handful, explodes=True)
    return handful


def _selection(scanner: Scanner, handful: Handful) -> Handful:
    first = scanner.peek()
    select = scanner.take_any(("kh", "kl", "dh", "dl"))
    if select is None:
        return handful
    selected = scanner.number("") if scanner.peek().kind == "number" else 1
    handful = replace(handful, select=select, selected=selected)
    if selected == 0 or not 1 <= handful.kept <= handful.count:
        verb = "manter" if select.startswith("k") else "descartar"
        raise scanner.refuse(
            f"Não dá para {verb} {selected} de {plural(handful.count, 'dado')}. "
            f"Role mais dados ou mude o número, como em “4d6{select}1”.",
            first,
        )
    return handful


def _unexpected(scanner: Scanner) -> Refused:
    """The refusal for a token that cannot come next, with a hint if the mistake is common."""
    token = scanner.peek()
    typed = scanner.typed(token)
    if token.value in _HINTS:
        return scanner.refuse(_HINTS[token.value])
    if token.kind == "number" or token.value == "(":
        return scanner.refuse(f"Falta um sinal antes de “{typed}”. Escreva “+”, “-” ou “*” ali.")
    if typed.isnumeric():
        return scanner.refuse(
            f"“{typed}” pode ser lido de mais de um jeito. Use algarismos comuns."
        )
    return scanner.refuse(
        f"Não entendi “{typed}”. Se for um comentário, escreva “//” antes, como em “2d6 // dano”."
    )


def _largest(node: Node) -> int:
    """An upper bound on the size of any partial result, if no die explodes."""
    if isinstance(node, int):
        return max(node, 1)
    if isinstance(node, Handful):
        return node.count * node.sides
    sizes = [_largest(operand) for operator, operand in node.links if operator != "/"]
    return prod(sizes) if node.links[-1][0] in {"*", "/"} else sum(sizes)
