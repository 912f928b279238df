"""Reads the words after a roll as its title, unless they could be meant to change the roll."""

import re
import unicodedata
from dataclasses import replace

from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner, Token
from rollerlib.plain.advice import COMPARISON_SIGNS, TO_SEE_THE_TOTAL, Unclear, Way, take_comparison
from rollerlib.plain.expression import handfuls, spell, spell_factor
from rollerlib.plain.handful import Handful
from rollerlib.plain.handful_parser import SELECTIONS, sees_handful
from rollerlib.plain.roll import Plain

# Whether each word asks for the higher die. Like all the words here, they have no accents.
_ADVANTAGE = {
    **dict.fromkeys(("vantagem", "vantagens", "vant", "vtg", "advantage", "adv"), True),
    **dict.fromkeys(("desvantagem", "desvantagens", "desvant", "desv", "dvtg"), False),
    **dict.fromkeys(("disadvantage", "disadv", "dis"), False),
}
_OPERATORS = {
    **dict.fromkeys(("+", "mais", "plus"), "+"),
    **dict.fromkeys(("-", "menos", "minus"), "-"),
    **dict.fromkeys(("*", "multiplicado por"), "*"),
    **dict.fromkeys(("/", "÷", "dividido por"), "/"),
}
_PURPOSES = {
    "+": "Para somar",
    "-": "Para subtrair",
    "*": "Para multiplicar o total por",
    "/": "Para dividir o total por",
}
_TIMES = frozenset({"x", "vezes", "times"})
_DIFFICULTIES = frozenset({"cd", "dc", "dt", "nd", "tn", "ca", "ac", "dif", "dificuldade"})
_SUFFIXES = frozenset({*SELECTIONS, "ro", "r", "rr"})
_MECHANIC = re.compile(
    r"bonus|penalidade|mod|modificador|crit|critico|dobr(o|a|ar|ado)|metade|double|half|dividido"
    r"|explod(e|ir|indo|ing)|rerr?ol[a-z]*|descart[a-z]+|mant(er|em|endo)|keep|drop|highest|lowest"
    r"|sucessos|successes"
)
# These are about the dice in "4d6 tira o menor", and not in "2d8 cura menor".
_RANK = re.compile(r"(maior|menor|melhor|pior)(es)?|max|min|maximo|minimo|explosivos?")
_LOOSE_END = re.compile(
    r"(^|\s+)(com|contra|vs\.?|with|de|e|em|na|no)$|[\s,;:#(\[]+$", re.IGNORECASE
)
_WRAPPED = re.compile(r'[\[("“]([^\[\]()"“”]*[^\W\d][^\[\]()"“”]*)[\])"”]')


def _sees_title(scanner: Scanner) -> bool:
    """Whether words come next, perhaps in brackets or after a mark such as Foundry's "#"."""
    ahead = 1 if scanner.peek().value in {"#", "[", "(", ":", ",", ";"} else 0
    token = scanner.peek(ahead)
    if scanner.sees("#d"):
        return False
    if token.kind != "sign":
        return token.kind in {"word", "quote"}
    return token.value.isalpha() or unicodedata.category(token.value) == "So"


def read_title(scanner: Scanner, roll: Plain) -> str:
    """Read the rest of the text as the title of `roll`. Refuse anything else that is left."""
    title = _Title(scanner, roll)
    is_title = _sees_title(scanner)
    title.refuse_modifier()
    if not is_title:
        raise unexpected(scanner)
    title.refuse_unknown_suffix()
    scanner.advance()
    while not scanner.done:
        title.refuse_modifier()
        scanner.advance()
    words = scanner.since(title.first).lstrip("#:,; ")
    wrapped = _WRAPPED.fullmatch(words)
    return wrapped[1].strip() if wrapped else words


def unexpected(scanner: Scanner) -> Refused:
    """The refusal for a token that cannot come next, with a hint if the mistake is common."""
    token = scanner.peek()
    typed = scanner.typed(token)
    if token.value in {".", ","} and scanner.peek(1).kind == "number":
        return scanner.refuse("Use só números inteiros, sem ponto nem vírgula, e uma rolagem só.")
    if token.value in {*_SUFFIXES, "!"}:
        return scanner.refuse(f"“{typed}” vem logo depois dos dados a que se aplica, uma vez só.")
    if token.value == ")":
        return scanner.refuse("Este “)” não fecha nada. Apague-o ou abra um “(” antes.")
    if token.value == "#":
        return scanner.refuse("A repetição vem no começo, uma vez só, como em “3#d6”.")
    if token.kind == "number" or token.value == "(":
        return scanner.refuse(f"Falta um sinal antes de “{typed}”, que diga qual é a conta.")
    if typed.isnumeric():
        return scanner.refuse(
            f"“{typed}” pode ser lido de mais de um jeito. Use algarismos comuns."
        )
    return scanner.refuse(f"Não entendi “{typed}”.")


