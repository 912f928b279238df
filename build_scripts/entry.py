"""The builder's commands and plugin, as `rollerlib.builder` imports them."""

from .common.errors import BuildError
from .generator.commands import build, serve
from .generator.plugin import Plugin
from .starter.new_site import new

__all__ = ["BuildError", "Plugin", "build", "new", "serve"]
