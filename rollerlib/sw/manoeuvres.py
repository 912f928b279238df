"""The forms and manoeuvres as one table of numbers."""

from dataclasses import replace

from rollerlib.core.house import HouseRules
from rollerlib.sw import switches
from rollerlib.sw.manobra import Amount, Manobra

SIZES = ("pequena", "média", "grande")

_WEAPON = Amount("Tamanho da arma", "", 1, 0, 2, SIZES)

# These change an attack that deals damage, and stack after `com`.
MODIFIERS = (
    Manobra(
        "sw.manobra.poderoso",
        "Ataque Poderoso",
        "Troca precisão por dano.",
        ce=2,
        da=-1,
        dd=1,
        note="outros valores com 2 armas ou 2 mãos",
    ),
    Manobra(
        "sw.manobra.investida",
        "Investida",
        "Corre em linha reta, de 3 passos até o dobro do deslocamento, e ataca.",
        da=1,
        whole_turn=True,
        vulneravel=True,
        reach="melee",
        ruling="S38",
    ),
    Manobra(
        "sw.manobra.mirar",
        "Mirar",
        "Depois de 1 rodada mirando o alvo.",
        da=1,
        note="1 rodada mirando",
    ),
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
        note="DA −1 nível com escudo ou investida",
    ),
    Manobra(
        "sw.manobra.provocar",
        "Provocar",
        "Causa dano, e o alvo ataca os outros com DA −2 níveis.",
        ce=2,
        da=-2,
        ruling="S60",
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
        note="1 ataque de oportunidade de cada alvo",
        ruling="S59",
    ),
    Manobra(
        "sw.manobra.trespassar",
        "Trespassar",
        "Se o alvo ficar Incapacitado, ataca um inimigo ao lado dele.",
        ce=1,
        ce_each=1,
        da=-1,
        amount=Amount("Alvos, um ao lado do outro", "alvo", 2, 1, 20),
        whole_turn=True,
        ruling="S61",
    ),
    Manobra(
        "sw.manobra.multiplas-flechas",
        "Atirar Múltiplas Flechas",
        "Num alvo só, cada flecha soma um DD. Exige 5 graduações em Precisão.",
        ce_each=2,
        da_each=-1,
        amount=Amount("Flechas", "flecha", 2, 2, 20),
        reach="ranged",
        ruling="S53",
    ),
    Manobra(
        "sw.manobra.nao-letal",
        "Ataque Não Letal",
        "Com os punhos ou uma arma não letal: no máximo de ferimentos, o alvo desmaia.",
        note="nocaute de 1d6 horas",
    ),
    Manobra(
        "sw.forma.duas-maos",
        "Atacar com Arma de 2 Mãos",
        "Sobe o dado de dano e o de cada ampliação.",
        dd=1,
        ad=1,
        ruling="S19",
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
        "sw.forma.desarmado",
        "Atacar Desarmado",
        "O dano é só o DD, e não é letal.",
        reach="melee",
        note="só o DD no dano · sem proficiência, DA −1 nível",
        ruling="S44",
    ),
    Manobra(
        "sw.forma.escudo",
        "Atacar com Escudo",
        "O escudo não protege até a sua próxima rodada.",
        reach="melee",
        note="sem bônus de escudo até a próxima rodada",
        ruling="S26",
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
        "Vale contra um oponente menor, a pé.",
        da=1,
        dd=1,
        note="o dobro na investida",
        ruling="S47",
    ),
    Manobra(
        "sw.forma.defesa-parcial",
        "Defesa Parcial",
        "Dá Cobertura Parcial. Entrar e sair são ações totais.",
        da=-2,
        note="Proteção +2 · ação total para entrar ou sair",
    ),
    Manobra(
        "sw.forma.defesa-total",
        "Defesa Total",
        "Dá Cobertura Total, sem atacar. Entrar e sair são ações totais.",
        note="sem ataques · Proteção +4 · ação total para entrar ou sair",
    ),
)

