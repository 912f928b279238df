"""Moves SW's part of a saved campaign from format 1 to format 2.

A link leaves out every default, and a document may be damaged in any way. So nothing here expects a
field to be there, and whatever is not recognised is left for the codec to refuse.
"""

import re
from copy import deepcopy
from typing import Any

from rollerlib.campaign.ids import NewId
from rollerlib.campaign.migrations import objects_in
from rollerlib.core.words import fold

Json = dict[str, Any]

_OF_THE_SEAT = ("active", "protecao", "resistencia")

# Format 1 told its follow-ups apart only by their texts, which it always wrote in these ways.
_OPPORTUNITY_ATTACK = "sw: ataque oportunidade"
_KIND_BY_OPENING = {"sw: dano": "damage", "sw: recebi": "damage_taken", "sw: aparar": "aparar"}

_DAMAGE_ROLL = re.compile(r"\s*sw\s*:\s*dano\b", re.IGNORECASE)
# The release of format 1 rolled `sw: dano` without counting these conditions, or Acuidade.
_ONCE_IGNORED_BY_DAMAGE = ("Montado", "DD −1")
_PAID_FOR_MORE_ATTACKS = re.compile(r"\b(selvagem|giratorio)\b")


def to_format_2(campaign: Json, new_id: NewId) -> None:
    """Move what is the device's to the seat, and give all that was pending an id and an owner."""
    sw = campaign.get("sw")
    if not isinstance(sw, dict):
        return
    campaign["seat"]["sw"] = {name: sw.pop(name) for name in _OF_THE_SEAT if name in sw}
    if "manoeuvres" in sw:
        sw["house_manobras"] = sw.pop("manoeuvres")
    for creature in objects_in(sw.get("creatures")):
        _name_template(creature)
    # Format 1 kept the effects and the follow-ups of only one roll.
    roll = new_id()
    here = [creature.get("id") for creature in objects_in(sw.get("creatures"))]
    if "effects" in sw:
        sw["results"] = _results(sw.pop("effects"), roll, here)
    if "offers" in sw:
        sw["follow_ups"] = _follow_ups(sw.pop("offers"), roll, here, new_id)
    _mark_turns_done(sw.get("fight"))
    _keep_damage_dice(campaign, sw)
    _mark_outdated_rolls(campaign)


def _mark_outdated_rolls(campaign: Json) -> None:
    """An opportunity attack once paid for more attacks, so its first face may be the Vontade's."""
    for roll in objects_in(campaign.get("paused")):
        draft = roll.get("draft")
        text = fold(str(draft.get("text"))) if isinstance(draft, dict) else ""
        if roll.get("tape") and "oportunidade" in text and _PAID_FOR_MORE_ATTACKS.search(text):
            roll["is_outdated"] = True


def _mark_turns_done(fight: Any) -> None:
    """In format 1, the turns that were over were those above the acting group's."""
    if not isinstance(fight, dict):
        return
    order = objects_in(fight.get("order"))
    keys = [slot.get("key") for slot in order]
    if fight.get("turn") in keys:
        for slot in order[: keys.index(fight["turn"])]:
            slot["done"] = True


def _name_template(creature: Json) -> None:
    """A foe that is named after its group, with a number, is a copy of that group's template."""
    name = creature.get("name")
    if not isinstance(name, str):
        return
    stem, _, number = name.rpartition(" ")
    if stem and stem == creature.get("group") and number.isdecimal():
        creature["template_name"] = stem


def _has_left(creature: object, here: list[Any]) -> bool:
    return type(creature) is int and creature > 0 and creature not in here


def _results(effects: Any, roll: int, here: list[Any]) -> Any:
    """One result with all the effects. Damage that was rolled elsewhere is its target's."""
    if effects != objects_in(effects):
        return effects
    effects = [effect for effect in effects if not _has_left(effect.get("target"), here)]
    if not effects:
        return []
    source, target = effects[0].get("source"), effects[0].get("target")
    return [{"id": roll, "owner": source if source in here else target, "effects": effects}]


def _follow_ups(offers: Any, roll: int, here: list[Any], new_id: NewId) -> Any:
    if offers != objects_in(offers):
        return offers
    follow_ups = []
    for offer in offers:
        follow_up = {**offer, "kind": _kind(offer), "id": new_id(), "roll": roll}
        follow_up.pop("again", None)
        effect = offer.get("effect")
        if isinstance(effect, dict) and _has_left(effect.get("target"), here):
            # Format 1 did nothing with such a choice.
            continue
        if _has_left(offer.get("target"), here):
            # Format 1 rolled such a follow-up against a target with no sheet.
            follow_up["target"] = 0
        follow_ups.append(follow_up)
    return follow_ups


def _kind(offer: Json) -> str:
    if offer.get("effect"):
        return "choice"
    if offer.get("again"):
        return "next_attack"
    text = str(offer.get("text"))
    if text == _OPPORTUNITY_ATTACK:
        return "opportunity"
    kinds = (kind for opening, kind in _KIND_BY_OPENING.items() if text.startswith(opening))
    return next(kinds, "interrupted")


def _keep_damage_dice(campaign: Json, sw: Json) -> None:
    """A paused `sw: dano` goes on with the dice for which its faces were given."""
    for roll in objects_in(campaign.get("paused")):
        draft = roll.get("draft")
        if not isinstance(draft, dict) or not roll.get("tape"):
            continue
        if not _DAMAGE_ROLL.match(str(draft.get("text"))):
            continue
        began = deepcopy(sw)
        for creature in objects_in(began.get("creatures")):
            if creature.get("id") == draft.get("actor"):
                _drop_what_damage_ignored(creature)
        if began != sw:
            switches = campaign.get("switches", {})
            campaign["starts"] = [{"roll": roll["id"], "switches": switches, "sw": began}]


def _drop_what_damage_ignored(creature: Json) -> None:
    for condition in objects_in(creature.get("conditions")):
        if condition.get("name") in _ONCE_IGNORED_BY_DAMAGE:
            creature["conditions"].remove(condition)
    for weapon in objects_in(creature.get("weapons")):
        if weapon.get("style") == "leve":
            # Only a light weapon brings Acuidade.
            weapon["style"] = "uma mão"
