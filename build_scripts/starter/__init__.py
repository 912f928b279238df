"""Writes a new site for an author, which is the command `rollerlib new`."""
