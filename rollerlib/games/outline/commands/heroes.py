"""The commands on an Outline character."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.campaign import secret_notes
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint, check_unchanged, fingerprint
from rollerlib.campaign.names import required_name
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.typed_notes import with_others_lines
from rollerlib.core.codec import Between, Id, Line, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, number, one_line
from rollerlib.games.outline import waiting
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import (
    ATRIBUTOS,
    MAX_BRAVURA,
    MAX_SCORE,
    Atributo,
    Hero,
    Stat,
)
from rollerlib.games.outline.state import (
    outline_of,
    seat_of,
    with_hero,
    with_outline,
    with_outline_seat,
)

Difference = Annotated[int, Between(-MAX_SCORE, MAX_SCORE)]

_ON_GUARD = "de guarda alta"


def difference(before: Hero, after: Hero) -> str:
    """What changed on a sheet, as in "PA 4 → 2"."""
    stats: tuple[Stat, ...] = ("PA", *ATRIBUTOS)
    changes = []
    for stat in stats:
        old, new = before[stat], after[stat]
        if old.full != new.full:
            changes.append(f"{stat} {old} → {new}")
        elif old.now != new.now:
            changes.append(f"{stat} {number(old.now)} → {number(new.now)}")
    if before.bravura != after.bravura:
        changes.append(f"Bravura {before.bravura} → {after.bravura}")
    changes += [each for each in after.afflictions if each not in before.afflictions]
    return dotted(*changes)


def record(context: Context, state: Campaign, hero: Hero, cause: str = "") -> Campaign:
    """Save a changed character, with a line in the history."""
    line = dotted(hero.name, cause, difference(outline_of(state).hero(hero.id), hero))
    context.log(line, kind="routine")
    return with_hero(state, hero)


@command("outline.activate_hero")
def activate(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Make a character the active one, whose sheet fills in the rolls."""
    context.set_undo_label(f"Troca para {outline_of(state).hero(hero).name}")
    return with_outline_seat(state, active=hero)


@command("outline.delete_hero")
def delete(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Remove a character, with all that waits for them and the GM's secret about them."""
    gone = outline_of(state).hero(hero)
    context.log(f"Ficha apagada: {gone.name}")
    state = waiting.drop_all_of(context, state, hero)
    if secret_notes.secret_of(state, hero):
        context.log(f"{gone.name} · o segredo do mestre saiu com a ficha", private=True)
        state = secret_notes.without_secrets(state, {hero})
    heroes = tuple(each for each in outline_of(state).heroes if each.id != hero)
    if seat_of(state).active == hero:
        state = with_outline_seat(state, active=heroes[0].id if heroes else 0)
    return with_outline(state, heroes=heroes)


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
def annotate(
    context: Context, state: Campaign, hero: Id, value: Notes, typed_over: Notes | None = None
) -> Campaign:
    """Change a character's notes."""
    context.set_undo_label("Anotações")
    who = outline_of(state).hero(hero)
    return with_hero(state, replace(who, notes=with_others_lines(value, typed_over, who.notes)))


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
    character = outline_of(state).hero(hero)
    gauge = character[stat]
    if part == "full":
        return record(
            context, state, character.with_gauge(stat, gauge.raised(max(by, -gauge.full)))
        )
    lowest = 0 if stat == "PA" else -1
    now = max(lowest, min(gauge.full, gauge.now + by))
    return record(context, state, character.with_score(stat, now))


@command("outline.adjust_bravura")
def adjust_bravura(context: Context, state: Campaign, hero: Id, by: Difference) -> Campaign:
    """Correct the Bravura by hand."""
    character = outline_of(state).hero(hero)
    bravura = max(0, min(MAX_BRAVURA, character.bravura + by))
    return record(context, state, replace(character, bravura=bravura))


@command("outline.help_out")
def help_out(context: Context, state: Campaign, hero: Id, bravura: int) -> Campaign:
    """Pay 1 of the `bravura` that a character has, for a die that a friend rolls elsewhere."""
    character = outline_of(state).hero(hero)
    helper = rules.give_help(character)
    if character.bravura != bravura:
        raise Refused(f"A Bravura de {character.name} já mudou: agora é {character.bravura}.")
    return record(context, state, helper, "ajudou")


@command("outline.expose")
def expose(context: Context, state: Campaign, hero: Id, exposed: bool) -> Campaign:
    """Mark a character as exposed, or as on guard again."""
    character = replace(outline_of(state).hero(hero), exposed=exposed)
    return record(context, state, character, "Exposto" if exposed else _ON_GUARD)


@command("outline.lose_point")
def lose_point(
    context: Context, state: Campaign, hero: Id, atributo: Atributo, now: int
) -> Campaign:
    """Take one point straight off an attribute, which must still be at `now`."""
    character = outline_of(state).hero(hero)
    if character[atributo].now != now:
        raise Refused(f"A {atributo} de {character.name} já mudou: agora é {character[atributo]}.")
    hurt = rules.lose_point(character, atributo, state.house)
    return record(context, state, hurt, "perda de atributo")


@command("outline.rescue")
def rescue(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Help a dying character."""
    return record(context, state, rules.rescue(outline_of(state).hero(hero)), "socorro")


@command("outline.perish")
def perish(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Let a dying character die, because nobody helped in time."""
    character = outline_of(state).hero(hero)
    if not character.dying:
        raise Refused(f"{character.name} não está à espera de socorro.")
    return record(context, state, replace(character, dead=True), "sem socorro")


def before_a_rest(hero: Hero) -> int:
    """The fingerprint that `rest` expects: all that a rest may restore."""
    spent = [item.id for item in hero.items if item.spent]
    scores = [hero[name] for name in ATRIBUTOS]
    return fingerprint(hero.pa, hero.bravura, scores, spent, hero.exposed)


@command("outline.rest")
def rest(
    context: Context,
    state: Campaign,
    hero: Id,
    expects: Fingerprint,
    long: bool,
    repairs: bool = False,
) -> Campaign:
    """Give a character a short rest or a long one. A late tap must not heal a newer wound."""
    character = outline_of(state).hero(hero)
    rested = rules.rest(character, long=long, repairs=repairs)
    changed = f"A ficha de {character.name} mudou. Confira-a antes de descansar."
    check_unchanged(expects, before_a_rest(character), changed)
    cause = "descanso prolongado" if long else "descanso curto"
    if long and repairs:
        cause += " com consertos"
    if character.exposed and not rested.exposed:
        cause = dotted(cause, _ON_GUARD)
    return record(context, state, rested, cause)
