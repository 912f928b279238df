"""One phone's step at a live table: it takes in the best head, and proposes the next."""

from dataclasses import replace
from typing import NamedTuple

from rollerlib.campaign.game import Games
from rollerlib.campaign.live import head as heads
from rollerlib.campaign.live import weight
from rollerlib.campaign.live.head import Head, Header, Told
from rollerlib.campaign.live.hearing import Hearing, told_by
from rollerlib.campaign.live.outbox import has_same_table
from rollerlib.campaign.live.redoing import Redone, redo_all
from rollerlib.campaign.state import Campaign
from rollerlib.core.play import Draw
from rollerlib.core.refusal import Refused
from rollerlib.protocol import LiveMemory, LiveNews, LiveSyncRequest, Outgoing, StampedHead

# A phone keeps this many confirmed changes, since the head that confirmed them may yet lose a race.
KEPT_CHANGES = 200
_MAX_NAME_LENGTH = 40

_GAP = "Faltam linhas aqui. Elas foram escritas enquanto este aparelho estava fora da mesa."
_COPIED = "A mesa conhece mudanças deste aparelho que ele não tem. Saia dela e entre de novo."
_LOST = (
    "A mesa seguiu por outro caminho, e as mudanças mais antigas deste aparelho ficaram de fora."
)


class Step(NamedTuple):
    """The campaign after a step, and what the page must store, show and publish."""

    state: Campaign
    news: LiveNews


def _no_news() -> LiveNews:
    """The news of a step in which nothing happened."""
    return LiveNews(
        proposal=None,
        is_table_changed=False,
        is_newer=False,
        lines=[],
        others_rolls=[],
        outbox=[],
        forget=[],
        refusals=[],
        asks=[],
        heaviest=[],
    )


def open_table(state: Campaign, phone: str) -> Step:
    """Make a campaign a live table, with this phone as its GM."""
    state = on_its_own(state).with_seat(is_live=True)
    first = heads.write_head(Header(rev=1, by=phone), state)
    return Step(state, {**_no_news(), "memory": _new_memory(phone, first)})


def join_table(state: Campaign, phone: str) -> Step:
    """Seat a player at a new campaign, which the first head that arrives fills in."""
    state = replace(state, name="Mesa ao vivo").with_seat(role="player", is_live=True)
    return Step(state, {**_no_news(), "memory": _new_memory(phone, None)})


def on_its_own(state: Campaign) -> Campaign:
    """A campaign that is at no live table, and whose one seat may therefore do everything."""
    return replace(state, played=(), ended=()).with_seat(role="gm", is_live=False, characters=())


def _new_memory(phone: str, base: StampedHead | None) -> LiveMemory:
    return LiveMemory(phone=phone, base=base, confirmed=0, held="", heard={})


def sync(games: Games, draw: Draw, state: Campaign, request: LiveSyncRequest) -> Step:
    """Move to the best head that has arrived, and propose what it lacks of this phone's."""
    memory, changes, news = request["memory"], request["outbox"], _no_news()
    phone = memory["phone"]
    base = heads.read_own_head(memory["base"]["text"]) if memory["base"] else None
    arrived = [*request["heads"], memory["held"]]
    best, news["is_newer"] = heads.best_of(games, arrived, base.stamp if base else "")
    if best and best.header.seen.get(phone, 0) > request["count"]:
        raise Refused(_COPIED)
    if best and best.header.seen.get(phone, 0) < request["outbox_after"]:
        return Step(state, {**news, "needs_outbox_after": best.header.seen.get(phone, 0)})

    if best:
        pending = _not_counted(changes, best, phone)
        old = _too_old(pending, request) if _alters_the_table(base, best, phone) else []
        decision = request["decision"]
        if old and not decision:
            news["memory"] = {**memory, "held": best.text}
            news["asks"] = [change["label"] for change in old]
            return Step(state, news)
        redone = Redone(state, [], [])
        if _alters_the_table(base, best, phone):
            discarded = [change["count"] for change in old if decision == "discard"]
            pending = [_vouched_for(each, request) if each in old else each for each in pending]
            redone = redo_all(games, draw, best.table(games), state, pending, discarded)
        _tell(news, request, base, best, redone)
        news["is_table_changed"] = not has_same_table(state, redone.state)
        state, base = redone.state, best
        changes = redone.changes or changes

    if base and not news["is_newer"]:
        news["proposal"] = _proposal(state, base, _not_counted(changes, base, phone), request)
        if len((news["proposal"] or base.stamped())["text"]) > weight.LARGE_HEAD:
            news["heaviest"] = weight.heaviest(state)
    return Step(state, news)


