"""The buttons that place a pending effect or consequence."""

from functools import partial

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, group
from rollerlib.core.refusal import why_not
from rollerlib.core.words import dotted
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import heroes
from rollerlib.games.outline.commands import pending as commands
from rollerlib.games.outline.language import Resistencia
from rollerlib.games.outline.rules import clocks, gear
from rollerlib.games.outline.rules.clocks import Clock
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero, check_can_lose, take_damage
from rollerlib.games.outline.state import (
    Pending,
    active_hero,
    board_of,
    is_secret,
    outline_of,
    seat_of,
)
from rollerlib.games.outline.views.clocks import new_clock_entry
from rollerlib.protocol import Action, Block, Buttons, Command

# This many clocks get a button in sight. The others go in the fold.
_NEAREST = 3

# A row of likely destinations, and the row of the others.
Rows = tuple[Buttons | None, Buttons | None]


def pending_blocks(state: Campaign, pending: Pending) -> list[Block | None]:
    """The legal next steps for what is left of a result, with the way to start a clock for it."""
    rows = _rows(state, pending)
    in_sight = [row for row, _ in rows]
    folded = [row for _, row in rows]
    title = "Outros destinos" if any(in_sight) else "Marcar o efeito num relógio novo"
    return [*in_sight, group(title, *folded, new_clock_entry(), fold=True, key=pending.id)]


def reminder_blocks(state: Campaign, hero: Hero) -> list[Block | None]:
    """A character's results, for the sheet. An effect with no clock here is for the GM's phone."""
    has_clocks = bool(open_clocks(state))
    return [
        block
        for pending in outline_of(state).pending
        if pending.hero == hero.id and (pending.consequencia or has_clocks)
        for block in pending_blocks(state, pending)
    ]


def mesa_blocks(state: Campaign, pending: Pending) -> list[Block | None]:
    """A result on the Mesa, where each half is in sight even if it has no likely destination."""
    rows = _rows(state, pending)
    in_sight = [likely or others for likely, others in rows]
    folded = [others for likely, others in rows if likely]
    return [*in_sight, group("Outros destinos", *folded, fold=True, key=pending.id)]


def _rows(state: Campaign, pending: Pending) -> list[Rows]:
    rows = []
    if pending.efeito:
        rows.append(_effect_rows(state, pending))
    if pending.consequencia:
        rows.append(_consequence_rows(state, pending))
    return rows


def _is_another_characters(state: Campaign, pending: Pending) -> bool:
    return pending.hero not in {0, seat_of(state).active}


def _effect_rows(state: Campaign, pending: Pending) -> Rows:
    to_clocks = [
        clock_button(state, clock, pending.efeito, commands.effect_to_clock(pending.id, clock.id))
        for clock in open_clocks(state)
    ]
    label = f"Efeito {pending.efeito}"
    if _is_another_characters(state, pending):
        label += f" de {waiting.owner_name(state, pending)}"
    dismiss = action("Dispensar", commands.dismiss_effect(pending.id), once=True)
    return _split(label, to_clocks[:_NEAREST], [*to_clocks[_NEAREST:], dismiss])


def _consequence_rows(state: Campaign, pending: Pending) -> Rows:
    points = pending.consequencia
    hero = outline_of(state).hero(pending.hero) if pending.hero else active_hero(state)
    likely: list[Action] = []
    rare: list[Action] = []
    if pending.resistible and not (hero and hero.dead):
        likely.append(_resistance(pending, hero))
    if hero and not hero.dead:
        likely += _armour_and_damage(state, pending, hero)
        rare += _losses_and_exposure(pending, hero)
    to_clocks = []
    for clock in open_clocks(state):
        marks = clocks.consequence_marks(clock, points)
        send = commands.consequence_to_clock(pending.id, clock.id, marks)
        to_clocks.append(clock_button(state, clock, marks, send))
    label = f"Consequência {points}"
    if _is_another_characters(state, pending):
        label += f" para {waiting.owner_name(state, pending)}"
    dismiss = action("Dispensar", commands.dismiss_consequence(pending.id, points), once=True)
    return _split(label, [*likely, *to_clocks[:_NEAREST]], [*rare, *to_clocks[_NEAREST:], dismiss])


def _split(label: str, likely: list[Action], others: list[Action]) -> Rows:
    if not likely:
        return None, buttons(label, *others)
    return buttons(label, *likely), buttons(f"{label}: outros destinos", *others)


def open_clocks(state: Campaign) -> list[Clock]:
    """The clocks that can take marks, with the few that were touched last in front."""
    board = board_of(state)
    found = [clock for clock in board if clocks.takes_results(board, clock)]
    nearest = sorted(found, key=lambda clock: clock.moment)[-_NEAREST:]
    # Each part keeps the board's order, so that a button does not move from one roll to the next.
    return sorted(found, key=lambda clock: clock not in nearest)


def clock_button(
    state: Campaign, clock: Clock, marks: int, send: Command, href: str = ""
) -> Action:
    """A button that puts marks on a clock, and shows the clock before and after them."""
    after, _ = clocks.tick(board_of(state), clock, marks, 0)
    hint = dotted(
        f"{clock.filled} → {after.filled}/{clock.size}",
        "secreto" if is_secret(state, clock) else "",
    )
    return action(clock.name, send, hint=hint, href=href, once=True)


def _on_whom(pending: Pending, preposition: str, hero: Hero) -> str:
    """The end of a button's label, which names the character if the result is nobody's."""
    return "" if pending.hero else f" {preposition} {hero.name}"


def _resistance(pending: Pending, hero: Hero | None) -> Action:
    draft = Draft(Resistencia().text(), hero.id if hero else 0, about=pending.id)
    label = f"Resistir{_on_whom(pending, 'com', hero)}" if hero else "Resistir"
    return action(label, form=draft, once=True)


def _armour_and_damage(state: Campaign, pending: Pending, hero: Hero) -> list[Action]:
    points = pending.consequencia
    armour = [
        action(
            f"{item.name}{_on_whom(pending, 'de', hero)}",
            commands.use_armour(pending.id, points, item.id),
            hint=f"{points} → {gear.after_armour(points, state.house)}, leitura nossa",
            once=True,
        )
        for item in hero.items
        if item.uses
    ]
    damage = action(
        f"Dano{_on_whom(pending, 'em', hero)}",
        commands.consequence_to_pa(pending.id, points, hero.id),
        hint=heroes.difference(hero, take_damage(hero, points, state.house)),
        once=True,
    )
    return [*armour, damage]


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
