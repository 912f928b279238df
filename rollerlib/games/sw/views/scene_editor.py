"""SW's part of a scene's editor: the foes that it holds, and the ways to add more."""

from functools import partial

from rollerlib.campaign.scenes import views
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, entry, group, saved_counter, text
from rollerlib.campaign.views.pieces import heading, item
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import scenes
from rollerlib.games.sw.commands.written_foes import listed_foes
from rollerlib.games.sw.scene import MAX_IN_GROUP, FoeGroup, SwScene
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import creature_token, protecao_shield
from rollerlib.games.sw.views.scene_difficulty import difficulty_of
from rollerlib.games.sw.views.weapon_list import attack_dice
from rollerlib.protocol import Group, Panel


def scenes_view(state: Campaign, about: int) -> Panel:
    """The list of SW's scenes."""
    return views.list_view(scenes.SCENES, state, about)


def scene_view(state: Campaign, scene_id: int) -> Panel:
    """The editor of one scene."""
    return views.editor_view(scenes.SCENES, _foes_editor, state, scene_id)


def _foes_editor(state: Campaign, scene: SwScene) -> views.PartsEditor:
    """The ways to add foes come first, so that a new card never moves them under the thumb."""
    difficulty = difficulty_of(state, scene)
    cards = (_group_card(state, scene, foes) for foes in scene.parts)
    blocks = (
        heading("Inimigos"),
        _more_foes(state, scene),
        *cards,
        _map_fold(state, scene),
        *difficulty.blocks,
    )
    return views.PartsEditor(blocks, difficulty.outlook)


def _map_fold(state: Campaign, scene: SwScene) -> Group | None:
    """A scene's map is drawn on the Mesa, and kept from there."""
    words = "Ponha a cena em jogo, abra o mapa na Mesa, arrume tudo e volte aqui para guardá-lo."
    keep = remove = None
    if sw_of(state).map:
        words = "A cena pode guardar as paredes do mapa da Mesa, e onde cada criatura está."
        keep = action("Guardar o mapa da Mesa", scenes.keep_map(scene.id), once=True)
    if scene.layout:
        rows = scene.layout.rows
        words = f"A cena começa num mapa de {len(rows[0])} × {len(rows)} casas."
        remove = action("Tirar o mapa da cena", scenes.remove_map(scene.id), once=True)
    return group("Mapa da cena", text(words), buttons("", keep, remove), fold=True, icon="map")


def _group_card(state: Campaign, scene: SwScene, foes: FoeGroup) -> Group | None:
    foe = foes.foe
    line = item(
        foe.name,
        protecao_shield(state, foe),
        detail=dotted(
            attack_dice(state, foe, foe.weapon()),
            f"Resistência {wording.resistencia(state, foe, 'Corpo')}",
        ),
        token=creature_token(state, foe),
    )
    change = partial(scenes.change_count, scene.id, foes.id)
    count = saved_counter(f"Quantos: {foe.name}", foes.count, 1, MAX_IN_GROUP, change)
    return group("", line, count, views.part_buttons(scene, foes), layout="card", key=foes.id)


def _more_foes(state: Campaign, scene: SwScene) -> Group | None:
    templates = (
        action(each.name, scenes.add_template(scene.id, each.id), icon="plus")
        for each in sw_of(state).templates
    )
    of_the_site = (
        action(each.name, scenes.add_written(scene.id, each.name), icon="plus")
        for each in listed_foes(state.catalog).values()
    )
    add = action("Pôr na cena", scenes.add_written(scene.id, ""), once=True)
    return group(
        "Pôr inimigos na cena",
        buttons("Seus modelos", *templates),
        buttons("Bestiário", *of_the_site),
        entry("Outro inimigo", "2 Cultista, Combate 2, arma Faca d4", add),
        text(views.ABOUT_REINFORCEMENTS),
        fold=True,
        icon="plus",
    )
