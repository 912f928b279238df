"""The commands that write on a creature's sheet by hand."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, fold, number, one_line
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.rules import derived, traits, wounds_and_pe
from rollerlib.games.sw.rules.conditions import EXCLUSIVE, Condition, ConditionName
from rollerlib.games.sw.rules.creature import (
    MAX_QUANTITY,
    MAX_RANK,
    MAX_TRAUMAS,
    MAX_WEAPONS,
    Creature,
    DerivedFigure,
    Weapon,
)
from rollerlib.games.sw.rules.dice import LADDER
from rollerlib.games.sw.rules.traits import Atributo
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import STAND_IN

Difference = Annotated[int, Between(-20, 20)]
Score = Literal[
    "corpo", "mente", "alma", "escudo", "armadura", "votos", "tamanho", "pernas", "deslocamento",
    "pe", "pe_max", "worn", "traumas", "actions", "free_actions",
]  # fmt: skip

MAX_SKILLS = 60


def score_values(state: Campaign, creature: Creature, score: Score) -> range | tuple[int, ...]:
    """The values that a score can take, in rising order."""
    if score in {"corpo", "mente", "alma"}:
        return LADDER
    if score == "tamanho":
        return range(-10, 11)
    highest = {
        "pe": creature.pe_max,
        "traumas": MAX_TRAUMAS,
        "worn": max(creature.worn, derived.figure_of(creature, "Vontade", state.house)),
    }
    return range(highest.get(score, MAX_QUANTITY) + 1)


def _moved(values: range | tuple[int, ...], value: int, by: int) -> int:
    """The value that is `by` places along from the one nearest to `value`, stopping at the ends."""
    nearest = min(range(len(values)), key=lambda at: abs(values[at] - value))
    return values[max(0, min(len(values) - 1, nearest + by))]


def _record_edit(context: Context, state: Campaign, creature: Creature, what: str) -> Campaign:
    context.set_undo_label(dotted(creature.name, what))
    return record(context, state, creature)


@command("sw.adjust_score")
def adjust(
    context: Context, state: Campaign, creature: Id, score: Score, by: Difference
) -> Campaign:
    """Raise or lower one of the sheet's numbers."""
    who = sw_of(state).creature(creature)
    value = _moved(score_values(state, who, score), getattr(who, score), by)
    changes: dict[str, Any] = {score: value}
    if score == "pe_max":
        changes["pe"] = max(0, who.pe + value - who.pe_max)
    return _record_edit(context, state, replace(who, **changes), "ficha")


@command("sw.adjust_wounds")
def adjust_wounds(
    context: Context, state: Campaign, creature: Id, track: Atributo, by: Difference
) -> Campaign:
    """Add or heal wounds, with any fall, trauma or waking that follows."""
    who = sw_of(state).creature(creature)
    if by > 0:
        return record(context, state, wounds_and_pe.wound(who, track, by, state.house))
    return record(
        context, state, wounds_and_pe.heal(who, track, min(-by, who.wounds_of(track)), state.house)
    )


@command("sw.train_skill")
def train(context: Context, state: Campaign, creature: Id, by: Difference, value: Name) -> Campaign:
    """Change a competência's graduações. A new name adds a competência."""
    who, typed = sw_of(state).creature(creature), required_name(value)
    name = next((each for each in (*traits.NAMES, *who.ranks) if fold(each) == fold(typed)), typed)
    if name in traits.NAMES and name not in traits.COMPETENCIAS:
        raise Refused(f"{name} não é uma competência. Escolha outro nome.")
    ranks = {**who.ranks, name: _moved(range(MAX_RANK + 1), who.ranks.get(name, 0), by)}
    check_limit(len(ranks), MAX_SKILLS, "competências")
    trained = {skill: rank for skill, rank in sorted(ranks.items()) if rank}
    return _record_edit(context, state, replace(who, ranks=trained), name)


@command("sw.link_skill")
def link(
    context: Context, state: Campaign, creature: Id, skill: Name, atributo: Atributo
) -> Campaign:
    """Tie a competência to the attribute whose wounds penalise it."""
    who = sw_of(state).creature(creature)
    links = {
        name: linked
        for name, linked in sorted({**who.links, skill: atributo}.items())
        if traits.COMPETENCIAS.get(name) != linked
    }
    return _record_edit(context, state, replace(who, links=links), skill)


