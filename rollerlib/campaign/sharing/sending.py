"""Picks a parcel out of a campaign, and offers it as a link or a file."""

import re

from rollerlib import protocol
from rollerlib.campaign.game import Games
from rollerlib.campaign.sharing import link
from rollerlib.campaign.sharing.kind import Order
from rollerlib.campaign.sharing.parcel import Parcel, share_kinds
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import present


def offer(games: Games, state: Campaign, order: Order, root: str) -> protocol.Offer:
    """The share sheet: a link on the site at `root`, or a file if the parcel is too large."""
    kind = share_kinds(games)[order.kind]
    parcel = Parcel(kind, kind.pack(state, order))
    written = parcel.as_json()
    title = kind.title(state, parcel.campaign)
    address = link.pack(written, root)
    return {
        "title": title,
        "link": address,
        "file": None if address else _file(title, written),
        "line": kind.chat_line(state),
        "blocks": present(kind.options(state, order)),
    }


def _file(title: str, written: str) -> protocol.SharedFile:
    stem = re.sub(r"\W+", "-", title)[:40].strip("-")
    # Android's share dialog takes no .json.
    return {"name": f"regras-vivas-{stem}.txt", "text": written}
