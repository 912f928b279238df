"""What a group retells of an evening of SW: its fights, who fell, and what that left behind."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.story import Character, Event, Story, fates, few, last_about_each, sentence
from rollerlib.games.sw.commands.roster import template_name
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.standing import standing

# Six names of a hundred letters would pass the bound of an event's name.
_MAX_FOES_LENGTH = 500


def characters(state: Campaign) -> list[Character]:
    """The heroes, and then the foes."""
    creatures = sorted(sw_of(state).creatures, key=lambda each: not each.hero)
    return [Character(each.id, each.name, each.hero) for each in creatures]


def events(before: Campaign, after: Campaign) -> list[Event]:
    """The fight that a command began or ended, and what became of each creature."""
    old, new = sw_of(before), sw_of(after)
    found = []
    if new.fight.round and not old.fight.round:
        found.append(Event("fight_began", name=_foes_in_fight(after)))
    if old.fight.round and not new.fight.round:
        found.append(Event("fight_ended", detail=str(old.fight.round)))
    as_they_were = {each.id: each for each in old.creatures}
    for creature in new.creatures:
        was = as_they_were.get(creature.id, creature)
        if was != creature:
            found += _fate_events(after, was, creature)
    return found


def _counted(names: Iterable[str]) -> list[str]:
    return [name if n == 1 else f"{name} × {n}" for name, n in Counter(names).items()]


def _foes_in_fight(state: Campaign) -> str:
    """The foes that are standing, as in "Necromante e Zumbi × 3"."""
    foes = (each for each in sw_of(state).creatures if not each.hero)
    kinds = (template_name(each) for each in foes if not derived.is_down(each, state.house))
    return few(_counted(kinds))[:_MAX_FOES_LENGTH]


def _fate_events(state: Campaign, was: Creature, now: Creature) -> Iterator[Event]:
    was_down, is_down = (derived.is_down(each, state.house) for each in (was, now))
    if not now.hero:
        if was_down != is_down:
            yield Event("foe_fell" if is_down else "foe_rose", now.id, now.name, template_name(now))
        return
    for _ in range(abs(now.traumas - was.traumas)):
        yield Event("trauma" if now.traumas > was.traumas else "trauma_removed", now.id, now.name)
    if derived.is_gone(now):
        if not derived.is_gone(was):
            yield Event("hero_died" if now.dead else "hero_retired", now.id, now.name)
    elif was_down != is_down or derived.is_gone(was):
        yield Event("hero_fell" if is_down else "hero_rose", now.id, now.name)


def recap(state: Campaign, happened: Sequence[Event]) -> list[str]:
    """The fights in order, the foes that stayed down, and how each hero who fell ended up."""
    foes = last_about_each(happened, "foe_fell", "foe_rose")
    fallen_foes = [event.detail for event in foes if event.kind == "foe_fell"]
    heroes = fates(happened, "hero_died", "hero_retired")

    def who(kind: str) -> list[str]:
        return [_name_now(state, event) for event in heroes if event.kind == kind]

    # A trauma is no news of a hero who has left the story.
    gone = {*who("hero_died"), *who("hero_retired")}
    scarred = [name for name in _traumatised(state, happened) if name not in gone]
    foes_line = "Inimigo que caiu: {}." if len(fallen_foes) == 1 else "Inimigos que caíram: {}."
    return [
        *_fights(happened),
        sentence(foes_line, foes_line, _counted(fallen_foes)),
        sentence("{} caiu.", "{} caíram.", who("hero_fell")),
        sentence("{} caiu, mas se levantou.", "{} caíram, mas se levantaram.", who("hero_rose")),
        sentence("{} ficou com trauma.", "{} ficaram com trauma.", scarred),
        sentence("{} cumpriu o seu destino.", "{} cumpriram o seu destino.", who("hero_retired")),
        sentence("{} morreu.", "{} morreram.", who("hero_died")),
    ]


def _name_now(state: Campaign, event: Event) -> str:
    creature = sw_of(state).find(event.about)
    return creature.name if creature else event.name


def _fights(happened: Sequence[Event]) -> list[str]:
    """A sentence for each fight. The first may have begun on an earlier evening."""
    told, under_way = [], ""
    for event in happened:
        if event.kind == "fight_began":
            under_way = f"Luta contra {event.name}" if event.name else "Luta"
        elif event.kind == "fight_ended":
            told.append(f"{under_way or 'A luta que estava aberta'}: fim na rodada {event.detail}.")
            under_way = ""
    if under_way:
        told.append(f"{under_way}: ficou pela metade.")
    return told


def _traumatised(state: Campaign, happened: Sequence[Event]) -> list[str]:
    """Those who gained a trauma. One that was marked and then rubbed out does not count."""
    gained: Counter[int] = Counter()
    for event in happened:
        if event.kind == "trauma":
            gained[event.about] += 1
        elif event.kind == "trauma_removed":
            gained[event.about] -= 1
    traumas = last_about_each(happened, "trauma")
    return [_name_now(state, event) for event in traumas if gained[event.about] > 0]


STORY = Story(characters=characters, events=events, recap=recap, standing=standing)
