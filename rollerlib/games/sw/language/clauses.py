"""The clauses of `sw: ataque`, which its halves and the manobras without damage borrow."""

from rollerlib.core.kinds import Flag, Number, OneOf
from rollerlib.core.sentence import Clause
from rollerlib.games.sw.language.checks import ESTOURO, PE_CE, PE_VONTADE, REDUCAO
from rollerlib.games.sw.language.kinds import (
    COUNT,
    MAX_ANNOUNCED_TOTAL,
    MAX_TYPED_NUMBER,
    TARGET_NUMBER,
    DamageKind,
    MaybeDie,
    OneDie,
)
from rollerlib.games.sw.language.manobra_list import ManobraList
from rollerlib.games.sw.rules.creature import MAX_ATTACKS_BY_LEVEL
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES


def condition(field: str, word: str) -> Clause:
    """A flag for one of the target's conditions."""
    return Clause(field, word, Flag(word.title()), f"“{word}”", word, "O alvo está", extra=True)


def circumstance(field: str, word: str, caption: str) -> Clause:
    """A flag for the kind of attack."""
    return Clause(field, word, Flag(caption), f"“{word}”", word, "Tipo", extra=True)


_SKILLS = ("Combate", "Precisão", "Montaria", "Conjuração", "Atletismo")

# The competência that rolls the attack, which picks the die on a sheet.
SKILL = Clause("nome", "", OneOf(_SKILLS), "a competência", "Combate")
DADO = Clause(
    "dado", "", OneDie("Modificador"), "o dado de ataque", "d8", "Dado de ataque", required=True
)
PROTECAO = Clause(
    "protecao", "proteção", TARGET_NUMBER, "a Proteção", "proteção 5", "Proteção", required=True
)
# The roller does not know the target's numbers, and rolls only a total to say aloud.
ANUNCIAR = Clause(
    "anunciar",
    "anunciar",
    Flag("Não sei os números do alvo"),
    "“anunciar”",
    "anunciar",
    "Alvo em outro celular",
)
# The target is whoever provoked the roller, which sheets cannot tell if either has none here.
PROVOCADOR = Clause(
    "provocador",
    "alvo-provocou",
    Flag("O alvo é quem provocou"),
    "“alvo-provocou”",
    "alvo-provocou",
    "Provocado",
)
# The target is in a grapple, and on this many faces of a d6 the attack strays to the other
# grappler.
DESVIO = Clause(
    "desvio",
    "desvio",
    Number(0, 6),
    "a chance de desvio, em 6",
    "desvio 3",
    "Desvio no d6",
    extra=True,
)
EXPOSTO = condition("exposto", "exposto")
DISTANCIA = circumstance("distancia", "distância", "À distância")
# The Vontade die that rolls against the CE, the PE that lower the CE, and those that raise the DA.
PAYMENT = (
    Clause(
        "vontade",
        "vontade",
        OneDie(),
        "o dado de Vontade que paga a CE",
        "vontade d8",
        "Vontade",
        required=True,
    ),
    PE_CE,
    Clause(
        "pe_ataque",
        "pe-ataque",
        COUNT,
        "o gasto de PE no ataque",
        "pe-ataque 1",
        "PE no ataque",
        priced=True,
    ),
)
VULNERAVEL = condition("vulneravel", "vulnerável")
CAIDO = condition("caido", "caído")
# The target's conditions that change its Proteção.
GUARD = (
    VULNERAVEL,
    EXPOSTO,
    CAIDO,
    Clause(
        "cobertura",
        "cobertura",
        OneOf(("parcial", "total"), optional=True),
        "a cobertura",
        "cobertura parcial",
        "Cobertura",
        extra=True,
    ),
)
# The attacker's size minus the target's. Only some manobras take it into account.
TAMANHO = Clause(
    "tamanho",
    "tamanho",
    Number(-20, 20, show_sign=True),
    "a diferença de tamanho",
    "tamanho +1",
    "Diferença de tamanho",
)
# What moves the attack die or the Vontade along the ladder, besides the manobras.
SHIFTS = (ESTOURO, REDUCAO, PE_VONTADE, TAMANHO)
RESISTENCIA = Clause(
    "resistencia",
    "resistência",
    TARGET_NUMBER,
    "a Resistência",
    "resistência 8",
    "Resistência",
    required=True,
)
ATORDOADO = condition("atordoado", "atordoado")
TARGET_CONDITIONS = (ATORDOADO, VULNERAVEL, EXPOSTO, CAIDO)
# The PE that raise the DD.
PE_DANO = Clause(
    "pe_dano",
    "pe-dano",
    COUNT,
    "o gasto de PE no dano",
    "pe-dano 1",
    "PE no dano",
    extra=True,
    priced=True,
)
# The die that each ampliação of the attack adds to the damage.
AD = Clause("ad", "ad", OneDie(), "o dado de ampliação", "ad d8", "AD", extra=True)
# The type of damage, which says what Resistência it meets and what attribute it wounds.
TIPO = Clause(
    "tipo",
    "tipo",
    OneOf(tuple(DAMAGE_TYPES)),
    "o tipo do dano",
    "tipo mental",
    "Tipo do dano",
    extra=True,
)

