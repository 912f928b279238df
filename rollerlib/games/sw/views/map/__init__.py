"""The map on the Mesa: what is drawn, and what each of its tools offers."""
