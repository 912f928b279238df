"""Who is in the campaign: heroes, foes, their templates and the example fight."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.blocks import Block, Maybe, action, buttons, entry, group, share, text, view
from rollerlib.campaign.commands import Command, Turn, check_room, free_name
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import status
from rollerlib.campaign.sw.state import MOST_CREATURES
from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, one_line
from rollerlib.sw import fight
from rollerlib.sw.creature import Creature, Weapon
from rollerlib.sw.language.foes import read_foe

HowMany = Annotated[int, Between(1, 20)]

# What a new sheet fights with, until it is given a weapon of its own.
STAND_IN = Weapon(0, "Arma")

_FOE = Creature(0, "", "lacaio", pe=0, pe_max=0, ranks={"Combate": 1}, weapons=(STAND_IN,))

# The source has no creatures, so all these numbers are ours.
_EXAMPLE_HEROES = (
    Creature(
        0,
        "Ana",
        corpo=8,
        alma=8,
        armadura=1,
        brawler=True,
        ranks={"Atenção": 1, "Atletismo": 2, "Combate": 3},
        weapons=(Weapon(0, "Espada"),),
    ),
    Creature(
        0,
        "Bento",
        corpo=8,
        mente=8,
        ranks={"Atenção": 3, "Precisão": 3, "Socorro": 2},
        weapons=(Weapon(0, "Arco", style="à distância"), Weapon(0, "Adaga", 4, style="leve")),
    ),
)
_EXAMPLE_FOES = {
    foe.name: foe
    for foe in (
        replace(_FOE, name="Zumbi", mente=4, alma=4, weapons=(Weapon(0, "Garras", 4),)),
        replace(_FOE, name="Esqueleto", corpo=4, mente=8, armadura=1, ranks={"Combate": 2}),
        replace(
            _FOE,
            name="Necromante",
            role="vilão",
            corpo=8,
            mente=10,
            alma=10,
            ranks={"Atenção": 2, "Conjuração": 2},
            weapons=(Weapon(0, "Raio sombrio", style="mágica", hurts="Alma"),),
        ),
    )
}


def _copy(turn: Turn, model: Creature, name: str) -> Creature:
    """A fresh creature with a model's numbers."""
    weapons = tuple(replace(each, id=turn.new_id(), lost="") for each in model.weapons)
    return replace(
        model,
        id=turn.new_id(),
        name=name,
        weapons=weapons,
        wielding=weapons[0].id if weapons else 0,
        pe=model.pe_max,
        worn=0,
        wounds={},
        traumas=0,
        dead=False,
        owes="",
        conditions=(),
        may_recover=False,
        actions=0,
        free_actions=0,
        target=0,
    )


def _enter(turn: Turn, state: Campaign, model: Creature, count: int = 1) -> Campaign:
    creatures = state.sw.creatures
    check_room(len(creatures) + count, MOST_CREATURES, "criaturas")
    for _ in range(count):
        taken = [each.name for each in creatures]
        name = (
            model.name if count == 1 and model.name not in taken else free_name(model.name, taken)
        )
        group = "" if model.hero else model.group or model.name
        creatures = (*creatures, replace(_copy(turn, model, name), group=group))
    turn.log(f"Na mesa: {model.name}" + f" × {count}" * (count > 1))
    active = state.sw.active if state.sw.find(state.sw.active) else creatures[-count].id
    return state.with_sw(creatures=creatures, active=active)


@Command
def add_hero(turn: Turn, state: Campaign, value: Name) -> Campaign:
    """A blank hero, who becomes the active one."""
    state = _enter(turn, state, Creature(0, one_line(value) or "Herói", weapons=(STAND_IN,)))
    return state.with_sw(active=state.sw.creatures[-1].id)


@Command
def add_foe(turn: Turn, state: Campaign, value: Name) -> Campaign:
    """A foe with only the numbers that rolls use."""
    foe = replace(
        _FOE, name=one_line(value) or "Inimigo", overrides={"Proteção": 4, "Resistência Física": 6}
    )
    return _enter(turn, state, foe)


@Command
def add_group(turn: Turn, state: Campaign, template: Id, example: Name, count: HowMany) -> Campaign:
    """Foes from a saved template, or from one of our examples."""
    model = next(
        (each for each in state.sw.templates if each.id == template), _EXAMPLE_FOES.get(example)
    )
    if model is None:
        raise Refused("Esse modelo não existe mais.")
    return _enter(turn, state, model, count)


@Command
def add_written(turn: Turn, state: Campaign, text: Notes, count: HowMany) -> Campaign:
    """Foes as a page's `inimigo:` describes them."""
    return _enter(turn, state, read_foe(text), count)


