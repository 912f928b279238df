"""Rollable tables: ordinary tables with dice over the first column, and ranges down it."""
