"""The saved campaign: its state, the commands that change it and its views. It imports no game."""
