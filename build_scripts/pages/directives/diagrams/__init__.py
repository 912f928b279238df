"""A fenced block in a game's language, such as `mapa`, becomes a diagram."""
