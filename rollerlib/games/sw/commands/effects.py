"""Writes an effect on the sheets: its target's, its source's and their grapple.

Either creature may be on another phone, and then only the other's half is written.
"""

from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands.forced_moves import push
from rollerlib.games.sw.commands.recording import end_grapple, record
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import MAX_WEAPONS, Weapon
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.fight import Grapple
from rollerlib.games.sw.state import sw_of, with_sw

# What a creature gets when it takes the weapon of one whose sheet is on another phone.
_UNKNOWN_WEAPON = Weapon(0, "Arma tomada")


def take_effect(context: Context, state: Campaign, effect: Effect) -> Campaign:
    """Write one effect on its target, and make its changes to the source and to their grapple."""
    if why := _why_too_late(state, effect):
        return state.with_notes(context.log(why))
    state = _change_grapple(context, state, effect)
    if effect.takes_weapon:
        state = _pass_weapon(context, state, effect)
    sw = sw_of(state)
    target = sw.find(effect.target)
    if target is None:
        if any(each.name == "Imobilizado" for each in effect.conditions):
            state = _with_pin(context, state, effect.source, pinned=True)
        return state
    # A condition that lasts until the turn of somebody who has left would never end.
    here = {each.id: each.id for each in sw.creatures}
    conditions = tuple(filter(None, (each.among(here) for each in effect.conditions)))
    target = replace(effect, conditions=conditions).applied_to(target, state.house)
    cause = wording.grapple_change(effect.hold, wording.name_of(state, effect.source))
    state = record(context, state, target, cause, noted=True)
    return push(context, state, effect) if effect.pushes else state


def _why_too_late(state: Campaign, effect: Effect) -> str:
    """Why an effect's change to a grapple can no longer be made, or nothing."""
    sw = sw_of(state)
    source = sw.find(effect.source)
    if effect.hold == "agarrar":
        if source and derived.is_down(source, state.house):
            return f"{source.name} caiu antes de agarrar"
        return ""
    if effect.hold not in {"sair", "prender"}:
        return ""
    grapple = sw.grapple_of(effect.source or effect.target)
    if grapple and {grapple.attacker, grapple.defender} == {effect.source, effect.target}:
        return ""
    return f"A luta agarrada com {wording.name_of(state, effect.target)} já tinha acabado"


def _change_grapple(context: Context, state: Campaign, effect: Effect) -> Campaign:
    source = sw_of(state).find(effect.source)
    if effect.hold == "soltar":
        if source:
            return record(context, state, source.without_conditions("Imobilizado"), noted=True)
        return _with_pin(context, state, effect.target, pinned=False)
    if effect.hold == "agarrar":
        state = start_grapple(context, state, Grapple(source.id if source else 0, effect.target))
    elif effect.hold:
        tied_up = effect.hold == "prender"
        state = end_grapple(context, state, effect.source or effect.target, tied_up=tied_up)
    if effect.hold and source and not effect.target:
        # No target's line will tell of the change.
        source = sw_of(state).creature(source.id)
        words = {"agarrar": "agarra", "sair": "escapa de", "prender": "prende"}[effect.hold]
        return record(context, state, source, f"{words} {wording.SOMEBODY}", noted=True)
    return state


def start_grapple(context: Context, state: Campaign, grapple: Grapple) -> Campaign:
    """Start a grapple, which ends any other that its creatures were in."""
    for creature in grapple.members():
        state = end_grapple(context, state, creature)
    return with_sw(state, grapples=(*sw_of(state).grapples, grapple))


def _with_pin(context: Context, state: Campaign, attacker: int, *, pinned: bool) -> Campaign:
    """Set whether the creature with no sheet that an attacker holds is Imobilizado."""
    sw = sw_of(state)
    grapple = sw.grapple_of(attacker)
    if grapple is None or grapple.defender:
        return state
    change = "imobiliza quem agarra" if pinned else "deixa quem agarra se soltar"
    state = state.with_notes(context.log(f"{sw.creature(attacker).name} {change}"))
    grapples = (replace(each, pinned=pinned) if each is grapple else each for each in sw.grapples)
    return with_sw(state, grapples=tuple(grapples))


def _pass_weapon(context: Context, state: Campaign, effect: Effect) -> Campaign:
    """The loser's sheet keeps the weapon, marked as taken, so that nothing of it is lost."""
    weapon: Weapon | None = _UNKNOWN_WEAPON
    if loser := sw_of(state).find(effect.target):
        weapon = loser.weapon_to_lose(even_if_stowed=True)
        if weapon is None:
            return state.with_notes(context.log(f"{loser.name} não tem arma para perder"))
        state = record(context, state, loser.losing(weapon, "tomada"), noted=True)
    taker = sw_of(state).find(effect.source)
    if taker is None or weapon is None:
        return state
    if len(taker.weapons) == MAX_WEAPONS:
        return state.with_notes(context.log(f"Não cabe mais uma arma na ficha de {taker.name}"))
    cause = f"toma {weapon.name}" if loser else "toma uma arma; acerte o dado dela na ficha"
    taken = replace(weapon, id=context.new_id())
    in_hand = taker.weapon() or taken
    taker = replace(taker, weapons=(*taker.weapons, taken), wielding=in_hand.id)
    return record(context, state, taker, cause, noted=True)
