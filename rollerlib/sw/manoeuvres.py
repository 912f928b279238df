"""The forms and manoeuvres as one table of numbers."""

from dataclasses import dataclass, replace
from typing import Literal

from rollerlib.core.house import HouseRules
from rollerlib.core.words import sentence
from rollerlib.sw import switches

SIZES = ("pequena", "média", "grande")


@dataclass(frozen=True)
class Amount:
    """What the number after a manoeuvre's word counts. With `names`, it is one of them."""

    label: str
    unit: str
    usual: int
    low: int
    high: int
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manobra:
    """One form or manoeuvre.

    `da`, `dd` and `ad` are levels. With an amount of n, the CE is `ce + n * ce_each` and the DA
    moves by `da + da_each` for each unit past `da_free`. `attacks` of 0 means n attacks.
    """

    id: str
    name: str
    effect: str
    ce: int = 0
    ce_each: int = 0
    da: int = 0
    da_each: int = 0
    da_free: int = 0
    dd: int = 0
    ad: int = 0
    amount: Amount | None = None
    attacks: int = 1
    whole_turn: bool = False
    size: bool = False
    vulneravel: bool = False
    reach: Literal["", "melee", "ranged"] = ""
    ruling: str = ""

    @property
    def word(self) -> str:
        """Its name in the roll language."""
        return self.id.rpartition(".")[2]

    @property
    def short_name(self) -> str:
        """Its name on a button, without the words that most of them share."""
        name = self.name
        for common in ("Ataque ", "Atacar ", "Atirar ", "Combate ", "com "):
            name = name.removeprefix(common)
        return sentence(name)

    def ce_for(self, amount: int) -> int:
        """The CE."""
        return self.ce + self.ce_each * amount

    def da_for(self, amount: int) -> int:
        """The shift of the attack die."""
        return self.da + self.da_each * max(0, amount - self.da_free)


_WEAPON = Amount("Tamanho da arma", "", 1, 0, 2, SIZES)

