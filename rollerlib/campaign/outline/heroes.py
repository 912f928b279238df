"""The commands on an Outline character."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.campaign.commands import Command, Turn, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Line, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, number, one_line
from rollerlib.outline import hero as rules
from rollerlib.outline.hero import ATRIBUTOS, MOST_BRAVURA, MOST_SCORE, Atributo, Hero, Stat

Step = Annotated[int, Between(-MOST_SCORE, MOST_SCORE)]


def difference(before: Hero, after: Hero) -> str:
    """What changed on a sheet, as in "PA 4 → 2"."""
    stats: tuple[Stat, ...] = ("PA", *ATRIBUTOS)
    moved = [
        f"{stat} {before[stat]} → {after[stat]}"
        if before[stat].full != after[stat].full
        else f"{stat} {number(before[stat].now)} → {number(after[stat].now)}"
        for stat in stats
        if before[stat] != after[stat]
    ]
    bravura = f"Bravura {before.bravura} → {after.bravura}" * (before.bravura != after.bravura)
    return dotted(
        *moved, bravura, *(each for each in after.afflictions if each not in before.afflictions)
    )


def record(turn: Turn, state: Campaign, hero: Hero, cause: str = "") -> Campaign:
    """Save a changed character, with a line in the history."""
    turn.log(dotted(hero.name, cause, difference(state.outline.hero(hero.id), hero)))
    return state.with_hero(hero)


@Command
def activate(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Make a character the one that chips use."""
    turn.quietly(f"Troca para {state.outline.hero(hero).name}")
    return state.with_outline(active=hero)


@Command
def delete(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Remove a character."""
    gone, side = state.outline.hero(hero), state.outline
    heroes = tuple(each for each in side.heroes if each.id != gone.id)
    turn.log(f"Ficha apagada: {gone.name}")
    active = side.active if side.active != gone.id else heroes[0].id if heroes else 0
    return state.with_outline(heroes=heroes, active=active)


@Command
def rename(turn: Turn, state: Campaign, hero: Id, value: Name) -> Campaign:
    """Change the name."""
    turn.quietly("Nome")
    return state.with_hero(replace(state.outline.hero(hero), name=required_name(value)))


@Command
def describe(turn: Turn, state: Campaign, hero: Id, value: Line) -> Campaign:
    """Change the concept."""
    turn.quietly("Conceito")
    return state.with_hero(replace(state.outline.hero(hero), concept=one_line(value)))


@Command
def annotate(turn: Turn, state: Campaign, hero: Id, value: Notes) -> Campaign:
    """Change the notes."""
    turn.quietly("Anotações")
    return state.with_hero(replace(state.outline.hero(hero), notes=value))


@Command
def adjust(
    turn: Turn, state: Campaign, hero: Id, stat: Stat, part: Literal["now", "full"], by: Step
) -> Campaign:
    """Correct a score or its maximum by hand."""
    who = state.outline.hero(hero)
    gauge = who[stat]
    if part == "full":
        return record(turn, state, who.having(stat, gauge.raised(max(by, -gauge.full))))
    now = max(0 if stat == "PA" else -1, min(gauge.full, gauge.now + by))
    return record(turn, state, who.at(stat, now))


@Command
def adjust_bravura(turn: Turn, state: Campaign, hero: Id, by: Step) -> Campaign:
    """Correct the Bravura by hand."""
    who = state.outline.hero(hero)
    return record(turn, state, replace(who, bravura=max(0, min(MOST_BRAVURA, who.bravura + by))))


@Command
def help_out(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Pay for a die that a friend rolls on another phone."""
    return record(turn, state, rules.give_help(state.outline.hero(hero)), "ajudou")


@Command
def expose(turn: Turn, state: Campaign, hero: Id, exposed: bool) -> Campaign:
    """Lower or raise the guard."""
    who = replace(state.outline.hero(hero), exposed=exposed)
    return record(turn, state, who, "Exposto" if exposed else "de guarda alta")


@Command
def lose_point(turn: Turn, state: Campaign, hero: Id, atributo: Atributo) -> Campaign:
    """Lose a point of an attribute directly."""
    hurt = rules.lose_point(state.outline.hero(hero), atributo, state.house)
    return record(turn, state, hurt, "perda de atributo")


@Command
def rescue(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Help a dying character."""
    return record(turn, state, rules.rescue(state.outline.hero(hero)), "socorro")


@Command
def perish(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Nobody came in time."""
    who = state.outline.hero(hero)
    if not who.dying:
        raise Refused(f"{who.name} não está à espera de socorro.")
    return record(turn, state, replace(who, dead=True), "sem socorro")


@Command
def rest(turn: Turn, state: Campaign, hero: Id, long: bool, repairs: bool = False) -> Campaign:
    """Take either rest."""
    rested = rules.rest(state.outline.hero(hero), long=long, repairs=repairs)
    kind = "descanso prolongado" if long else "descanso curto"
    return record(turn, state, rested, kind + " com consertos" * (long and repairs))


@Command
def advance(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Put the rolled avanço on a sheet."""
    gain = state.outline.gain
    if gain is None:
        raise Refused("Esse avanço já foi anotado.")
    grown = rules.advance(state.outline.hero(hero), gain.pa, gain.points)
    return record(turn, state.with_outline(gain=None), grown, "avanço").noting(turn.label)


@Command
def place_point(turn: Turn, state: Campaign, hero: Id, atributo: Atributo) -> Campaign:
    """Spend a point of an avanço."""
    return record(turn, state, rules.place_point(state.outline.hero(hero), atributo), "avanço")
