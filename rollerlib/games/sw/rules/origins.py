"""Where the numbers that a sheet puts into a roll come from, as lines of its explanation."""

from rollerlib.core.house import HouseRules
from rollerlib.core.table import Step
from rollerlib.core.words import number, plural
from rollerlib.games.sw.rules import derived, traits
from rollerlib.games.sw.rules.creature import Creature, Figure
from rollerlib.games.sw.rules.traits import Atributo

_RESISTENCIAS = {"Corpo": "fisica", "Mente": "mental", "Alma": "espiritual"}
_LIVRAMENTOS = {"Fibra": "fibra", "Reação": "reacao", "Vontade": "vontade"}


def die(creature: Creature, name: str, house: HouseRules) -> tuple[Step, ...]:
    """The die of a competência or a Livramento, and the wounds that weigh on it."""
    steps = []
    if name in _LIVRAMENTOS:
        worn = f"; desgaste de {plural(creature.worn, 'nível', 'níveis')}"
        working = _working(creature, derived.SAVES[name], house)
        working += worn * (name == "Vontade" and creature.worn > 0)
        text = f"{name} de {creature.name}: {derived.save_die(creature, name, house)}. {working}."
        steps.append(Step(f"sw.livramento.{_LIVRAMENTOS[name]}", text))
    elif name not in traits.ATRIBUTOS:
        ranks = plural(creature.ranks.get(name, 0), "graduação", "graduações")
        text = (
            f"{name} de {creature.name}: {derived.skill_die(creature, name, house)}, com {ranks}."
        )
        steps.append(Step("sw.atributos", text, ruling="S5"))
    atributo = derived.attribute_of(creature, name)
    return (*steps, *wounds(creature, atributo)) if atributo else tuple(steps)


def wounds(creature: Creature, atributo: Atributo, where: str = "na jogada") -> tuple[Step, ...]:
    """One track's penalty, if it has any."""
    count = creature.wounds_of(atributo)
    text = (
        f"{creature.name} tem {plural(count, 'ferimento')} de {atributo}: "
        f"{number(derived.penalty(creature, atributo))} {where}."
    )
    return (Step("sw.ferimento.penalidade", text, ruling="S30"),) * bool(count)


def protecao(creature: Creature, house: HouseRules) -> Step:
    """The Proteção, with a shield that is lost or lent."""
    usual, now = derived.figure_of(creature, "Proteção", house), derived.protecao(creature, house)
    change = f" Com o escudo {'de um aliado' if now > usual else 'fora da guarda'}, {number(now)}."
    text = f"Proteção de {creature.name}: {number(usual)}. {_working(creature, 'Proteção', house)}."
    return Step("sw.protecao", text + change * (now != usual))


def resistencia(creature: Creature, atributo: Atributo, house: HouseRules) -> Step:
    """The Resistência that guards an attribute."""
    figure = derived.RESISTENCIAS[atributo]
    value = number(derived.resistencia(creature, atributo, house))
    return Step(
        f"sw.resistencia.{_RESISTENCIAS[atributo]}",
        f"{figure} de {creature.name}: {value} ({_working(creature, figure, house)}).",
        ruling=("S20" if figure not in creature.overrides else ""),
    )


def _working(creature: Creature, figure: Figure, house: HouseRules) -> str:
    if figure in creature.overrides:
        return "Valor posto à mão"
    return derived.work_out(creature, figure, house).working
