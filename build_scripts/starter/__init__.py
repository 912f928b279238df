"""`rollerlib new`."""
