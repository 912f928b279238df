"""The live table: how several phones agree on one game. See `docs/dev/live.md`."""
