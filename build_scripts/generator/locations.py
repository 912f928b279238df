"""Spells the file and line that a message points to."""

import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig


def setting_location(key: str, config: MkDocsConfig) -> str:
    """The `file:line` of a setting."""
    file = Path(config.config_file_path)
    lines = enumerate(file.read_bytes().decode(errors="replace").splitlines(), start=1)
    setting = re.compile(rf"\W*{re.escape(key)}\W*:")
    return f"{display_path(file)}:{next((n for n, line in lines if setting.match(line)), 1)}"


def display_path(path: str | Path) -> str:
    """A path as the author would type it."""
    inside = Path(path).is_relative_to(Path.cwd())
    return Path(os.path.relpath(path) if inside else path).as_posix()
