"""The numbers that follow from a creature's sheet, and whether the creature can still fight."""

from typing import NamedTuple

from rollerlib.core.house import HouseRules
from rollerlib.core.words import number
from rollerlib.games.sw.rules import switches
from rollerlib.games.sw.rules.conditions import PREVENT_ACTING
from rollerlib.games.sw.rules.creature import MAX_TRAUMAS, Creature, DerivedFigure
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

SAVES: dict[str, DerivedFigure] = {"Fibra": "Fibra", "Reação": "Reação", "Vontade": "Vontade"}
RESISTENCIAS: dict[Atributo, DerivedFigure] = {
    "Corpo": "Resistência Física",
    "Mente": "Resistência Mental",
    "Alma": "Resistência Espiritual",
}
CAPACITIES: dict[Atributo, DerivedFigure] = {
    "Corpo": "Máximo de ferimentos de Corpo",
    "Mente": "Máximo de ferimentos de Mente",
    "Alma": "Máximo de ferimentos de Alma",
}


class Derivation(NamedTuple):
    """A figure as the rules give it, with its working in words and the ruling behind that."""

    value: int
    working: str
    ruling: str = ""


def skill_die(creature: Creature, name: str, house: HouseRules) -> Dado:
    """A competência's die, before wounds. By default, each graduação is a level above d4."""
    ranks_of_a_d4 = {"zero": 0, "um": 1, "metade": 2}[house[switches.GRADUACAO]]
    return Dado(max(0, creature.ranks.get(name, 0) - ranks_of_a_d4))


