"""A creature's state in words, for the views and for the history."""

from typing import NamedTuple

from rollerlib.campaign.state import Campaign
from rollerlib.core.words import dotted, listed, number, plural, signed
from rollerlib.games.sw.language.ability_rolls import ability_roll_label
from rollerlib.games.sw.pending import PendingResult
from rollerlib.games.sw.rules import changes, derived
from rollerlib.games.sw.rules.changes import Change
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import Ability, Creature, Weapon
from rollerlib.games.sw.rules.effect import Effect, GrappleChange
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo
from rollerlib.games.sw.state import sw_of

# What stands for the name of a creature that has no sheet on this phone.
SOMEBODY = "alguém sem ficha aqui"


def name_of(state: Campaign, creature_id: int) -> str:
    """A creature's name, or words for one that has no sheet here."""
    creature = sw_of(state).find(creature_id)
    return creature.name if creature else SOMEBODY


def grapple_change(change: GrappleChange, source: str) -> str:
    """What an effect's change to a grapple means for its target. `source` names the other."""
    return {
        "": "",
        "agarrar": f"agarrado por {source}",
        "sair": f"deixa {source} escapar",
        "soltar": f"deixa {source} se soltar",
        "prender": f"preso por {source}",
    }[change]


def fate(state: Campaign, creature: Creature) -> str:
    """The word for a creature that is dead, out of the story or Incapacitado, or else nothing."""
    return changes.fate(creature, state.house)


class InForce(NamedTuple):
    """A defence's usual value, and what it is now."""

    usual: int
    now: int

    def __str__(self) -> str:
        """The value now, after the usual one if that is another, as in "7 → 5"."""
        if self.now == self.usual:
            return number(self.now)
        return f"{number(self.usual)} → {number(self.now)}"


def protecao(state: Campaign, creature: Creature) -> InForce:
    """The Proteção that an attack from up close must now beat."""
    sw = sw_of(state)
    now = sw.guard_of(creature, state.house).protecao(sw.protecao_of(creature, state.house))
    return InForce(derived.figure_of(creature, "Proteção", state.house), now)


def resistencia(state: Campaign, creature: Creature, atributo: Atributo) -> InForce:
    """The Resistência that damage from up close must now beat."""
    usual = derived.resistencia(creature, atributo, state.house)
    return InForce(usual, sw_of(state).guard_of(creature, state.house).resistencia(usual))


def defences(state: Campaign, creature: Creature) -> str:
    """A creature's Proteção and Resistência Física, as they now stand."""
    return dotted(
        f"Proteção {protecao(state, creature)}",
        f"Resistência {resistencia(state, creature, 'Corpo')}",
    )


def describe_weapon(weapon: Weapon) -> str:
    """A weapon's name and damage, as in "Espada d6+1"."""
    bonus = signed(weapon.bonus) if weapon.bonus else ""
    return f"{weapon.name} d{weapon.sides}{bonus}"


def weapon_in_full(weapon: Weapon) -> str:
    """A weapon's name and damage, and all else that its sheet says of it."""
    return dotted(
        describe_weapon(weapon),
        weapon.style,
        f"CE {weapon.ce}" if weapon.ce else "",
        "" if weapon.lethal else "não letal",
        "" if weapon.proficient else "sem proficiência",
        weapon.lost,
    )


def describe_ability(ability: Ability) -> str:
    """An ability's CE, its roll and its effect."""
    roll = ability_roll_label(ability.roll) if ability.roll else ""
    return dotted(f"CE {ability.ce}", roll, ability.effect)


def wounds(state: Campaign, creature: Creature) -> list[str]:
    """The wounds of each attribute that has any, over its capacity, as in "Corpo 2/3"."""
    return [
        f"{name} {creature.wounds_of(name)}/{derived.capacity(creature, name, state.house)}"
        for name in ATRIBUTOS
        if creature.wounds_of(name)
    ]


