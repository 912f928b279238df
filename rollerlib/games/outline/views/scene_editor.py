"""Outline's part of a scene's editor: the clocks that it holds, and the box that adds one."""

from functools import partial

from rollerlib.campaign.scenes import views
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    group,
    saved_counter,
    text,
)
from rollerlib.campaign.views.pieces import heading, item
from rollerlib.core.words import dotted
from rollerlib.games.outline.commands import scenes
from rollerlib.games.outline.commands.clocks import KIND_NAMES, PURPOSE_NAMES
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import SIZES, Clock
from rollerlib.games.outline.scene import OutlineScene
from rollerlib.games.outline.views import scene_pace
from rollerlib.games.outline.views.clock_faces import LOOKS
from rollerlib.games.outline.views.new_clock import PURPOSE_CHOICE
from rollerlib.protocol import Buttons, Group, Panel


def scenes_view(state: Campaign, about: int) -> Panel:
    """The list of Outline's scenes."""
    return views.list_view(scenes.SCENES, state, about)


def scene_view(state: Campaign, scene_id: int) -> Panel:
    """The editor of one scene."""
    return views.editor_view(scenes.SCENES, _clocks_editor, state, scene_id)


def _clocks_editor(state: Campaign, scene: OutlineScene) -> views.PartsEditor:
    sizes = (
        action(f"{size} segmentos", scenes.add_clock(scene.id, size, ""), once=True)
        for size in SIZES
    )
    new = entry("Novo relógio da cena", "Alarme, fuga, ogro…", *sizes, choice=PURPOSE_CHOICE)
    blocks = (
        heading("Relógios"),
        *(_clock_card(state, scene, clock) for clock in scene.parts),
        scene_pace.assumptions_fold(state) if scene.parts else None,
        group("", new, text(views.ABOUT_REINFORCEMENTS), layout="card"),
    )
    return views.PartsEditor(blocks)


def _clock_card(state: Campaign, scene: OutlineScene, clock: Clock) -> Group | None:
    look = LOOKS[clock.purpose]
    detail = dotted(look.name, clocks.standing(scene.parts, clock))
    return group(
        "",
        item(str(clock), detail=detail, icon=look.icon or "mesa", colour=look.colour),
        text(scene_pace.pace_words(state, clock)),
        views.part_buttons(scene, clock),
        _settings_fold(scene, clock),
        layout="card",
        key=clock.id,
    )


def _settings_fold(scene: OutlineScene, clock: Clock) -> Group | None:
    sizes = (
        action(str(size), scenes.shape(scene.id, clock.id, size), selected=size == clock.size)
        for size in SIZES
    )
    purposes = (
        action(name, scenes.shape(scene.id, clock.id, purpose=each), selected=each == clock.purpose)
        for each, name in PURPOSE_NAMES.items()
    )
    kinds = (
        action(name, scenes.shape(scene.id, clock.id, kind=each), selected=each == clock.kind)
        for each, name in KIND_NAMES.items()
    )
    mark = partial(scenes.mark, scene.id, clock.id)
    return group(
        f"Ajustar {clock.name}",
        field("Nome do relógio", clock.name, scenes.rename(scene.id, clock.id, "")),
        buttons("Segmentos", *sizes, layout="segments"),
        saved_counter("Marcas no começo", clock.filled, 0, clock.size, mark),
        buttons("Tipo", *purposes),
        buttons("Uso", *kinds),
        _rivals(scene, clock),
        _locks(scene, clock),
        fold=True,
        icon="pen",
    )


def _rivals(scene: OutlineScene, clock: Clock) -> Buttons | None:
    options = []
    for other in scene.parts:
        if other.id != clock.id:
            is_rival = other.id == clock.rival
            send = scenes.race(scene.id, clock.id, 0 if is_rival else other.id)
            options.append(action(other.name, send, selected=is_rival))
    return buttons("Corre contra", *options)


def _locks(scene: OutlineScene, clock: Clock) -> Buttons | None:
    options = []
    for other in scene.parts:
        if not clocks.waits_for(scene.parts, other, clock):
            is_lock = other.id == clock.after
            send = scenes.chain(scene.id, clock.id, 0 if is_lock else other.id)
            options.append(action(other.name, send, selected=is_lock))
    return buttons("Só depois de", *options)
