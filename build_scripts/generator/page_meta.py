"""Keeps from the theme the front matter that means something else in an author's notes."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig


def usable_meta(meta: dict[str, Any], config: MkDocsConfig) -> dict[str, Any]:
    """A page's settings, less those that the theme would fail on, such as `icon: 🐉`."""

    def in_theme(name: str) -> bool:
        return any(Path(folder, name).is_file() for folder in config.theme.dirs)

    def is_usable(key: str, value: object) -> bool:
        match key:
            case "template":
                return isinstance(value, str) and in_theme(value)
            case "icon":
                return isinstance(value, str) and in_theme(f".icons/{value}.svg")
            case "hide":
                return isinstance(value, list | str)
            case "status":
                return value in ["new", "deprecated", *config.extra.get("status", ())]
            case "title" | "subtitle" | "description":
                return value is not None and not isinstance(value, list | dict)
        return True

    usable = {key: value for key, value in meta.items() if is_usable(key, value)}
    if "title" in usable:
        usable["title"] = str(usable["title"])
    if "description" in usable:
        # The theme puts this in an attribute as it is.
        usable["description"] = str(usable["description"]).replace('"', "&quot;")
    return usable
