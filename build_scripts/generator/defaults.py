"""Lays a site's mkdocs.yml over the settings that every site shares."""

import logging
from collections.abc import Collection
from copy import deepcopy
from pathlib import Path
from typing import Any, cast

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from mkdocs.utils.yaml import get_yaml_loader, yaml_load
from pathspec import GitIgnoreSpec

from ..common.errors import BuildError
from ..common.folders import PROJECT_FOLDER
from ..pages.read.github_markdown import EXTENSIONS, GitHubMarkdown
from .locations import setting_location
from .menu.game_sections import with_game_sections
from .menu.order import Entry

THEME = "material"
OVERRIDES = str(PROJECT_FOLDER / "overrides")

_OUR_DESCRIPTION = "As regras de Outline e SW em português, com dados que rolam no próprio texto."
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
    # MkDocs passes this list on to Python-Markdown, which takes objects as well as names.
    cast(list[object], config.markdown_extensions).append(GitHubMarkdown())
    # MkDocs leaves out a folder "templates", which here is pages like any other.
    excluded = GitIgnoreSpec.from_lines(["!/templates/", ".*"])
    config.exclude_docs = excluded + config.exclude_docs if config.exclude_docs else excluded
    # MkDocs catches the links that `pages/check/links.py` could not place in a line.
    checks = written.get("validation") or {}
    for check in {"anchors", "unrecognized_links"} - {*checks, *(checks.get("links") or ())}:
        config.validation.links[check] = logging.WARNING


def default_menu(offered: Collection[str]) -> list[Entry]:
    """The menu's order in a site that has these games and no `nav` of its own."""
    return with_game_sections(_DEFAULTS["nav"], offered)


def drop_our_description(config: MkDocsConfig, offered: Collection[str]) -> None:
    """Keep a fork from describing itself by a game that it no longer has.

    Rewording the repository's mkdocs.yml instead would clash with every fork's `site_name`.
    """
    if config.site_description == _OUR_DESCRIPTION and not {"outline", "sw"} <= set(offered):
        config.site_description = "As regras da mesa, com dados que rolam no próprio texto."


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