# These change an attack that deals damage, and stack after `com`.
MODIFIERS = (
    Manobra(
        "sw.manobra.poderoso", "Ataque Poderoso", "Troca precisão por dano.", ce=2, da=-1, dd=1
    ),
    Manobra(
        "sw.manobra.investida",
        "Investida",
        "Corre em linha reta, de 3 passos até o dobro do deslocamento, e ataca.",
        da=1,
        whole_turn=True,
        vulneravel=True,
        reach="melee",
    ),
    Manobra("sw.manobra.mirar", "Mirar", "Depois de 1 rodada mirando o alvo.", da=1),
    Manobra(
        "sw.manobra.selvagem",
        "Ataque Selvagem",
        "Ataques a mais, até 3 no turno.",
        ce_each=2,
        da=-2,
        amount=Amount("Ataques", "ataque", 2, 2, 3),
        attacks=0,
        vulneravel=True,
        ruling="S52",
    ),
    Manobra(
        "sw.manobra.empurrar",
        "Atacar Empurrando",
        "Causa dano e afasta o alvo 2 passos, mais 2 por ampliação.",
        ce=2,
        da=-2,
        size=True,
        ruling="S49",
    ),
    Manobra(
        "sw.manobra.provocar",
        "Provocar",
        "Causa dano, e o alvo ataca os outros com DA −2 níveis.",
        ce=2,
        da=-2,
    ),
    Manobra(
        "sw.manobra.focalizado",
        "Ataque Focalizado",
        "Acerta um ponto escolhido; o mestre diz o efeito.",
        ce_each=2,
        da_each=-1,
        amount=Amount("Categorias", "categoria", 1, 1, 10),
        ruling="S50",
    ),
    Manobra(
        "sw.manobra.giratorio",
        "Ataque Giratório",
        "Ataca todos ao redor; cada um ganha um ataque de oportunidade.",
        ce_each=2,
        amount=Amount("Alvos ao redor", "alvo", 2, 1, 20),
        attacks=0,
        reach="melee",
    ),
    Manobra(
        "sw.manobra.trespassar",
        "Trespassar",
        "Se o alvo ficar Incapacitado, ataca um inimigo ao lado dele.",
        ce=1,
        ce_each=1,
        da=-1,
        amount=Amount("Alvos em fila", "alvo", 2, 1, 20),
        whole_turn=True,
        ruling="S61",
    ),
    Manobra(
        "sw.manobra.multiplas-flechas",
        "Atirar Múltiplas Flechas",
        "Num alvo só, cada flecha soma um DD. Exige Precisão 5.",
        ce_each=2,
        da_each=-1,
        amount=Amount("Flechas", "flecha", 2, 2, 20),
        reach="ranged",
        ruling="S53",
    ),
    Manobra(
        "sw.manobra.nao-letal",
        "Ataque Não Letal",
        "No limite de ferimentos, o alvo desmaia por 1d6 horas.",
    ),
    Manobra(
        "sw.forma.duas-maos", "Atacar com Arma de 2 Mãos", "Mais dano.", dd=1, ad=1, ruling="S19"
    ),
    Manobra(
        "sw.forma.duas-armas",
        "Atacar com 2 Armas",
        "Um ataque a mais, com a outra mão.",
        da=-1,
        dd=-1,
        attacks=2,
    ),
    Manobra(
        "sw.forma.acuidade",
        "Acuidade com Arma",
        "Ataca de perto com Precisão e uma arma leve.",
        dd=-1,
        reach="melee",
    ),
    Manobra(
        "sw.forma.desarmado", "Atacar Desarmado", "O dano é só o DD, e não é letal.", reach="melee"
    ),
    Manobra(
        "sw.forma.escudo",
        "Atacar com Escudo",
        "O escudo não protege até a sua próxima rodada.",
        reach="melee",
    ),
    Manobra(
        "sw.forma.improvisada",
        "Atacar com Armas Improvisadas",
        "Qualquer objeto vira arma de d4, d6 ou d8, pelo tamanho.",
        ce=2,
        da=-1,
        da_each=-1,
        da_free=1,
        amount=_WEAPON,
        ruling="S45",
    ),
    Manobra(
        "sw.forma.sem-proficiencia",
        "Atacar sem Proficiência",
        "Usa uma arma que você não domina.",
        ce=2,
        da=-1,
        da_each=-1,
        da_free=1,
        dd=-1,
        amount=_WEAPON,
        ruling="S46",
    ),
    Manobra(
        "sw.forma.montado",
        "Combate Montado",
        "Contra um oponente menor, a pé; na Investida, o bônus dobra.",
        da=1,
        dd=1,
    ),
    Manobra(
        "sw.forma.defesa-parcial",
        "Defesa Parcial",
        "Dá Cobertura Parcial. Entrar e sair são ações totais.",
        da=-2,
    ),
    Manobra(
        "sw.forma.defesa-total",
        "Defesa Total",
        "Dá Cobertura Total, sem atacar. Entrar e sair são ações totais.",
    ),
)

BY_WORD = {manobra.word: manobra for manobra in MODIFIERS}

# Where the source's Tabela Rápida contradicts its prose.
_BY_THE_TABLE = {
    manobra.word: manobra
    for manobra in (
        replace(BY_WORD["improvisada"], da=-2, da_each=0, size=True),
        replace(BY_WORD["sem-proficiencia"], da_each=0),
        replace(BY_WORD["focalizado"], size=True),
        replace(BY_WORD["montado"], size=True),
        replace(BY_WORD["selvagem"], dd=-2),
        replace(BY_WORD["trespassar"], ce=0, ce_each=2, da=0, da_each=-1),
    )
}


def by_the_table(house: HouseRules) -> bool:
    """Whether the Tabela Rápida wins over the prose."""
    return house[switches.TABELA] == "tabela"


def numbers(word: str, house: HouseRules) -> Manobra:
    """A manoeuvre as this table plays it."""
    return (_BY_THE_TABLE.get(word) if by_the_table(house) else None) or BY_WORD[word]