def _not_counted(changes: list[Outgoing], head: Head, phone: str) -> list[Outgoing]:
    """The changes that a head lacks, from the first shared one, whose seat has those before."""
    later = [change for change in changes if change["count"] > head.header.seen.get(phone, 0)]
    first = next((place for place, change in enumerate(later) if change["is_shared"]), len(later))
    return later[first:]


def _alters_the_table(base: Head | None, best: Head, phone: str) -> bool:
    """Whether a head holds anything but the base and this phone's own changes."""
    if base is None:
        return True
    if best.header.by == phone and best.header.parent == base.stamp:
        return False
    has_same_changes = best.header.seen.get(phone, 0) == base.header.seen.get(phone, 0)
    return not has_same_changes or best.document["campaign"] != base.document["campaign"]


def _too_old(changes: list[Outgoing], request: LiveSyncRequest) -> list[Outgoing]:
    """The changes to the table that were made so long ago that their author must be asked."""
    return [
        change
        for change in changes
        if change["redo"].get("changes_table")
        and change["redo"].get("vouched_at", change["at"]) < request["ask_before"]
    ]


def _vouched_for(change: Outgoing, request: LiveSyncRequest) -> Outgoing:
    return {**change, "redo": {**change["redo"], "vouched_at": request["now"]}}


def _tell(
    news: LiveNews, request: LiveSyncRequest, base: Head | None, best: Head, redone: Redone
) -> None:
    """Fill in what the history, the outbox and the memory get from a move to a better head."""
    memory, header = request["memory"], best.header
    phone, confirmed = memory["phone"], header.seen.get(memory["phone"], 0)
    hearing = Hearing(memory["heard"])
    own_told = [each for change in request["outbox"] if (each := told_by(phone, change))]
    hearing.knows(own_told)
    if _has_gap(base, best, own_told):
        hearing.lines.append({"at": header.told[0].lines[0].at, "text": _GAP, "kind": "note"})
    for told in header.told:
        new = hearing.hear(told)
        if base and told.phone != phone:
            news["others_rolls"] += (line.text for line in new if line.kind == "roll")
    for change in redone.changes:
        if own := told_by(phone, change):
            hearing.hear(own)
    news["lines"] = hearing.lines
    news["outbox"] = redone.changes
    news["refusals"] = redone.refusals
    if confirmed < memory["confirmed"] - KEPT_CHANGES:
        news["refusals"].append(_LOST)
    oldest_kept = max(1, memory["confirmed"] - KEPT_CHANGES + 1)
    news["forget"] = list(range(oldest_kept, confirmed - KEPT_CHANGES + 1))
    news["memory"] = LiveMemory(
        phone=phone, base=best.stamped(), confirmed=confirmed, held="", heard=hearing.remembered()
    )


def _has_gap(base: Head | None, best: Head, own_told: list[Told]) -> bool:
    """Whether more was told since the base than the head carries and this phone wrote itself."""
    header, carried = best.header, {told.key for told in best.header.told}
    own = [
        told
        for told in own_told
        if told.count <= header.seen.get(told.phone, 0) and told.key not in carried
    ]
    told_since = header.told_count - (base.header.told_count if base else 0)
    return told_since > len(carried) + len(own)


def _proposal(
    state: Campaign, base: Head, pending: list[Outgoing], request: LiveSyncRequest
) -> StampedHead | None:
    """The next head, if this phone has anything to share."""
    shared = [change for change in pending if change["is_shared"]]
    if not shared:
        return None
    phone, name = request["memory"]["phone"], request["name"][:_MAX_NAME_LENGTH]
    told = [replace(each, name=name) for change in shared if (each := told_by(phone, change))]
    header = Header(
        rev=base.header.rev + 1,
        by=phone,
        parent=base.stamp,
        seen={**base.header.seen, phone: shared[-1]["count"]},
        told_count=base.header.told_count + len(told),
        told=heads.latest_told((*base.header.told, *told)),
    )
    return heads.write_head(header, state)
