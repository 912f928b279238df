"""A scene written in a page: `cena sw: Nome | 3 Goblin | reforço: 2 Lobo | nota: Texto`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import free_name
from rollerlib.campaign.page_parts import Card, CatalogBlock, GameDirective, StatBlock
from rollerlib.campaign.scenes import commands
from rollerlib.campaign.scenes.scene import MAX_PARTS, Scene, SceneKind, reading
from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action
from rollerlib.core.codec import Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed, one_line
from rollerlib.protocol import Action

MAX_NAME = 60
MAX_TEXT = 20_000

_NOTE = re.compile(r"nota ?: ?(.*)", re.IGNORECASE)
_MAP = re.compile(r"mapa ?: ?(.*)", re.IGNORECASE)
_REINFORCEMENT = re.compile(r"refor[çc]os?(?: ?: ?| )(.*)", re.IGNORECASE)


def word_of(kind: SceneKind[Any]) -> str:
    """The word of the directive that writes a game's scene."""
    return f"cena {kind.GAME}"


def read_scene(kind: SceneKind[Any], text: str, catalog: SiteCatalog) -> Scene:
    """Read a name, and then the parts and the note's paragraphs, each after a bar."""
    if len(text) > MAX_TEXT:
        raise Refused("Esta cena é longa demais. Deixe parte do texto na página, fora da marca.")
    name, *sections = map(one_line, text.split("|"))
    if not 0 < len(name) <= MAX_NAME:
        raise Refused(
            f"Comece pelo nome da cena, de até {MAX_NAME} caracteres, e ponha “|” antes de cada "
            "parte."
        )
    new_id = count(1).__next__
    scene = kind.blank(new_id(), name)
    paragraphs: list[str] = []
    lines: dict[int, str] = {}
    reinforcements: list[int] = []
    for section in filter(None, sections):
        if note := _NOTE.fullmatch(section):
            paragraphs.append(note[1])
        elif drawn := _MAP.fullmatch(section):
            with reading("mapa"):
                scene = kind.with_written_map(scene, drawn[1])
        elif reinforcement := _REINFORCEMENT.fullmatch(section):
            reinforcements.append(new_id())
            lines[reinforcements[-1]] = reinforcement[1]
        else:
            lines[new_id()] = section
    if not lines:
        raise Refused(f"A cena está vazia. Depois do nome, escreva “| {kind.EXAMPLE_PART}”.")
    if len(lines) > MAX_PARTS:
        raise Refused(f"Uma cena tem até {MAX_PARTS} partes. Divida-a em duas.")
    parts = kind.read_parts(lines, catalog)
    note_text = "\n".join(paragraphs)
    whole: Scene = replace(scene, parts=parts, reinforcements=tuple(reinforcements), note=note_text)
    return whole


@command("scene.keep_written")
def keep(context: Context, state: Campaign, game: Name, text: Notes) -> Campaign:
    """Keep a page's scene for later."""
    state, scene = _keep(context, state, game, text)
    context.log(f"Guardada em Cenas: {scene.name}", private=True)
    return state


def _keep(context: Context, state: Campaign, game: str, text: str) -> tuple[Campaign, Scene]:
    """Make a page's scene the newest one. If it is already kept, unchanged, that copy serves."""
    kind = commands.kind_of_game(context, game)
    written, scenes = read_scene(kind, text, state.catalog), kind.scenes(state)
    scene = next((each for each in scenes if _contents(each) == _contents(written)), None)
    if scene is None:
        scene = written.fresh_copy(context.new_id)
        names = [each.name for each in scenes]
        if scene.name in names:
            scene = replace(scene, name=free_name(scene.name, names, first=2))
    others = (each for each in scenes if each is not scene)
    return commands.keeping(kind, state, (*others, scene)), scene


def _contents(scene: Scene) -> Scene:
    return replace(scene.fresh_copy(count(1).__next__), name="")


@command("scene.play_written")
def play(context: Context, state: Campaign, game: Name, text: Notes) -> Campaign:
    """Keep a page's scene, so that its note and its reinforcements are at hand, and start it."""
    state, scene = _keep(context, state, game, text)
    if scene.in_play:
        raise Refused(f"{scene.name} já está em jogo. Para recomeçá-la, abra Cenas, na Mesa.")
    return commands.play.run(context, state, scene.id, scene.plays)


def written_buttons(kind: SceneKind[Any], scene: Scene, text: str) -> tuple[Action, Action]:
    """The buttons that keep a page's scene and open it, and that play it."""
    return (
        action(
            "Guardar",
            keep(kind.GAME, text),
            panel=f"{kind.GAME}.cena",
            name=f"Guardar {scene.name}",
            once=True,
        ),
        action(
            "Pôr em jogo",
            play(kind.GAME, text),
            href=f"{kind.GAME}/mesa/",
            name=f"Pôr em jogo: {scene.name}",
            style="primary",
            once=True,
        ),
    )


def directive(kind: SceneKind[Any]) -> GameDirective:
    """The directive that writes a game's scene in a page, and lists it on the Mesa."""

    def read(argument: str, _cards: Mapping[str, Card]) -> CatalogBlock:
        return CatalogBlock(partial(_block, kind, one_line(argument)))

    return GameDirective(
        word=word_of(kind), read=read, alone=True, listed=True, typical_argument=r".+\|.+"
    )


def _block(kind: SceneKind[Any], text: str, catalog: SiteCatalog) -> StatBlock:
    scene = read_scene(kind, text, catalog)
    lines = (("No começo", scene.opening()), ("Reforços", scene.held_back()))
    return StatBlock(
        name=scene.name,
        kind="Cena, para o mestre",
        notes=scene.note,
        lines=tuple((label, listed(map(str, parts))) for label, parts in lines if parts),
        columns=(),
        actions=written_buttons(kind, scene, text),
        game=kind.GAME,
    )
