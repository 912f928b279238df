"""The forms and manobras as cards, for the rules' text and the Tabela Rápida."""

import re

from rollerlib.campaign.page_parts import Badge, Card
from rollerlib.core.house import DEFAULTS, HouseRules
from rollerlib.core.words import capitalized, fold, listed, signed
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules.conditions import COVER
from rollerlib.games.sw.rules.manobras.catalog import BY_WORD, STACKABLE, as_played
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.numbers_line import DieShift, cost_of, remarks_on, shifts_of
from rollerlib.games.sw.rules.narration import levels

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
    effect, details = manobra.summary, list[str]()
    if not manobra.is_house:
        # The book's summaries put the effect first. An author's words stay together.
        effect, *details = re.split(r"(?<=\.) ", manobra.summary)
    remarks = remarks_on(manobra)
    if manobra.resisted:
        remarks.insert(0, f"o alvo resiste com {listed(manobra.resisted, 'ou')}")
    return Card(
        rule=manobra.id,
        word=word_of(manobra.name) if manobra.is_house else manobra.word,
        name=manobra.name,
        effect=effect,
        badges=_badges(manobra),
        use=_use(manobra),
        remarks=" ".join([*details, *(f"{capitalized(remark)}." for remark in remarks)]),
        ruling=manobra.ruling,
        tags=_tags(manobra),
        is_house=manobra.is_house,
        game="sw",
    )


def _badges(manobra: Manobra) -> tuple[Badge, ...]:
    cost = cost_of(manobra)
    badges = [Badge("cost", cost.base, cost.growth or "custo de espírito")]
    badges += map(_shift_badge, shifts_of(manobra))
    if manobra.attacks > 1:
        badges.append(Badge("action", f"{manobra.attacks} ataques", "no turno"))
    if manobra.whole_turn:
        badges.append(Badge("action", "Ação total", "o turno inteiro"))
    return tuple(badges)


def _shift_badge(shift: DieShift) -> Badge:
    count, unit = levels(shift.levels).split()
    return Badge("dice", f"{capitalized(shift.die)} {count}", f"{unit} {shift.each}".strip())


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
        effect="Quem está coberto fica mais difícil de acertar.",
        badges=(Badge("defence", f"Proteção {signed(COVER[kind])}", "de quem está coberto"),),
        use=Ataque().writing(cobertura=kind).text(),
        tags=("defesa", "sem-ce"),
        game="sw",
    )
