"""The words of an attack, which its halves and the other manoeuvres borrow."""

from rollerlib.core.kinds import Flag, Number, OneOf
from rollerlib.core.sentence import Clause
from rollerlib.games.sw.language.checks import ESTOURO, PE_CE, PE_VONTADE, REDUCAO
from rollerlib.games.sw.language.kinds import (
    COUNT,
    MAX_NUMBER,
    TARGET,
    DamageKind,
    MaybeDie,
    OneDie,
)
from rollerlib.games.sw.language.manobra_list import ManobraList
from rollerlib.games.sw.rules.manobras.manobra import MAX_ATTACKS
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES


def condition(field: str, word: str) -> Clause:
    """A flag for something that the target is."""
    return Clause(field, word, Flag(word.title()), f"“{word}”", word, "O alvo está", extra=True)


def circumstance(field: str, word: str, caption: str) -> Clause:
    """A flag for the kind of attack."""
    return Clause(field, word, Flag(caption), f"“{word}”", word, "Tipo", extra=True)


_SKILLS = ("Combate", "Precisão", "Montaria", "Conjuração", "Atletismo")

SKILL = Clause("nome", "", OneOf(_SKILLS), "a competência", "Combate")
DADO = Clause(
    "dado", "", OneDie("Modificador"), "o dado de ataque", "d8", "Dado de ataque", required=True
)
PROTECAO = Clause(
    "protecao", "proteção", TARGET, "a Proteção", "proteção 5", "Proteção", required=True
)
EXPOSTO = condition("exposto", "exposto")
DISTANCIA = circumstance("distancia", "distância", "À distância")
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
TAMANHO = Clause(
    "tamanho",
    "tamanho",
    Number(-20, 20, show_sign=True),
    "a diferença de tamanho",
    "tamanho +1",
    "Diferença de tamanho",
)
SHIFTS = (
    ESTOURO,
    REDUCAO,
    PE_VONTADE,
    TAMANHO,
)
RESISTENCIA = Clause(
    "resistencia",
    "resistência",
    TARGET,
    "a Resistência",
    "resistência 8",
    "Resistência",
    required=True,
)
ATORDOADO = condition("atordoado", "atordoado")
TARGET_CONDITIONS = (ATORDOADO, VULNERAVEL, EXPOSTO, CAIDO)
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
AD = Clause("ad", "ad", OneDie(), "o dado de ampliação", "ad d8", "AD", extra=True)
TIPO = Clause(
    "tipo",
    "tipo",
    OneOf(tuple(DAMAGE_TYPES)),
    "o tipo do dano",
    "tipo mental",
    "Tipo do dano",
    extra=True,
)

ATTACK = (
    DADO,
    PROTECAO,
    Clause("dano", "dano", DamageKind(), "o dano", "dano d8+d6", "Dado de dano", required=True),
    RESISTENCIA,
    *PAYMENT,
    Clause(
        "com",
        "com",
        ManobraList(),
        "a forma ou manobra",
        "com poderoso",
        "Formas e manobras",
        priced=True,
    ),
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
    circumstance("magia", "magia", "Mágico"),
    circumstance("toque", "toque", "Toque"),
    circumstance("oportunidade", "oportunidade", "De oportunidade"),
    TIPO,
    *SHIFTS,
    PE_DANO,
    AD,
    Clause(
        "aparar",
        "aparar",
        MaybeDie(),
        "o dado de quem apara",
        "aparar d8",
        "O alvo apara",
        extra=True,
    ),
    Clause(
        "aliado",
        "aliado",
        Number(0, MAX_NUMBER),
        "a Resistência do aliado",
        "aliado 6",
        "Resistência do aliado engajado",
        extra=True,
    ),
    Clause(
        "desvio",
        "desvio",
        Number(0, 6),
        "a chance de desvio, em 6",
        "desvio 3",
        "Desvio no d6",
        extra=True,
    ),
    Clause(
        "ataques",
        "ataques",
        Number(1, MAX_ATTACKS),
        "os ataques da ação total",
        "ataques 2",
        "Ataques na ação total",
        extra=True,
    ),
    Clause("vez", "golpe", Number(1, 20), "o número do golpe", "golpe 2"),
    Clause("rolou", "rolou", Number(0, 10 * MAX_NUMBER), "o total já rolado", "rolou 14"),
    SKILL,
)
