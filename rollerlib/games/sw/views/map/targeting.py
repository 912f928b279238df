"""What the selected creature can do to an enemy that was tapped on the map."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action
from rollerlib.campaign.views.pieces import tag
from rollerlib.core.words import plural
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands import walk_plans, walking
from rollerlib.games.sw.commands.walk_plans import WalkPlan
from rollerlib.games.sw.rolls import action_limits
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.board import distance
from rollerlib.games.sw.rules.positions.threat import are_adjacent
from rollerlib.games.sw.views.map.aim import Aim, Preview
from rollerlib.games.sw.views.map.bars import bar, cancel_button, provoking
from rollerlib.games.sw.views.map.drawing import drawn_path
from rollerlib.games.sw.views.map.flank_odds import flank_at
from rollerlib.games.sw.views.mesa_rows import attack_on
from rollerlib.protocol import Action

_WHY_NO_CHARGE = {
    "too_near": "perto demais para Investida",
    "too_far": "longe demais para Investida",
    "blocked": "sem linha livre para Investida",
}


def targeting(state: Campaign, aim: Aim, who: Creature, target: Creature) -> Preview:
    """An attack from where the creature stands, or a charge where the rules allow one."""
    board, token = on_map.located(state, who)
    _, other = on_map.located(state, target)
    is_in_reach = are_adjacent(board, token, other)
    plan, problem = (None, "") if is_in_reach else _charge(state, who, target)
    weapon = who.weapon()
    runs_first = plan is not None and not (weapon and weapon.ranged)

    done = aim.at_nothing()
    attack = action(
        "Atacar", form=attack_on(state, who, target), style="" if runs_first else "primary"
    )
    charge = _charge_button(who, target, plan, is_primary=runs_first) if plan else None
    select = action("Escolher", name=f"Escolher {target.name}", style="quiet")
    flank = flank_at(state, who, plan.path[-1]) if plan else None
    note, words, colour = flank or (None, "", None)
    how_far = "ao alcance" if is_in_reach else f"a {plural(distance(token, other), 'passo')}"
    return Preview(
        path=drawn_path(state, token, plan, plan.passos, note) if plan else None,
        targets=frozenset({target.id}),
        legend=[tag(_WHY_NO_CHARGE.get(problem, ""))],
        bar=bar(
            f"{who.name} → {target.name}, {how_far}",
            [provoking(plan) if plan else None, tag(words, colour)],
            cancel_button(aim),
            done.set_by(select, token=target.id) if state.controls(target.id) else None,
            done.set_by(attack),
            done.set_by(charge) if charge else None,
        ),
    )


def _charge(state: Campaign, who: Creature, target: Creature) -> tuple[WalkPlan | None, str]:
    """The run of a charge, or what the map has against it. A spent turn offers none."""
    is_unable = (
        action_limits.why_cannot_act(state, who)
        or action_limits.why_held(state, who)
        or action_limits.why_no_time(state, who, derived.STANDARD_ACTIONS, is_attack=True)
    )
    if is_unable:
        return None, ""
    plan, problem = walk_plans.plan_charge(state, who, target)
    return None if problem else plan, problem


def _charge_button(who: Creature, target: Creature, plan: WalkPlan, *, is_primary: bool) -> Action:
    """A run that provokes offers its attack later, once it has got there."""
    attack = Draft(walking.CHARGE_ATTACK, who.id, target=target.id)
    return action(
        "Investida",
        walking.charge(who.id, target.id, plan.fingerprint()),
        form_after=None if plan.provoked else attack,
        style="primary" if is_primary else "",
        once=True,
    )
