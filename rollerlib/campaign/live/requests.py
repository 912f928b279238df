"""Answers the page's requests about a live table."""

from dataclasses import replace

from rollerlib import protocol
from rollerlib.campaign import formats
from rollerlib.campaign.game import Games
from rollerlib.campaign.live import outbox, syncing
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.panels import all_views
from rollerlib.core.play import Draw
from rollerlib.core.refusal import Refused
from rollerlib.protocol import Reply

LiveRequest = (
    protocol.LiveSeatRequest
    | protocol.LiveLeaveRequest
    | protocol.LiveUndoRequest
    | protocol.LiveSyncRequest
)


def answer(games: Games, draw: Draw, state: Campaign, request: LiveRequest) -> Reply:
    """The reply has a save and its views only if the campaign has changed."""
    reply: Reply = {}
    if request["op"] == "live_sync":
        after, reply["live"] = syncing.sync(games, draw, state, request)
        if after == state:
            return reply
    elif request["op"] == "live_undo":
        after = replace(_snapshot(games, request["snapshot"]), catalog=state.catalog)
        is_private = request["is_private"]
        reply["outgoing"] = outbox.redoable_undo(games, state, after, is_private=is_private)
    elif request["op"] == "live_leave":
        after = syncing.on_its_own(state)
    elif request["op"] == "live_open":
        after, reply["live"] = syncing.open_table(state, request["phone"])
    else:
        after, reply["live"] = syncing.join_table(state, request["phone"])
    views = all_views(games, after, request.get("panels", ()))
    return {**reply, "save": formats.dump(after), "views": views}


def _snapshot(games: Games, save: protocol.Save) -> Campaign:
    """An unreadable snapshot says nothing about the campaign's own save."""
    try:
        return formats.load(games, save)
    except formats.Unreadable as problem:
        raise Refused(problem.message) from None
