"""Builds and serves a site with MkDocs. No other folder knows which generator is in use.

`commands.py` has `build` and `serve`, and `plugin.py` is what MkDocs calls during either.
"""
