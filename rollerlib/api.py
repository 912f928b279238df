"""The one JSON entry, which the page's worker and the site builder call.

`docs/dev/architecture.md` describes the requests. A reply that has a `refusal` has nothing else.
The builder may import no other module of the engine, so `__all__` also lends it a few names.
"""

import json
from binascii import a2b_base64
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from rollerlib import chances, language, result
from rollerlib.campaign import change, formats, games, importer, odds, panels, roll_views, rolling
from rollerlib.campaign.outline.board import add as add_clock
from rollerlib.campaign.panels import PANELS
from rollerlib.campaign.sharing import link, parcel, previews, sending
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw.roster import example_button
from rollerlib.campaign.sw.stat_block import stat_block
from rollerlib.campaign.variation import vary
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Draw, secure_draw, seeded_draw
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.table import Dice
from rollerlib.core.words import fold
from rollerlib.language import PREFIXES
from rollerlib.outline.clocks import SIZES as CLOCK_SIZES
from rollerlib.outline.language import Acao
from rollerlib.plain.lookup import MOST_ROWS
from rollerlib.sw.cards import cards
from rollerlib.sw.language import own

__all__ = [
    "CLOCK_SIZES",
    "MOST_ROWS",
    "PANELS",
    "PREFIXES",
    "add_clock",
    "did_you_mean",
    "example_button",
    "fold",
    "handle",
    "handle_json",
]

Json = dict[str, Any]


def _draw(request: Json) -> Draw:
    return seeded_draw(request["seed"]) if "seed" in request else secure_draw


def _campaign(request: Json) -> Campaign:
    """With no save, a new campaign."""
    return formats.load(request["save"]) if "save" in request else Campaign()


def _draft(request: Json) -> Draft:
    try:
        return decode(Draft, {f.name: request[f.name] for f in fields(Draft) if f.name in request})
    except Damaged as fault:
        # A text that is far too long gets the language's own refusal.
        language.parse(request["text"])
        raise Refused(f"Não dá para rolar: “{fault.path[1:]}” {fault.problem}.") from None


def _chip(request: Json) -> Json:
    """What a page needs to draw a roll's button."""
    roll = language.parse(request["text"])
    roll.check()
    return {"label": roll.title(), "complete": not roll.missing()}


def _replies(request: Json) -> Json:
    """A chip's reply table. Only the build asks."""
    from rollerlib.replies import table_for  # noqa: PLC0415 - the browser does not get it

    return {"table": table_for(request["text"], _draft(request).table)}


def _form(request: Json) -> Json:
    """A roll before its dice."""
    bound = games.bind(_campaign(request), _draft(request))
    return {"form": roll_views.form_view(bound)}


def _odds(request: Json) -> Json:
    """A roll's odds. They are asked for apart, so that they never hold up a roll."""
    return {"odds": odds.odds_view(games.bind(_campaign(request), _draft(request)))}


def _choices(request: Json) -> Json:
    """The other drafts whose odds a form shows."""
    bound = games.bind(_campaign(request), _draft(request))
    return {"choices": odds.choices_view(bound, unfolded=request.get("unfolded", False))}


def _filling(request: Json) -> Json:
    """The chance that a pool of `dice` fills a clock of `size` within 1, 2 … `actions` tries."""
    acao = Acao().writing(dados=request["dice"]).accepted()
    return {"shares": jsonable(chances.filling(acao, request["size"], request["actions"]))}


def _example(request: Json) -> Json:
    """Roll a text with no campaign: with exactly its `faces`, or keeping what it can of `dice`."""
    if "faces" in request:
        return {"result": jsonable(result.roll(request["text"], faces=request["faces"]))}
    dice = decode(Dice, request.get("dice", []))
    return {"result": jsonable(vary(language.parse(request["text"]), dice, _draw(request)))}


def _start(request: Json) -> Json:
    """Roll a draft that lacks nothing; for any other, give the form that completes it."""
    state, draft = _campaign(request), _draft(request)
    bound = games.bind(state, draft)
    if bound.needs_form:
        return {"form": roll_views.form_view(bound)}
    return _run(request, state, rolling.roll(draft, request.get("physical", False)))


def _apply(request: Json) -> Json:
    """Run a command. With `faces` from an earlier reply, the same dice come up again."""
    return _run(request, _campaign(request), request["command"])


def _run(request: Json, before: Campaign, command: Json) -> Json:
    replay = [(sides, face) for sides, face in request.get("faces", ())]
    after, save, turn = change.apply(before, command, _draw(request), replay)
    return {
        "save": save,
        "views": panels.views(after, request.get("panels", ())),
        "changed": after is not before,
        "label": turn.label,
        "log": turn.lines,
        "faces": jsonable(turn.drawn),
    }


def _view(request: Json) -> Json:
    """Open a save and draw it."""
    state = _campaign(request)
    return {"save": formats.dump(state), "views": panels.views(state, request.get("panels", ()))}


def _import(request: Json) -> Json:
    """Read a file. A request with only its `size` asks whether it is worth sending."""
    if "base64" not in request:
        importer.check_size(request["size"])
        return {}
    document = importer.read_file(a2b_base64(request["base64"]))
    if "share" in document:
        return {"preview": previews.preview(_campaign(request), parcel.load(document))}
    state, history = importer.read_export(document)
    return {"save": formats.dump(state), "views": panels.views(state), "history": jsonable(history)}


def _share(request: Json) -> Json:
    """Pack `what` a button names, for the site at `root`."""
    order = decode(sending.Order, request["what"])
    return {"offer": sending.offer(_campaign(request), order, request["root"])}


def _receive(request: Json) -> Json:
    """Show what the link in a `text` holds."""
    arrived = parcel.read(link.unpack(request["text"]))
    return {"preview": previews.preview(_campaign(request), arrived)}


_OPERATIONS: dict[str, Callable[[Json], Json]] = {
    "chip": _chip,
    "replies": _replies,
    "manobras": lambda _request: {"cards": jsonable(cards())},
    "manobra": lambda request: {"card": jsonable(own.define(request["text"]))},
    "inimigo": lambda request: {"foe": stat_block(request["text"])},
    "form": _form,
    "odds": _odds,
    "choices": _choices,
    "filling": _filling,
    "example": _example,
    "start": _start,
    "apply": _apply,
    "view": _view,
    "import": _import,
    "share": _share,
    "receive": _receive,
}


def handle(request: Json) -> Json:
    """Answer one request."""
    try:
        return _OPERATIONS[request["op"]](request)
    except Refused as refusal:
        text, start, end = refusal.text, refusal.start, refusal.end
        # Pieces, not offsets: JavaScript counts characters differently.
        place = [text[:start], text[start:end], text[end:]] if text else None
        unreadable = isinstance(refusal, formats.Unreadable)
        return {"refusal": {"message": refusal.message, "place": place, "unreadable": unreadable}}


def handle_json(text: str) -> str:
    """`handle`, from JSON text to JSON text."""
    return json.dumps(handle(json.loads(text)), separators=(",", ":"))
