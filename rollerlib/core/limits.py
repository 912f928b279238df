"""Bounds on one roll. The engine cannot be interrupted in a browser, so it bounds its own work."""

LENGTH = 500
NESTING = 20
DICE = 1_000
SIDES = 10_000
REPEATS = 100
NUMBER = 1_000_000

# JavaScript holds whole numbers exactly up to about 9e15, and exploding dice need headroom.
TOTAL = 10**12

# Faces and answers in one roll, re-rolls included.
TAPE = 10_000