def conditions(state: Campaign, creature: Creature) -> list[str]:
    """The names of a creature's fate, its conditions and its grapple."""
    if derived.is_gone(creature):
        return [fate(state, creature)]
    in_force = sw_of(state).conditions_of(creature, state.house)
    names = [fate(state, creature), *(each.name for each in in_force)]
    return [name for name in dict.fromkeys((*names, grapple(state, creature))) if name]


def grapple(state: Campaign, creature: Creature) -> str:
    """A creature's part in its grapple, as in "Agarra Zumbi", or else nothing."""
    hold = sw_of(state).grapple_of(creature.id)
    if hold is None:
        return ""
    if hold.defender == creature.id:
        return f"Agarrado por {name_of(state, hold.attacker)}"
    return f"Agarra {name_of(state, hold.defender)}"


def condition_details(state: Campaign, bearer: Creature, condition: Condition) -> str:
    """Whom a condition is about, and how long it lasts."""
    about, whose_turn = sw_of(state).find(condition.about), sw_of(state).find(condition.until)
    if condition.name == "Inconsciente":
        amount = plural(condition.amount, "hora")
    else:
        amount = signed(condition.amount)
    turn = "próximo turno" if condition.turns == 1 else f"{condition.turns}º turno seguinte"
    if condition.until == bearer.id:
        ending = f"até o seu {turn}"
    elif whose_turn:
        ending = f"até o {turn} de {whose_turn.name}"
    else:
        ending = f"até o {turn} de quem causou" if condition.elsewhere else ""
    return dotted(amount if condition.amount else "", about.name if about else "", ending)


def actions_left(who: Creature) -> str:
    """The actions left in a creature's turn. They may be negative, since the GM decides."""
    free = derived.free_actions(who) - who.free_actions
    standard = derived.STANDARD_ACTIONS - who.actions
    return f"{plural(standard, 'ação', 'ações')} e {plural(free, 'livre')}"


def one_line_summary(state: Campaign, creature: Creature) -> str:
    """The creature in one line, for the dock."""
    pe = f"PE {creature.pe}/{creature.pe_max}" if creature.pe_max else ""
    return dotted(creature.name, pe, *wounds(state, creature), *conditions(state, creature))


def difference(found: list[Change]) -> str:
    """What changed on a sheet, as in "PE 3 → 2 · Atordoado"."""
    return dotted(*map(_change_words, found))


def _change_words(change: Change) -> str:
    numbers = f"{change.before} → {change.after}"
    return {
        "pe": f"PE {numbers}",
        "vontade": f"Vontade {change.name}",
        "wounds": f"ferimentos de {change.name} {numbers}",
        "traumas": f"traumas {numbers}",
        "ended": f"fim de {change.name}",
    }.get(change.kind, change.name)


def effect_words(effect: Effect, source: str) -> str:
    """What an effect does to its target, as in "Atordoado e 1 ferimento"."""
    wounds = plural(effect.wounds, "ferimento")
    if effect.track != "Corpo":
        wounds += f" de {effect.track}"
    parts = (
        "Atordoado" if effect.stuns else "",
        wounds if effect.wounds else "",
        *(condition.name for condition in effect.conditions),
        "larga a arma" if effect.disarms else "",
        f"perde uma arma para {source}" if effect.takes_weapon else "",
        "morre" if effect.kills else "",
        f"recua {plural(effect.pushes, 'passo')}" if effect.pushes else "",
        grapple_change(effect.hold, source),
    )
    return listed(filter(None, parts))


def describe_effect(state: Campaign, effect: Effect) -> str:
    """What a pending effect will do, as in "Zumbi: Atordoado e 1 ferimento"."""
    words = effect_words(effect, name_of(state, effect.source))
    return f"{sw_of(state).creature(effect.target).name}: {words or 'nada'}"


def describe_result(state: Campaign, result: PendingResult) -> str:
    """All that a pending result will do."""
    return dotted(*(describe_effect(state, each) for each in result.effects if not each.empty))


def result_title(state: Campaign, result: PendingResult) -> str:
    """Whose a pending result is, as in "Resultado de Ana"."""
    return f"Resultado de {sw_of(state).creature(result.owner).name}"
