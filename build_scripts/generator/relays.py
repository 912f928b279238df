"""The setting `extra.rollerlib.relays`, which names the live table's relays."""

import re

from mkdocs.config.defaults import MkDocsConfig

from ..assets.build import ASSETS_FOLDER
from ..common.errors import BuildError
from .locations import setting_location
from .settings import our_settings

RELAYS_FILE = f"{ASSETS_FOLDER}/relays.json"

_DEFAULT_RELAYS = [
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://nostr.oxtr.dev",
]

# Within these limits an invitation fits a QR code. overrides/js/live/transport/relay-address.js
# holds invitations to the same rules.
_MAX_RELAYS = 8
_MAX_ADDRESS_LENGTH = 80
_MAX_PORT = 65535
_ADDRESS = re.compile(
    r"(wss://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?|ws://(127\.0\.0\.1|localhost|\[::1\]))"
    r"(:(?P<port>[0-9]{1,5}))?(/[\w.~/-]*)?",
    re.ASCII,
)


def site_relays(config: MkDocsConfig) -> list[str]:
    """The site's relays. A site with none has no live table. Raises `BuildError`."""
    relays = our_settings(config).get("relays", _DEFAULT_RELAYS)
    if mistake := _mistake(relays):
        raise BuildError(f"{setting_location('relays', config)}: {mistake}")
    return list(dict.fromkeys(relay.removesuffix("/") for relay in relays))


def replace_relays(config: MkDocsConfig, relays: list[str]) -> None:
    """Put the command line's relays in place of the site's. Raises `BuildError`."""
    if mistake := _mistake(relays):
        raise BuildError(f"--relay: {mistake}")
    config.extra["rollerlib"] = {**our_settings(config), "relays": relays}


def _mistake(relays: object) -> str | None:
    if not isinstance(relays, list):
        return (
            "Escreva os retransmissores entre colchetes, assim: relays: [wss://relay.example.org]. "
            "Para tirar a mesa ao vivo do site, escreva: relays: []"
        )
    if len(relays) > _MAX_RELAYS:
        return f"São {len(relays)} retransmissores, e o máximo é {_MAX_RELAYS}. Quatro bastam."
    for relay in relays:
        match = _ADDRESS.fullmatch(str(relay))
        if not match or int(match["port"] or 0) > _MAX_PORT:
            return (
                f"“{relay}” não serve como retransmissor. Escreva um endereço como "
                "wss://relay.example.org. Com “ws://”, só valem 127.0.0.1 e localhost."
            )
        if len(relay) > _MAX_ADDRESS_LENGTH:
            return f"“{relay}” não cabe no convite: o máximo é de {_MAX_ADDRESS_LENGTH} caracteres."
    return None
