"""Every form and manobra by its word, and where the Tabela Rápida gives other numbers."""

from dataclasses import replace

from rollerlib.core.house import HouseRules
from rollerlib.games.sw.rules import switches
from rollerlib.games.sw.rules.consequences.on_target import Pushes
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.manobras.with_damage import WITH_DAMAGE
from rollerlib.games.sw.rules.manobras.without_damage import WITHOUT_DAMAGE

# The manobras that make no attack against the Proteção.
WITHOUT_ATTACK = (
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

BY_WORD = {manobra.word: manobra for manobra in (*WITH_DAMAGE, *WITHOUT_DAMAGE, *WITHOUT_ATTACK)}
STACKABLE = {manobra.word: manobra for manobra in WITH_DAMAGE}

# Where the source's Tabela Rápida contradicts its prose.
_TABELA_RAPIDA = {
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
        replace(BY_WORD["encontrao"], da=-2, on_hit=lambda hit: (Pushes(2 + hit.ampliacoes),)),
    )
}


def follows_tabela_rapida(house: HouseRules) -> bool:
    """Whether the Tabela Rápida wins over the prose."""
    return house[switches.TABELA] == "tabela"


def as_played(word: str, house: HouseRules) -> Manobra:
    """A manobra with the numbers that the campaign's switches give it."""
    if follows_tabela_rapida(house) and word in _TABELA_RAPIDA:
        return _TABELA_RAPIDA[word]
    return BY_WORD[word]
