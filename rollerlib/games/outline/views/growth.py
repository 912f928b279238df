"""The buttons that put an avanço on a sheet."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons
from rollerlib.core.refusal import why_not
from rollerlib.core.words import plural
from rollerlib.games.outline import waiting
from rollerlib.games.outline.commands import growth
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero, check_alive
from rollerlib.games.outline.state import Gain, outline_of
from rollerlib.protocol import Block, Buttons


def growth_blocks(state: Campaign, hero: Hero) -> list[Block | None]:
    """A character's avanços to write down, and the points to place."""
    gains = (gain for gain in outline_of(state).gains if gain.hero == hero.id)
    return [*(gain_buttons(hero, gain) for gain in gains), point_buttons(hero)]


def gain_buttons(hero: Hero, gain: Gain) -> Buttons | None:
    """The two ways for a rolled avanço to stop waiting."""
    return buttons(
        f"Avanço rolado: {waiting.describe_gain(gain)}",
        action(
            f"Anotar na ficha de {hero.name}",
            growth.advance(gain.id),
            refusal=why_not(lambda: check_alive(hero)),
            icon="up",
            style="primary",
            once=True,
        ),
        action("Descartar o avanço", growth.discard(gain.id), style="link", once=True),
    )


def point_buttons(hero: Hero) -> Buttons | None:
    """A button for each attribute, if a living character has points to place."""
    if hero.dead or not hero.points:
        return None
    points = (
        action(
            f"+1 {name}",
            growth.place_point(hero.id, name, growth.before_a_point(hero, name)),
            hint=f"{hero[name].full} → {hero[name].raised(1).full}",
            once=True,
        )
        for name in ATRIBUTOS
    )
    return buttons(f"{plural(hero.points, 'ponto')} de avanço", *points)
