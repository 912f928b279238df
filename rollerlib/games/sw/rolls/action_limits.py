"""What keeps a creature from an action: its conditions, a grapple, or a turn that is spent.

Each function gives a sentence, or nothing. A grapple refuses a roll. The rest only warn, since the
GM may let a creature act anyway.
"""

from rollerlib.campaign.state import Campaign
from rollerlib.core.words import listed
from rollerlib.games.sw import wording
from rollerlib.games.sw.rules import derived, fight
from rollerlib.games.sw.rules.conditions import PREVENT_ACTING
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of


def why_cannot_act(state: Campaign, actor: Creature) -> str:
    """The fate and the conditions that take a creature's actions away."""
    causes: list[str] = [name for name in PREVENT_ACTING if actor.has(name)]
    if fate := wording.fate(state, actor):
        causes.insert(0, fate)
    return f"{actor.name}: {listed(causes)}." if causes else ""


def why_held(state: Campaign, actor: Creature) -> str:
    """In a grapple, a creature acts only through the grapple's own moves."""
    if not sw_of(state).grapple_of(actor.id):
        return ""
    return (
        f"{actor.name} está numa luta agarrada, em que toda ação pede um teste resistido. "
        "Para ferir, use Causar dano, desarmado ou com arma leve."
    )


def why_no_time(state: Campaign, actor: Creature, actions: int, *, is_attack: bool = False) -> str:
    """What a creature's turn lacks for some standard actions.

    Only a fight that this phone runs gives the actions back by itself, so no other is counted.
    """
    sw = sw_of(state)
    if not sw.fight.turn:
        return ""
    if is_attack and actor.has_attacked:
        return f"{actor.name} já usou o ataque deste turno."
    if actor.actions + actions > derived.STANDARD_ACTIONS:
        if actions == derived.STANDARD_ACTIONS:
            return f"Isto toma o turno inteiro, e {actor.name} já gastou uma parte dele."
        return f"{actor.name} já gastou as ações deste turno."
    for other in sw.riding_with(actor) if is_attack else ():
        slot = sw.fight.slot(fight.group_key(other))
        if other.has_attacked and slot and slot.begun:
            return f"Só um ataca entre quem monta e a montaria, e {other.name} já atacou."
    return ""


def why_no_free_action(state: Campaign, actor: Creature) -> str:
    """The Corpo die limits a round's free actions."""
    is_spent = actor.free_actions >= derived.free_actions(actor)
    if is_spent and sw_of(state).fight.turn and not actor.has("Atordoado"):
        return f"{actor.name} já gastou as ações livres desta rodada."
    return ""


def why_cannot_parry(state: Campaign, defender: Creature) -> str:
    """Aparar takes the place of an attack, so it needs a creature that still has one."""
    sw = sw_of(state)
    if why := why_cannot_act(state, defender):
        return why
    if defender.has("Defesa Total"):
        return f"Aparar é uma jogada de ataque, e {defender.name} está em Defesa Total."
    if sw.grapple_of(defender.id):
        return f"{defender.name} está numa luta agarrada, e não tem como aparar."
    slot = sw.fight.slot(fight.group_key(defender))
    has_acted = slot is not None and slot.begun and defender.actions > 0
    if has_acted or defender.has("Aparou"):
        return f"Só apara quem ainda não agiu, e {defender.name} já agiu nesta rodada."
    return ""
