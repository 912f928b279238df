"""The commands that write on a creature's sheet by hand."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from rollerlib.campaign.commands import Command, Turn, check_room, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw.roster import STAND_IN
from rollerlib.campaign.sw.status import record
from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, fold, number, one_line
from rollerlib.sw import derived, harm, traits
from rollerlib.sw.creature import (
    MOST_RANK,
    MOST_TRAUMAS,
    MOST_WEAPONS,
    Condition,
    Creature,
    Figure,
    Status,
    Weapon,
)
from rollerlib.sw.dice import LADDER
from rollerlib.sw.traits import Atributo

Step = Annotated[int, Between(-20, 20)]
Score = Literal[
    "corpo", "mente", "alma", "escudo", "armadura", "votos", "tamanho", "pernas", "deslocamento",
    "pe", "pe_max", "worn", "traumas", "actions", "free_actions",
]  # fmt: skip

MOST_SKILLS = 60

# Conditions that cannot hold together.
_EXCLUSIVE: tuple[tuple[Status, ...], ...] = (
    ("Cobertura Parcial", "Cobertura Total"),
    ("Defesa Parcial", "Defesa Total"),
)


def ladder_of(state: Campaign, creature: Creature, score: Score) -> range | tuple[int, ...]:
    """The values that a score can take."""
    if score in {"corpo", "mente", "alma"}:
        return LADDER
    highest = {
        "pe": creature.pe_max,
        "traumas": MOST_TRAUMAS,
        "worn": max(creature.worn, derived.figure_of(creature, "Vontade", state.house)),
    }
    return range(-10, 11) if score == "tamanho" else range(highest.get(score, 20) + 1)


def _moved(ladder: range | tuple[int, ...], value: int, by: int) -> int:
    nearest = min(range(len(ladder)), key=lambda at: abs(ladder[at] - value))
    return ladder[max(0, min(len(ladder) - 1, nearest + by))]


def _quietly(turn: Turn, state: Campaign, creature: Creature, what: str) -> Campaign:
    turn.quietly(dotted(creature.name, what))
    return record(turn, state, creature)


@Command
def adjust(turn: Turn, state: Campaign, creature: Id, score: Score, by: Step) -> Campaign:
    """Move one of the sheet's numbers."""
    who = state.sw.creature(creature)
    changes: dict[str, Any] = {score: _moved(ladder_of(state, who, score), getattr(who, score), by)}
    if score == "pe_max":
        changes["pe"] = max(0, who.pe + changes[score] - who.pe_max)
    return _quietly(turn, state, replace(who, **changes), "ficha")


@Command
def adjust_wounds(turn: Turn, state: Campaign, creature: Id, track: Atributo, by: Step) -> Campaign:
    """Add or take off wounds, with all that follows from that."""
    who = state.sw.creature(creature)
    if by > 0:
        return record(turn, state, harm.wound(who, track, by, state.house))
    return record(turn, state, harm.heal(who, track, min(-by, who.hurt(track)), state.house))


@Command
def train(turn: Turn, state: Campaign, creature: Id, by: Step, value: Name) -> Campaign:
    """Change a competência's graduações. A new name adds a competência."""
    who, typed = state.sw.creature(creature), required_name(value)
    name = next((each for each in (*traits.NAMES, *who.ranks) if fold(each) == fold(typed)), typed)
    if name in traits.NAMES and name not in traits.COMPETENCIAS:
        raise Refused(f"{name} não é uma competência. Escolha outro nome.")
    ranks = {**who.ranks, name: _moved(range(MOST_RANK + 1), who.ranks.get(name, 0), by)}
    check_room(len(ranks), MOST_SKILLS, "competências")
    return _quietly(
        turn, state, replace(who, ranks={k: n for k, n in sorted(ranks.items()) if n}), name
    )


@Command
def link(turn: Turn, state: Campaign, creature: Id, skill: Name, atributo: Atributo) -> Campaign:
    """Tie a competência to the attribute whose wounds reach it."""
    who = state.sw.creature(creature)
    links = {
        k: v
        for k, v in sorted({**who.links, skill: atributo}.items())
        if traits.COMPETENCIAS.get(k) != v
    }
    return _quietly(turn, state, replace(who, links=links), skill)


