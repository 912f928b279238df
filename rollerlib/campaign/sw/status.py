"""A creature's state in words, and the record of a change to it."""

from dataclasses import replace

from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.core.table import Step
from rollerlib.core.words import dotted, number, plural, signed
from rollerlib.sw import derived
from rollerlib.sw.creature import Condition, Creature, Weapon
from rollerlib.sw.traits import ATRIBUTOS


def fate(state: Campaign, creature: Creature) -> str:
    """The worst that has befallen it."""
    if derived.gone(creature):
        return "Morto" if creature.dead else "Destino cumprido"
    return "Incapacitado" * derived.incapacitated(creature, state.house)


def defences(state: Campaign, creature: Creature) -> str:
    """The two numbers that an attack must beat."""
    protecao = derived.protecao(creature, state.house)
    resistencia = derived.resistencia(creature, "Corpo", state.house)
    return f"Proteção {number(protecao)} · Resistência {number(resistencia)}"


def weapon(held: Weapon) -> str:
    """As in "Espada d6+1"."""
    return f"{held.name} d{held.sides}{signed(held.bonus) * bool(held.bonus)}"


def wounds(state: Campaign, creature: Creature) -> list[str]:
    """Each track that has wounds, as in "Corpo 2/3"."""
    return [
        f"{name} {creature.hurt(name)}/{derived.capacity(creature, name, state.house)}"
        for name in ATRIBUTOS
        if creature.hurt(name)
    ]


def states(state: Campaign, creature: Creature) -> list[str]:
    """All that it is under, by name."""
    if derived.gone(creature):
        return [fate(state, creature)]
    hold, partner = state.sw.grapple_of(creature.id), state.sw.partner(creature.id)
    held = (
        hold
        and partner
        and f"{'Agarra' if hold.attacker == creature.id else 'Agarrado por'} {partner.name}"
    )
    names = [fate(state, creature), *(each.name for each in creature.conditions), held or ""]
    return [name for name in dict.fromkeys(names) if name]


def describe(state: Campaign, condition: Condition) -> str:
    """A condition with whom it is about and how long it lasts."""
    about, clock = state.sw.find(condition.about), state.sw.find(condition.until)
    amount = (
        plural(condition.amount, "hora")
        if condition.name == "Inconsciente"
        else signed(condition.amount)
    )
    when = "o próximo turno" if condition.turns == 1 else f"o {condition.turns}º turno seguinte"
    details = dotted(
        amount * bool(condition.amount),
        about.name if about else "",
        f"até {when} de {clock.name}" if clock else "",
    )
    return f"{condition.name} ({details})" if details else condition.name


def actions_left(who: Creature) -> str:
    """What is left of a turn. It may be less than nothing: the GM decides."""
    free = derived.free_actions(who) - who.free_actions
    standard = derived.STANDARD_ACTIONS - who.actions
    return f"{plural(standard, 'ação', 'ações')} e {plural(free, 'livre')}"


def line(state: Campaign, creature: Creature) -> str:
    """The creature in one line, for the dock."""
    pe = f"PE {creature.pe}/{creature.pe_max}" * bool(creature.pe_max)
    return dotted(creature.name, pe, *wounds(state, creature), *states(state, creature))


def difference(state: Campaign, before: Creature, after: Creature) -> str:
    """What changed, as in "PE 3 → 2 · Atordoado"."""
    house = state.house
    old, new = ({fate(state, each), *(c.name for c in each.conditions)} for each in (before, after))
    vontade = [derived.save_die(each, "Vontade", house) for each in (before, after)]
    return dotted(
        f"PE {before.pe} → {after.pe}" * (before.pe != after.pe),
        f"Vontade {vontade[0]} → {vontade[1]}" * (before.worn != after.worn),
        *(
            f"ferimentos de {name} {before.hurt(name)} → {after.hurt(name)}"
            for name in ATRIBUTOS
            if before.hurt(name) != after.hurt(name)
        ),
        f"traumas {before.traumas} → {after.traumas}" * (before.traumas != after.traumas),
        *sorted(new - old),
        *(f"fim de {name}" for name in sorted(old - new) if name and not derived.gone(after)),
        *(f"{w.name} {w.lost}" for w in after.weapons if w.lost and w not in before.weapons),
    )


def record(
    turn: Turn, state: Campaign, creature: Creature, cause: str = "", *, noted: bool = False
) -> Campaign:
    """Save a changed creature, with a line in the history and, if `noted`, under the roll."""
    change = difference(state, state.sw.creature(creature.id), creature)
    state = state.with_creature(creature)
    if change or cause:
        said = turn.log(dotted(creature.name, cause, change))
        state = state.noting(said) if noted else state
    return release(turn, state, creature.id) if derived.down(creature, state.house) else state


def release(turn: Turn, state: Campaign, creature_id: int, *, tied: bool = False) -> Campaign:
    """End a creature's grapple. Unless it was `tied` up, the defender is no longer pinned."""
    hold = state.sw.grapple_of(creature_id)
    if hold is None:
        return state
    state = state.with_sw(grapples=tuple(each for each in state.sw.grapples if each != hold))
    held = state.sw.find(hold.defender)
    return state if tied or held is None else record(turn, state, held.rid_of("Imobilizado"))


def explaining(state: Campaign, step: Step) -> Campaign:
    """With one more line in the latest roll's explanation."""
    last = state.last
    return replace(state, last=last and replace(last, steps=(*last.steps, step)))
