"""What Outline adds to the roll sheet: controls before a roll, and the next steps after it."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound, FormControls
from rollerlib.campaign.state import Campaign, Draft, LastRoll
from rollerlib.campaign.views.blocks import action, buttons, text
from rollerlib.campaign.views.pieces import thumb
from rollerlib.core.words import listed, number
from rollerlib.games.outline.commands import heroes
from rollerlib.games.outline.language import Acao, Atributos, Avanco, Pa, Resistencia
from rollerlib.games.outline.rolls import PoolRoll, lacks_attribute, stays_an_example
from rollerlib.games.outline.rules import gear
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Atributo, Hero
from rollerlib.games.outline.state import active_hero, all_pending, outline_of, seat_of
from rollerlib.games.outline.views import creation, growth, harm, pending
from rollerlib.protocol import Block, Buttons, Text


def form_controls(state: Campaign, bound: Bound) -> FormControls:
    """A character's pool offers their attributes, their gear and their friends' help."""
    # A change to the form may bring a warning that the player has not seen.
    roll, draft = bound.roll, replace(bound.draft, overruled=False)
    if not isinstance(roll, Acao | Resistencia):
        return FormControls()
    other_actors = _other_actors(state, roll, draft)
    if not draft.actor:
        return FormControls(after=(other_actors,))
    hero = outline_of(state).hero(draft.actor)
    asks = lacks_attribute(roll)
    after = (
        _gear_line(hero, roll),
        _helper_buttons(state, roll, draft, priced=not asks),
        other_actors,
    )
    if asks:
        return FormControls(after=after, ask=_attributes_to_roll(hero, roll, bound))
    before = (_attributes_to_pick(hero, roll, draft), _load_line(hero, roll))
    return FormControls(before=before, after=after)


def next_steps(state: Campaign, last: LastRoll) -> list[Block | None]:
    """What can follow an Outline roll. Only that roll's own result goes under it."""
    if last.rule in {Atributos.RULE, Pa.RULE}:
        return creation.remaining_steps(seat_of(state).creation)
    if last.rule == Avanco.RULE:
        return _after_avanco(state, last)
    blocks: list[Block | None] = []
    for result in all_pending(state):
        if result.roll == last.id:
            blocks += pending.result_blocks(state, result)
    hero = outline_of(state).find(last.draft.actor)
    if not last.draft.actor and last.notes:
        # An example that was placed may have brought the active character down.
        hero = active_hero(state)
    if hero:
        blocks += harm.affliction_blocks(hero)
    return blocks


def _after_avanco(state: Campaign, last: LastRoll) -> list[Block | None]:
    hero = outline_of(state).find(last.draft.actor)
    if hero is None:
        return []
    gains = (gain for gain in outline_of(state).gains if gain.roll == last.id)
    steps = (*(growth.gain_buttons(hero, gain) for gain in gains), growth.point_buttons(hero))
    return [thumb(*steps)]


def _other_actors(state: Campaign, roll: PoolRoll, draft: Draft) -> Buttons | None:
    """The GM's buttons that hand the roll to another character, who becomes the active one.

    A resistance to a pending consequence stays with that consequence's character.
    """
    if not state.is_gm or draft.about:
        return None
    options = []
    for hero in outline_of(state).heroes:
        if hero.id == draft.actor or stays_an_example(hero, roll):
            continue
        helpers = tuple(each for each in draft.helpers if each != hero.id)
        handed = roll.writing(ajuda=roll.ajuda - 1) if hero.id in draft.helpers else roll
        form = Draft(handed.text(), hero.id, helpers)
        options.append(action(f"Como {hero.name}", heroes.activate(hero.id), form=form))
    return buttons("Trocar quem rola", *options)


def _with_attribute(roll: PoolRoll, name: Atributo) -> PoolRoll:
    """The roll with another attribute, whose dice the sheet will supply."""
    return roll.writing(atributo=name).without("dados").supplying(dados=0)


def _attributes_to_roll(hero: Hero, roll: PoolRoll, bound: Bound) -> Buttons | None:
    draft = replace(bound.draft, overruled=bool(bound.warnings))
    options = (
        action(
            f"{name} {number(hero[name].now)}",
            roll=replace(draft, text=_with_attribute(roll, name).accepted().text()),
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
    return buttons("Atributo", *options, layout="segments")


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
    return text(f"Item assistivo de {hero.name}: {tools}.")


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
                form=replace(draft, text=changed.text(), helpers=helpers),
                hint=f"Bravura {friend.bravura}",
                selected=helping,
                icon="flame",
                odds_key=f"ajuda:{friend.id}" if priced else "",
            )
        )
    return buttons("Quem ajuda, por 1 de Bravura", *options)