@command("sw.override_figure")
def override(
    context: Context, state: Campaign, creature: Id, figure: DerivedFigure, by: Difference
) -> Campaign:
    """Raise or lower a derived figure by hand. A `by` of 0 goes back to the rules' value."""
    who = sw_of(state).creature(creature)
    overrides = {name: value for name, value in who.overrides.items() if name != figure}
    if by:
        overrides[figure] = _moved(
            derived.figure_range(figure), derived.figure_of(who, figure, state.house), by
        )
    shown = number(overrides[figure]) if by and figure not in derived.SAVES else ""
    return _record_edit(
        context,
        state,
        replace(who, overrides=dict(sorted(overrides.items()))),
        f"{figure} {shown}".strip(),
    )


@command("sw.rename_creature")
def rename(
    context: Context, state: Campaign, creature: Id, part: Literal["name", "group"], value: Name
) -> Campaign:
    """Change a creature's name, or the name of its initiative group."""
    who = sw_of(state).creature(creature)
    if part == "group":
        return _record_edit(context, state, replace(who, group=one_line(value)), "grupo")
    return _record_edit(context, state, replace(who, name=required_name(value)), "nome")


@command("sw.annotate_creature")
def annotate(
    context: Context, state: Campaign, creature: Id, traumas: bool, value: Notes
) -> Campaign:
    """Change a creature's notes, or with `traumas`, the notes on its traumas' penalties."""
    who = sw_of(state).creature(creature)
    changed = replace(who, trauma_notes=value) if traumas else replace(who, notes=value)
    return _record_edit(context, state, changed, "anotações")


@command("sw.set_role")
def set_role(
    context: Context, state: Campaign, creature: Id, role: Literal["herói", "vilão", "lacaio"]
) -> Campaign:
    """Make a creature a hero or a foe."""
    return _record_edit(context, state, replace(sw_of(state).creature(creature), role=role), role)


@command("sw.set_trait")
def set_trait(
    context: Context, state: Campaign, creature: Id, trait: Literal["dead", "brawler"], on: bool
) -> Campaign:
    """Set whether a creature is dead, or whether it is proficient in unarmed attacks."""
    who = sw_of(state).creature(creature)
    changed = replace(who, dead=on, owes="") if trait == "dead" else replace(who, brawler=on)
    return _record_edit(context, state, changed, "ficha")


@command("sw.set_condition")
def set_condition(
    context: Context, state: Campaign, creature: Id, name: ConditionName, on: bool, about: Id = 0
) -> Campaign:
    """Start or end a condition by hand."""
    who = sw_of(state).creature(creature)
    if on:
        replaced = next((group for group in EXCLUSIVE if name in group), (name,))
        changed = who.without_conditions(*replaced).with_condition(Condition(name, about=about))
    else:
        changed = who.without_conditions(name)
    return _record_edit(context, state, changed, name)


def _owner_and_weapon(state: Campaign, weapon_id: int) -> tuple[Creature, Weapon]:
    for creature in sw_of(state).creatures:
        for weapon in creature.weapons:
            if weapon.id == weapon_id:
                return creature, weapon
    raise Refused("Essa arma não está mais na ficha.")


@command("sw.add_weapon")
def add_weapon(context: Context, state: Campaign, creature: Id, value: Name) -> Campaign:
    """Give a creature one more weapon, which goes in hand if it still holds the stand-in."""
    who = sw_of(state).creature(creature)
    check_limit(len(who.weapons) + 1, MAX_WEAPONS, "armas")
    weapon = Weapon(context.new_id(), one_line(value) or STAND_IN.name)
    wielding = weapon.id if who.weapon() == replace(STAND_IN, id=who.wielding) else who.wielding
    armed = replace(who, weapons=(*who.weapons, weapon), wielding=wielding)
    return record(context, state, armed, f"pegou {weapon.name}")


@command("sw.change_weapon")
def change_weapon(context: Context, state: Campaign, weapon: Weapon) -> Campaign:
    """Change anything about a weapon but its name."""
    who, old = _owner_and_weapon(state, weapon.id)
    return _record_edit(context, state, who.with_weapon(replace(weapon, name=old.name)), old.name)


@command("sw.rename_weapon")
def rename_weapon(context: Context, state: Campaign, weapon: Id, value: Name) -> Campaign:
    """Change a weapon's name."""
    who, old = _owner_and_weapon(state, weapon)
    return _record_edit(
        context, state, who.with_weapon(replace(old, name=required_name(value))), "arma"
    )


@command("sw.drop_weapon")
def drop_weapon(context: Context, state: Campaign, weapon: Id) -> Campaign:
    """Take a weapon off the sheet."""
    who, old = _owner_and_weapon(state, weapon)
    kept = tuple(each for each in who.weapons if each != old)
    return record(context, state, replace(who, weapons=kept), f"largou {old.name}")
