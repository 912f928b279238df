"""The numbers that follow from a sheet, each with its working."""

from typing import NamedTuple

from rollerlib.core.house import HouseRules
from rollerlib.core.words import number
from rollerlib.games.sw.rules import switches
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature, Figure
from rollerlib.games.sw.rules.dice import Dado
from rollerlib.games.sw.rules.traits import (
    ATRIBUTOS,
    COMPETENCIAS,
    LIVRAMENTO_OF,
    LIVRAMENTOS,
    Atributo,
)

MAX_PENALTY = 3
STANDARD_ACTIONS = 2

SAVES: dict[str, Figure] = {"Fibra": "Fibra", "Reação": "Reação", "Vontade": "Vontade"}
RESISTENCIAS: dict[Atributo, Figure] = {
    "Corpo": "Resistência Física",
    "Mente": "Resistência Mental",
    "Alma": "Resistência Espiritual",
}
CAPACITIES: dict[Atributo, Figure] = {
    "Corpo": "Máximo de ferimentos de Corpo",
    "Mente": "Máximo de ferimentos de Mente",
    "Alma": "Máximo de ferimentos de Alma",
}


class Worked(NamedTuple):
    """A number as the rules give it, how they give it, and our reading behind that."""

    value: int
    working: str
    ruling: str = ""


def skill_die(creature: Creature, name: str, house: HouseRules) -> Dado:
    """Each graduação is a level above d4."""
    free = {"zero": 0, "um": 1, "metade": 2}[house[switches.GRADUACAO]]
    return Dado(max(0, creature.ranks.get(name, 0) - free))


def work_out(creature: Creature, figure: Figure, house: HouseRules) -> Worked:
    """A figure before any override."""
    if figure in LIVRAMENTOS:
        atributo, skill = LIVRAMENTOS[figure]
        own, trained = Dado.of(creature.sides(atributo)), skill_die(creature, skill, house)
        return Worked(max(own, trained).level, f"Maior entre {atributo} {own} e {skill} {trained}")
    if figure == "Proteção":
        defesa = 2 + creature.ranks.get("Combate", 0) + creature.escudo
        esquiva = _esquiva(creature)
        working = (
            f"Maior entre Defesa {defesa} (2 + Combate + escudo) e Esquiva {esquiva} (2 + Atenção)"
        )
        return Worked(max(defesa, esquiva), working)
    atributo = next(each for each in ATRIBUTOS if figure in {RESISTENCIAS[each], CAPACITIES[each]})
    if figure == RESISTENCIAS[atributo]:
        return _resistencia(creature, atributo, house)
    if creature.role == "lacaio" and house[switches.VILOES] == "um":
        return Worked(1, "Nesta mesa, um lacaio cai com 1 ferimento", "S35")
    sides = creature.sides(atributo)
    return Worked(sides // 2 - 1, f"Metade de {atributo} d{sides}, menos 1", "S28")


def _esquiva(creature: Creature) -> int:
    return 2 + creature.ranks.get("Atenção", 0)


def _resistencia(creature: Creature, atributo: Atributo, house: HouseRules) -> Worked:
    name = LIVRAMENTO_OF[atributo]
    die = save_die(creature, name, house)
    readings = {"maximo": die.sides, "metade": die.sides // 2, "dois": die.sides // 2 + 2}
    base = readings[house[switches.MFIBRA]] + die.modifier
    source, bonus = (
        ("armadura", creature.armadura) if atributo == "Corpo" else ("votos", creature.votos)
    )
    return Worked(base + bonus, f"{number(base)} de {name} {die} + {bonus} de {source}", "S20")


def figure_range(figure: Figure) -> range:
    """The values that an override can take. A Livramento's are levels."""
    return range(13) if figure in SAVES else range(figure in CAPACITIES.values(), 61)


def figure_of(creature: Creature, figure: Figure, house: HouseRules) -> int:
    """A figure as it is played."""
    if figure in creature.overrides:
        return creature.overrides[figure]
    return work_out(creature, figure, house).value


def save_die(creature: Creature, name: str, house: HouseRules) -> Dado:
    """A Livramento's die, before wounds. The Vontade is as worn down as it now is."""
    level = figure_of(creature, SAVES[name], house)
    return Dado(max(min(level, 0), level - creature.worn) if name == "Vontade" else level)


def penalty(creature: Creature, atributo: Atributo) -> int:
    """−1 for each wound, down to −3."""
    return -min(MAX_PENALTY, creature.wounds_of(atributo))


def attribute_of(creature: Creature, name: str) -> Atributo | None:
    """The attribute whose wounds reach a roll."""
    if name in LIVRAMENTOS:
        return LIVRAMENTOS[name][0]
    own = next((each for each in ATRIBUTOS if each == name), None)
    return own or creature.links.get(name) or COMPETENCIAS.get(name)


def die_of(creature: Creature, name: str, house: HouseRules) -> Dado:
    """What an attribute, a Livramento or a competência rolls, wounds included."""
    atributo = attribute_of(creature, name)
    if name in LIVRAMENTOS:
        die = save_die(creature, name, house)
    elif atributo == name:
        die = Dado.of(creature.sides(atributo))
    else:
        die = skill_die(creature, name, house)
    return die.plus(penalty(creature, atributo)) if atributo else die


def best_of(creature: Creature, names: tuple[str, ...], house: HouseRules) -> str:
    """The one with the best die; on a tie, the first."""
    return max(names, key=lambda name: die_of(creature, name, house))


def damage_die(creature: Creature, house: HouseRules) -> Dado:
    """The DD: the larger of Corpo and Poder."""
    return max(Dado.of(creature.corpo), skill_die(creature, "Poder", house))


def protecao(creature: Creature, house: HouseRules) -> int:
    """With the shield that it lost by striking, and the one that an ally lends."""
    value = figure_of(creature, "Proteção", house)
    if creature.has("Sem escudo"):
        value = max(value - creature.escudo, min(value, _esquiva(creature)))
    return value + max((c.amount for c in creature.conditions if c.name == "Protegido"), default=0)


def resistencia(creature: Creature, atributo: Atributo, house: HouseRules) -> int:
    """The Resistência that guards an attribute."""
    return figure_of(creature, RESISTENCIAS[atributo], house)


def capacity(creature: Creature, atributo: Atributo, house: HouseRules) -> int:
    """The wounds that incapacitate."""
    return max(1, figure_of(creature, CAPACITIES[atributo], house))


def incapacitated(creature: Creature, house: HouseRules) -> bool:
    """Whether some track is full."""
    return any(
        wounds >= capacity(creature, name, house) for name, wounds in creature.wounds.items()
    )


def gone(creature: Creature) -> bool:
    """Dead, or at the third trauma."""
    return creature.dead or creature.traumas == MAX_TRAUMAS


def down(creature: Creature, house: HouseRules) -> bool:
    """Out of the fight."""
    return gone(creature) or creature.has("Inconsciente") or incapacitated(creature, house)


def helpless(creature: Creature, house: HouseRules) -> bool:
    """Open to a golpe de misericórdia."""
    return down(creature, house) or creature.has("Indefeso", "Imobilizado")


def passos(creature: Creature) -> int:
    """A passo less for each wound of any kind, down to −3."""
    return max(0, creature.deslocamento - min(MAX_PENALTY, sum(creature.wounds.values())))


def free_actions(creature: Creature) -> int:
    """1 for a Corpo of d4, up to 5 for d12, and none while Atordoado."""
    return 0 if creature.has("Atordoado") else creature.corpo // 2 - 1
