"""What Outline adds to the roll sheet: controls before a roll, and the next steps after it."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound, FormControls
from rollerlib.campaign.state import Campaign, Draft, LastRoll
from rollerlib.campaign.views.blocks import action, buttons, text
from rollerlib.core.words import listed, number
from rollerlib.games.outline.language import Acao, Atributos, Avanco, Pa, Resistencia
from rollerlib.games.outline.rolls import PoolRoll, lacks_attribute
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Atributo, Hero
from rollerlib.games.outline.state import outline_of
from rollerlib.games.outline.views import creation, ficha, pending
from rollerlib.protocol import Block, Buttons, Text


def form_controls(state: Campaign, bound: Bound) -> FormControls:
    """A character's pool offers their attributes, their gear and their friends' help."""
    roll, draft = bound.roll, bound.draft
    if not isinstance(roll, Acao | Resistencia) or not draft.actor:
        return FormControls()
    hero = outline_of(state).hero(draft.actor)
    asks = lacks_attribute(roll)
    after = (_gear_line(hero, roll), _helper_buttons(state, roll, draft, priced=not asks))
    if asks:
        return FormControls(after=after, ask=_attributes_to_roll(hero, roll, bound))
    before = (_attributes_to_pick(hero, roll, draft), _load_line(hero, roll))
    return FormControls(before=before, after=after)


def next_steps(state: Campaign, last: LastRoll) -> list[Block | None]:
    """What can follow an Outline roll."""
    outline = outline_of(state)
    if last.rule in {Atributos.RULE, Pa.RULE}:
        return creation.remaining_steps(outline.creation)
    if last.rule == Avanco.RULE:
        hero = outline.find()
        return ficha.growth_blocks(state, hero) if hero else []
    victim = outline.victim()
    afflictions = ficha.affliction_blocks(victim) if victim else []
    return [*pending.pending_blocks(state), *afflictions]


def _with_attribute(roll: PoolRoll, name: Atributo) -> PoolRoll:
    """The roll with another attribute, whose dice the sheet will supply."""
    return roll.writing(atributo=name).without("dados").supplying(dados=0)


def _attributes_to_roll(hero: Hero, roll: PoolRoll, bound: Bound) -> Buttons | None:
    options = (
        action(
            f"{name} {number(hero[name].now)}",
            roll=replace(bound.draft, text=_with_attribute(roll, name).accepted().text()),
            once=bound.costly,
            odds_key=f"atributo:{name}",
        )
        for name in ATRIBUTOS
    )
    return buttons("Atributo: toque para rolar", *options, layout="ask")


def _attributes_to_pick(hero: Hero, roll: PoolRoll, draft: Draft) -> Buttons | None:
    options = (
        action(
            f"{name} {number(hero[name].now)}",
            form=replace(draft, text=_with_attribute(roll, name).text()),
            selected=name == roll.atributo,
            # The attribute in use cannot be switched off, so its button has no odds of its own.
            odds_key="" if name == roll.atributo else f"atributo:{name}",
        )
        for name in ATRIBUTOS
    )
    return buttons("Atributo", *options)


def _load_line(hero: Hero, roll: PoolRoll) -> Text | None:
    """Where no switch turns the load into dice, the GM decides whether it counts."""
    if not isinstance(roll, Acao) or roll.atributo != "DES" or roll.carga:
        return None
    carga = gear.carga(hero.items)
    if not hero.items or carga == "normal":
        return None
    return text(f"Carga {carga}: o mestre decide se ela conta.", ruling="O20")


def _gear_line(hero: Hero, roll: PoolRoll) -> Text | None:
    tools = listed(item.name for item in hero.items if item.use == "assistivo")
    if not tools or not isinstance(roll, Acao):
        return None
    return text(f"Equipamento assistivo de {hero.name}: {tools}.")


def _helper_buttons(
    state: Campaign, roll: PoolRoll, draft: Draft, *, priced: bool
) -> Buttons | None:
    options = []
    for friend in outline_of(state).heroes:
        helping = friend.id in draft.helpers
        if friend.id == draft.actor or (friend.afflictions and not helping):
            continue
        if helping:
            helpers = tuple(each for each in draft.helpers if each != friend.id)
            changed = roll.writing(ajuda=roll.ajuda - 1)
        else:
            helpers = (*draft.helpers, friend.id)
            changed = roll.writing(ajuda=roll.ajuda + 1)
        options.append(
            action(
                friend.name,
                form=Draft(changed.text(), draft.actor, helpers),
                hint=f"Bravura {friend.bravura}",
                selected=helping,
                odds_key=f"ajuda:{friend.id}" if priced else "",
            )
        )
    return buttons("Quem ajuda, por 1 de Bravura", *options)
