"""The commands that put foes in a scene, and the way in which those foes reach the table."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.scenes.scene import SceneKind, reading
from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Notes
from rollerlib.games.sw.commands import author_maps
from rollerlib.games.sw.commands.roster import add_copies
from rollerlib.games.sw.commands.written_foes import read_group
from rollerlib.games.sw.language.maps import read_map
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.scene import MAX_IN_GROUP, FoeGroup, SwScene, as_prepared
from rollerlib.games.sw.seat import seat_of, with_sw_seat
from rollerlib.games.sw.state import sw_of


class SwScenes(SceneKind[SwScene]):
    """SW's scenes."""

    GAME = "sw"
    EXAMPLE_PART = "3 Zumbi"

    def blank(self, scene_id: int, name: str) -> SwScene:
        return SwScene(scene_id, name)

    def scenes(self, state: Campaign) -> tuple[SwScene, ...]:
        return seat_of(state).scenes

    def with_scenes(self, state: Campaign, scenes: tuple[SwScene, ...]) -> Campaign:
        return with_sw_seat(state, scenes=scenes)

    def put_on_table(
        self, context: Context, state: Campaign, scene: SwScene, part_ids: Collection[int]
    ) -> Campaign:
        already_there = sw_of(state).creatures
        for group in map(scene.group, part_ids):
            state = add_copies(context, state, group.foe, group.count)
        if scene.layout is None:
            return state
        foes = sw_of(state).creatures[len(already_there) :]
        if scene.arrived or any(each in scene.reinforcements for each in part_ids):
            return author_maps.with_latecomers(state, scene.layout, foes)
        heroes = [each for each in already_there if each.hero]
        return author_maps.with_layout(context, state, scene.layout, [*heroes, *foes])

    def with_written_map(self, scene: SwScene, text: str) -> SwScene:
        """A slash parts the lines of a `mapa`, and those with a colon come after its squares."""
        lines = [line.strip() for line in text.split("/")]
        squares = [line for line in lines if ":" not in line]
        names = [line for line in lines if ":" in line]
        written = read_map("\n".join([*squares, "", *names]))
        return replace(scene, layout=author_maps.written_layout(written))

    def read_parts(self, lines: Mapping[int, str], catalog: SiteCatalog) -> tuple[FoeGroup, ...]:
        groups = []
        for part_id, line in lines.items():
            with reading(line):
                groups.append(read_group(part_id, line, catalog))
        return tuple(groups)


SCENES = SwScenes()


def _with_foes(
    context: Context, state: Campaign, scene: SwScene, foe: Creature, count: int = 1
) -> Campaign:
    """The campaign with more foes in a scene. They join their like that is no reinforcement."""
    foe = as_prepared(foe)
    alike = (g for g in scene.parts if g.foe == foe and g.id not in scene.reinforcements)
    if group := next((g for g in alike if g.id not in scene.arrived), None):
        group = replace(group, count=group.count + count)
    else:
        group = FoeGroup(context.new_id(), foe, count)
    context.log(f"Em {scene.name}: {group}", private=True)
    return SCENES.with_scene(state, scene.with_part(group))


@command("sw.add_template_to_scene")
def add_template(context: Context, state: Campaign, scene: Id, template: Id) -> Campaign:
    """Put a copy of a saved template in a scene."""
    found = sw_of(state).template(template)
    return _with_foes(context, state, SCENES.scene(state, scene), found)


@command("sw.add_written_foes_to_scene")
def add_written(context: Context, state: Campaign, scene: Id, value: Notes) -> Campaign:
    """Put foes in a scene, from a line such as a written scene has."""
    group = read_group(0, value, state.catalog)
    return _with_foes(context, state, SCENES.scene(state, scene), group.foe, group.count)


@command("sw.change_count_in_scene")
def change_count(
    context: Context,
    state: Campaign,
    scene: Id,
    part: Id,
    by: Annotated[int, Between(-MAX_IN_GROUP, MAX_IN_GROUP)],
) -> Campaign:
    """Make a group of foes larger or smaller."""
    old = SCENES.scene(state, scene)
    group = old.group(part)
    group = replace(group, count=group.count + by)
    context.set_undo_label(f"Em {old.name}: {group}", private=True)
    return SCENES.with_scene(state, old.with_part(group))


@command("sw.keep_map_in_scene")
def keep_map(context: Context, state: Campaign, scene: Id) -> Campaign:
    """Have a scene start with the Mesa's walls, and with everybody where they now stand."""
    old = SCENES.scene(state, scene)
    context.log(f"Mapa guardado em {old.name}", private=True)
    return SCENES.with_scene(state, replace(old, layout=author_maps.current_layout(state)))


@command("sw.remove_map_from_scene")
def remove_map(context: Context, state: Campaign, scene: Id) -> Campaign:
    """Have a scene start with no map of its own."""
    old = SCENES.scene(state, scene)
    context.log(f"Mapa tirado de {old.name}", private=True)
    return SCENES.with_scene(state, replace(old, layout=None))
