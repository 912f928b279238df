"""Where the numbers that a sheet puts into a roll come from, as lines of its explanation."""

from rollerlib.core.house import HouseRules
from rollerlib.core.table import Step
from rollerlib.core.words import number, plural
from rollerlib.games.sw.rules import derived, traits
from rollerlib.games.sw.rules.creature import Creature, DerivedFigure
from rollerlib.games.sw.rules.traits import Atributo

# The last word of the rule id of each Resistência and each Livramento.
_RESISTENCIA_RULES = {"Corpo": "fisica", "Mente": "mental", "Alma": "espiritual"}
_LIVRAMENTO_RULES = {"Fibra": "fibra", "Reação": "reacao", "Vontade": "vontade"}


def die(creature: Creature, name: str, house: HouseRules) -> tuple[Step, ...]:
    """The lines that explain a trait's die, and the penalty that wounds put on it."""
    steps = []
    if name in _LIVRAMENTO_RULES:
        working = _working(creature, derived.SAVES[name], house)
        if name == "Vontade" and creature.worn:
            working += f"; desgaste de {plural(creature.worn, 'nível', 'níveis')}"
        text = f"{name} de {creature.name}: {derived.save_die(creature, name, house)}. {working}."
        steps.append(Step(f"sw.livramento.{_LIVRAMENTO_RULES[name]}", text))
    elif name not in traits.ATRIBUTOS:
        ranks = plural(creature.ranks.get(name, 0), "graduação", "graduações")
        text = (
            f"{name} de {creature.name}: {derived.skill_die(creature, name, house)}, com {ranks}."
        )
        steps.append(Step("sw.atributos", text, ruling="S5"))
    if atributo := derived.attribute_of(creature, name):
        steps += wounds(creature, atributo)
    return tuple(steps)


def wounds(creature: Creature, atributo: Atributo, where: str = "na jogada") -> tuple[Step, ...]:
    """The line that explains the penalty from an attribute's wounds, if it has any."""
    count = creature.wounds_of(atributo)
    if not count:
        return ()
    text = (
        f"{creature.name} tem {plural(count, 'ferimento')} de {atributo}: "
        f"{number(derived.penalty(creature, atributo))} {where}."
    )
    return (Step("sw.ferimento.penalidade", text, ruling="S30"),)


def protecao(creature: Creature, house: HouseRules) -> Step:
    """The line that explains a creature's Proteção, with any shield that is lowered or lent."""
    usual, now = derived.figure_of(creature, "Proteção", house), derived.protecao(creature, house)
    text = f"Proteção de {creature.name}: {number(usual)}. {_working(creature, 'Proteção', house)}."
    if now != usual:
        shield = "de um aliado" if now > usual else "fora da guarda"
        text += f" Com o escudo {shield}, {number(now)}."
    return Step("sw.protecao", text)


def resistencia(creature: Creature, atributo: Atributo, house: HouseRules) -> Step:
    """The line that explains the Resistência which guards an attribute."""
    figure = derived.RESISTENCIAS[atributo]
    value = number(derived.resistencia(creature, atributo, house))
    return Step(
        f"sw.resistencia.{_RESISTENCIA_RULES[atributo]}",
        f"{figure} de {creature.name}: {value} ({_working(creature, figure, house)}).",
        ruling="S20" if figure not in creature.overrides else "",
    )


def _working(creature: Creature, figure: DerivedFigure, house: HouseRules) -> str:
    if figure in creature.overrides:
        return "Valor posto à mão"
    return derived.derive(creature, figure, house).working
