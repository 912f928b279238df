"""Outline's screens, described as blocks."""
