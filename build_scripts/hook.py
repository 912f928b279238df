"""The plugin as a MkDocs hook, so that a checkout builds with its own code, installed or not.

A fork's mkdocs.yml names this file by its path, so it cannot move.
"""

import sys
from pathlib import Path

# MkDocs loads a hook by its path, outside any package.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from build_scripts.generator.plugin import Plugin

_plugin = Plugin()
globals().update({name: getattr(_plugin, name) for name in vars(Plugin) if name.startswith("on_")})
