"""The ways to a new hero: a ready one, a random one, an archetype or a blank sheet."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, entry, group, panel
from rollerlib.campaign.views.pieces import heading, item
from rollerlib.games.sw import listed
from rollerlib.games.sw.commands import new_heroes, roster
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.views.creature_pieces import creature_token
from rollerlib.protocol import Action, Block, Entry, Item, Panel

_FICHA = "sw/ficha/"


def new_heroes_view(state: Campaign, _about: int) -> Panel:
    """The panel that adds one more hero."""
    return panel("Novo herói", *ways_to_a_hero(state))


def ways_to_a_hero(state: Campaign) -> list[Block | None]:
    """Every way to get a hero, the quickest first."""
    ready = [_ready_hero(state, each.text, hero) for each, hero in listed.heroes(state)]
    at_random = action(
        "Herói aleatório", new_heroes.add_random_hero(), href=_FICHA, icon="die", once=True
    )
    blank = action("Criar herói", roster.add_hero(""), panel="sw.editar", once=True)
    return [
        heading("Heróis prontos", note="com números nossos") if ready else None,
        group("", *ready, layout="list"),
        buttons("", at_random),
        heading("Monte o seu"),
        group("", _archetypes_entry(state), layout="card"),
        group("", entry("Novo herói", "Nome, para uma ficha em branco", blank), layout="card"),
    ]


def play_button(label: str, text: str, hero: Creature) -> Action:
    """The button that takes a ready hero to the Ficha."""
    take = new_heroes.add_written_hero(text)
    return action(label, take, name=f"Jogar com {hero.name}", href=_FICHA, once=True)


def archetype_button(label: str, text: str) -> Action:
    """The button that begins a hero, and opens the panel that finishes it."""
    return action(label, new_heroes.start_from_archetype(text, ""), panel="sw.montar", once=True)


def _ready_hero(state: Campaign, text: str, hero: Creature) -> Item:
    play = buttons("", play_button("Jogar", text, hero))
    return item(hero.name, play, detail=hero.notes, token=creature_token(state, hero))


def _archetypes_entry(state: Campaign) -> Entry | None:
    options = [archetype_button(hero.name, each.text) for each, hero in listed.archetypes(state)]
    if not options:
        return None
    return entry("A partir de um arquétipo", "Nome do herói", *options)
