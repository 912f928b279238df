"""Reads the settings under `extra.rollerlib` in mkdocs.yml. The relays are in relays.py."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from rollerlib.authoring import GAME_SUMMARIES, did_you_mean

from ..common.errors import BuildError
from ..pages.shared.settings import DEFAULT_SETTINGS, PageSettings
from .locations import setting_location

_NAMES = ("dice_in_text", "games", "relays", "strict")


def our_settings(config: MkDocsConfig) -> dict[str, Any]:
    """What is written under `extra.rollerlib`. Raises `BuildError`."""
    settings = config.extra.get("rollerlib") or {}
    if not isinstance(settings, dict):
        raise BuildError(
            f"{setting_location('rollerlib', config)}: Sob “rollerlib”, escreva uma opção por "
            "linha, assim: relays: [wss://relay.example.org]"
        )
    for name in map(str, settings):
        if name not in _NAMES:
            hint = did_you_mean(name, _NAMES) or f" As opções são: {', '.join(_NAMES)}."
            raise BuildError(f"{setting_location(name, config)}: Não há a opção “{name}”.{hint}")
    return settings


def page_settings(config: MkDocsConfig) -> PageSettings:
    """Raises `BuildError`."""
    return PageSettings(
        strict=_yes_or_no("strict", DEFAULT_SETTINGS.strict, config),
        dice_in_text=_yes_or_no("dice_in_text", DEFAULT_SETTINGS.dice_in_text, config),
        games=_games(config),
    )


def _yes_or_no(name: str, default: bool, config: MkDocsConfig) -> bool:
    value = our_settings(config).get(name, default)
    if not isinstance(value, bool):
        raise BuildError(
            f"{setting_location(name, config)}: Escreva “{name}: true” para ligar esta opção, "
            f"ou “{name}: false” para desligá-la."
        )
    return value


def _games(config: MkDocsConfig) -> tuple[str, ...] | None:
    settings = our_settings(config)
    if "games" not in settings:
        return None
    written = settings["games"]
    known = [game["id"] for game in GAME_SUMMARIES]
    if not isinstance(written, list) or any(str(game).lower() not in known for game in written):
        raise BuildError(
            f"{setting_location('games', config)}: Escreva entre colchetes os jogos que o site "
            f"oferece, dentre estes: games: [{', '.join(known)}]. Para nenhum, escreva: games: []"
        )
    return tuple(game for game in known if game in map(str.lower, written))
