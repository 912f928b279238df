"""The one JSON entry, which the page's worker calls. `rollerlib/protocol` has the shapes."""

import json
from binascii import a2b_base64
from dataclasses import fields, replace
from functools import lru_cache
from typing import assert_never

from rollerlib import library, protocol
from rollerlib.campaign import formats, ids, importer, rolling
from rollerlib.campaign.apply import apply
from rollerlib.campaign.commands import Context
from rollerlib.campaign.line_marks import mark_lines
from rollerlib.campaign.live import requests as live_requests
from rollerlib.campaign.live.outbox import redoable_command
from rollerlib.campaign.live.syncing import on_its_own
from rollerlib.campaign.seats.characters import caught_up
from rollerlib.campaign.sharing import link, receiving, sending
from rollerlib.campaign.sharing.kind import Order
from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.for_player import for_this_seat
from rollerlib.campaign.views.form import form_view
from rollerlib.campaign.views.odds import odds_view
from rollerlib.campaign.views.panels import all_views
from rollerlib.campaign.views.recap import recap_view
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.examples import vary
from rollerlib.core.jsonable import jsonable, saved_name
from rollerlib.core.play import Draw, secure_draw, seeded_draw
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Dice
from rollerlib.games import GAMES
from rollerlib.plain.released import with_released_meaning
from rollerlib.protocol import Reply

_NO_CATALOG = SiteCatalog()


def handle_json(text: str, catalog: str = "{}") -> str:
    """Answer one request, from JSON text to JSON text. `catalog` is the site's `catalog.json`."""
    return json.dumps(handle(json.loads(text), _read_catalog(catalog)), separators=(",", ":"))


def handle(request: protocol.Request, catalog: SiteCatalog = _NO_CATALOG) -> Reply:
    """Answer one request. No reply depends on an earlier request."""
    try:
        return _answer(request, catalog)
    except Refused as refusal:
        return {"refusal": _refusal_view(refusal)}


@lru_cache(maxsize=1)
def _read_catalog(text: str) -> SiteCatalog:
    return decode(SiteCatalog, json.loads(text))


def _answer(request: protocol.Request, catalog: SiteCatalog) -> Reply:
    """An example or a diagram needs no campaign, and an import opens it only for a shared file."""
    match request["op"]:
        case "example":
            return _example(request)
        case "diagram":
            return _diagram(request)
        case "import":
            return _import(request, catalog)
        case _:
            return _answer_in(_campaign(request, catalog), request)


def _answer_in(state: Campaign, request: protocol.CampaignRequest) -> Reply:
    match request["op"]:
        case "view":
            return _view(request, state)
        case "form" | "odds":
            return _describe(request, state)
        case "start":
            return _start(request, state)
        case "apply":
            return _run(request, _context(request), state, request["command"])
        case "share" | "receive":
            return _share_or_receive(request, state)
        case "map":
            return _map(request, state)
        case "recap":
            return {"recap": recap_view(GAMES, state, request)}
        case "live_open" | "live_join" | "live_leave" | "live_undo" | "live_sync":
            return live_requests.answer(GAMES, _draw(request), state, request)
        case unknown:
            assert_never(unknown)


def _share_or_receive(
    request: protocol.ShareRequest | protocol.ReceiveRequest, state: Campaign
) -> Reply:
    if request["op"] == "share":
        order = decode(Order, request["what"])
        return {"offer": sending.offer(GAMES, state, order, request["root"])}
    parcel = receiving.read(GAMES, link.unpack(request["text"]))
    return {"preview": receiving.preview(GAMES, state, parcel)}


def _view(request: protocol.ViewRequest, state: Campaign) -> Reply:
    views = all_views(GAMES, state, request.get("panels", ()))
    return {"save": formats.dump(state), "views": views}


def _describe(request: protocol.DraftRequest, state: Campaign) -> Reply:
    """The odds are a request of their own, so that they never hold up a roll."""
    bound = GAMES.bind(state, _draft(request))
    if request["op"] == "odds":
        return {"odds": odds_view(bound)}
    return {"form": form_view(GAMES, state, bound)}


def _start(request: protocol.StartRequest, state: Campaign) -> Reply:
    draft = _draft(request)
    if request.get("from_format_1"):
        draft = replace(draft, text=with_released_meaning(draft.text))
        if game := GAMES.of_rule(GAMES.parse(draft.text).RULE):
            draft = game.migrate_first_tap(state, draft)
    context = _context(request)
    bound = context.bind(state, draft)
    if bound.needs_form:
        return {"form": form_view(GAMES, state, bound)}
    return _run(request, context, state, rolling.roll(draft, request.get("physical", False)))


