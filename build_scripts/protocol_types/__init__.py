"""Generates JavaScript's types from the engine's protocol. No site's build needs this package."""
