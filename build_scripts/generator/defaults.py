"""Lays a site's mkdocs.yml over the settings that every site shares."""

import logging
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from ..common.errors import BuildError
from ..common.folders import PROJECT_FOLDER
from ..pages.read.github_markdown import EXTENSIONS
from .locations import setting_location
from .menu.game_sections import with_game_sections

THEME = "material"
OVERRIDES = str(PROJECT_FOLDER / "overrides")

_DEFAULTS = yaml.safe_load(Path(__file__).with_name("defaults.yml").read_bytes())


def written_settings(config: MkDocsConfig) -> Any:
    """The settings that mkdocs.yml itself holds, which `config` mixes with MkDocs' defaults."""
    if not config.config_file_path:
        return {}
    with Path(config.config_file_path).open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


def apply_defaults(config: MkDocsConfig) -> None:
    """Fill in our settings. The site's values win, and its extensions and features join ours."""
    written, defaults = written_settings(config), deepcopy(_DEFAULTS)
    if not config.use_directory_urls:
        place = setting_location("use_directory_urls", config)
        raise BuildError(f"{place}: O site só funciona com endereços de pasta. Apague esta linha.")
    _apply_theme(config, written.get("theme") or {}, defaults["theme"])
    for name, options in EXTENSIONS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = options | config.mdx_configs.get(name, {})
    # MkDocs catches the links that `pages/check/links.py` could not place in a line.
    checks = written.get("validation") or {}
    for check in {"anchors", "unrecognized_links"} - {*checks, *(checks.get("links") or ())}:
        config.validation.links[check] = logging.WARNING
    config.nav = config.nav or with_game_sections(defaults["nav"])


def _apply_theme(config: MkDocsConfig, written: str | dict[str, Any], ours: dict[str, Any]) -> None:
    theirs = {"name": written} if isinstance(written, str) else written
    if theirs.get("name", THEME) != THEME:
        place = setting_location("theme", config)
        raise BuildError(f"{place}: O site só funciona com o tema “{THEME}”.")
    if config.theme.name != THEME:
        config.theme = Theme(THEME)
    theme = config.theme
    theme.update({key: value for key, value in ours.items() if key not in theirs})
    theme["features"] = list(dict.fromkeys([*ours["features"], *(theme["features"] or ())]))
    if OVERRIDES not in theme.dirs:
        # The site's own templates come before ours, and ours before Material's.
        theme.dirs.insert(1 if theme.custom_dir else 0, OVERRIDES)
