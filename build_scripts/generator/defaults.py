"""Lays a site's mkdocs.yml over the settings that every site shares."""

import logging
import os
import re
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from ..common.errors import BuildError
from ..common.folders import HOME
from ..pages.read.github_markdown import EXTENSIONS

THEME = "material"
OVERRIDES = str(HOME / "overrides")

_DEFAULTS = yaml.safe_load(Path(__file__).with_name("defaults.yml").read_bytes())


def written_settings(config: MkDocsConfig) -> Any:
    """What the file says. MkDocs keeps no way to tell that from its own defaults."""
    if not config.config_file_path:
        return {}
    with Path(config.config_file_path).open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


def place_of(key: str, config: MkDocsConfig) -> str:
    """The `file:line` of a setting."""
    file = Path(config.config_file_path)
    lines = enumerate(file.read_bytes().decode(errors="replace").splitlines(), start=1)
    setting = re.compile(rf"\W*{re.escape(key)}\W*:")
    return f"{shown(file)}:{next((n for n, line in lines if setting.match(line)), 1)}"


def shown(path: str | Path) -> str:
    """A path as the author would type it."""
    inside = Path(path).is_relative_to(Path.cwd())
    return Path(os.path.relpath(path) if inside else path).as_posix()


def apply_defaults(config: MkDocsConfig) -> None:
    """The site's values win. Its extensions and its theme's features are added to ours."""
    written, defaults = written_settings(config), deepcopy(_DEFAULTS)
    if not config.use_directory_urls:
        place = place_of("use_directory_urls", config)
        raise BuildError(f"{place}: O site só funciona com endereços de pasta. Apague esta linha.")
    _apply_theme(config, written.get("theme") or {}, defaults["theme"])
    for name, options in EXTENSIONS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = options | config.mdx_configs.get(name, {})
    # A last net: `pages/links.py` has checked the links that it can place in a line.
    checks = written.get("validation") or {}
    for check in {"anchors", "unrecognized_links"} - {*checks, *(checks.get("links") or ())}:
        config.validation.links[check] = logging.WARNING
    config.nav = config.nav or defaults["nav"]


def _apply_theme(config: MkDocsConfig, written: str | dict[str, Any], ours: dict[str, Any]) -> None:
    theirs = {"name": written} if isinstance(written, str) else written
    if theirs.get("name", THEME) != THEME:
        place = place_of("theme", config)
        raise BuildError(f"{place}: O site só funciona com o tema “{THEME}”.")
    if config.theme.name != THEME:
        config.theme = Theme(THEME)
    theme = config.theme
    theme.update({key: value for key, value in ours.items() if key not in theirs})
    theme["features"] = list(dict.fromkeys([*ours["features"], *(theme["features"] or ())]))
    if OVERRIDES not in theme.dirs:
        theme.dirs.insert(1 if theme.custom_dir else 0, OVERRIDES)
