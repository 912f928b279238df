"""What each seat of a live table may do, and what it is asked for. See docs/dev/seats.md."""
