"""The commands on an Outline character."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Line, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, number, one_line
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import (
    ATRIBUTOS,
    MAX_BRAVURA,
    MAX_SCORE,
    Atributo,
    Hero,
    Stat,
)
from rollerlib.games.outline.state import outline_of, with_hero, with_outline

Difference = Annotated[int, Between(-MAX_SCORE, MAX_SCORE)]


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
    bravura = (
        f"Bravura {before.bravura} → {after.bravura}" if before.bravura != after.bravura else ""
    )
    return dotted(
        *moved, bravura, *(each for each in after.afflictions if each not in before.afflictions)
    )


def record(context: Context, state: Campaign, hero: Hero, cause: str = "") -> Campaign:
    """Save a changed character, with a line in the history."""
    context.log(dotted(hero.name, cause, difference(outline_of(state).hero(hero.id), hero)))
    return with_hero(state, hero)


@command("outline.activate_hero")
def activate(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Make a character the one that chips use."""
    context.set_undo_label(f"Troca para {outline_of(state).hero(hero).name}")
    return with_outline(state, active=hero)


@command("outline.delete_hero")
def delete(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Remove a character."""
    gone, outline = outline_of(state).hero(hero), outline_of(state)
    heroes = tuple(each for each in outline.heroes if each.id != gone.id)
    context.log(f"Ficha apagada: {gone.name}")
    active = outline.active
    if active == gone.id:
        active = heroes[0].id if heroes else 0
    return with_outline(state, heroes=heroes, active=active)


@command("outline.rename_hero")
def rename(context: Context, state: Campaign, hero: Id, value: Name) -> Campaign:
    """Change a character's name."""
    context.set_undo_label("Nome")
    return with_hero(state, replace(outline_of(state).hero(hero), name=required_name(value)))


@command("outline.describe_hero")
def describe(context: Context, state: Campaign, hero: Id, value: Line) -> Campaign:
    """Change a character's concept."""
    context.set_undo_label("Conceito")
    return with_hero(state, replace(outline_of(state).hero(hero), concept=one_line(value)))


@command("outline.annotate_hero")
def annotate(context: Context, state: Campaign, hero: Id, value: Notes) -> Campaign:
    """Change a character's notes."""
    context.set_undo_label("Anotações")
    return with_hero(state, replace(outline_of(state).hero(hero), notes=value))


@command("outline.adjust_score")
def adjust(
    context: Context,
    state: Campaign,
    hero: Id,
    stat: Stat,
    part: Literal["now", "full"],
    by: Difference,
) -> Campaign:
    """Correct a score or its maximum by hand."""
    who = outline_of(state).hero(hero)
    gauge = who[stat]
    if part == "full":
        return record(context, state, who.having(stat, gauge.raised(max(by, -gauge.full))))
    now = max(0 if stat == "PA" else -1, min(gauge.full, gauge.now + by))
    return record(context, state, who.at(stat, now))


@command("outline.adjust_bravura")
def adjust_bravura(context: Context, state: Campaign, hero: Id, by: Difference) -> Campaign:
    """Correct the Bravura by hand."""
    who = outline_of(state).hero(hero)
    return record(context, state, replace(who, bravura=max(0, min(MAX_BRAVURA, who.bravura + by))))


@command("outline.help_out")
def help_out(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Pay for a die that a friend rolls on another phone."""
    return record(context, state, rules.give_help(outline_of(state).hero(hero)), "ajudou")


@command("outline.expose")
def expose(context: Context, state: Campaign, hero: Id, exposed: bool) -> Campaign:
    """Lower or raise the guard."""
    who = replace(outline_of(state).hero(hero), exposed=exposed)
    return record(context, state, who, "Exposto" if exposed else "de guarda alta")


@command("outline.lose_point")
def lose_point(context: Context, state: Campaign, hero: Id, atributo: Atributo) -> Campaign:
    """Lose a point of an attribute directly."""
    hurt = rules.lose_point(outline_of(state).hero(hero), atributo, state.house)
    return record(context, state, hurt, "perda de atributo")


@command("outline.rescue")
def rescue(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Help a dying character."""
    return record(context, state, rules.rescue(outline_of(state).hero(hero)), "socorro")


@command("outline.perish")
def perish(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Nobody came in time."""
    who = outline_of(state).hero(hero)
    if not who.dying:
        raise Refused(f"{who.name} não está à espera de socorro.")
    return record(context, state, replace(who, dead=True), "sem socorro")


@command("outline.rest")
def rest(
    context: Context, state: Campaign, hero: Id, long: bool, repairs: bool = False
) -> Campaign:
    """Take either rest."""
    rested = rules.rest(outline_of(state).hero(hero), long=long, repairs=repairs)
    kind = "descanso prolongado" if long else "descanso curto"
    return record(context, state, rested, kind + (" com consertos" if long and repairs else ""))


@command("outline.advance")
def advance(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Put the rolled avanço on a sheet."""
    gain = outline_of(state).gain
    if gain is None:
        raise Refused("Esse avanço já foi anotado.")
    grown = rules.advance(outline_of(state).hero(hero), gain.pa, gain.points)
    return record(context, with_outline(state, gain=None), grown, "avanço").with_notes(
        context.undo_label
    )


@command("outline.place_point")
def place_point(context: Context, state: Campaign, hero: Id, atributo: Atributo) -> Campaign:
    """Spend a point of an avanço."""
    return record(
        context, state, rules.place_point(outline_of(state).hero(hero), atributo), "avanço"
    )
