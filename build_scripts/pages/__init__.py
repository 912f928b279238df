"""Turns the directives in Markdown pages into widgets. Nothing here knows of MkDocs."""
