"""The tool "Peças": where the selected token can go, and what a move to one square would do."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action
from rollerlib.campaign.views.pieces import tag
from rollerlib.core.words import listed, plural
from rollerlib.games.sw import on_map, wording
from rollerlib.games.sw.commands import forced_moves, map_editing, walk_plans, walking
from rollerlib.games.sw.commands.walk_plans import WalkPlan
from rollerlib.games.sw.rules.battle_map import Spot, Walk
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.paths import reachable
from rollerlib.games.sw.rules.positions.threat import threatened_squares
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.map.aim import Aim, Preview, selected
from rollerlib.games.sw.views.map.bars import bar, cancel_button, provoking, warning
from rollerlib.games.sw.views.map.drawing import drawn_jump, drawn_path, initials, reach_zone, zone
from rollerlib.games.sw.views.map.flank_odds import flank_at
from rollerlib.games.sw.views.map.targeting import targeting
from rollerlib.protocol import Action, MapZone, Tag


def move_preview(state: Campaign, aim: Aim) -> Preview:
    """The selected token's reach, and the path or the target that the aim points at."""
    who = selected(state, aim)
    if who is None:
        return Preview(legend=[tag("Toque numa criatura para movê-la" if state.is_gm else "")])
    board, token = on_map.located(state, who)
    target = sw_of(state).find(aim.target)
    if target and target.id != who.id and board.token(target.id):
        return targeting(state, aim, who, target)
    goal = next((each for each in aim.squares if each.square != token.square), None)
    if forced_moves.passos_allowed(state, who):
        return _forced_move(state, aim, who, goal)
    if goal:
        return _walk_to(state, aim, who, goal)
    if walk := on_map.placed(state, who.id).walk:
        return _waiting(state, who, walk)
    if why := _why_stuck(state, who):
        return Preview(legend=[tag(f"{who.name}: {why}")])
    reach, legend = _reach(state, who)
    return Preview(zones=[reach], legend=[legend])


def _why_stuck(state: Campaign, who: Creature) -> str:
    if sw_of(state).is_free_to_act(who, state.house):
        return ""
    return listed(wording.conditions(state, who))


def _reach(state: Campaign, who: Creature) -> tuple[MapZone, Tag | None]:
    board, token = walk_plans.walker(state, who)
    passos = walk_plans.passos_in_hand(state, who)
    words = f"anda até {plural(passos, 'passo')}" if passos else "não tem mais passos"
    places = reachable(board, token, passos)
    return reach_zone(board, token, places), tag(f"{who.name} {words}", "blue")


def _put_button(aim: Aim, who: Creature, goal: Spot) -> Action:
    put = action("Só pôr aqui", map_editing.put_token(who.id, goal), once=True)
    return aim.at_nothing().set_by(put)


def _only_putting(state: Campaign, aim: Aim, who: Creature, goal: Spot, why: str) -> Preview:
    """A square that a creature cannot walk to, and on which the GM may put it all the same."""
    _, token = on_map.located(state, who)
    put: Action = {**_put_button(aim, who, goal), "style": "primary"}
    return Preview(
        path=drawn_jump(token, goal),
        bar=bar(who.name, [warning(why)], cancel_button(aim), put),
    )


def _walk_to(state: Campaign, aim: Aim, who: Creature, goal: Spot) -> Preview:
    stuck = _why_stuck(state, who)
    plan = None if stuck else walk_plans.plan_walk(state, who, goal.square)
    if plan is None:
        return _only_putting(state, aim, who, goal, stuck or "sem caminho até essa casa")
    board, token = on_map.located(state, who)
    limit = 1 if plan.is_adjustment else walk_plans.passos_left(state, who)
    title, cost = _cost(state, who, plan, limit)
    warnings = [cost, warning("está Caído" if who.has("Caído") else ""), provoking(plan)]
    flank = flank_at(state, who, goal.square)
    note, words, colour = flank or (None, "", None)

    reach, legend = _reach(state, who)
    enemies = [each.enemy for each in plan.provoked]
    threats = [
        zone("threat", board, [*threatened_squares(board, each), *each.squares()])
        for each in enemies
    ]
    walk = walking.walk(who.id, goal, plan.fingerprint())
    move = aim.at_nothing().set_by(action("Mover", walk, style="primary", icon="arrow", once=True))
    return Preview(
        zones=[reach, *threats],
        path=drawn_path(state, token, plan, limit, note),
        legend=[legend, tag(f"Ameaça de {initials(state, enemies)}", "red") if enemies else None],
        bar=bar(
            title,
            [*warnings, tag(words, colour)],
            cancel_button(aim),
            _put_button(aim, who, goal),
            move,
        ),
        # A drag that has anything to warn of waits for "Mover".
        on_drop=None if any(warnings) else move,
    )


def _cost(state: Campaign, who: Creature, plan: WalkPlan, limit: int) -> tuple[str, Tag | None]:
    """A move's passos against those that are left, and a warning if it takes more than one move."""
    if plan.is_adjustment:
        return f"{who.name}: passo de ajuste", None
    in_hand = walk_plans.passos_in_hand(state, who)
    if plan.passos <= in_hand:
        return f"{who.name}: {plan.passos} de {plural(in_hand, 'passo')}", None
    title = f"{who.name}: {plan.passos} de {plural(limit, 'passo')}"
    if plan.passos > limit:
        return title, warning(f"{plan.passos - limit} além do turno")
    return title, tag("gasta as 2 ações", "gold")


def _waiting(state: Campaign, who: Creature, walk: Walk) -> Preview:
    """The rest of the path of a token that waits for an opportunity attack."""
    _, token = on_map.located(state, who)
    rest = WalkPlan((token.square, *(each.square for each in walk.ahead)))
    return Preview(
        path=drawn_path(state, token, rest, rest.passos),
        legend=[warning(f"{who.name} segue depois do ataque de oportunidade")],
    )


def _forced_move(state: Campaign, aim: Aim, who: Creature, goal: Spot | None) -> Preview:
    """The target of a feint, or a grappler who drags the other."""
    board, token = walk_plans.walker(state, who)
    allowed, partner = forced_moves.passos_allowed(state, who), forced_moves.dragged_by(state, who)
    title = f"{who.name} arrasta {partner.name}" if partner else f"Finta em {who.name}"
    if partner:
        board = board.without(on_map.located(state, partner)[1])
    zones = [reach_zone(board, token, reachable(board, token, allowed))]
    if goal is None:
        skip = action("Fica onde está", forced_moves.skip_forced_move(who.id), once=True)
        hint = tag(f"toque numa casa a até {plural(allowed, 'passo')}", "blue")
        return Preview(zones=zones, bar=bar(title, [hint], skip))
    planned = forced_moves.plan(state, who, goal.square)
    if planned is None:
        return _only_putting(state, aim, who, goal, "sem caminho até essa casa")
    plan = WalkPlan(planned[0])
    too_far = warning(f"{plan.passos - allowed} a mais") if plan.passos > allowed else None
    send = forced_moves.make_forced_move(who.id, goal)
    move = Aim().set_by(action("Mover", send, style="primary", icon="arrow", once=True))
    title = f"{title}: {plan.passos} de {plural(allowed, 'passo')}"
    return Preview(
        zones=zones,
        path=drawn_path(state, token, plan, allowed),
        bar=bar(title, [too_far], cancel_button(aim), move),
        on_drop=None if too_far else move,
    )
