"""A creature's state in words, for the views and for the history."""

from rollerlib.campaign.state import Campaign
from rollerlib.core.words import dotted, listed, number, plural, signed
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.conditions import Condition
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.traits import ATRIBUTOS
from rollerlib.games.sw.state import PendingResult, sw_of

# The words for each change that an effect can make to a grapple.
GRAPPLE_CHANGES = {
    "agarrar": "agarrado",
    "sair": "fim da luta agarrada",
    "soltar": "o outro se solta",
    "prender": "preso",
}


def fate(state: Campaign, creature: Creature) -> str:
    """The word for a creature that is dead, out of the story or Incapacitado, or else nothing."""
    if derived.is_gone(creature):
        return "Morto" if creature.dead else "Destino cumprido"
    return "Incapacitado" if derived.is_incapacitated(creature, state.house) else ""


def defences(state: Campaign, creature: Creature) -> str:
    """A creature's Proteção and Resistência Física, which an attack must beat."""
    protecao = derived.protecao(creature, state.house)
    resistencia = derived.resistencia(creature, "Corpo", state.house)
    return f"Proteção {number(protecao)} · Resistência {number(resistencia)}"


def describe_weapon(weapon: Weapon) -> str:
    """A weapon's name and damage, as in "Espada d6+1"."""
    bonus = signed(weapon.bonus) if weapon.bonus else ""
    return f"{weapon.name} d{weapon.sides}{bonus}"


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
    names = [fate(state, creature), *(each.name for each in creature.conditions)]
    sw = sw_of(state)
    if partner := sw.partner(creature.id):
        role = "Agarrado por" if sw.is_defender(creature.id) else "Agarra"
        names.append(f"{role} {partner.name}")
    return [name for name in dict.fromkeys(names) if name]


def describe_condition(state: Campaign, condition: Condition) -> str:
    """A condition with whom it is about and how long it lasts."""
    about, whose_turn = sw_of(state).find(condition.about), sw_of(state).find(condition.until)
    if condition.name == "Inconsciente":
        amount = plural(condition.amount, "hora")
    else:
        amount = signed(condition.amount)
    when = "o próximo turno" if condition.turns == 1 else f"o {condition.turns}º turno seguinte"
    details = dotted(
        amount if condition.amount else "",
        about.name if about else "",
        f"até {when} de {whose_turn.name}" if whose_turn else "",
    )
    return f"{condition.name} ({details})" if details else condition.name


def actions_left(who: Creature) -> str:
    """The actions left in a creature's turn. They may be negative, since the GM decides."""
    free = derived.free_actions(who) - who.free_actions
    standard = derived.STANDARD_ACTIONS - who.actions
    return f"{plural(standard, 'ação', 'ações')} e {plural(free, 'livre')}"


def one_line_summary(state: Campaign, creature: Creature) -> str:
    """The creature in one line, for the dock."""
    pe = f"PE {creature.pe}/{creature.pe_max}" if creature.pe_max else ""
    return dotted(creature.name, pe, *wounds(state, creature), *conditions(state, creature))


def difference(state: Campaign, before: Creature, after: Creature) -> str:
    """What changed on a sheet, as in "PE 3 → 2 · Atordoado"."""
    house = state.house
    old, new = ({fate(state, each), *(c.name for c in each.conditions)} for each in (before, after))
    old_die, new_die = (derived.save_die(each, "Vontade", house) for each in (before, after))
    return dotted(
        f"PE {before.pe} → {after.pe}" if before.pe != after.pe else "",
        f"Vontade {old_die} → {new_die}" if before.worn != after.worn else "",
        *(
            f"ferimentos de {name} {before.wounds_of(name)} → {after.wounds_of(name)}"
            for name in ATRIBUTOS
            if before.wounds_of(name) != after.wounds_of(name)
        ),
        f"traumas {before.traumas} → {after.traumas}" if before.traumas != after.traumas else "",
        *sorted(new - old),
        *(f"fim de {name}" for name in sorted(old - new) if name and not derived.is_gone(after)),
        *(f"{w.name} {w.lost}" for w in after.weapons if w.lost and w not in before.weapons),
    )


def describe_effect(state: Campaign, effect: Effect) -> str:
    """What a pending effect will do, as in "Zumbi: Atordoado e 1 ferimento"."""
    parts = (
        "Atordoado" if effect.stuns else "",
        plural(effect.wounds, "ferimento") if effect.wounds else "",
        *(condition.name for condition in effect.conditions),
        "larga a arma" if effect.disarms else "",
        "morre" if effect.kills else "",
        GRAPPLE_CHANGES.get(effect.hold, ""),
    )
    return f"{sw_of(state).creature(effect.target).name}: {listed(filter(None, parts)) or 'nada'}"


def describe_result(state: Campaign, result: PendingResult) -> str:
    """All that a pending result will do."""
    return dotted(*(describe_effect(state, each) for each in result.effects if not each.empty))


def result_title(state: Campaign, result: PendingResult) -> str:
    """Whose a pending result is, as in "Resultado de Ana"."""
    return f"Resultado de {sw_of(state).creature(result.owner).name}"
