"""The forms and manobras as cards, for the rules' text and the Tabela Rápida."""

import re

from rollerlib.campaign.page_parts import Card
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.words import fold, listed, signed
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules.conditions import COVER
from rollerlib.games.sw.rules.manobras.catalog import BY_WORD, STACKABLE, as_played
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.numbers_line import numbers_line

FILTERS = {
    "": "Todas",
    "dano": "Dano",
    "controle": "Controle",
    "defesa": "Defesa",
    "sem-ce": "Sem CE",
}

# These manobras stack on an attack, but a player starts them with a roll of their own.
_STANCES = {"defesa-parcial": "sw: defesa parcial", "defesa-total": "sw: defesa total"}
_STARTED_ALONE = {**_STANCES, "mirar": "sw: mirar"}

_COVERS = {"cobertura-parcial": "parcial", "cobertura-total": "total"}


def word_of(name: str) -> str:
    """A name without its case, accents and spacing."""
    return "-".join(re.split(r"[\s−‐-―-]+", fold(name).strip(' "“”')))


def book_cards(house: HouseRules = DEFAULTS) -> tuple[Card, ...]:
    """Every form and manobra, and the two covers that the Tabela Rápida lists with them."""
    return tuple(book_card(word, house) for word in (*BY_WORD, *_COVERS))


def book_card(word: str, house: HouseRules) -> Card:
    """One of the book's cards, as a table with these switches plays it."""
    if word in _COVERS:
        return _cover(_COVERS[word])
    return card_of(as_played(word, house))


def card_of(manobra: Manobra) -> Card:
    """The card of one of the book's manobras, or of a house manobra."""
    effect = manobra.summary
    if manobra.resisted:
        effect += f" O alvo resiste com {listed(manobra.resisted, 'ou')}."
    return Card(
        rule=manobra.id,
        word=word_of(manobra.name) if manobra.is_house else manobra.word,
        name=manobra.name,
        effect=effect,
        line=numbers_line(manobra),
        use=_use(manobra),
        ruling=manobra.ruling,
        tags=_tags(manobra),
        is_house=manobra.is_house,
    )


def _use(manobra: Manobra) -> str:
    """The roll that uses a manobra. A house manobra brings its numbers along."""
    if manobra.is_house:
        return Ataque().writing(com=((manobra, 0),)).text()
    if manobra.word in _STARTED_ALONE:
        return _STARTED_ALONE[manobra.word]
    if manobra.word in STACKABLE:
        return f"sw: ataque com {manobra.word}"
    return f"sw: {manobra.word}"


def _tags(manobra: Manobra) -> tuple[str, ...]:
    word = manobra.word
    holds = {
        "dano": manobra.is_house or (word in STACKABLE and word not in _STANCES),
        "controle": manobra.size or word in {"distrair", "fintar", "provocar"},
        "defesa": word in {*_STANCES, "aparar", "proteger-aliado"},
        "sem-ce": not manobra.ce and not manobra.ce_each,
    }
    return tuple(tag for tag in holds if holds[tag])


def _cover(kind: str) -> Card:
    return Card(
        rule=f"sw.condicao.cobertura-{kind}",
        word=f"cobertura-{kind}",
        name=f"Cobertura {kind.title()}",
        effect="",
        line=f"Proteção {signed(COVER[kind])}",
        use=Ataque().writing(cobertura=kind).text(),
        tags=("defesa", "sem-ce"),
    )