@Command
def override(turn: Turn, state: Campaign, creature: Id, figure: Figure, by: Step) -> Campaign:
    """Set a derived number by hand. With no step, go back to the rule's."""
    who = state.sw.creature(creature)
    overrides = {name: value for name, value in who.overrides.items() if name != figure}
    if by:
        overrides[figure] = _moved(
            derived.figure_range(figure), derived.figure_of(who, figure, state.house), by
        )
    shown = number(overrides[figure]) if by and figure not in derived.SAVES else ""
    return _quietly(
        turn,
        state,
        replace(who, overrides=dict(sorted(overrides.items()))),
        f"{figure} {shown}".strip(),
    )


@Command
def label(
    turn: Turn, state: Campaign, creature: Id, part: Literal["name", "group"], value: Name
) -> Campaign:
    """Change the name, or the group that shares an initiative."""
    who = state.sw.creature(creature)
    if part == "group":
        return _quietly(turn, state, replace(who, group=one_line(value)), "grupo")
    return _quietly(turn, state, replace(who, name=required_name(value)), "nome")


@Command
def annotate(turn: Turn, state: Campaign, creature: Id, traumas: bool, value: Notes) -> Campaign:
    """Change the notes, or the traumas' penalties."""
    who = state.sw.creature(creature)
    return _quietly(
        turn,
        state,
        replace(who, trauma_notes=value) if traumas else replace(who, notes=value),
        "anotações",
    )


@Command
def cast_as(
    turn: Turn, state: Campaign, creature: Id, role: Literal["herói", "vilão", "lacaio"]
) -> Campaign:
    """Make it a hero or a foe."""
    return _quietly(turn, state, replace(state.sw.creature(creature), role=role), role)


@Command
def toggle(
    turn: Turn, state: Campaign, creature: Id, trait: Literal["dead", "brawler"], on: bool
) -> Campaign:
    """Rule on a death, or on fighting bare-handed."""
    who = state.sw.creature(creature)
    return _quietly(
        turn,
        state,
        replace(who, dead=on, owes="") if trait == "dead" else replace(who, brawler=on),
        "ficha",
    )


@Command
def set_condition(
    turn: Turn, state: Campaign, creature: Id, name: Status, on: bool, about: Id = 0
) -> Campaign:
    """Start or end a condition by hand."""
    who = state.sw.creature(creature)
    rivals = next((group for group in _EXCLUSIVE if name in group), (name,))
    changed = who.rid_of(*rivals).under(Condition(name, about=about)) if on else who.rid_of(name)
    return _quietly(turn, state, changed, name)


def _weapon(state: Campaign, weapon_id: int) -> tuple[Creature, Weapon]:
    for creature in state.sw.creatures:
        for weapon in creature.weapons:
            if weapon.id == weapon_id:
                return creature, weapon
    raise Refused("Essa arma não está mais na ficha.")


@Command
def add_weapon(turn: Turn, state: Campaign, creature: Id, value: Name) -> Campaign:
    """Give it one more weapon, which goes in hand if a new sheet's stand-in is still there."""
    who = state.sw.creature(creature)
    check_room(len(who.weapons) + 1, MOST_WEAPONS, "armas")
    weapon = Weapon(turn.new_id(), one_line(value) or STAND_IN.name)
    wielding = weapon.id if who.weapon() == replace(STAND_IN, id=who.wielding) else who.wielding
    armed = replace(who, weapons=(*who.weapons, weapon), wielding=wielding)
    return record(turn, state, armed, f"pegou {weapon.name}")


@Command
def change_weapon(turn: Turn, state: Campaign, weapon: Weapon) -> Campaign:
    """Change anything about a weapon but its name."""
    who, old = _weapon(state, weapon.id)
    return _quietly(turn, state, who.with_weapon(replace(weapon, name=old.name)), old.name)


@Command
def rename_weapon(turn: Turn, state: Campaign, weapon: Id, value: Name) -> Campaign:
    """Change a weapon's name."""
    who, old = _weapon(state, weapon)
    return _quietly(turn, state, who.with_weapon(replace(old, name=required_name(value))), "arma")


@Command
def drop_weapon(turn: Turn, state: Campaign, weapon: Id) -> Campaign:
    """Take a weapon off the sheet."""
    who, old = _weapon(state, weapon)
    return record(
        turn,
        state,
        replace(who, weapons=tuple(w for w in who.weapons if w != old)),
        f"largou {old.name}",
    )
