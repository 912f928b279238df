"""Outline: pools of d6, and clocks."""
