"""Prepared scenes, as far as every game has them alike. See `docs/dev/scenes.md`."""
