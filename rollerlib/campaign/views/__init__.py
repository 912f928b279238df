"""The views that every game shares, and the blocks that all views are made of."""