class _Title:
    """The words after a roll, which begin at the token `first`."""

    def __init__(self, scanner: Scanner, roll: Plain) -> None:
        self.scanner = scanner
        self.roll = roll
        self.first = scanner.peek()

    def refuse_unknown_suffix(self) -> None:
        """Refuse a first word that looks like another tool's suffix, as in "2d6mi2"."""
        scanner, word = self.scanner, self.first
        if word.kind != "word":
            return
        is_joined, is_short = scanner.touches, len(word.value) <= 3
        after = scanner.peek(1)
        has_number = after.kind == "number" and after.start == word.end
        if is_joined or word.value == "cs" or (is_short and has_number):
            scanner.advance()
            apart = scanner.rewritten(word, f" {scanner.typed(word)}")
            ways = [] if is_short or has_number else [Way("Se é o nome da rolagem", apart)]
            raise Unclear(scanner, word, f"Não sei o que “{scanner.typed(word)}” faz.", ways)

    def refuse_modifier(self) -> None:
        """Refuse what comes next if it could be meant to change the roll."""
        scanner = self.scanner
        token, after = scanner.peek(), scanner.peek(1)
        if token.value in _ADVANTAGE and not self._only_names_advantage():
            raise self._advantage()
        if token.value in _TIMES or (token.kind == "number" and after.value in _TIMES):
            raise self._times()
        if self._sees_operator():
            raise self._arithmetic()
        if token.value in COMPARISON_SIGNS or self._sees_difficulty():
            raise self._comparison()
        if sees_handful(scanner):
            raise scanner.refuse(
                "Há mais dados depois da rolagem. Junte-os à conta com um sinal, ou role-os depois."
            )
        if token.value in _SUFFIXES and (len(token.value) > 1 or after.kind == "number"):
            raise unexpected(scanner)
        if _MECHANIC.fullmatch(token.value) or self._sees_rank():
            raise scanner.refuse(
                f"“{scanner.typed(token)}” pode mudar a conta, e eu não adivinho como. "
                "Escreva a conta inteira com dados, números e sinais, sem essa palavra."
            )

    def _sees_operator(self) -> bool:
        """A hyphen or a slash between words, as in "corpo-a-corpo", is only punctuation."""
        if self.scanner.peek().value in {"-", "/"}:
            after = self.scanner.peek(1)
            return after.kind == "number" or after.value == "d"
        return any(map(self.scanner.sees, _OPERATORS))

    def _sees_difficulty(self) -> bool:
        word, after, last = (self.scanner.peek(ahead) for ahead in range(3))
        if word.value in {"contra", "vs"}:
            return after.kind == "number" and last.kind == "end"
        return (
            word.value in _DIFFICULTIES and (last if after.value == ":" else after).kind == "number"
        )

    def _sees_rank(self) -> bool:
        token, before = self.scanner.peek(), self.scanner.peek(-1)
        is_noun = token == self.first or before.kind != "word" or before.value in {"o", "os"}
        return is_noun and bool(_RANK.fullmatch(token.value))

    def _only_names_advantage(self) -> bool:
        """The dice may have the advantage already, and in Fate "criar vantagem" is an action."""
        wants_highest = _ADVANTAGE[self.scanner.peek().value]
        return self.scanner.peek(-1).value == "sem" or any(
            each.kind == "fate" or (each.select and each.keeps_highest == wants_highest)
            for each in handfuls(self.roll.expression)
        )

    def _advantage(self) -> Refused:
        token = self.scanner.advance()
        select, which = ("kh", "maior") if _ADVANTAGE[token.value] else ("kl", "menor")
        every = list(handfuls(self.roll.expression))
        candidates = [each for each in every if each.sides == 20] or every
        ways = []
        if len(candidates) == 1 and (old := candidates[0]) == Handful(old.count, old.sides):
            # Whoever writes "2d20 vantagem" has counted the second die.
            kept = 1 if old == Handful(2, 20) else old.count
            new = replace(old, count=kept + 1, select=select, selected=kept)
            text = spell(self.roll.expression, lambda each: str(new if each is old else each))
            best = f"o {which}" if kept == 1 else f"os {kept} {which}es"
            purpose = f"Para rolar {new.count}{new.die_name} e ficar com {best}"
            ways.append(self._way(purpose, text, token))
        reason = (
            f"“{self.scanner.typed(token)}” muda a rolagem, e cada jogo faz isso de um jeito. "
            f"Diga quais dados ficam, com “{select}”."
        )
        return Unclear(self.scanner, token, reason, ways)

    def _times(self) -> Refused:
        scanner, expression = self.scanner, self.roll.expression
        first = scanner.advance()
        reason = "Isso pode ser multiplicação, repetição ou dado que explode."
        if not any(handfuls(expression)):
            ways = [
                Way("Para rolar várias vezes", scanner.rewritten(first, "#")),
                Way("Para multiplicar", scanner.rewritten(first, "*")),
            ]
            return Unclear(scanner, first, reason, ways)
        times = first.value if first.kind == "number" else ""
        if times:
            scanner.advance()
        elif scanner.peek().kind == "number":
            times = scanner.advance().value
        ways = []
        if times and self._ends_cleanly():
            product = f"{spell_factor(expression)}*{times}"
            ways.append(self._way(f"{_PURPOSES['*']} {times}", product, first))
            ways.append(
                self._way(f"Para rolar {times} vezes", f"{times}#{spell(expression)}", first)
            )
        last = expression.links[-1][1]
        # In Foundry, "2d6x" and "2d6x6" explode.
        is_suffix = first == self.first and first.value == "x"
        if is_suffix and isinstance(last, Handful) and times in {"", str(last.sides)}:
            ways.append(Way(f"Para explodir no {last.sides}", scanner.rewritten(first, "!")))
        return Unclear(scanner, first, reason, ways, first.end)

    def _arithmetic(self) -> Refused:
        scanner = self.scanner
        first = scanner.peek()
        sign = _OPERATORS[scanner.take_any(_OPERATORS) or "+"]
        operand = ""
        while scanner.peek().kind == "number" or scanner.sees("d"):
            if operand and not scanner.touches:
                break
            operand += scanner.advance().value
        ways = []
        if operand and self._ends_cleanly():
            left = self.roll.expression
            text = f"{spell(left) if sign in '+-' else spell_factor(left)}{sign}{operand}"
            ways.append(self._way(f"{_PURPOSES[sign]} {operand}", text, first))
        reason = (
            f"“{scanner.since(first)}” parece parte da conta. "
            "A conta vem inteira antes das palavras, só com dados, números e sinais."
        )
        return Unclear(scanner, first, reason, ways)

    def _comparison(self) -> Refused:
        scanner = self.scanner
        first = scanner.peek()
        if first.kind == "word":
            scanner.advance()
            scanner.take(":")
        take_comparison(scanner)
        ways = []
        if scanner.advance().kind == "number" and self._ends_cleanly():
            ways.append(self._way(TO_SEE_THE_TOTAL, spell(self.roll.expression), first))
        reason = "Dados comuns dão um total, e não dizem se ele passou de uma dificuldade."
        return Unclear(scanner, first, reason, ways)

    def _ends_cleanly(self) -> bool:
        """Whether the number just taken stands alone, unlike the 1 of "1,5" or "1 dado"."""
        after = self.scanner.peek()
        if after.value in {"dado", "dados", "die", "dice", "+", "-", "*", "/"}:
            return False
        return self.scanner.done or not self.scanner.touches or after.value in {"[", ")", "]"}

    def _way(self, purpose: str, expression: str, used: Token) -> Way:
        """A way with another expression, and the title without its words from `used` to here."""
        scanner = self.scanner
        before = scanner.text[self.first.start : used.start].rstrip()
        after = scanner.text[scanner.peek().start :]
        if before.endswith(("(", "[")):
            after = after.lstrip(")]")
        before = _LOOSE_END.sub("", before)
        repeats = f"{self.roll.repeats}#" if self.roll.repeats > 1 else ""
        return Way(purpose, " ".join(f"{repeats}{expression} {before} {after}".split()))
