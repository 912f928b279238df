"""Draws what a game's directive gives, with one file for each kind of `Widget`.

`ask_game.py` asks the game for the widget. `rollerlib/campaign/page_parts.py` describes the kinds.
"""
