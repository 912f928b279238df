"""Outline's words in the roll language. A class is named after the word that a player types."""

from typing import TypeVar

from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Flag, Number, OneOf
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import SUCCESS, Bucket, Verdict
from rollerlib.core.scanner import Scanner
from rollerlib.core.sentence import Clause, Sentence
from rollerlib.core.table import Table
from rollerlib.core.words import dotted, fold, number, plural
from rollerlib.games.outline.rules import growth, narration, pools, switches
from rollerlib.games.outline.rules.growth import AvancoResult
from rollerlib.games.outline.rules.hero import ATRIBUTOS, MAX_BRAVURA
from rollerlib.games.outline.rules.outcomes import NAMES, POINTS, RISCOS, TONES, Outcome
from rollerlib.games.outline.rules.pools import BRAVURA_PER_ACTION_DIE, AcaoResult

R = TypeVar("R")

MAX_NUMBER = 100

_FULL_NAMES = (("Força", "FOR"), ("Destreza", "DES"), ("Vontade", "VON"))
_ATRIBUTO = Clause("atributo", "", OneOf(ATRIBUTOS, _FULL_NAMES), "o atributo", "DES", priced=True)


class _PoolSize(Number):
    """A number of dice, which may not have a sign when it follows an attribute."""

    def read(self, scanner: Scanner, expected: str) -> int:
        after_attribute = scanner.peek(-1).value in {
            fold(name) for pair in _FULL_NAMES for name in pair
        }
        if after_attribute and scanner.peek().kind == "sign":
            raise scanner.refuse(
                "Depois do atributo, um número com sinal pode ser um bônus ou o total. "
                "Escreva o total de dados, sem sinal, como em “DES 3”."
            )
        return super().read(scanner, expected)


_POOL = _PoolSize(-MAX_NUMBER, MAX_NUMBER, usual=range(6), units=("d6", "dados", "dado"))
_DADOS = Clause("dados", "", _POOL, "o número de dados", "2", "Dados", required=True)
_AJUDA = Clause("ajuda", "ajuda", Number(0, MAX_NUMBER), "a ajuda", "ajuda 1", "Ajuda", priced=True)


@frozen(kw_only=True)
class Pool(Sentence[R]):
    """A test of an attribute, with dice bought by the player and by friends."""

    GAME = "outline"

    atributo: str = ""
    dados: int = 1
    bravura: int = 0
    ajuda: int = 0

    def extra_dice(self) -> list[tuple[int, str]]:
        """The dice added to the attribute's, each with its source."""
        return [(self.bravura, "da Bravura"), (self.ajuda, "de ajuda")]

    def size(self) -> int:
        """The number of dice in all. Only this total decides whether the pool is empty."""
        return self.dados + sum(dice for dice, _ in self.extra_dice())

    def preview(self) -> str:
        """The sum of the pool's dice, as in "DES 2 + 1 de ajuda = 3 dados", if any were added."""
        added = [
            f"{'+' if dice > 0 else '−'} {abs(dice)} {source}"
            for dice, source in self.extra_dice()
            if dice
        ]
        if not added or not self.knows("dados"):
            return ""
        if self.atributo:
            base = f"{self.atributo} {number(self.dados)}"
        else:
            base = plural(self.dados, "dado")
        return f"{base} {' '.join(added)} = {plural(self.size(), 'dado')}"

    def ignores_order(self) -> bool:
        """A pool is one handful of d6."""
        return True

    def bucket(self, result: R) -> Bucket:
        """A partial success counts as a success too."""
        bucket = super().bucket(result)
        return bucket if bucket.outcome == "falha" else bucket._replace(goal=SUCCESS)

    def _explain_size(self, table: Table) -> None:
        if working := self.preview():
            rule = "outline.bravura" if self.bravura or self.ajuda else "outline.carga"
            table.say(narration.pool_size, rule, working)

    def _label_with_dice(self, name: str) -> str:
        if self.atributo:
            score = f" {max(0, self.dados)}" if self.knows("dados") else ""
            return f"{name} de {self.atributo}{score}"
        if not self.knows("dados"):
            return f"Teste de {name}"
        return f"{name} {self.dados}d6" if self.dados > 0 else f"{name} sem dados"


@frozen(kw_only=True)
class Acao(Pool[AcaoResult]):
    """A Teste de Ação: `outline: ação 2 risco médio`. `carga` is the dice that the load adds."""

    WORD = "ação"
    RULE = "outline.acao"
    CLAUSES = (
        _ATRIBUTO,
        _DADOS,
        Clause(
            "risco", "risco", OneOf(tuple(RISCOS)), "o risco", "risco médio", "Risco", required=True
        ),
        Clause(
            "bravura",
            "bravura",
            Number(0, MAX_BRAVURA, BRAVURA_PER_ACTION_DIE),
            "a Bravura gasta",
            "bravura 2",
            "Bravura",
            priced=True,
        ),
        _AJUDA,
        Clause(
            "assistivo", "assistivo", Flag("Assistivo"), "o item assistivo", "assistivo", "Item"
        ),
    )

    risco: str = "médio"
    assistivo: bool = False
    carga: int = 0

    def extra_dice(self) -> list[tuple[int, str]]:
        """An action's die costs twice the Bravura of a resistance's, and the load counts too."""
        bought = self.bravura // BRAVURA_PER_ACTION_DIE
        return [(bought, "da Bravura"), (self.ajuda, "de ajuda"), (self.carga, "da carga")]

    def check(self) -> None:
        """A house rule may limit an action to one bought die and one die of help."""
        many = self.bravura > BRAVURA_PER_ACTION_DIE or self.ajuda > 1
        if many and self.house[switches.BRAVURA] == "um":
            raise Refused("Nesta mesa, cada ação aceita só um dado comprado e um de ajuda.")

    def label(self) -> str:
        """The action in a few words, as in "Ação 2d6 · risco médio"."""
        return dotted(
            self._label_with_dice("Ação"),
            f"risco {self.risco}" if self.knows("risco") else "",
            f"{self.bravura} de Bravura" if self.bravura else "",
            "ajuda" if self.ajuda else "",
            "assistivo" if self.assistivo else "",
        )

    def play(self, table: Table) -> AcaoResult:
        self._explain_size(table)
        return pools.roll_acao(table, self.size(), self.risco, assistivo=self.assistivo)

    def verdict(self, result: AcaoResult) -> Verdict:
        outcome = result.outcome
        detail = dotted(
            f"Efeito {result.efeito}" if result.efeito else "Sem efeito",
            f"consequência {result.consequencia}" if result.consequencia else "sem consequência",
        )
        values = {"efeito": result.efeito, "consequencia": result.consequencia}
        return Verdict(outcome, NAMES[outcome], detail, TONES[outcome], self.RULE, values)


