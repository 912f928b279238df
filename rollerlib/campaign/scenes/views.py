"""The screens of a scene of any game: the list, the frame of the editor, and its card in play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rollerlib.campaign.scenes import commands, written
from rollerlib.campaign.scenes.scene import S, Scene, SceneKind
from rollerlib.campaign.sharing.merging import Named
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    group,
    panel,
    share,
    text,
)
from rollerlib.campaign.views.pieces import heading, item, tag, thumb
from rollerlib.core.frozen import frozen
from rollerlib.core.words import dotted, listed, plural
from rollerlib.protocol import Action, Block, Buttons, ButtonStyle, Group, Panel

ABOUT_REINFORCEMENTS = "O que você marcar como reforço espera fora da mesa, e entra com um toque."

_SECRET = "Uma cena fica em segredo, neste aparelho, até você a pôr em jogo."


@frozen
class PartsEditor:
    """A game's blocks in a scene's editor. `outlook` is a few words that stay in sight below."""

    blocks: tuple[Block | None, ...]
    outlook: str = ""


def summary(scene: Scene) -> str:
    """What a scene holds, as in "Zumbi × 3 · reforço: Ogro"."""
    later = listed(map(str, scene.held_back()))
    return dotted(listed(map(str, scene.opening())), f"reforço: {later}" if later else "")


def count_in_words(kind: SceneKind[Any], state: Campaign, game_name: str) -> list[str]:
    """How many scenes of a game there are, if there are any."""
    if scenes := kind.scenes(state):
        return [plural(len(scenes), f"cena de {game_name}", f"cenas de {game_name}")]
    return []


def scenes_button(kind: SceneKind[Any], state: Campaign) -> Action | None:
    """The GM's way from the Mesa to the list of scenes."""
    if not state.is_gm:
        return None
    return action("Cenas", panel=f"{kind.GAME}.cenas", icon="book")


def list_view(kind: SceneKind[Any], state: Campaign, _about: int) -> Panel:
    """The GM's scenes, each one tap from the table, and the box that makes another."""
    if not state.is_gm:
        return panel("Cenas", text("Só o mestre prepara cenas."))
    create = action(
        "Criar cena", commands.create(kind.GAME, ""), panel=f"{kind.GAME}.cena", once=True
    )
    return panel(
        "Cenas",
        *(_listed_scene(kind, scene) for scene in kind.scenes(state)),
        group("", entry("Nova cena", "Emboscada na ponte", create), text(_SECRET), layout="card"),
        *_scenes_of_the_site(kind, state),
    )


def _scenes_of_the_site(kind: SceneKind[Any], state: Campaign) -> list[Block | None]:
    """The scenes that the site's pages have, but for those that the GM keeps by their names."""
    kept = {scene.name for scene in kind.scenes(state)}
    read = partial(written.read_scene, kind, catalog=state.catalog)
    cards = [
        group(
            "",
            item(scene.name, detail=dotted(source.page, summary(scene))),
            buttons("", *written.written_buttons(kind, scene, source.text)),
            layout="card",
        )
        for source, scene in state.catalog.read(written.word_of(kind), read)
        if scene.name not in kept
    ]
    return [heading("Cenas prontas"), *cards] if cards else []


def _listed_scene(kind: SceneKind[Any], scene: Scene) -> Group | None:
    standing = None
    if scene.in_play:
        standing = tag("Em jogo", "blue", style="stamp")
    elif scene.plays:
        standing = tag("Já jogada")
    edit = action("Abrir", panel=f"{kind.GAME}.cena:{scene.id}", name=f"Abrir {scene.name}")
    return group(
        "",
        item(scene.name, standing, detail=summary(scene)),
        buttons("", edit, _play_button(kind, scene)),
        layout="card",
        key=scene.id,
    )


def _play_button(kind: SceneKind[Any], scene: Scene, hint: str = "") -> Action:
    label = "Pôr em jogo de novo" if scene.plays else "Pôr em jogo"
    style: ButtonStyle = "" if scene.in_play else "primary"
    return action(
        label,
        commands.play(scene.id, scene.plays),
        href=f"{kind.GAME}/mesa/",
        # A spoken name would have to repeat the hint, and the editor has only one such button.
        name="" if hint else f"{label}: {scene.name}",
        hint=hint,
        style=style,
        once=True,
    )


def editor_view(
    kind: SceneKind[S],
    parts_editor: Callable[[Campaign, S], PartsEditor],
    state: Campaign,
    scene_id: int,
) -> Panel:
    """One scene, around its game's own blocks.

    With no id, this is the newest scene, since the button that makes one cannot know its id.
    """
    scenes = kind.scenes(state)
    scene = kind.find(state, scene_id) if scene_id else next(reversed(scenes), None)
    if scene is None:
        return list_view(kind, state, 0)
    of_the_game = parts_editor(state, scene)
    play = _play_button(kind, scene, of_the_game.outlook)
    editor, all_scenes = f"{kind.GAME}.cena", f"{kind.GAME}.cenas"
    return panel(
        scene.name,
        field("Nome da cena", scene.name, commands.rename(scene.id, "")),
        *of_the_game.blocks,
        field("Anotação só sua", scene.note, commands.write_note(scene.id, ""), long=True),
        buttons(
            "",
            share("scene", scene.id),
            action("Duplicar", commands.duplicate(scene.id), panel=editor, icon="copy", once=True),
            action(
                "Apagar a cena",
                commands.delete(scene.id),
                panel=all_scenes,
                style="danger",
                once=True,
            ),
        ),
        thumb(buttons("", action("Cenas", panel=all_scenes), play)),
    )


def part_buttons(scene: Scene, part: Named) -> Buttons | None:
    """The switch that makes a part a reinforcement, and the button that removes the part."""
    waits = part.id in scene.reinforcements
    return buttons(
        "",
        action(
            "Reforço",
            commands.hold_back(scene.id, part.id, not waits),
            name=f"Reforço: {part.name}",
            style="switch",
            selected=waits,
        ),
        action(
            "Tirar",
            commands.remove_part(scene.id, part.id),
            name=f"Tirar {part.name}",
            style="quiet",
            icon="close",
            once=True,
        ),
    )


def in_play_card(kind: SceneKind[Any], state: Campaign) -> Group | None:
    """The Mesa's card of the scene in play: a button for each reinforcement, and the note."""
    scene = kind.in_play(state)
    if scene is None:
        return None
    entrances = (
        action(
            str(part),
            commands.bring_in(scene.id, part.id, scene.plays),
            name=f"Trazer {part}",
            icon="plus",
            once=True,
        )
        for part in scene.yet_to_arrive()
    )
    more = group(
        "Anotação e fim da cena" if scene.note.strip() else "Fim da cena",
        *note_paragraphs(scene),
        buttons(
            "",
            action("Abrir a cena", panel=f"{kind.GAME}.cena:{scene.id}"),
            action("Encerrar a cena", commands.end(scene.id, scene.plays), once=True),
        ),
        fold=True,
    )
    return group(
        "",
        item(scene.name, detail="Cena em jogo, que só você vê", icon="hide"),
        buttons("Reforços", *entrances),
        more,
        layout="card",
        key=scene.id,
    )


def note_paragraphs(scene: Scene) -> list[Block | None]:
    """A scene's note, with a paragraph for each of its lines."""
    return [text(line.strip()) for line in scene.note.splitlines()]
