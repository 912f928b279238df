"""Moves a token as its creature walks or charges.

A token that provokes waits on the square that it was about to leave, so that the opportunity attack
finds it there. It walks on by itself once that is settled, unless it can no longer act.
"""

from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, listed, plural
from rollerlib.games.sw import on_map, wording
from rollerlib.games.sw.commands import opportunities, waiting, walk_plans
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.commands.walk_plans import WalkPlan
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rules.battle_map import Spot, Stride, Walk
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.threat import threatened_by
from rollerlib.games.sw.state import sw_of, with_creature

CHARGE_ATTACK = "sw: ataque com investida"

_CHANGED = "O mapa mudou. Confira o caminho antes de mover."


@command("sw.walk")
def walk(
    context: Context, state: Campaign, creature: Id, to: Spot, expects: Fingerprint
) -> Campaign:
    """Walk to a square. In the creature's own turn that takes its actions, even past the last."""
    who = sw_of(state).creature(creature)
    plan = _as_expected(walk_plans.plan_walk(state, who, to.square), expects)
    state = on_map.with_movement(state, who.id, charged=0)
    if walk_plans.has_turn(state, who) and plan.is_adjustment:
        state = on_map.with_movement(state, who.id, has_adjusted=True)
        who = who.spending_actions(free=1)
    elif walk_plans.has_turn(state, who):
        actions, spare = walk_plans.price(state, who, plan.passos)
        state = on_map.with_movement(state, who.id, spare=spare)
        who = who.spending_actions(actions)
    cause = "passo de ajuste" if plan.is_adjustment else f"anda {plural(plan.passos, 'passo')}"
    return _walk_along(context, record(context, state, who, cause), who, plan)


@command("sw.charge")
def charge(
    context: Context, state: Campaign, creature: Id, target: Id, expects: Fingerprint
) -> Campaign:
    """Make the run of an Investida. It costs what a walk does, and the attack pays the rest."""
    who, victim = sw_of(state).creature(creature), sw_of(state).creature(target)
    plan, _ = walk_plans.plan_charge(state, who, victim)
    plan = _as_expected(plan, expects)
    if walk_plans.has_turn(state, who):
        actions, _ = walk_plans.price(state, who, plan.passos)
        who = who.spending_actions(actions)
    state = on_map.with_movement(with_creature(state, who), who.id, charged=target, spare=0)
    return run_at(context, state, who, victim, plan)


def run_at(
    context: Context, state: Campaign, who: Creature, target: Creature, plan: WalkPlan
) -> Campaign:
    """Take a token down the lane of an Investida. This costs no action."""
    context.log(dotted(who.name, f"corre {plural(plan.passos, 'passo')} até {target.name}"))
    return _walk_along(context, state, who, plan)


def _as_expected(plan: WalkPlan | None, expects: int) -> WalkPlan:
    if plan is None or plan.fingerprint() != expects:
        raise Refused(_CHANGED)
    return plan


def _walk_along(context: Context, state: Campaign, who: Creature, plan: WalkPlan) -> Campaign:
    """Take a token along a path, as far as its first opportunity attack. This costs no action."""
    strides = tuple(
        Stride(x, y, tuple(each.enemy.id for each in plan.provoked if each.step == step))
        for step, (x, y) in enumerate(plan.path[1:], start=1)
    )
    return _advance(context, state, who, strides)


def _advance(
    context: Context, state: Campaign, who: Creature, ahead: tuple[Stride, ...]
) -> Campaign:
    for at, stride in enumerate(ahead):
        if not stride.provokes:
            continue
        if at:
            state = on_map.with_token_on(state, who, ahead[at - 1].square)
        # An enemy may have fallen since the move was planned.
        threats = threatened_by(*on_map.located(state, who))
        attackers = [
            sw_of(state).creature(each.id) for each in threats if each.id in stride.provokes
        ]
        if attackers:
            rest = (replace(stride, provokes=()), *ahead[at + 1 :])
            return _wait_for(context, state, who, attackers, rest)
    return on_map.with_token_on(state, who, ahead[-1].square)


def _wait_for(
    context: Context,
    state: Campaign,
    who: Creature,
    attackers: list[Creature],
    ahead: tuple[Stride, ...],
) -> Campaign:
    names = listed(each.name for each in attackers)
    context.log(dotted(who.name, f"provoca ataque de {names}"))
    occasion = context.new_id()
    for attacker in attackers:
        offer = replace(opportunities.melee_offer(attacker, who), roll=occasion)
        state = waiting.add_follow_up(context, state, offer)
    return on_map.with_placed(state, who.id, walk=Walk(ahead, occasion))


def walk_on(context: Context, state: Campaign, who: Creature, walk: Walk) -> Campaign:
    """Go on with a walk whose opportunity attacks are over, or end it if one of them stopped it."""
    sw = sw_of(state)
    if not sw.is_free_to_act(who, state.house):
        context.log(dotted(who.name, f"para no caminho ({listed(wording.conditions(state, who))})"))
        state = on_map.with_movement(state, who.id, charged=0, spare=0)
        return on_map.with_placed(state, who.id, walk=None)
    is_offered = any(each.roll == walk.occasion for each in sw.follow_ups)
    is_hit = any(who.id == each.target for hit in sw.results_to_apply() for each in hit.effects)
    if is_offered or is_hit:
        return state
    context.log(dotted(who.name, "segue o caminho"))
    state = _advance(context, state, who, walk.ahead)
    target = sw.find(on_map.movement_of(state, who.id).charged)
    if target is None or on_map.placed(state, who.id).walk:
        return state
    label = f"Investida: {who.name} ataca {target.name}"
    attack = FollowUp("interrupted", label, who.id, CHARGE_ATTACK, target.id, roll=walk.occasion)
    return waiting.add_follow_up(context, state, attack)
