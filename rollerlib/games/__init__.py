"""The registry of games. Everything outside a game's package knows the game only through it."""

from importlib import import_module

from rollerlib.campaign.game import Games

# One line a game. The first is where a new campaign starts.
GAMES = Games(
    import_module("rollerlib.games.outline.game").GAME,
    import_module("rollerlib.games.sw.game").GAME,
    import_module("rollerlib.games.livre.game").GAME,
)
