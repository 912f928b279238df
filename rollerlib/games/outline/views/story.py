"""What a group retells of an evening of Outline: full clocks, who went down, and who grew."""

from collections.abc import Iterator, Sequence

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Character, Event, Story, fates, last_about_each, sentence
from rollerlib.games.outline import waiting
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.hero import Hero
from rollerlib.games.outline.state import OutlineState, outline_of, seat_of
from rollerlib.games.outline.views.standing import standing


def characters(state: Campaign) -> list[Character]:
    """Every character, since Outline has no sheets for foes."""
    return [Character(hero.id, hero.name) for hero in outline_of(state).heroes]


def events(before: Campaign, after: Campaign) -> list[Event]:
    """The public clocks that a command filled or reopened, and what became of each character."""
    old, new = outline_of(before), outline_of(after)
    were_full = {clock.id: clock.full for clock in old.clocks}
    turned = (each for each in new.clocks if were_full.get(each.id, each.full) != each.full)
    found = [Event(_clock_event(clock), clock.id, clock.name) for clock in turned]
    as_they_were = {hero.id: hero for hero in old.heroes}
    for hero in new.heroes:
        was = as_they_were.get(hero.id, hero)
        if was != hero:
            found += _fate_events(was, hero)
            found += _advances(old, new, hero)
    return found


def _clock_event(clock: clocks.Clock) -> str:
    if not clock.full:
        return "clock_reopened"
    return "opponent_beaten" if clock.kind == "oponente" else "clock_filled"


def _fate_events(was: Hero, now: Hero) -> Iterator[Event]:
    if now.dead and not was.dead:
        yield Event("hero_died", now.id, now.name)
    elif bool(now.afflictions) != bool(was.afflictions) or was.dead != now.dead:
        yield Event("hero_fell" if now.afflictions else "hero_rose", now.id, now.name)


def _advances(old: OutlineState, new: OutlineState, hero: Hero) -> Iterator[Event]:
    """An avanço that stops waiting as its character's sheet changes has been put on that sheet."""
    for gain in old.gains:
        if gain.hero == hero.id and gain not in new.gains:
            yield Event("advanced", hero.id, hero.name, waiting.describe_gain(gain))


def recap(state: Campaign, happened: Sequence[Event]) -> list[str]:
    """The clocks that stayed full, how each character who went down ended up, and the avanços."""
    # The GM may have hidden a clock since it filled.
    secret = {clock.id for clock in seat_of(state).secret_clocks}
    public = [event for event in happened if event.about not in secret]
    last_words = [
        *last_about_each(public, "clock_filled", "opponent_beaten", "clock_reopened"),
        *fates(public, "hero_died"),
    ]

    def names(kind: str) -> list[str]:
        return [_name_now(state, event) for event in last_words if event.kind == kind]

    advances = [f"{_name_now(state, e)} ({e.detail})" for e in public if e.kind == "advanced"]
    return [
        sentence("Relógio completo: {}.", "Relógios completos: {}.", names("clock_filled")),
        sentence("Oponente derrotado: {}.", "Oponentes derrotados: {}.", names("opponent_beaten")),
        sentence("{} ficou fora de ação.", "{} ficaram fora de ação.", names("hero_fell")),
        sentence(
            "{} caiu, mas voltou à ação.", "{} caíram, mas voltaram à ação.", names("hero_rose")
        ),
        sentence("{} morreu.", "{} morreram.", names("hero_died")),
        sentence("Avanço: {}.", "Avanços: {}.", advances),
    ]


def _name_now(state: Campaign, event: Event) -> str:
    outline = outline_of(state)
    subject = outline.find(event.about) or clocks.find(outline.clocks, event.about)
    return subject.name if subject else event.name


STORY = Story(characters=characters, events=events, recap=recap, standing=standing)