@frozen(kw_only=True)
class Resistencia(Pool[Outcome]):
    """A Teste de Resistência, which reduces a consequence: `outline: resistência 3`."""

    WORD = "resistência"
    RULE = "outline.resistencia"
    CLAUSES = (
        _ATRIBUTO,
        _DADOS,
        Clause(
            "bravura",
            "bravura",
            Number(0, MAX_BRAVURA),
            "a Bravura gasta",
            "bravura 1",
            "Bravura",
            priced=True,
        ),
        _AJUDA,
        Clause(
            "consequencia",
            "consequência",
            Number(0, MAX_NUMBER),
            "a consequência",
            "consequência 2",
            "Consequência",
        ),
    )

    consequencia: int = 0

    def label(self) -> str:
        """The resistance in a few words, as in "Resistência 3d6"."""
        return dotted(
            self._label_with_dice("Resistência"),
            f"{self.bravura} de Bravura" if self.bravura else "",
            "ajuda" if self.ajuda else "",
            f"consequência {self.consequencia}" if self.consequencia else "",
        )

    def play(self, table: Table) -> Outcome:
        self._explain_size(table)
        return pools.roll_resistencia(table, self.size())

    def verdict(self, result: Outcome) -> Verdict:
        """The verdict gives the reduction, and what is left of the consequence if it is known."""
        points = POINTS[result]
        values = {"reducao": points}
        detail = "A consequência acontece inteira"
        if points:
            detail = f"A consequência cai {plural(points, 'ponto')}"
        if self.consequencia:
            left = values["consequencia"] = pools.reduced(self.consequencia, points)
            if points:
                detail = f"A consequência cai de {self.consequencia} para {left}"
        title = f"Reduz {points}" if points else "Não reduz"
        return Verdict(result, title, detail, TONES[result], self.RULE, values)


@frozen(kw_only=True)
class Atributos(Sentence[tuple[int, ...]]):
    """The roll for a new character's three attributes: `outline: atributos`."""

    GAME = "outline"
    WORD = "atributos"
    RULE = "outline.atributos.rolar"
    CLAUSES = ()

    def label(self) -> str:
        return "Rolar atributos"

    def play(self, table: Table) -> tuple[int, ...]:
        return growth.roll_atributos(table)

    def verdict(self, result: tuple[int, ...]) -> Verdict:
        """The verdict lists the three scores, and its outcome is their sum."""
        scores = dict(zip(ATRIBUTOS, result, strict=True))
        title = dotted(*(f"{name} {score}" for name, score in scores.items()))
        values = {name.lower(): score for name, score in scores.items()}
        detail = "Você pode trocar dois deles de lugar"
        return Verdict(str(sum(result)), title, detail, "plain", self.RULE, values)


@frozen(kw_only=True)
class Pa(Sentence[int]):
    """The roll for a new character's PA, given the FOR: `outline: pa 2`."""

    GAME = "outline"
    WORD = "pa"
    RULE = "outline.pa.rolar"
    CLAUSES = (
        Clause(
            "forca",
            "",
            Number(0, MAX_NUMBER, usual=range(4)),
            "a FOR inicial",
            "2",
            "FOR inicial",
            required=True,
        ),
    )

    forca: int = 1

    def label(self) -> str:
        return dotted("PA inicial", f"FOR {self.forca}" if self.knows("forca") else "")

    def play(self, table: Table) -> int:
        return growth.roll_pa(table, self.forca)

    def verdict(self, result: int) -> Verdict:
        return Verdict(str(result), f"PA {result}", "", "plain", self.RULE, {"pa": result})


@frozen(kw_only=True)
class Avanco(Sentence[AvancoResult]):
    """The roll for the PA and the attribute points that a character gains: `outline: avanço`."""

    GAME = "outline"
    WORD = "avanço"
    RULE = "outline.avanco"
    CLAUSES = ()

    def label(self) -> str:
        return "Avanço"

    def play(self, table: Table) -> AvancoResult:
        return growth.roll_avanco(table)

    def verdict(self, result: AvancoResult) -> Verdict:
        """The verdict lists the gains, and its outcome is their sum."""
        gains = dotted(
            f"+{result.pa} PA" if result.pa else "",
            f"+{result.atributos} em atributo" if result.atributos else "",
        )
        values = {"pa": result.pa, "atributos": result.atributos}
        outcome = str(result.pa + result.atributos)
        if not gains:
            return Verdict(outcome, "Nenhum ganho", "", "plain", self.RULE, values)
        return Verdict(outcome, gains, "", "good", self.RULE, values)


SENTENCES = (Acao, Resistencia, Atributos, Pa, Avanco)
