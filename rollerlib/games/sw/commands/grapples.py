"""The commands that start and end a grapple by hand."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands.effects import start_grapple
from rollerlib.games.sw.commands.recording import end_grapple
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.fight import Grapple
from rollerlib.games.sw.state import sw_of


@command("sw.mark_grapple")
def mark(context: Context, state: Campaign, grapple: Grapple) -> Campaign:
    """Write down a grapple as another phone's roll, or the GM, left it."""
    sw = sw_of(state)
    members = [sw.creature(each) for each in grapple.members()]
    if not members or grapple.attacker == grapple.defender:
        raise Refused("Uma luta agarrada precisa de duas criaturas.")
    for each in members:
        if derived.is_down(each, state.house):
            raise Refused(f"{each.name} está fora de combate.")
    if grapple in sw.grapples:
        return state
    verb = "imobiliza" if grapple.pinned else "agarra"
    attacker, defender = (wording.name_of(state, each) for each in _sides(grapple))
    context.log(f"Luta agarrada: {attacker} {verb} {defender}")
    return start_grapple(context, state, grapple)


@command("sw.end_grapple")
def leave(context: Context, state: Campaign, grapple: Grapple) -> Campaign:
    """End a grapple with no roll."""
    if grapple not in sw_of(state).grapples:
        raise Refused("Essa luta agarrada já acabou, ou mudou de mãos.")
    names = listed(wording.name_of(state, each) for each in _sides(grapple))
    context.log(f"{names} · fim da luta agarrada")
    return end_grapple(context, state, grapple.attacker or grapple.defender)


def _sides(grapple: Grapple) -> tuple[int, int]:
    return grapple.attacker, grapple.defender
