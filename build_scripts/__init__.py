"""Turns the Markdown pages, the theme and the engine into a static site."""
