"""Pieces of a campaign that travel between phones. See `docs/dev/sharing.md`."""
