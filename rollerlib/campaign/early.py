"""Which reply tables a campaign still allows. See `rollerlib/replies.py`.

A table's kind is its roll's rule. With "?" after it, it is a form that asks for a value.
"""

from rollerlib.campaign.outline.state import OutlineState
from rollerlib.campaign.state import Campaign
from rollerlib.outline.switches import BRAVURA
from rollerlib.sw.switches import EMPATE, ESPIRITO


def tables_allowed(state: Campaign) -> list[str]:
    """The kinds whose dice, verdicts and steps are the same here as in a new campaign.

    The engine may later add to a reply: who rolled, and what is left of a resisted consequence.
    """
    outline, changed = state.outline, state.switches.keys()
    acao = BRAVURA.ruling not in changed
    teste = EMPATE.ruling not in changed
    espirito = teste and ESPIRITO.ruling not in changed
    no_hero, no_creature = outline.find() is None, state.sw.find(state.sw.active) is None
    allowed = {
        "rolar.dados": True,
        "outline.acao": acao,
        "outline.acao?": acao and no_hero and outline.risco == OutlineState.risco,
        "outline.resistencia": True,
        "outline.resistencia?": no_hero,
        "sw.teste": teste,
        "sw.teste?": teste and no_creature,
        "sw.espirito": espirito,
        "sw.espirito?": espirito and no_creature,
    }
    return [] if state.paused else [kind for kind, holds in allowed.items() if holds]
