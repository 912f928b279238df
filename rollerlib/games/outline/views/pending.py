"""The buttons that place a pending effect or consequence."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, group
from rollerlib.games.outline.commands import heroes, pending
from rollerlib.games.outline.rules import clocks, gear
from rollerlib.games.outline.rules.clocks import Clock
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero, take_damage
from rollerlib.games.outline.state import outline_of
from rollerlib.games.outline.views.mesa import new_clock_entry
from rollerlib.protocol import Action, Block, Buttons, Command

# This many clocks get a button in sight. The others go in the fold.
_NEAREST = 3


def pending_blocks(state: Campaign) -> list[Block | None]:
    """The legal next steps for whatever is still to be placed."""
    due = outline_of(state).pending
    rows = []
    if due.efeito:
        rows.append(_effect_rows(state))
    if due.consequencia:
        rows.append(_consequence_rows(state))
    if not rows:
        return []
    in_sight = [row for row, _ in rows]
    folded = [row for _, row in rows]
    title = "Outros destinos" if any(in_sight) else "Marcar o efeito num relógio novo"
    return [*in_sight, group(title, *folded, new_clock_entry(), fold=True)]


def reminder_blocks(state: Campaign) -> list[Block | None]:
    """The pending blocks, for a sheet. An effect with no clock here belongs on the GM's phone."""
    if outline_of(state).pending.consequencia or _open_clocks(state):
        return pending_blocks(state)
    return []


def _effect_rows(state: Campaign) -> tuple[Buttons | None, Buttons | None]:
    """The effect's likely destinations, and the others."""
    efeito = outline_of(state).pending.efeito
    to_clocks = [
        _clock_button(state, clock, efeito, pending.effect_to_clock(clock.id))
        for clock in _open_clocks(state)
    ]
    dismiss = action("Dispensar", pending.dismiss(True), once=True)
    return (
        buttons(f"Efeito {efeito}", *to_clocks[:_NEAREST]),
        buttons(f"Efeito {efeito}: outros destinos", *to_clocks[_NEAREST:], dismiss),
    )


def _consequence_rows(state: Campaign) -> tuple[Buttons | None, Buttons | None]:
    """The consequence's likely destinations, and the others."""
    outline = outline_of(state)
    points, hero = outline.pending.consequencia, outline.victim()
    likely: list[Action] = []
    rare: list[Action] = []
    if outline.pending.resistible and not (hero and hero.dead):
        draft = Draft("outline: resistência", hero.id if hero else 0)
        likely.append(action("Resistir", form=draft, once=True))
    if hero and not hero.dead:
        likely += _armour_and_damage(state, hero, points)
        rare += _losses_and_exposure(hero)
    to_clocks = [
        _clock_button(
            state,
            clock,
            clocks.consequence_marks(clock, points),
            pending.consequence_to_clock(clock.id),
        )
        for clock in _open_clocks(state)
    ]
    label = f"Consequência {points}"
    if hero and hero.id != outline.active:
        label += f" para {hero.name}"
    dismiss = action("Dispensar", pending.dismiss(False), once=True)
    return (
        buttons(label, *likely, *to_clocks[:_NEAREST]),
        buttons(f"{label}: outros destinos", *rare, *to_clocks[_NEAREST:], dismiss),
    )


def _open_clocks(state: Campaign) -> list[Clock]:
    """The clocks that can take marks, with the few that were touched last in front."""
    board = outline_of(state).clocks
    found = [
        clock
        for clock in board
        if not clock.archived
        and not clocks.lock_of(board, clock)
        and (not clock.full or clock.kind == "cabo-de-guerra")
    ]
    nearest = sorted(found, key=lambda clock: -max(clock.moment, clock.id))[:_NEAREST]
    # Each part keeps the board's order, so that a button does not move from one roll to the next.
    return sorted(found, key=lambda clock: clock not in nearest)


def _clock_button(state: Campaign, clock: Clock, marks: int, send: Command) -> Action:
    after, _ = clocks.tick(outline_of(state).clocks, clock, marks, 0)
    return action(clock.name, send, hint=f"{clock.filled} → {after.filled}/{clock.size}", once=True)


def _armour_and_damage(state: Campaign, hero: Hero, points: int) -> list[Action]:
    hint = f"{points} → {gear.after_armour(points, state.house)}, leitura nossa"
    armour = [
        action(item.name, pending.use_armour(item.id, points), hint=hint, once=True)
        for item in hero.items
        if item.uses
    ]
    outcome = heroes.difference(hero, take_damage(hero, points, state.house))
    return [*armour, action("Dano", pending.consequence_to_pa(hero.id), hint=outcome, once=True)]


def _losses_and_exposure(hero: Hero) -> list[Action]:
    losses = [
        action(f"−1 {name}", pending.consequence_to_attribute(hero.id, name), once=True)
        for name in ATRIBUTOS
    ]
    exposure = action("Exposto", heroes.expose(hero.id, not hero.exposed), selected=hero.exposed)
    return [*losses, exposure]