def _run(
    request: protocol.Envelope, context: Context, before: Campaign, command: protocol.Command
) -> Reply:
    after, save = apply(context, before, command)
    panels, on_show = request.get("panels", ()), request.get("on_show")
    if on_show and after.last != before.last:
        # A new result opens the roll sheet.
        on_show = "panels_and_roll"
    views = all_views(GAMES, after, panels, context.paused_roll, on_show=on_show)
    reply: Reply = {
        "save": save,
        "views": views,
        "changed": after is not before,
        "label": context.undo_label,
        "log": context.lines,
        "marks": mark_lines(context, command["do"], before, after),
        "private_lines": context.private_lines,
        "is_label_private": context.is_undo_label_private,
        "first_id": context.first_id,
        "faces": [list(die) for die in context.drawn],
    }
    if before.seat.is_live and after is not before:
        reply["outgoing"] = redoable_command(context, command, before, after)
    return reply


def _diagram(request: protocol.DiagramRequest) -> Reply:
    fence = GAMES.fences[request["fence"]]
    return {"diagram": fence.draw(request["text"], request["arrangement"], request["trail"])}


def _map(request: protocol.MapRequest, state: Campaign) -> Reply:
    game = GAMES.of_rule(request["game"])
    if game is None or game.aimed_map is None:
        raise Refused("Este jogo não tem mapa.")
    aimed = game.aimed_map(state, request["aim"], request.get("trail", []))
    return {"map": for_this_seat(GAMES, state, aimed)}


def _example(request: protocol.ExampleRequest) -> Reply:
    if "faces" in request:
        result = library.roll(request["text"], faces=request["faces"])
    else:
        dice = decode(Dice, request.get("dice", []))
        result = vary(GAMES.parse(request["text"]), dice, _draw(request))
    return {"result": jsonable(result)}


def _import(request: protocol.ImportRequest, catalog: SiteCatalog) -> Reply:
    if "base64" not in request:
        importer.check_size(request["size"])
        importer.check_start(bytes(request.get("first_bytes", ())))
        return {}
    document = importer.read_file(a2b_base64(request["base64"]))
    if "share" in document:
        parcel = receiving.load(GAMES, document)
        return {"preview": receiving.preview(GAMES, _campaign(request, catalog), parcel)}
    state, history = importer.read_export(GAMES, document)
    state = on_its_own(state)
    return {
        "save": formats.dump(state),
        "views": all_views(GAMES, replace(state, catalog=catalog)),
        "history": history,
        "waiting": json.dumps(document.get("waiting", [])),
    }


def _campaign(request: protocol.Envelope, catalog: SiteCatalog) -> Campaign:
    state = formats.load(GAMES, request["save"]) if "save" in request else GAMES.new_campaign()
    return caught_up(GAMES, replace(state, catalog=catalog))


def _draw(request: protocol.Envelope) -> Draw:
    return seeded_draw(request["seed"]) if "seed" in request else secure_draw


def _context(request: protocol.StartRequest | protocol.ApplyRequest) -> Context:
    replay = [(sides, face) for sides, face in request.get("faces", ())]
    first_id = request.get("first_id") or ids.new_first_id(request.get("seed"))
    return Context(GAMES, first_id, _draw(request), replay)


def _draft(request: protocol.Draft) -> Draft:
    names = {saved_name(field) for field in fields(Draft)}
    try:
        return decode(Draft, {name: value for name, value in request.items() if name in names})
    except Damaged as fault:
        # A text that is far too long gets the language's own refusal.
        GAMES.parse(request["text"])
        raise Refused(f"Não dá para rolar: “{fault.path[1:]}” {fault.problem}.") from None


def _refusal_view(refusal: Refused) -> protocol.Refusal:
    text, start, end = refusal.text, refusal.start, refusal.end
    # The place goes as pieces and not as offsets, since JavaScript counts characters differently.
    place = [text[:start], text[start:end], text[end:]] if text else None
    return {
        "message": refusal.message,
        "place": place,
        "unreadable": isinstance(refusal, formats.Unreadable),
        "newer": isinstance(refusal, formats.Newer),
    }
