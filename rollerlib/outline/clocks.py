"""Clocks."""

SIZES = (4, 6, 8)
