"""Outline: pools of d6, and clocks. `game.py` is its entry in the registry."""
