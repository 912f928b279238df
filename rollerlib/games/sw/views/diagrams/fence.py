"""The `mapa` fence, as the site builder and the page know it."""

from rollerlib.campaign.page_parts import GameFence
from rollerlib.campaign.views.blocks import action
from rollerlib.games.sw.commands.author_maps import place_map
from rollerlib.games.sw.views.diagrams.diagram import diagram

MAP_FENCE = GameFence(
    word="mapa",
    game="sw",
    draw=diagram,
    action=lambda text: action("Pôr na mesa", place_map(text), once=True),
)