@Command
def example_fight(turn: Turn, state: Campaign) -> Campaign:
    """Two heroes against a leader and three minions, beside whoever is already there."""
    turn.log("Luta de exemplo, com números nossos")
    first = len(state.sw.creatures)
    for model in (*_EXAMPLE_HEROES, _EXAMPLE_FOES["Necromante"]):
        state = _enter(turn, state, model)
    state = _enter(turn, state, _EXAMPLE_FOES["Zumbi"], 3)
    del turn.lines[1:]
    return state.with_sw(active=state.sw.creatures[first].id)


def template_name(foe: Creature) -> str:
    """Its name, without the number that its group gave it."""
    stem, _, number = foe.name.rpartition(" ")
    return stem if stem and stem == foe.group and number.isdecimal() else foe.name


@Command
def save_template(turn: Turn, state: Campaign, creature: Id) -> Campaign:
    """Keep a foe's numbers, in place of any template of the same name."""
    foe = state.sw.creature(creature)
    name = template_name(foe)
    others = tuple(each for each in state.sw.templates if each.name != name)
    check_room(len(others) + 1, MOST_CREATURES, "modelos")
    turn.log(f"Modelo guardado: {name}")
    return state.with_sw(templates=(*others, _copy(turn, foe, name)))


@Command
def delete_template(turn: Turn, state: Campaign, template: Id) -> Campaign:
    """Forget a template."""
    turn.log("Modelo apagado")
    return state.with_sw(
        templates=tuple(each for each in state.sw.templates if each.id != template)
    )


@Command
def activate(turn: Turn, state: Campaign, creature: Id) -> Campaign:
    """Make a creature the one that chips use."""
    turn.quietly(f"Troca para {state.sw.creature(creature).name}")
    return state.with_sw(active=creature)


def without(state: Campaign, gone: set[int]) -> Campaign:
    """The campaign without some creatures, and without all that hung on them."""
    side = state.sw
    creatures = tuple(
        replace(each, conditions=tuple(c for c in each.conditions if not gone & {c.until, c.about}))
        for each in side.creatures
        if each.id not in gone
    )
    return state.with_sw(
        creatures=creatures,
        active=side.active if side.active not in gone else creatures[0].id if creatures else 0,
        fight=side.fight if creatures else fight.Fight(),
        grapples=tuple(g for g in side.grapples if not gone & {g.attacker, g.defender}),
        effects=tuple(each for each in side.effects if each.target not in gone),
        offers=tuple(each for each in side.offers if each.actor not in gone),
    )


@Command
def delete(turn: Turn, state: Campaign, creature: Id) -> Campaign:
    """Remove a creature."""
    turn.log(f"Ficha apagada: {state.sw.creature(creature).name}")
    return without(status.release(turn, state, creature), {creature})


def example_button() -> Block:
    """Starts our example fight."""
    return action(
        "Começar a luta de exemplo",
        example_fight(),
        href="sw/mesa/",
        hint="2 heróis, 1 necromante e 3 zumbis, com números nossos",
        once=True,
    )


def new_hero() -> Block:
    """A name, and then the sheet to fill in."""
    return entry(
        "Novo herói", "Nome", action("Criar herói", add_hero(""), panel="sw.editar", once=True)
    )


def _template_row(state: Campaign, model: Creature) -> Maybe:
    numbers = status.defences(state, model)
    counts = (
        action(
            f"+{count}",
            add_group(model.id, "" if model.id else model.name, count),
            name=f"+{count} {model.name}",
            once=True,
        )
        for count in (1, 2, 3, 5)
    )
    label = dotted(model.name, numbers, "" if model.id else "exemplo nosso")
    if not model.id:
        return buttons(label, *counts)
    send = {**share("creature", model.id), "name": f"Compartilhar o modelo {model.name}"}
    forget = action(
        "Apagar",
        delete_template(model.id),
        name=f"Apagar o modelo {model.name}",
        style="danger",
        once=True,
    )
    return group("", buttons(label, *counts), buttons("", send, forget), layout="card")


def adding_view(state: Campaign, _argument: int) -> Block:
    """Every way to bring a creature in."""
    return view(
        "Pôr na mesa",
        *(_template_row(state, model) for model in (*state.sw.templates, *_EXAMPLE_FOES.values())),
        entry(
            "Outro inimigo",
            "Nome",
            action("Criar inimigo", add_foe(""), panel="sw.editar", once=True),
        ),
        new_hero(),
        text("Ao editar a ficha de um inimigo, “Guardar como modelo” o traz para esta lista."),
    )
