"""Gathers what the site serves besides its pages: scripts, styles, the engine and licences."""
