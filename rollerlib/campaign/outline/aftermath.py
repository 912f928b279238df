"""Where an effect and a consequence go. The two are placed separately, and either may be alone."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.blocks import Action, Maybe, action, buttons, group
from rollerlib.campaign.commands import Command, Turn
from rollerlib.campaign.outline import board, heroes, items
from rollerlib.campaign.outline.state import Points
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted
from rollerlib.outline import clocks, gear
from rollerlib.outline import hero as rules
from rollerlib.outline.clocks import Clock
from rollerlib.outline.hero import ATRIBUTOS, Atributo, Hero

_NEAREST = 3


def pending(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of what is pending changed."""
    return state.with_outline(pending=replace(state.outline.pending, **changes))


def _consequence(state: Campaign) -> int:
    if points := state.outline.pending.consequencia:
        return points
    raise Refused("Essa consequência já foi resolvida.")


def _noted(turn: Turn, state: Campaign) -> Campaign:
    """Say it under the roll too, if that is where the consequence came from."""
    from_last = state.last is not None and state.last.id == state.outline.pending.roll
    return state.noting(turn.label) if from_last else state


@Command
def suffer(turn: Turn, state: Campaign, points: Points) -> Campaign:
    """Take on a consequence that was rolled or ruled elsewhere."""
    side = state.outline
    hero = side.find()
    turn.log(dotted(hero.name if hero else "", f"Consequência {points}"))
    return pending(
        state, moment=turn.new_id(), roll=0, hero=side.active, consequencia=points, resistible=True
    )


@Command
def effect_to_clock(turn: Turn, state: Campaign, clock: Id) -> Campaign:
    """Mark the effect."""
    due = state.outline.pending
    if not due.efeito:
        raise Refused("Esse efeito já foi marcado.")
    state, line = board.mark(state, clock, due.efeito, due.moment)
    turn.log(f"Efeito {due.efeito} · {line}")
    return _noted(turn, pending(state, efeito=0))


@Command
def consequence_to_clock(turn: Turn, state: Campaign, clock: Id) -> Campaign:
    """Mark the consequence."""
    points = _consequence(state)
    marks = clocks.consequence_marks(state.outline.clock(clock), points)
    state, line = board.mark(state, clock, marks, state.outline.pending.moment)
    turn.log(f"Consequência {points} · {line}")
    return _noted(turn, pending(state, consequencia=0))


@Command
def consequence_to_pa(turn: Turn, state: Campaign, hero: Id) -> Campaign:
    """Take the consequence as damage."""
    points = _consequence(state)
    hurt = rules.take_damage(state.outline.hero(hero), points, state.house)
    return _noted(turn, heroes.record(turn, pending(state, consequencia=0), hurt, f"dano {points}"))


@Command
def consequence_to_attribute(turn: Turn, state: Campaign, hero: Id, atributo: Atributo) -> Campaign:
    """Take the consequence as the loss of a point."""
    _consequence(state)
    return _noted(turn, heroes.lose_point.run(turn, pending(state, consequencia=0), hero, atributo))


@Command
def use_armour(turn: Turn, state: Campaign, item: Id, against: Points) -> Campaign:
    """Spend one use, if the consequence is still the one that the player saw."""
    who, armour = items.owner_of(state, item)
    if _consequence(state) != against or not armour.uses:
        raise Refused(f"Esse uso de {armour.name} já foi gasto.")
    left = gear.after_armour(against, state.house)
    worn = items.carrying(who, replace(armour, uses=armour.uses - 1))
    state = pending(state, consequencia=left, resistible=False)
    return _noted(
        turn, heroes.record(turn, state, worn, f"{armour.name}: consequência {against} → {left}")
    )


@Command
def dismiss(turn: Turn, state: Campaign, effect: bool) -> Campaign:
    """Leave one half to the story, or to another phone."""
    turn.quietly("Efeito dispensado" if effect else "Consequência dispensada")
    return pending(state, efeito=0) if effect else pending(state, consequencia=0)


