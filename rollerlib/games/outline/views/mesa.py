"""Outline's Mesa: the board of clocks, and all that waits to be placed."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import buttons, group, keep_awake, panel, share, text
from rollerlib.games.outline import waiting
from rollerlib.games.outline.state import board_of, outline_of, seat_of
from rollerlib.games.outline.views import clocks, growth, pending
from rollerlib.games.outline.views.ficha import hero_buttons
from rollerlib.protocol import Buttons, Group, Panel


def mesa_view(state: Campaign, _about: int) -> Panel:
    """The clocks in sight, what waits for each character, the way to add a clock, the archive."""
    intro = "Dê um nome a um perigo, uma tarefa ou um oponente, e escolha o tamanho."
    sharing = buttons("", share("clocks", label="Compartilhar os relógios"))
    return panel(
        "Mesa",
        clocks.faces(state),
        _hero_tabs(state),
        *_waiting_cards(state),
        None if board_of(state) else text(intro),
        clocks.new_clock_entry(),
        clocks.new_secret_clock_fold(state),
        sharing if any(not clock.archived for clock in outline_of(state).clocks) else None,
        clocks.archive_fold(state),
        keep_awake(),
    )


def _hero_tabs(state: Campaign) -> Buttons | None:
    if not state.is_gm or len(outline_of(state).heroes) < 2:
        return None
    return buttons("Quem rola", *hero_buttons(state), layout="tabs")


def _waiting_cards(state: Campaign) -> list[Group | None]:
    """A card for each character who has something to place, and one for the example."""
    outline = outline_of(state)
    cards = []
    for hero in outline.heroes:
        results = (each for each in outline.pending if each.hero == hero.id)
        blocks = [block for each in results for block in pending.mesa_blocks(state, each)]
        blocks += growth.growth_blocks(state, hero)
        cards.append(group(f"À espera: {hero.name}", *blocks, layout="card", key=hero.id))
    if example := seat_of(state).example:
        title = f"À espera: {waiting.NOBODY.lower()}"
        blocks = pending.mesa_blocks(state, example)
        cards.append(group(title, *blocks, layout="card", key=example.id))
    return cards
