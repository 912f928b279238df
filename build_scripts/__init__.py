"""Turns the Markdown pages, the theme and the engine into a static site.

There are two ways in: `entry.py` for `rollerlib`, and `hook.py` for a checkout's mkdocs.yml.

- `generator/` runs a build or a server with MkDocs, and calls the next three.
- `pages/` turns Markdown into pages with widgets.
- `assets/` gathers the scripts, the styles and the engine, which `engine/` packs for the browser.
- `offline/` writes the manifest and the service worker.
- `starter/` writes a new site, and `distribution/` puts all of this in the wheel.
- `node_tools/` and `common/` serve the others.
"""
