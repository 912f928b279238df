"""What the attack form shows of the map: how far the target is, who else matters, and the run."""

from rollerlib.campaign.views.blocks import action, buttons, group
from rollerlib.campaign.views.pieces import tag
from rollerlib.core.words import listed, plural
from rollerlib.games.sw.commands import walking
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import attack_positions
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.attack_draft import AttackDraft
from rollerlib.protocol import Buttons, Group, Tag


def map_lines(attack: AttackDraft) -> Group | None:
    """The lines under the target. A fight with no map has none."""
    if attack.actor is None:
        return None
    if attack_positions.facing(attack.state, attack.actor, attack.target) is None:
        return None
    return group("", _left_out(attack), _in_the_way(attack), _run(attack), layout="stack")


def _left_out(attack: AttackDraft) -> Tag | None:
    """The members of a group that do not reach the target, and so keep their turn."""
    if attack.sheets is None or not attack.is_group:
        return None
    taking_part = {attack.draft.target, *(each.creature.id for each in attack.sheets.rollers)}
    others = attack.sheets.participants.others()
    names = listed(each.name for each in others if each.id not in taking_part)
    return tag(f"Fora do alcance, sem atacar: {names}") if names else None


def _in_the_way(attack: AttackDraft) -> Tag | None:
    ally = sw_of(attack.state).find(attack.roll.sheet.ally)
    if ally is None or not isinstance(attack.roll, Ataque) or not attack.roll.aliado:
        return None
    return tag(f"{ally.name} luta com o alvo, e leva o tiro se você errar", "gold", icon="warn")


def _run(attack: AttackDraft) -> Tag | Buttons | None:
    """An Investida runs as it is rolled. One that provokes is offered its run first."""
    actor, target = attack.actor, attack.target
    if actor is None or target is None or attack.is_group:
        return None
    plan = attack_positions.run_to_make(attack.state, attack.roll, actor, target)
    if plan is None:
        return None
    passos = plural(plan.passos, "passo")
    if not plan.provoked:
        return tag(f"Corre {passos} no mapa, até {target.name}", "blue")
    run = walking.charge(actor.id, target.id, plan.fingerprint())
    return buttons("", action(f"Correr os {passos} antes", run, href="sw/mesa/", once=True))
