"""The way in to the site builder, for the command line and for MkDocs. Not shipped to the browser.

The builder lies beside this package in a checkout, and inside it in a wheel.
"""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING or not Path(__file__).with_name("_bundled").is_dir():
    from build_scripts.entry import BuildError, Plugin, build, new, serve
else:
    from ._bundled.build_scripts.entry import BuildError, Plugin, build, new, serve

__all__ = ["BuildError", "Plugin", "build", "new", "serve"]
