"""The buttons that place a pending effect or consequence."""

from functools import partial

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, group
from rollerlib.campaign.views.pieces import thumb
from rollerlib.core.refusal import why_not
from rollerlib.core.words import dotted
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import heroes
from rollerlib.games.outline.commands import pending as commands
from rollerlib.games.outline.language import Resistencia
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero, check_can_lose, take_damage
from rollerlib.games.outline.state import (
    Pending,
    active_hero,
    outline_of,
    seat_of,
)
from rollerlib.games.outline.views import destinations
from rollerlib.games.outline.views.new_clock import new_clock_entry
from rollerlib.protocol import Action, Block, Destinations

# With more buttons than these, the bar would cover the second line of clocks.
_MAX_IN_THE_BAR = 4


def result_blocks(state: Campaign, pending: Pending) -> list[Block | None]:
    """What is left of a result, for under its dice, with the way to start a clock for it.

    A character's last part goes in the bar. An example leaves that room to its explanation.
    """
    left = parts(state, pending)
    in_sight = [part for part in left if part["likely"]]
    folded = [part for part in left if not part["likely"]]
    bar = thumb(for_a_bar(in_sight.pop())) if pending.hero and in_sight else None
    title = "Marcar o efeito num relógio novo" if pending.efeito else "Marcar num relógio novo"
    new_clock = group(title, new_clock_entry(), *folded, fold=True, icon="plus", key=pending.id)
    if not state.is_gm:
        # A player makes no clock, and would look for nothing else under that title.
        return [*folded, *in_sight, bar]
    return [*in_sight, new_clock, bar]


def reminder_blocks(state: Campaign, hero: Hero) -> list[Destinations]:
    """A character's results, for the sheet. An effect with no clock here is for the GM's phone."""
    has_clocks = bool(destinations.open_clocks(state))
    return [
        part
        for pending in outline_of(state).pending
        if pending.hero == hero.id and (pending.consequencia or has_clocks)
        for part in parts(state, pending)
    ]


def parts(state: Campaign, pending: Pending) -> list[Destinations]:
    """The effect and the consequence that are left of a result."""
    left = []
    if pending.efeito:
        left.append(_effect(state, pending))
    if pending.consequencia:
        left.append(_consequence(state, pending))
    return left


def for_a_bar(part: Destinations) -> Destinations:
    """A part as an action bar shows it, in two lines of buttons at most.

    The button nearest to the thumb is the primary action, unless it only opens a form.
    """
    *likely, last = part["likely"][-_MAX_IN_THE_BAR:]
    if "send" in last:
        last = {**last, "style": "primary"}
    return {
        **part,
        "likely": [*likely, last],
        "others": [*part["likely"][:-_MAX_IN_THE_BAR], *part["others"]],
    }


def origin(state: Campaign, pending: Pending) -> str:
    """Whose a result is, and its verdict while its roll is the latest."""
    owner = waiting.owner_name(state, pending) or waiting.NOBODY.lower()
    verdict = state.last.verdict if state.last and state.last.id == pending.roll else ""
    return dotted(f"À espera: {owner}", verdict)


def _is_another_characters(state: Campaign, pending: Pending) -> bool:
    return pending.hero not in {0, seat_of(state).active}


def _effect(state: Campaign, pending: Pending) -> Destinations:
    likely, others = destinations.effect_buttons(
        state, pending.efeito, lambda clock: commands.effect_to_clock(pending.id, clock)
    )
    others.append(action("Dispensar", commands.dismiss_effect(pending.id), once=True))
    owner = waiting.owner_name(state, pending) if _is_another_characters(state, pending) else ""
    return destinations.effect_block(pending, likely, others, owner)


def _consequence(state: Campaign, pending: Pending) -> Destinations:
    """The clocks come first, and the character's own buttons last, nearest to the thumb."""
    points = pending.consequencia
    hero = outline_of(state).hero(pending.hero) if pending.hero else active_hero(state)
    likely, others = destinations.consequence_buttons(
        state, points, partial(commands.consequence_to_clock, pending.id)
    )
    living = hero if hero and not hero.dead else None
    if living:
        likely += _armour(state, pending, living)
    if pending.resistible and (living or not hero):
        likely.append(_resistance(pending, living))
    if living:
        likely.append(_damage(state, pending, living))
        others += _losses_and_exposure(pending, living)
    others.append(action("Dispensar", commands.dismiss_consequence(pending.id, points), once=True))
    owner = waiting.owner_name(state, pending) if _is_another_characters(state, pending) else ""
    return destinations.consequence_block(pending, likely, others, owner)


def _on_whom(pending: Pending, preposition: str, hero: Hero) -> str:
    """The end of a button's label, which names the character if the result is nobody's."""
    return "" if pending.hero else f" {preposition} {hero.name}"


def _resistance(pending: Pending, hero: Hero | None) -> Action:
    draft = Draft(Resistencia().text(), hero.id if hero else 0, about=pending.id)
    label = f"Resistir{_on_whom(pending, 'com', hero)}" if hero else "Resistir"
    return action(label, form=draft, icon="shield", once=True)


def _armour(state: Campaign, pending: Pending, hero: Hero) -> list[Action]:
    points = pending.consequencia
    return [
        action(
            f"{item.name}{_on_whom(pending, 'de', hero)}",
            commands.use_armour(pending.id, points, item.id),
            hint=f"{points} → {gear.after_armour(points, state.house)}, leitura nossa",
            icon="armor",
            once=True,
        )
        for item in hero.items
        if item.uses
    ]


def _damage(state: Campaign, pending: Pending, hero: Hero) -> Action:
    points = pending.consequencia
    return action(
        f"Dano{_on_whom(pending, 'em', hero)}",
        commands.consequence_to_pa(pending.id, points, hero.id),
        hint=heroes.difference(hero, take_damage(hero, points, state.house)),
        icon="drop",
        once=True,
    )


def _losses_and_exposure(pending: Pending, hero: Hero) -> list[Action]:
    losses = [
        action(
            f"−1 {name}{_on_whom(pending, 'de', hero)}",
            commands.consequence_to_attribute(pending.id, pending.consequencia, hero.id, name),
            refusal=why_not(partial(check_can_lose, hero, name)),
            once=True,
        )
        for name in ATRIBUTOS
    ]
    exposure = action(
        "Exposto" if pending.hero else f"Expor {hero.name}",
        heroes.expose(hero.id, not hero.exposed),
        selected=hero.exposed,
    )
    return [*losses, exposure]
