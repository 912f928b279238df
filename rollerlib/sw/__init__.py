"""SW: one die that explodes, against a number."""