# The forms and manobras that stack on the attack.
COM = Clause(
    "com",
    "com",
    ManobraList(),
    "a forma ou manobra",
    "com poderoso",
    "Formas e manobras",
    priced=True,
)
# The attack is a spell, which explodes on a fracasso crítico.
MAGIA = circumstance("magia", "magia", "Mágico")
# The attack only needs to touch, so the target counts as Vulnerável.
TOQUE = circumstance("toque", "toque", "Toque")
# The die with which the target tries Aparar, if the attack hits.
APARAR = Clause(
    "aparar", "aparar", MaybeDie(), "o dado de quem apara", "aparar d8", "O alvo apara", extra=True
)

ATTACK = (
    DADO,
    PROTECAO,
    Clause("dano", "dano", DamageKind(), "o dano", "dano d8+d6", "Dado de dano", required=True),
    RESISTENCIA,
    ANUNCIAR,
    *PAYMENT,
    COM,
    PROVOCADOR,
    # With Atirar Múltiplas Flechas, each arrow goes to its own target, and adds no DD.
    Clause(
        "espalhadas",
        "espalhadas",
        Flag("Uma por alvo"),
        "“espalhadas”",
        "espalhadas",
        "Flechas",
    ),
    ATORDOADO,
    *GUARD,
    DISTANCIA,
    MAGIA,
    TOQUE,
    # An opportunity attack, which takes a free action.
    circumstance("oportunidade", "oportunidade", "De oportunidade"),
    TIPO,
    *SHIFTS,
    PE_DANO,
    AD,
    APARAR,
    # The Resistência of an ally who is engaged with the target, and whom a missed shot hits.
    # 0 means that there is no such ally.
    Clause(
        "aliado",
        "aliado",
        Number(0, MAX_TYPED_NUMBER),
        "a Resistência do aliado",
        "aliado 6",
        "Resistência do aliado engajado",
        extra=True,
    ),
    DESVIO,
    # How many attacks the attacker makes by spending an ação total, before any manobra adds more.
    Clause(
        "ataques",
        "ataques",
        Number(1, MAX_ATTACKS_BY_LEVEL),
        "os ataques da ação total",
        "ataques 2",
        "Ataques na ação total",
        extra=True,
    ),
    # Which of the turn's attacks this is, counting from 1. Only the first pays the CE.
    Clause("vez", "golpe", Number(1, 20), "o número do ataque", "golpe 2"),
    # An attack total that was already rolled, as spread arrows share. 0 means that there is none.
    Clause("rolou", "rolou", Number(0, MAX_ANNOUNCED_TOTAL), "o total já rolado", "rolou 14"),
    SKILL,
)
