"""Bounds on one roll. The engine cannot be interrupted in a browser, so it bounds its own work."""

MAX_LENGTH = 500
MAX_NESTING = 20
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_REPEATS = 100
MAX_NUMBER = 1_000_000

# JavaScript holds whole numbers exactly up to about 9e15, and exploding dice need headroom.
MAX_TOTAL = 10**12

# Faces and answers in one roll, re-rolls included.
MAX_TAPE = 10_000
