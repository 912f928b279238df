"""What the map says of an attack or a manobra. It only advises, and with no map it says nothing."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import listed, plural
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands import turns, walk_plans, walking
from rollerlib.games.sw.commands.walk_plans import WalkPlan
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions import areas, targets, threat
from rollerlib.games.sw.rules.positions.board import Board, Token, distance
from rollerlib.games.sw.rules.positions.charge import MIN_CHARGE_PASSOS, max_charge_passos
from rollerlib.games.sw.state import sw_of


class Facing(NamedTuple):
    """The tokens of an actor and of its target."""

    board: Board
    actor: Token
    target: Token

    @property
    def passos(self) -> int:
        """The distance between the two."""
        return distance(self.actor, self.target)

    @property
    def is_in_reach(self) -> bool:
        """Whether the actor could strike the target from where it stands."""
        return threat.are_adjacent(*self)


def facing(state: Campaign, actor: Creature, target: Creature | None) -> Facing | None:
    """Where two creatures stand, or None unless both are on a map."""
    board = on_map.board_of(state)
    if board is None or target is None:
        return None
    one, other = board.token(actor.id), board.token(target.id)
    return Facing(board, one, other) if one and other else None


def _creatures(state: Campaign, tokens: Sequence[Token]) -> list[Creature]:
    return [sw_of(state).creature(each.id) for each in tokens]


# Who is where


def nearest_first(state: Campaign, actor: Creature, others: Sequence[Creature]) -> list[Creature]:
    """Some creatures with those in reach first, and then by distance. With no map, as they came."""

    def how_far(other: Creature) -> tuple[bool, int]:
        both = facing(state, actor, other)
        return (not both.is_in_reach, both.passos) if both else (True, 0)

    return sorted(others, key=how_far)


def in_reach(state: Campaign, actor: Creature, others: Sequence[Creature]) -> list[Creature]:
    """Those of some creatures whom the map has within an actor's reach."""
    return [each for each in others if (both := facing(state, actor, each)) and both.is_in_reach]


def enemies_around(state: Campaign, actor: Creature) -> list[Creature]:
    """The enemies that an Ataque Giratório strikes."""
    both = facing(state, actor, actor)
    return _creatures(state, targets.enemies_in_reach(both.board, both.actor)) if both else []


def allies_beside(state: Campaign, actor: Creature) -> list[Creature]:
    """The allies that Proteger Aliado can cover."""
    both = facing(state, actor, actor)
    return _creatures(state, targets.adjacent_allies(both.board, both.actor)) if both else []


def enemies_beside_target(
    state: Campaign, actor: Creature, target: Creature | None
) -> list[Creature]:
    """The enemies to whom Trespassar can go on."""
    both = facing(state, actor, target)
    return _creatures(state, targets.next_for_trespassar(*both)) if both else []


def engaged_ally(state: Campaign, shooter: Creature, target: Creature | None) -> Creature | None:
    """The ally whom a missed shot hits. Of several engaged with the target, it is the nearest."""
    both = facing(state, shooter, target)
    if both is None:
        return None
    riding = sw_of(state).riding_with(shooter)
    allies = _creatures(state, targets.allies_engaged_with(*both))
    return next(
        (each for each in nearest_first(state, shooter, allies) if each not in riding), None
    )


# Investida


def _has_to_run(state: Campaign, roll: AgainstProtecao[Any], both: Facing) -> bool:
    """Only the turn's first attack runs, and only if the token has not run already."""
    is_later_attack = isinstance(roll, Ataque) and roll.vez > 1
    has_run = on_map.has_charged(state, both.actor.id, both.target.id)
    return roll.uses("investida") and not is_later_attack and not has_run


def run_to_make(
    state: Campaign, roll: AgainstProtecao[Any], actor: Creature, target: Creature | None
) -> WalkPlan | None:
    """The run that an Investida has yet to make, if the rules allow it."""
    both = facing(state, actor, target)
    if target is None or both is None or not _has_to_run(state, roll, both):
        return None
    plan, problem = walk_plans.plan_charge(state, actor, target)
    return None if problem else plan


