"""The buttons that end a fight, and the panel that first asks about the results still waiting."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, group, panel, text
from rollerlib.campaign.views.pieces import thumb, welcome
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import turns
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import pending
from rollerlib.games.sw.views.turn_buttons import new_session_button
from rollerlib.protocol import Action, Group, Panel

_TITLE = "Encerrar a luta"
_QUESTION = "Antes de encerrar: aplicar ou descartar o que ficou pendente?"


def ending_fold(state: Campaign) -> Group | None:
    """The fold of the Mesa in which a fight ends."""
    ways = buttons("", *_ending_buttons(state), new_session_button(state))
    return group(_TITLE, ways, fold=True, icon="flag")


def ending_view(state: Campaign, _about: int) -> Panel:
    """The question about each result that waits, and once none does, the ways to end the fight."""
    results = sw_of(state).results_to_apply()
    if not results:
        done = welcome("sw", "Nada mais a aplicar")
        ways = buttons("", *_ending_buttons(state, href="sw/mesa/"))
        return panel(_TITLE, done, pending.owed_rolls(state), thumb(ways))
    rows = (
        buttons(
            wording.result_title(state, result),
            pending.apply_button(state, result),
            pending.discard_button(result),
        )
        for result in results
    )
    return panel(_TITLE, text(_QUESTION, "mixed"), *(group("", row, layout="card") for row in rows))


def _ending_buttons(state: Campaign, href: str = "") -> list[Action]:
    sw = sw_of(state)

    def ending(label: str, *, dismiss: bool) -> Action:
        if sw.results_to_apply():
            return action(label, panel="sw.encerrar")
        end = turns.end_fight(dismiss, turns.fight_fingerprint(state))
        return action(label, end, href=href, once=True)

    only_end = ending("Só encerrar", dismiss=False)
    if all(each.hero for each in sw.creatures):
        return [only_end]
    return [ending("Encerrar e tirar os inimigos", dismiss=True), only_end]
