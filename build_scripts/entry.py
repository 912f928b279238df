"""What `rollerlib.builder` takes from here."""

from .errors import BuildError
from .generator.commands import build, serve
from .generator.plugin import Plugin
from .starter.site import new

__all__ = ["BuildError", "Plugin", "build", "new", "serve"]
