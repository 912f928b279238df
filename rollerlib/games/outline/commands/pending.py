"""The commands that place a pending effect or consequence. The two are placed separately."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted
from rollerlib.games.outline.commands import heroes, items
from rollerlib.games.outline.commands.clocks import mark
from rollerlib.games.outline.rules import clocks, gear
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import Atributo
from rollerlib.games.outline.state import Points, outline_of, with_outline


def _with_pending(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of what is pending changed."""
    return with_outline(state, pending=replace(outline_of(state).pending, **changes))


def _require_consequence(state: Campaign) -> int:
    """The points of the pending consequence. Refuses if it was already resolved."""
    if points := outline_of(state).pending.consequencia:
        return points
    raise Refused("Essa consequência já foi resolvida.")


def _note_under_roll(context: Context, state: Campaign) -> Campaign:
    """Show the change under the latest roll too, if the pending result came from that roll."""
    from_last = state.last is not None and state.last.id == outline_of(state).pending.roll
    return state.with_notes(context.undo_label) if from_last else state


@command("outline.suffer")
def suffer(context: Context, state: Campaign, points: Points) -> Campaign:
    """Give the active character a pending consequence that was rolled or ruled elsewhere."""
    outline = outline_of(state)
    hero = outline.find()
    context.log(dotted(hero.name if hero else "", f"Consequência {points}"))
    return _with_pending(
        state,
        moment=context.new_id(),
        roll=0,
        hero=outline.active,
        consequencia=points,
        resistible=True,
    )


@command("outline.effect_to_clock")
def effect_to_clock(context: Context, state: Campaign, clock: Id) -> Campaign:
    """Mark the pending effect on a clock."""
    pending = outline_of(state).pending
    if not pending.efeito:
        raise Refused("Esse efeito já foi marcado.")
    state, line = mark(state, clock, pending.efeito, pending.moment)
    context.log(f"Efeito {pending.efeito} · {line}")
    return _note_under_roll(context, _with_pending(state, efeito=0))


@command("outline.consequence_to_clock")
def consequence_to_clock(context: Context, state: Campaign, clock: Id) -> Campaign:
    """Mark the pending consequence on a clock."""
    points = _require_consequence(state)
    marks = clocks.consequence_marks(outline_of(state).clock(clock), points)
    state, line = mark(state, clock, marks, outline_of(state).pending.moment)
    context.log(f"Consequência {points} · {line}")
    return _note_under_roll(context, _with_pending(state, consequencia=0))


@command("outline.consequence_to_pa")
def consequence_to_pa(context: Context, state: Campaign, hero: Id) -> Campaign:
    """Apply the pending consequence to a character as damage."""
    points = _require_consequence(state)
    hurt = rules.take_damage(outline_of(state).hero(hero), points, state.house)
    state = heroes.record(context, _with_pending(state, consequencia=0), hurt, f"dano {points}")
    return _note_under_roll(context, state)


@command("outline.consequence_to_attribute")
def consequence_to_attribute(
    context: Context, state: Campaign, hero: Id, atributo: Atributo
) -> Campaign:
    """Apply the pending consequence as the loss of one point of an attribute."""
    _require_consequence(state)
    state = heroes.lose_point.run(context, _with_pending(state, consequencia=0), hero, atributo)
    return _note_under_roll(context, state)


@command("outline.use_armour")
def use_armour(context: Context, state: Campaign, item: Id, against: Points) -> Campaign:
    """Spend one use of armour, if the consequence is still the one that the player saw."""
    owner, armour = items.owner_of(state, item)
    if _require_consequence(state) != against or not armour.uses:
        raise Refused(f"Esse uso de {armour.name} já foi gasto.")
    left = gear.after_armour(against, state.house)
    worn = items.with_item(owner, replace(armour, uses=armour.uses - 1))
    state = _with_pending(state, consequencia=left, resistible=False)
    state = heroes.record(context, state, worn, f"{armour.name}: consequência {against} → {left}")
    return _note_under_roll(context, state)


@command("outline.dismiss")
def dismiss(context: Context, state: Campaign, effect: bool) -> Campaign:
    """Drop the pending effect or consequence, which the story or another phone settles."""
    if effect:
        context.set_undo_label("Efeito dispensado")
        return _with_pending(state, efeito=0)
    context.set_undo_label("Consequência dispensada")
    return _with_pending(state, consequencia=0)