def _open_clocks(state: Campaign) -> list[Clock]:
    """The clocks that can take marks, the few touched most recently first."""
    all_clocks = state.outline.clocks
    found = [
        clock
        for clock in all_clocks
        if not clock.archived
        and not clocks.lock_of(all_clocks, clock)
        and (not clock.full or clock.kind == "cabo-de-guerra")
    ]
    nearest = sorted(found, key=lambda clock: -max(clock.moment, clock.id))[:_NEAREST]
    # Board order, so that a button does not move from one roll to the next.
    return sorted(found, key=lambda clock: clock not in nearest)


def _clock_button(state: Campaign, clock: Clock, *, effect: bool) -> Action:
    due = state.outline.pending
    marks = due.efeito if effect else clocks.consequence_marks(clock, due.consequencia)
    after, _ = clocks.tick(state.outline.clocks, clock, marks, 0)
    send = effect_to_clock(clock.id) if effect else consequence_to_clock(clock.id)
    return action(clock.name, send, hint=f"{clock.filled} → {after.filled}/{clock.size}", once=True)


def _hero_buttons(state: Campaign, hero: Hero) -> tuple[list[Action], Action, list[Action]]:
    """Armour, damage, and the rarer ways to take a consequence."""
    points = state.outline.pending.consequencia
    left = gear.after_armour(points, state.house)
    armour = [
        action(
            item.name,
            use_armour(item.id, points),
            hint=f"{points} → {left}, leitura nossa",
            once=True,
        )
        for item in hero.items
        if item.uses
    ]
    outcome = heroes.difference(hero, rules.take_damage(hero, points, state.house))
    damage = action("Dano", consequence_to_pa(hero.id), hint=outcome, once=True)
    losses = [
        action(f"−1 {name}", consequence_to_attribute(hero.id, name), once=True)
        for name in ATRIBUTOS
    ]
    return (
        armour,
        damage,
        [
            *losses,
            action("Exposto", heroes.expose(hero.id, not hero.exposed), selected=hero.exposed),
        ],
    )


def pending_blocks(state: Campaign) -> list[Maybe]:
    """The legal next steps for whatever is still to be placed."""
    due, targets = state.outline.pending, _open_clocks(state)
    shown: list[Maybe] = []
    folded: list[Maybe] = []
    if due.efeito:
        to_clocks = [_clock_button(state, clock, effect=True) for clock in targets]
        shown.append(buttons(f"Efeito {due.efeito}", *to_clocks[:_NEAREST]))
        folded.append(
            buttons(
                f"Efeito {due.efeito}: outros destinos",
                *to_clocks[_NEAREST:],
                action("Dispensar", dismiss(True), once=True),
            )
        )
    if due.consequencia:
        hero = state.outline.victim()
        dead = hero is not None and hero.dead
        armour, damage, rarer = _hero_buttons(state, hero) if hero and not dead else ([], None, [])
        draft = Draft("outline: resistência", hero.id if hero else 0)
        resist = action("Resistir", form=draft, once=True) if due.resistible and not dead else None
        to_clocks = [_clock_button(state, clock, effect=False) for clock in targets]
        whose = f" para {hero.name}" if hero and hero.id != state.outline.active else ""
        label = f"Consequência {due.consequencia}{whose}"
        shown.append(buttons(label, resist, *armour, damage, *to_clocks[:_NEAREST]))
        folded.append(
            buttons(
                f"{label}: outros destinos",
                *rarer,
                *to_clocks[_NEAREST:],
                action("Dispensar", dismiss(False), once=True),
            )
        )
    title = "Outros destinos" if any(shown) else "Marcar o efeito num relógio novo"
    return [*shown, group(title, *folded, board.new_clock(), fold=True) if folded else None]


def reminder_blocks(state: Campaign) -> list[Maybe]:
    """The same, for a sheet. An effect with no clock here belongs to the phone of the GM."""
    waiting = state.outline.pending.consequencia or _open_clocks(state)
    return pending_blocks(state) if waiting else []