def derive(creature: Creature, figure: DerivedFigure, house: HouseRules) -> Derivation:
    """Work a figure out by the rules, ignoring any value that was set by hand."""
    if figure in LIVRAMENTOS:
        atributo, skill = LIVRAMENTOS[figure]
        own, trained = Dado.of(creature.sides(atributo)), skill_die(creature, skill, house)
        return Derivation(
            max(own, trained).level, f"Maior entre {atributo} {own} e {skill} {trained}"
        )
    if figure == "Proteção":
        defesa = 2 + creature.ranks.get("Combate", 0) + creature.escudo
        esquiva = _esquiva(creature)
        working = (
            f"Maior entre Defesa {defesa} (2 + Combate + escudo) e Esquiva {esquiva} (2 + Atenção)"
        )
        return Derivation(max(defesa, esquiva), working)
    atributo = next(each for each in ATRIBUTOS if figure in {RESISTENCIAS[each], CAPACITIES[each]})
    if figure == RESISTENCIAS[atributo]:
        return _resistencia(creature, atributo, house)
    if creature.role == "lacaio" and house[switches.VILOES] == "um":
        return Derivation(1, "Nesta mesa, um lacaio cai com 1 ferimento", "S35")
    sides = creature.sides(atributo)
    return Derivation(sides // 2 - 1, f"Metade de {atributo} d{sides}, menos 1", "S28")


def _esquiva(creature: Creature) -> int:
    return 2 + creature.ranks.get("Atenção", 0)


def _resistencia(creature: Creature, atributo: Atributo, house: HouseRules) -> Derivation:
    name = LIVRAMENTO_OF[atributo]
    die = save_die(creature, name, house)
    readings = {"maximo": die.sides, "metade": die.sides // 2, "dois": die.sides // 2 + 2}
    base = readings[house[switches.MFIBRA]] + die.modifier
    if atributo == "Corpo":
        source, bonus = "armadura", creature.armadura
    else:
        source, bonus = "votos", creature.votos
    return Derivation(base + bonus, f"{number(base)} de {name} {die} + {bonus} de {source}", "S20")


def figure_range(figure: DerivedFigure) -> range:
    """The values to which a figure can be set by hand. A Livramento's values are levels."""
    if figure in SAVES:
        return range(13)
    if figure in CAPACITIES.values():
        return range(1, 61)
    return range(61)


def figure_of(creature: Creature, figure: DerivedFigure, house: HouseRules) -> int:
    """A figure's value in play: the one set by hand, or else the one that the rules give."""
    if figure in creature.overrides:
        return creature.overrides[figure]
    known, key = creature.known_figures, (figure, house.changed)
    if key not in known:
        known[key] = derive(creature, figure, house).value
    return known[key]


def save_die(creature: Creature, name: str, house: HouseRules) -> Dado:
    """A Livramento's die, before wounds. The Vontade is as worn down as it now is."""
    level = figure_of(creature, SAVES[name], house)
    if name == "Vontade":
        # Wear never takes the die under d4.
        level = max(min(level, 0), level - creature.worn)
    return Dado(level)


def penalty(creature: Creature, atributo: Atributo) -> int:
    """The penalty from an attribute's wounds: −1 for each, down to −3."""
    return -min(MAX_PENALTY, creature.wounds_of(atributo))


def attribute_of(creature: Creature, name: str) -> Atributo | None:
    """The attribute whose wounds penalise the rolls of a trait, if there is one."""
    if name in LIVRAMENTOS:
        return LIVRAMENTOS[name][0]
    own = next((each for each in ATRIBUTOS if each == name), None)
    return own or creature.links.get(name) or COMPETENCIAS.get(name)


def die_of(creature: Creature, name: str, house: HouseRules) -> Dado:
    """The die of an attribute, a Livramento or a competência, with the penalty from wounds."""
    atributo = attribute_of(creature, name)
    if name in LIVRAMENTOS:
        die = save_die(creature, name, house)
    elif atributo == name:
        die = Dado.of(creature.sides(atributo))
    else:
        die = skill_die(creature, name, house)
    return die.plus(penalty(creature, atributo)) if atributo else die


def best_of(creature: Creature, names: tuple[str, ...], house: HouseRules) -> str:
    """The name of the trait in which a creature has its best die. On a tie, the first wins."""
    return max(names, key=lambda name: die_of(creature, name, house))


def damage_die(creature: Creature, house: HouseRules) -> Dado:
    """A creature's DD, which is the larger die of Corpo and Poder."""
    return max(Dado.of(creature.corpo), skill_die(creature, "Poder", house))


def protecao(creature: Creature, house: HouseRules) -> int:
    """A creature's Proteção, less a shield that it attacked with, plus one that an ally lends."""
    value = figure_of(creature, "Proteção", house)
    if creature.has("Sem escudo"):
        value = max(value - creature.escudo, min(value, _esquiva(creature)))
    lent = (each.amount for each in creature.conditions if each.name == "Protegido")
    return value + max(lent, default=0)


def resistencia(creature: Creature, atributo: Atributo, house: HouseRules) -> int:
    """The Resistência that guards an attribute."""
    return figure_of(creature, RESISTENCIAS[atributo], house)


def capacity(creature: Creature, atributo: Atributo, house: HouseRules) -> int:
    """How many wounds of an attribute leave a creature Incapacitado."""
    return max(1, figure_of(creature, CAPACITIES[atributo], house))


def is_incapacitated(creature: Creature, house: HouseRules) -> bool:
    """Whether the wounds of some attribute have reached its capacity."""
    return any(
        wounds >= capacity(creature, name, house) for name, wounds in creature.wounds.items()
    )


def is_gone(creature: Creature) -> bool:
    """Whether a creature is out of the story: dead, or at its third trauma."""
    return creature.dead or creature.traumas == MAX_TRAUMAS


def is_down(creature: Creature, house: HouseRules) -> bool:
    """Whether a creature is out of the fight: gone, Inconsciente or Incapacitado."""
    return is_gone(creature) or creature.has("Inconsciente") or is_incapacitated(creature, house)


def can_act(creature: Creature, house: HouseRules) -> bool:
    """Whether a creature is in the fight, and no condition keeps it from acting."""
    return not is_down(creature, house) and not creature.has(*PREVENT_ACTING)


def is_helpless(creature: Creature, house: HouseRules) -> bool:
    """Whether a creature is open to a Golpe de Misericórdia."""
    return is_down(creature, house) or creature.has("Indefeso", "Imobilizado")


def passos(creature: Creature) -> int:
    """How far a creature moves. Each wound takes off a passo, up to three, and Lento halves it."""
    wounded = max(0, creature.deslocamento - min(MAX_PENALTY, sum(creature.wounds.values())))
    return wounded // 2 if creature.has("Lento") else wounded


def free_actions(creature: Creature) -> int:
    """A turn's free actions: 1 for a Corpo of d4, up to 5 for d12, and none while Atordoado."""
    return 0 if creature.has("Atordoado") else creature.corpo // 2 - 1
