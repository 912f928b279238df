"""Free play, as the registry knows it."""

from rollerlib.campaign.commands import commands_in
from rollerlib.campaign.game import Game
from rollerlib.campaign.seats.seating import Seating, anybody, granting, only_the_gm
from rollerlib.games.livre import commands, story, views
from rollerlib.games.livre.state import FreeSeat, FreeState

_COMMANDS = commands_in(commands)

GAME = Game(
    id="livre",
    name="jogo livre",
    sentences=(),
    example="",
    is_fallback=True,
    state=FreeState,
    seat=FreeSeat,
    commands=_COMMANDS,
    panels={"mesa": views.mesa_view, "relogio": views.clock_view},
    contents=story.contents,
    story=story.STORY,
    seating=Seating(
        commands={
            **granting(only_the_gm, *(each.name for each in _COMMANDS)),
            commands.write_notebook.name: anybody,
        },
        panels={"mesa": anybody, "relogio": only_the_gm},
    ),
    put_page_clock=lambda clock: commands.add_clock(clock.size, clock.name),
)
