"""The commands that put foes in a scene, and the way in which those foes reach the table."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.scenes.scene import SceneKind, reading
from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Notes
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.commands.roster import _add_copies
from rollerlib.games.sw.commands.written_foes import read_group
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.scene import MAX_IN_GROUP, FoeGroup, SwScene, as_prepared
from rollerlib.games.sw.state import seat_of, sw_of, with_sw_seat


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
        for group in map(scene.group, part_ids):
            state = _add_copies(context, state, group.foe, group.count)
        return state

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
        return change_count.run(context, state, scene.id, group.id, count)
    group = FoeGroup(context.new_id(), foe, count)
    context.log(f"Em {scene.name}: {group}", private=True)
    return SCENES.with_scene(state, scene.with_part(group))


@command("sw.add_template_to_scene")
def add_template(context: Context, state: Campaign, scene: Id, template: Id) -> Campaign:
    """Put a copy of a saved template in a scene."""
    found = next((each for each in sw_of(state).templates if each.id == template), None)
    if found is None:
        raise Refused("Esse modelo não existe mais.")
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
    if not 1 <= group.count + by <= MAX_IN_GROUP:
        raise Refused(f"Um grupo tem de 1 a {MAX_IN_GROUP} inimigos.")
    group = replace(group, count=group.count + by)
    context.set_undo_label(f"Em {old.name}: {group}", private=True)
    return SCENES.with_scene(state, old.with_part(group))
