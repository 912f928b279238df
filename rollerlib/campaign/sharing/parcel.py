"""What a link or a shared file holds: a small campaign in the save's format, and its kind."""

import json

from rollerlib.campaign import formats, migrations
from rollerlib.campaign.game import Games
from rollerlib.campaign.scenes.sharing import SceneShare
from rollerlib.campaign.sharing.kind import ShareKind
from rollerlib.campaign.sharing.roll import RollShare
from rollerlib.campaign.sharing.switches import SwitchesShare
from rollerlib.campaign.state import Campaign
from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import jsonable_without_defaults
from rollerlib.core.refusal import Refused


@frozen
class Parcel:
    """Something shared. Only the part of the campaign that the kind needs is ever looked at."""

    kind: ShareKind
    campaign: Campaign

    def __post_init__(self) -> None:
        if not self.kind.is_whole(self.campaign):
            raise Refused("O que chegou está danificado: não traz o que anuncia.")

    def as_json(self) -> str:
        """The parcel's text, without the values that are at their defaults."""
        document = {
            "app": formats.APP,
            "format": migrations.FORMAT,
            "share": self.kind.NAME,
            "campaign": jsonable_without_defaults(self.campaign),
        }
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        # Half of a surrogate pair has no UTF-8, and this writes its JSON escape.
        return text.encode(errors="backslashreplace").decode()


def share_kinds(games: Games) -> dict[str, ShareKind]:
    """The kinds that every campaign can share and those of each game, by name."""
    of_games = (kind for game in games for kind in game.share_kinds)
    shared = (RollShare(games), SwitchesShare(games), SceneShare(games))
    return {kind.NAME: kind for kind in (*shared, *of_games)}
