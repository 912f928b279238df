"""The commands that make, change and play a scene of any game.

All that they write is private, even as a scene is played: an undo makes its parts secret again, and
removes no line.
"""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import check_unchanged
from rollerlib.campaign.names import check_limit, free_name, required_name
from rollerlib.campaign.scenes.scene import GONE, MAX_SCENES, Scene, SceneKind
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.typed_notes import with_others_lines
from rollerlib.core.codec import Id, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import one_line


def kind_of_game(context: Context, game_id: str) -> SceneKind[Any]:
    """The kind of a game's scenes."""
    for game in context.games:
        if game.id == game_id and game.scenes:
            return game.scenes
    raise Refused("Esse jogo não tem cenas.")


def _locate(context: Context, state: Campaign, scene_id: int) -> tuple[SceneKind[Any], Scene]:
    """A scene of any game, and its kind."""
    for game in context.games:
        if game.scenes and (scene := game.scenes.find(state, scene_id)):
            return game.scenes, scene
    raise Refused(GONE)


def keeping(kind: SceneKind[Any], state: Campaign, scenes: tuple[Scene, ...]) -> Campaign:
    """The campaign with a longer list of scenes, if this seat may keep it."""
    if not state.is_gm:
        raise Refused("Só o mestre guarda segredos.")
    check_limit(len(scenes), MAX_SCENES, "cenas")
    return kind.with_scenes(state, scenes)


@command("scene.create")
def create(context: Context, state: Campaign, game: Name, value: Name) -> Campaign:
    """Add an empty scene."""
    kind = kind_of_game(context, game)
    scenes = kind.scenes(state)
    name = one_line(value) or free_name("Cena", (each.name for each in scenes))
    context.log(f"Cena criada: {name}", private=True)
    return keeping(kind, state, (*scenes, kind.blank(context.new_id(), name)))


@command("scene.duplicate")
def duplicate(context: Context, state: Campaign, scene: Id) -> Campaign:
    """Add a copy of a scene, under the next free number."""
    kind, original = _locate(context, state, scene)
    scenes = kind.scenes(state)
    name = free_name(original.name, (each.name for each in scenes), first=2)
    context.log(f"Cena criada: {name}", private=True)
    return keeping(kind, state, (*scenes, replace(original.fresh_copy(context.new_id), name=name)))


@command("scene.rename")
def rename(context: Context, state: Campaign, scene: Id, value: Name) -> Campaign:
    """Change a scene's name."""
    kind, old = _locate(context, state, scene)
    context.set_undo_label("Nome da cena", private=True)
    return kind.with_scene(state, replace(old, name=required_name(value)))


@command("scene.write_note")
def write_note(
    context: Context, state: Campaign, scene: Id, value: Notes, typed_over: Notes | None = None
) -> Campaign:
    """Change a scene's note."""
    kind, old = _locate(context, state, scene)
    context.set_undo_label("Anotação da cena", private=True)
    return kind.with_scene(state, replace(old, note=with_others_lines(value, typed_over, old.note)))


@command("scene.hold_back")
def hold_back(context: Context, state: Campaign, scene: Id, part: Id, waits: bool) -> Campaign:
    """Make a part a reinforcement, or have it there from the start."""
    kind, old = _locate(context, state, scene)
    old.check_has(part)
    held = set(old.reinforcements) - {part}
    if waits:
        held.add(part)
    context.set_undo_label("Reforço da cena", private=True)
    reinforcements = tuple(each.id for each in old.parts if each.id in held)
    return kind.with_scene(state, replace(old, reinforcements=reinforcements))


@command("scene.remove_part")
def remove_part(context: Context, state: Campaign, scene: Id, part: Id) -> Campaign:
    """Take a part out of a scene. Its copy on the table, if there is one, stays."""
    kind, old = _locate(context, state, scene)
    old.check_has(part)
    removed = next(each for each in old.parts if each.id == part)
    context.log(f"Saiu de {old.name}: {removed}", private=True)
    return kind.with_scene(state, old.without_part(part))


@command("scene.delete")
def delete(context: Context, state: Campaign, scene: Id) -> Campaign:
    """Forget a scene. What it has put on the table stays."""
    kind, gone = _locate(context, state, scene)
    context.log(f"Cena apagada: {gone.name}", private=True)
    return kind.with_scenes(state, tuple(each for each in kind.scenes(state) if each is not gone))


@command("scene.play")
def play(context: Context, state: Campaign, scene: Id, plays: Id) -> Campaign:
    """Start a scene, in place of the one in play. All but its reinforcements go on the table."""
    kind, old = _locate(context, state, scene)
    check_unchanged(plays, old.plays, "Essa cena já foi posta em jogo. Confira a Mesa.")
    context.log(f"Em jogo: {old.name}")
    state = kind.with_scenes(state, tuple(map(_out_of_play, kind.scenes(state))))
    started = replace(old, plays=old.plays + 1, in_play=True, arrived=())
    return _arriving(context, state, kind, started, [part.id for part in started.opening()])


@command("scene.bring_in")
def bring_in(context: Context, state: Campaign, scene: Id, part: Id, plays: Id) -> Campaign:
    """Put a reinforcement of the scene in play on the table."""
    kind, playing = _locate(context, state, scene)
    _check_is_playing(playing, plays)
    playing.check_has(part)
    if part in playing.arrived:
        raise Refused("Esse reforço já entrou.")
    return _arriving(context, state, kind, playing, [part])


@command("scene.end")
def end(context: Context, state: Campaign, scene: Id, plays: Id) -> Campaign:
    """Take a scene's note and reinforcements off the Mesa. The scene is kept."""
    kind, playing = _locate(context, state, scene)
    _check_is_playing(playing, plays)
    context.log(f"Fim da cena: {playing.name}", private=True)
    return kind.with_scene(state, _out_of_play(playing))


def _check_is_playing(scene: Scene, plays: int) -> None:
    if not scene.in_play or scene.plays != plays:
        raise Refused("Essa cena já acabou, ou recomeçou. Confira a Mesa.")


def _out_of_play(scene: Scene) -> Scene:
    return replace(scene, in_play=False, arrived=())


def _arriving(
    context: Context, state: Campaign, kind: SceneKind[Any], scene: Scene, part_ids: list[int]
) -> Campaign:
    state = kind.put_on_table(context, state, scene, part_ids)
    context.make_all_private()
    return kind.with_scene(state, replace(scene, arrived=(*scene.arrived, *part_ids)))