def at_end_of_run(
    state: Campaign, roll: AgainstProtecao[Any], actor: Creature, target: Creature | None
) -> Campaign:
    """The campaign as an Investida's attack finds it, since the run may end in a flank."""
    plan = run_to_make(state, roll, actor, target)
    return on_map.with_token_on(state, actor, plan.path[-1]) if plan else state


def make_run(
    context: Context,
    state: Campaign,
    roll: AgainstProtecao[Any],
    actor: Creature,
    target: Creature | None,
) -> Campaign:
    """Take the token down the lane of an Investida that was rolled before its run."""
    plan = run_to_make(state, roll, actor, target)
    if plan is None or target is None:
        return state
    return walking.run_at(context, state, actor, target, plan)


def actions_to_pay(
    state: Campaign, roll: AgainstProtecao[Any], actor: Creature, target: Creature | None
) -> int:
    """The actions that a roll takes. An Investida whose run is made takes the rest of the turn."""
    if roll.uses("investida") and target and on_map.has_charged(state, actor.id, target.id):
        return max(0, roll.actions - actor.actions)
    return roll.actions


# Warnings


def map_warnings(
    state: Campaign, roll: AgainstProtecao[Any], actor: Creature, target: Creature | None
) -> Iterator[str]:
    """What the map has against an attack or a manobra. Some of these are empty."""
    both = facing(state, actor, target)
    if target is None or both is None:
        return
    if _has_to_run(state, roll, both):
        yield _against_the_charge(state, actor, target, both.passos - 1)
    elif roll.ranged:
        if _is_walled_off(both):
            yield f"No mapa, há uma parede entre {actor.name} e {target.name}."
    elif not _strikes_from_afar(state, roll, actor, both):
        yield why_out_of_reach(state, actor, target)
    if isinstance(roll, Ataque) and roll.vez == 1:
        yield from _too_few_targets(state, roll, actor, target)


def why_out_of_reach(state: Campaign, actor: Creature, target: Creature | None) -> str:
    """Why the map keeps an actor from touching a creature, or nothing."""
    both = facing(state, actor, target)
    if target is None or both is None or both.is_in_reach:
        return ""
    if both.passos == 1:
        return f"No mapa, há uma parede entre {actor.name} e {target.name}."
    return f"No mapa, {actor.name} não alcança {target.name}, que está a {both.passos} passos."


def _strikes_from_afar(
    state: Campaign, roll: AgainstProtecao[Any], actor: Creature, both: Facing
) -> bool:
    """Trespassar goes on past the attacker's reach, and Atropelar advances to its target."""
    if isinstance(roll, Ataque):
        return roll.uses("trespassar") and roll.vez > 1
    return roll.uses("atropelar") and both.passos - 1 <= turns.pace(state, actor)


def _is_walled_off(both: Facing) -> bool:
    """Whether every line between the two tokens' squares meets a wall."""
    return all(
        areas.is_wall_between(both.board, areas.centre_of(start), areas.centre_of(end))
        for start in both.actor.squares()
        for end in both.target.squares()
    )


def _against_the_charge(state: Campaign, actor: Creature, target: Creature, passos: int) -> str:
    plan, problem = walk_plans.plan_charge(state, actor, target)
    if problem == "too_near":
        return f"No mapa, {target.name} está perto demais para correr {MIN_CHARGE_PASSOS} passos."
    if problem == "too_far":
        most = max_charge_passos(turns.pace(state, actor))
        return f"No mapa, a corrida é de {passos} passos, e {actor.name} só corre {most}."
    if plan is None:
        return f"No mapa, não há caminho reto e livre até {target.name}."
    if enemies := _creatures(state, [each.enemy for each in plan.provoked]):
        names = listed(each.name for each in enemies)
        return f"A corrida provoca um ataque de oportunidade de {names}, que vem antes."
    return ""


def _too_few_targets(
    state: Campaign, roll: Ataque, actor: Creature, target: Creature
) -> Iterator[str]:
    amounts = dict(roll.picks)
    if "giratorio" in amounts:
        around = len(enemies_around(at_end_of_run(state, roll, actor, target), actor))
        if amounts["giratorio"] > around:
            yield f"No mapa, {actor.name} tem {plural(around, 'inimigo')} ao alcance."
    if amounts.get("trespassar", 1) > 1 and not enemies_beside_target(state, actor, target):
        yield f"No mapa, não há outro inimigo ao lado de {target.name}."
