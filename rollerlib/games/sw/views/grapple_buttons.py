"""A creature's buttons for a grapple: its legal moves, and the ways to write one down by hand."""

from dataclasses import replace

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import grapples
from rollerlib.games.sw.language.contests import Luta
from rollerlib.games.sw.language.heard import Resisti
from rollerlib.games.sw.rolls.contests import opponent_of, why_forbidden
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.fight import Grapple
from rollerlib.games.sw.rules.grapple import MOVES
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Buttons


def move_buttons(state: Campaign, who: Creature) -> Buttons | None:
    """The moves that a creature may try in its grapple, or against its knots."""
    sw = sw_of(state)
    moves = [
        action(move.name, form=Draft(Luta().writing(acao=word).text(), who.id))
        for word, move in MOVES.items()
        if not why_forbidden(sw, who, word)
    ]
    grapple = sw.grapple_of(who.id)
    if grapple is None:
        return buttons("", *moves)
    resist = action("Resistir", form=Draft(Resisti().text(), who.id), hint="O outro rolou à parte")
    if sw.role_of(who.id) == "defender":
        end = action("Encerrar", grapples.leave(grapple), hint="O mestre decide", once=True)
    else:
        end = action("Largar", grapples.leave(grapple), hint="Sem teste", once=True)
    other = wording.name_of(state, opponent_of(sw, who))
    return buttons(f"Luta agarrada com {other}: os dois estão Vulneráveis", *moves, resist, end)


def marking_buttons(state: Campaign, who: Creature) -> Buttons | None:
    """The buttons that write down a grapple which was rolled on another phone."""
    sw = sw_of(state)
    if derived.is_down(who, state.house):
        return None
    if grapple := sw.grapple_of(who.id):
        swapped = Grapple(attacker=grapple.defender, defender=grapple.attacker)
        pin = None
        if not grapple.defender:
            toggled = grapples.mark(replace(grapple, pinned=not grapple.pinned))
            pin = action("O alvo está Imobilizado", toggled, selected=grapple.pinned)
        swap = action("Trocar os papéis", grapples.mark(swapped), once=True)
        return buttons("Luta agarrada", swap, pin)
    enemies = (each for each in sw.creatures if each.hero != who.hero)
    standing = [each.id for each in enemies if not derived.is_down(each, state.house)]
    options = []
    for other in standing or [0]:
        name = wording.name_of(state, other)
        options.append(action(f"Agarra {name}", grapples.mark(Grapple(who.id, other))))
        options.append(action(f"Agarrado por {name}", grapples.mark(Grapple(other, who.id))))
    return buttons("Luta agarrada", *options)
