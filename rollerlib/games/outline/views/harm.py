"""What hurts a character, what that leaves them under, and the rests that mend it."""

from functools import partial

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, group, panel, text
from rollerlib.campaign.views.pieces import condition, item, pips
from rollerlib.core.refusal import why_not
from rollerlib.games.outline.commands import heroes
from rollerlib.games.outline.commands.pending import suffer
from rollerlib.games.outline.rules import hero as rules
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Hero
from rollerlib.games.outline.rules.outcomes import RISCOS
from rollerlib.games.outline.state import active_hero
from rollerlib.games.outline.views import creation, pending
from rollerlib.games.outline.views.summary import dock_line
from rollerlib.protocol import Block, Buttons, Condition, Icon, Item, Panel, Pips

_AFFLICTIONS: dict[str, tuple[Icon, str]] = {
    "Morto": ("skull", ""),
    "Derrubado": ("down", "morre se ninguém socorrer agora"),
    "Paralisado": ("stun", "não age até um descanso prolongado"),
    "Delirante": ("stun", "não age até um descanso prolongado"),
}


def pa_pips(hero: Hero) -> Pips:
    """The PA, which a tap corrects."""
    return pips(
        "PA",
        "shield",
        hero.pa.now,
        hero.pa.full,
        lambda by: heroes.adjust(hero.id, "PA", "now", by),
        layout="meter",
        hint=f"{hero.pa.now} de {hero.pa.full}",
    )


def affliction_blocks(hero: Hero) -> list[Block | None]:
    """What keeps the character from acting, and the help for one who is down."""
    pills = []
    for name in hero.afflictions:
        icon, advice = _AFFLICTIONS[name]
        pills.append(condition(name, icon, hint=advice))
    blocks: list[Block | None] = [group("", *pills, layout="line")]
    if hero.dying:
        aid = buttons(
            "Socorro",
            action("Socorrer", heroes.rescue(hero.id), hint="FOR 0 e PA 0", icon="plus", once=True),
            action("Ninguém socorreu", heroes.perish(hero.id), style="danger", once=True),
        )
        ours = text("A queda e os valores do socorro são leitura nossa.")
        blocks.append(group("", aid, ours, layout="card"))
    return blocks


def exposure_pill(hero: Hero) -> Condition | None:
    """The condition of an exposed character, which a tap ends."""
    if not hero.exposed:
        return None
    ending = action("Exposto", heroes.expose(hero.id, False), once=True)
    return condition("Exposto", "crack", hint="a PA conta como 0; toque para tirar", tap=ending)


def suffering_blocks(hero: Hero) -> list[Block | None]:
    """The buttons for a consequence that was rolled elsewhere, and the switch for Exposto."""
    refusal = why_not(lambda: rules.check_alive(hero))
    levels = (
        action(
            str(points),
            suffer(hero.id, points),
            hint=f"risco {risco}",
            name=f"Consequência {points}",
            refusal=refusal,
            once=True,
        )
        for risco, points in RISCOS.items()
    )
    exposure = action(
        "Exposto",
        heroes.expose(hero.id, not hero.exposed),
        hint="A PA conta como 0",
        selected=hero.exposed,
        style="switch",
    )
    return [buttons("Sofri uma consequência", *levels), buttons("", exposure)]


def rest_line(hero: Hero) -> Item:
    """The short rest and the long one, which may leave worn gear as it is."""
    refusal = why_not(lambda: rules.rest(hero, long=False))
    seen = heroes.before_a_rest(hero)
    worn = any(each.spent for each in hero.items)
    rests = buttons(
        "",
        action(
            "Curto",
            heroes.rest(hero.id, seen, long=False),
            hint="PA e Bravura",
            name="Descanso curto",
            refusal=refusal,
        ),
        action(
            "Prolongado",
            heroes.rest(hero.id, seen, long=True, repairs=worn),
            hint="Tudo, e conserta" if worn else "Tudo",
            name="Descanso prolongado",
            refusal=refusal,
        ),
    )
    return item(
        "Descanso", rests, _rest_without_repairs(hero, refusal) if worn else None, icon="camp"
    )


def _rest_without_repairs(hero: Hero, refusal: str) -> Buttons | None:
    rest = heroes.rest(hero.id, heroes.before_a_rest(hero), long=True)
    return buttons("", action("Prolongado, sem consertos", rest, refusal=refusal, style="link"))


def damage_view(state: Campaign, _about: int) -> Panel:
    """The panel for damage, exposure and the loss of a point."""
    hero = active_hero(state)
    if hero is None:
        return creation.creation_view(state, 0)
    losses = (
        action(
            f"−1 {name}",
            heroes.lose_point(hero.id, name, hero[name].now),
            hint=str(hero[name]),
            refusal=why_not(partial(rules.check_can_lose, hero, name)),
            once=True,
        )
        for name in ATRIBUTOS
    )
    return panel(
        dock_line(state),
        *affliction_blocks(hero),
        pa_pips(hero),
        *suffering_blocks(hero),
        group("", *pending.reminder_blocks(state, hero), layout="card"),
        buttons("Perda de atributo", *losses, ruling="O12"),
    )


def rest_view(state: Campaign, _about: int) -> Panel:
    """The panel with the short rest and the long one."""
    hero = active_hero(state)
    if hero is None:
        return creation.creation_view(state, 0)
    rests = group("", rest_line(hero), layout="menu")
    return panel(dock_line(state), *affliction_blocks(hero), pa_pips(hero), rests)
