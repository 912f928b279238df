"""`Story`, through which a game tells what happened at the table and where things stand."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id, Labels, Line, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.words import listed_briefly
from rollerlib.protocol import Text, Token


@frozen
class Character:
    """Somebody whom a line of the history may name. A hero is played by a player."""

    id: int
    name: str
    is_hero: bool = True


@frozen
class Event:
    """Something worth telling the group. It is saved with a line of the history.

    `about` is the id of a character or a clock, and `name` is what that was called at the time.
    """

    kind: Name
    about: Id = 0
    name: Line = ""
    detail: Line = ""

    LABELS = Labels("acontecimento", name="nome", detail="detalhe")


@frozen(kw_only=True)
class Standing:
    """Where a game stands. Players may read all of it, so nothing here comes from a secret."""

    # The page on which play goes on.
    page: Literal["ficha", "mesa"] = "mesa"
    # Who is at the table, as tokens with a few words between them.
    sides: tuple[Token | Text, ...] = ()
    # What is under way, as in "Rodada 3. É a vez de Ana."
    under_way: str = ""
    # What the home page says in its place while nothing is under way.
    at_rest: str = ""
    # Each thing that waits for somebody, as in "resultado de Ana".
    waiting: tuple[str, ...] = ()


@frozen(kw_only=True)
class Story:
    """A game's part in the history's marks, in an evening's summary and on the home page."""

    characters: Callable[[Campaign], Sequence[Character]] = lambda _state: ()
    # What a command brought about, given the campaign before and after it. It reads no secret.
    events: Callable[[Campaign, Campaign], Sequence[Event]] = lambda _before, _after: ()
    # The sentences that tell of an evening's events, given the campaign as it is now.
    recap: Callable[[Campaign, Sequence[Event]], Sequence[str]] = lambda _state, _events: ()
    standing: Callable[[Campaign], Standing] = lambda _state: Standing()


def words(text: str) -> Text:
    """A few words among the tokens of a standing."""
    return {"type": "text", "text": text}


def few(names: Iterable[str]) -> str:
    """List each name once, and briefly."""
    return listed_briefly(list(dict.fromkeys(names)))


def sentence(one: str, many: str, names: Iterable[str]) -> str:
    """Put some names in the "{}" of the singular or of the plural. With no names, say nothing."""
    distinct = list(dict.fromkeys(names))
    if not distinct:
        return ""
    return (one if len(distinct) == 1 else many).format(few(distinct))


def fates(events: Sequence[Event], *endings: str) -> list[Event]:
    """The last word on each hero who fell, rose again or met one of some other `endings`.

    Getting up is worth telling only of a hero who also fell among these events.
    """
    fell = {event.about for event in events if event.kind == "hero_fell"}
    last_words = last_about_each(events, "hero_fell", "hero_rose", *endings)
    return [event for event in last_words if event.kind != "hero_rose" or event.about in fell]


def last_about_each(events: Iterable[Event], *kinds: str) -> list[Event]:
    """Among the events of some kinds, the one that had the last word on each character or clock."""
    return list({event.about: event for event in events if event.kind in kinds}.values())
