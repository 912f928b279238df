"""The saved campaign: its state, the commands that change it, and the views that show it."""
