"""Every form and manobra by its word, and the other numbers and words that switches give it."""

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
    ),
    Manobra(
        "sw.manobra.area",
        "Ataque em Área",
        "Quem está na área passa num Livramento ou sofre o efeito.",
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
        replace(
            BY_WORD["encontrao"],
            summary="Afasta o alvo 2 passos, mais 1 por ampliação.",
            da=-2,
            on_hit=lambda hit: (Pushes(2 + hit.ampliacoes),),
        ),
        # These two lose an exception, which their rolls apply. Only their words are here.
        replace(BY_WORD["empurrar"], note="DA −1 nível com escudo"),
        replace(
            BY_WORD["fintar"],
            summary=BY_WORD["fintar"].summary.replace("não há redução", "a redução também vale"),
        ),
    )
}

# A two-handed weapon raises the AD, so it raises whichever die a table takes that to be.
_DUAS_MAOS = {
    "ampliacao": BY_WORD["duas-maos"],
    "arma": replace(BY_WORD["duas-maos"], summary="Sobe o dado de dano e o da arma.", ad=0, arma=1),
    "da": replace(BY_WORD["duas-maos"], summary="Sobe o dado de dano e o de ataque.", ad=0, da=1),
}


def follows_tabela_rapida(house: HouseRules) -> bool:
    """Whether the Tabela Rápida wins over the prose."""
    return house[switches.TABELA] == "tabela"


def as_played(word: str, house: HouseRules) -> Manobra:
    """A manobra with the numbers and words that the campaign's switches give it."""
    if word == "duas-maos":
        return _DUAS_MAOS[house[switches.AD]]
    if word in _TABELA_RAPIDA and follows_tabela_rapida(house):
        return _TABELA_RAPIDA[word]
    return BY_WORD[word]
