"""How a scene travels. It is the one secret that a link may hold, and it arrives as a secret."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.game import Games
from rollerlib.campaign.scenes import commands, views
from rollerlib.campaign.scenes.scene import GONE, Scene, SceneKind
from rollerlib.campaign.sharing import blocks
from rollerlib.campaign.sharing.kind import Order, Preview, ShareKind, Way
from rollerlib.campaign.sharing.merging import ids_on_arrival, merged, namesakes
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, text
from rollerlib.core.refusal import Refused
from rollerlib.protocol import Block

_TO_THE_SENDER = (
    "Este link leva segredos: a cena inteira, com os reforços e a anotação. "
    "Não o mande aos jogadores."
)
_TO_THE_RECEIVER = "Esta cena é para o mestre. Se você vai jogá-la, pare por aqui."


class SceneShare(ShareKind):
    """One scene of any game, alone in the seat of its parcel."""

    NAME = "scene"

    def __init__(self, games: Games) -> None:
        self._kinds = [game.scenes for game in games if game.scenes]

    def pack(self, state: Campaign, order: Order) -> Campaign:
        # An order that names nothing must not send every secret.
        for kind, scene in self._scenes_in(state):
            if order.ids == (scene.id,):
                going = scene.fresh_copy(count(1).__next__)
                return kind.with_scenes(state.new_campaign(), (going,))
        raise Refused(GONE)

    def title(self, _state: Campaign, packed: Campaign) -> str:
        ((_, scene),) = self._scenes_in(packed)
        return scene.name

    def options(self, _state: Campaign, _order: Order) -> list[Block | None]:
        return [text(_TO_THE_SENDER, "mixed"), blocks.copy_notice()]

    def is_whole(self, arrived: Campaign) -> bool:
        return len(list(self._scenes_in(arrived))) == 1

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        ((kind, given),) = self._scenes_in(arrived)
        scene = given.fresh_copy(count(1).__next__)
        twins = list(namesakes([scene], kind.scenes(state)).values())
        contents = group(
            "Ver o que há na cena",
            text(views.summary(scene)),
            *views.note_paragraphs(scene),
            fold=True,
            icon="hide",
        )
        mesa = f"{kind.GAME}/mesa/"
        return Preview(
            title=f"Cena: {scene.name}",
            blocks=(text(_TO_THE_RECEIVER, "mixed"), contents, blocks.namesake_warning(twins)),
            ways_in=blocks.ways_in(twins, "Guardar em segredo", mesa, update_by_default=True),
        )

    def accept(self, context: Context, state: Campaign, arrived: Campaign, way: Way) -> Campaign:
        ((kind, given),) = self._scenes_in(arrived)
        here = kind.scenes(state)
        ids = ids_on_arrival(context, [given], here, way)
        scene = replace(given.fresh_copy(context.new_id), id=ids[given.id])
        if old := kind.find(state, scene.id):
            # The count goes on, so that the buttons of the older version stay stale.
            scene = replace(scene, plays=old.plays)
        scenes = merged(context, here, [scene])
        context.make_all_private()
        return commands.keeping(kind, state, scenes)

    def _scenes_in(self, state: Campaign) -> Iterable[tuple[SceneKind[Any], Scene]]:
        return ((kind, scene) for kind in self._kinds for scene in kind.scenes(state))
