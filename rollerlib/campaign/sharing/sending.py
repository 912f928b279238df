"""Picks a parcel out of a campaign, and offers it as a link or a file."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from rollerlib.campaign import rolling
from rollerlib.campaign.blocks import Action, Block, Maybe, Shareable, buttons, present, text
from rollerlib.campaign.outline.state import OutlineState
from rollerlib.campaign.sharing import link, moving, parcel
from rollerlib.campaign.sharing.parcel import Parcel
from rollerlib.campaign.state import Campaign, Draft, LastRoll, PausedRoll
from rollerlib.campaign.sw.state import SwState
from rollerlib.core.codec import Id
from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Dice, Step
from rollerlib.outline.clocks import Clock
from rollerlib.outline.hero import Hero
from rollerlib.sw.creature import Creature

Thing = TypeVar("Thing", Clock, Creature)

# A longer one would push its roll out of a link.
_LONGEST_TABLE = 1500


@frozen
class Order:
    """What a button asks to share. With no `ids`, all that there is of its kind."""

    kind: Shareable
    ids: tuple[Id, ...] = ()
    notes: bool = True


def offer(state: Campaign, order: Order, root: str) -> Block:
    """The share sheet: a `link` on the site at `root`, or else a `file`, and its choices."""
    packed = _parcel(state, order)
    written, title = parcel.write(packed), _title(state, packed)
    address = link.pack(written, root)
    stem = re.sub(r"\W+", "-", title)[:40].strip("-")
    return {
        "title": title,
        "link": address,
        # Android's share dialog takes no .json.
        "file": None if address else {"name": f"regras-vivas-{stem}.txt", "text": written},
        "line": rolling.summary(state.last) if order.kind == "roll" and state.last else "",
        "blocks": present(_choices(state, order)),
    }


def _title(state: Campaign, packed: Parcel) -> str:
    if packed.kind == "roll" and state.last:
        return state.last.title
    held = packed.campaign
    things: Sequence[Hero | Clock | Creature] = (
        held.outline.heroes or held.outline.clocks or held.sw.creatures
    )
    if len(things) == 1:
        return things[0].name
    return {"clocks": "Relógios", "fight": "Luta"}.get(packed.kind, "Decisões da mesa")


def _in_sight(state: Campaign) -> list[Clock]:
    return [each for each in state.outline.clocks if not each.archived]


def _source(state: Campaign, order: Order) -> SwState:
    """Where an order's creatures are. A template goes as a creature that is in no fight."""
    models = tuple(each for each in state.sw.templates if each.id in order.ids)
    return SwState(creatures=models) if models and order.kind == "creature" else state.sw


def _chosen(things: Iterable[Thing], order: Order) -> tuple[Thing, ...]:
    if chosen := tuple(each for each in things if each.id in order.ids or not order.ids):
        return chosen
    raise Refused("Isso não está mais na mesa.")


def _parcel(state: Campaign, order: Order) -> Parcel:
    if order.kind == "roll":
        return Parcel("roll", _roll(state))
    if order.kind == "switches":
        return Parcel("switches", Campaign(switches=state.switches))
    new_id = count(1).__next__
    if order.kind == "hero":
        who = state.outline.hero(*order.ids[:1])
        who = moving.hero(
            who if order.notes else replace(who, notes=""), {who.id: new_id()}, new_id
        )
        held = Campaign(outline=OutlineState(heroes=(who,)))
    elif order.kind == "clocks":
        board = _chosen(_in_sight(state), order)
        board = moving.board(board, {each.id: new_id() for each in board}, new_id)
        held = Campaign(outline=OutlineState(clocks=board))
    else:
        source = _source(state, order)
        ids = {each.id: new_id() for each in _chosen(source.creatures, order)}
        side = moving.side(source, ids, new_id)
        going = tuple(each if order.notes else replace(each, notes="") for each in side.creatures)
        held = Campaign(sw=replace(side if order.kind == "fight" else SwState(), creatures=going))
    return Parcel(order.kind, replace(held, next_id=new_id()))


def _dice(steps: Iterable[Step]) -> Dice:
    return tuple(die for step in steps for die in step.dice)


def _replays(last: LastRoll, roll: PausedRoll, switches: Mapping[str, str]) -> bool:
    """Whether the receiver's engine will show the dice and the verdict that were shown here."""
    try:
        again = parcel.replayed(roll, switches)
    except Refused:
        return False
    # A die's label may be a creature's name, which the text does not carry.
    here, there = ([(d.sides, d.faces) for d in _dice(each)] for each in (last.steps, again.steps))
    return (again.verdict, again.detail, there) == (last.verdict, last.detail, here)


def _roll(state: Campaign) -> Campaign:
    """Its text, its tape and the switches that mattered. Failing that, the result as it stands."""
    last = state.last
    if last is None:
        raise Refused("Ainda não há uma rolagem para compartilhar.")
    roll = PausedRoll(parcel.bare(replace(last.draft, text=last.reading)), last.tape)
    bulky = len(json.dumps(jsonable(roll.draft.table))) > _LONGEST_TABLE
    if bulky or not _replays(last, roll, state.switches):
        steps = (Step("", "", _dice(last.steps)),)
        return Campaign(last=replace(last, id=0, draft=Draft(""), steps=steps, notes=(), tape=()))
    switches = state.switches
    for ruling in state.switches:
        fewer = {other: key for other, key in switches.items() if other != ruling}
        switches = fewer if _replays(last, roll, fewer) else switches
    return Campaign(name=last.title[:100], switches=switches, paused=roll)


def _option(label: str, order: Order, *, selected: bool, **more: Any) -> Action:
    return {"label": label, "share": jsonable(order), "selected": selected, **more}


def _picker(label: str, things: Sequence[Thing], order: Order) -> Maybe:
    going: list[int] = [each.id for each in _chosen(things, order)]
    options = (
        _option(
            each.name,
            replace(order, ids=tuple(sorted({*going} ^ {each.id}))),
            selected=each.id in going,
            refusal="Deixe pelo menos um marcado." * (going == [each.id]),
        )
        for each in things
    )
    return buttons(label, *options) if things[1:] else None


def _choices(state: Campaign, order: Order) -> list[Maybe]:
    if order.kind == "clocks":
        return [_picker("Quais relógios vão", _in_sight(state), order)]
    if order.kind in {"roll", "switches"}:
        return []
    sheets: Sequence[Hero | Creature] = (
        [state.outline.hero(*order.ids[:1])]
        if order.kind == "hero"
        else _chosen(_source(state, order).creatures, order)
    )
    notes = (
        _option(label, replace(order, notes=going), selected=going == order.notes)
        for label, going in (("Vão junto", True), ("Ficam aqui", False))
    )
    return [
        buttons("Anotações", *notes) if any(each.notes for each in sheets) else None,
        _picker("Quem vai", state.sw.creatures, order) if order.kind == "fight" else None,
        text("Vai uma cópia. O que mudar depois fica só neste aparelho."),
    ]
