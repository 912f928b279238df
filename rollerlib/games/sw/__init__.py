"""SW: one die that explodes, against a number. `game.py` is its entry in the registry."""
