"""The site's settings that change how its pages are read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PageSettings:
    strict: bool = True
    """Whether a broken link fails the build. Otherwise it is a notice, and becomes words."""
    dice_in_text: bool = False
    """Whether dice in ordinary prose become chips."""
    games: tuple[str, ...] | None = None
    """The ids of the bundled games that the site offers. With None, those whose pages it has."""


DEFAULT_SETTINGS = PageSettings()
