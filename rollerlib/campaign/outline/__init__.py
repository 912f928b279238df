"""Outline at the table: characters, clocks, and what follows a roll."""