_LEGS = Amount("Pernas do alvo", "perna", 2, 0, 20)
_KNOCKDOWN = Manobra(
    "sw.manobra.derrubar",
    "Derrubar",
    "O alvo fica Caído. Num fracasso crítico, quem cai é você.",
    ce=4,
    ce_each=1,
    da=-2,
    da_each=-1,
    da_free=2,
    amount=_LEGS,
    whole_turn=True,
    size=True,
    reach="melee",
    resisted=("Acrobacia", "Combate", "Poder"),
    ruling="S54",
)

# These roll against the Proteção for something other than damage. Each has its own word.
TRICKS = (
    Manobra(
        "sw.manobra.agarrar",
        "Agarrar",
        "Começa uma luta agarrada, em que os dois ficam Vulneráveis.",
        ce=3,
        whole_turn=True,
        size=True,
        reach="melee",
        provokes=True,
        skills=("Combate", "Atletismo"),
        ruling="S48",
    ),
    replace(
        _KNOCKDOWN,
        id="sw.manobra.atropelar",
        name="Atropelar",
        effect="O alvo fica Caído e você passa por ele. Num fracasso crítico, quem cai é você.",
        resisted=("Acrobacia", "Reação", "Poder"),
    ),
    _KNOCKDOWN,
    Manobra(
        "sw.manobra.desarmar",
        "Desarmar",
        "O alvo larga a arma; com ampliação, o item sofre o dano.",
        ce=4,
        da=-2,
        whole_turn=True,
        size=True,
        resisted=("Combate", "Precisão", "Poder"),
    ),
    Manobra(
        "sw.manobra.distrair",
        "Distrair",
        "O alvo fica Vulnerável. Vale também com Astúcia.",
        ce=2,
        da=-2,
        ruling="S57",
    ),
    Manobra(
        "sw.manobra.encontrao",
        "Encontrão",
        "Afasta o alvo 1 passo, mais 1 por ampliação.",
        whole_turn=True,
        size=True,
        reach="melee",
        ruling="S56",
    ),
    Manobra(
        "sw.manobra.fintar",
        "Fintar",
        "Move o alvo 1 passo, mais 1 a cada 5 de sobra. Com Astúcia, não há redução.",
        ce=2,
        da=-2,
        resisted=("Intuição",),
        ruling="S57",
    ),
    Manobra(
        "sw.manobra.truques-sujos",
        "Truques Sujos",
        "Atrapalha o alvo por 1 rodada, mais 1 por ampliação.",
        ce=4,
        da=-3,
        ruling="S62",
        whole_turn=True,
        size=True,
    ),
)

# These make no attack against the Proteção.
OTHERS = (
    Manobra(
        "sw.manobra.aparar",
        "Aparar",
        "Gasta o seu ataque para anular um golpe, se rolar mais que ele.",
        note="gasta o seu ataque",
    ),
    Manobra(
        "sw.manobra.area",
        "Ataque em Área",
        "Quem está na área passa num Livramento ou sofre o efeito.",
        note="1 Livramento por alvo",
    ),
    Manobra(
        "sw.manobra.misericordia",
        "Golpe de Misericórdia",
        "Elimina um alvo indefeso, sem rolagem.",
        whole_turn=True,
        provokes=True,
    ),
    Manobra(
        "sw.manobra.proteger-aliado",
        "Proteger Aliado",
        "Dá a um aliado ao lado metade do seu bônus de escudo. Exige escudo grande ou maior.",
        ce=2,
        note="gasta a ação de movimento",
    ),
)

BY_WORD = {manobra.word: manobra for manobra in (*MODIFIERS, *TRICKS, *OTHERS)}
STACKABLE = {manobra.word: manobra for manobra in MODIFIERS}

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
        replace(BY_WORD["agarrar"], ce=6),
        replace(BY_WORD["atropelar"], ce_each=0),
        replace(BY_WORD["derrubar"], ce_each=0),
        replace(BY_WORD["encontrao"], da=-2),
    )
}


def by_the_table(house: HouseRules) -> bool:
    """Whether the Tabela Rápida wins over the prose."""
    return house[switches.TABELA] == "tabela"


def numbers(word: str, house: HouseRules) -> Manobra:
    """A manoeuvre as this table plays it."""
    return (_BY_THE_TABLE.get(word) if by_the_table(house) else None) or BY_WORD[word]
