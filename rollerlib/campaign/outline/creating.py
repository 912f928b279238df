"""Making a character, step by step or at random."""

from dataclasses import replace
from itertools import combinations

from rollerlib.campaign.blocks import (
    Block,
    Maybe,
    action,
    buttons,
    counter,
    field,
    grid,
    text,
    view,
)
from rollerlib.campaign.commands import Command, Turn, check_room, free_name
from rollerlib.campaign.outline.state import MOST_HEROES
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.codec import Line, Name
from rollerlib.core.play import Play
from rollerlib.core.words import dotted, one_line, plural
from rollerlib.outline import growth
from rollerlib.outline.creation import Creation, Scores
from rollerlib.outline.hero import ATRIBUTOS, Atributo

_NAMES = (
    "Aruã", "Bento", "Cecília", "Dandara", "Elói", "Flora", "Gael", "Iara", "Jandira", "Lauro",
    "Maíra", "Nuno", "Odete", "Pilar", "Quirino", "Rute", "Severino", "Tainá", "Ubiratã", "Zélia",
)  # fmt: skip
_CONCEPTS = (
    "Abre qualquer fechadura e nenhuma conversa",
    "Desertou do exército e ainda usa a farda",
    "Vende mapas de lugares que nunca visitou",
    "Cura de dia e contrabandeia de noite",
    "Deve dinheiro em três portos",
    "Herdou uma espada e os inimigos dela",
    "Fugiu do circo levando o número principal",
    "Conhece todos os telhados da cidade",
    "Copiava livros proibidos e decorou um deles",
    "Caça o monstro que poupou a sua vida",
    "Cozinhou para o rei e ouviu demais",
    "Perdeu o navio numa aposta e quer revanche",
)


def _scores(creation: Creation) -> str:
    return dotted(
        *(f"{name} {score}" for name, score in zip(ATRIBUTOS, creation.scores, strict=True))
    )


def _join(turn: Turn, state: Campaign, creation: Creation) -> Campaign:
    heroes = state.outline.heroes
    check_room(len(heroes) + 1, MOST_HEROES, "personagens")
    hero = creation.hero(turn.new_id(), free_name("Personagem", (each.name for each in heroes)))
    turn.log(dotted(f"Ficha criada: {hero.name}", _scores(creation), f"PA {creation.pa}"))
    return state.with_outline(heroes=(*heroes, hero), active=hero.id, creation=Creation())


@Command
def at_random(turn: Turn, state: Campaign) -> Campaign:
    """Roll a whole character. A name or a concept that was already typed stays."""
    typed, table = state.outline.creation, Play(draw=turn.draw)
    creation = typed.rolled(growth.roll_atributos(table))
    creation = creation.with_pa(growth.roll_pa(table, creation.scores[0]))
    taken = {hero.name for hero in state.outline.heroes}
    names = [name for name in _NAMES if name not in taken] or [""]
    name = typed.name or names[turn.draw(len(names)) - 1]
    concept = typed.concept or _CONCEPTS[turn.draw(len(_CONCEPTS)) - 1]
    return _join(turn, state, replace(creation, name=name, concept=concept))


@Command
def name(turn: Turn, state: Campaign, value: Name) -> Campaign:
    """Name the character in the making."""
    turn.quietly("Nome")
    return state.with_outline(creation=replace(state.outline.creation, name=one_line(value)))


@Command
def describe(turn: Turn, state: Campaign, value: Line) -> Campaign:
    """Give it a concept."""
    turn.quietly("Conceito")
    return state.with_outline(creation=replace(state.outline.creation, concept=one_line(value)))


@Command
def share_points(turn: Turn, state: Campaign, scores: Scores) -> Campaign:
    """Set the attributes without dice."""
    turn.quietly("Pontos de atributo")
    return state.with_outline(creation=state.outline.creation.sharing(scores))


@Command
def swap(turn: Turn, state: Campaign, one: Atributo, other: Atributo) -> Campaign:
    """Exchange two rolled scores."""
    turn.log(f"Troca de {one} com {other}")
    return state.with_outline(creation=state.outline.creation.swapping(one, other))


@Command
def fix_pa(turn: Turn, state: Campaign) -> Campaign:
    """Take the PA without dice."""
    creation = state.outline.creation
    turn.quietly("PA fixa")
    return state.with_outline(creation=creation.with_pa(creation.fixed_pa))


@Command
def finish(turn: Turn, state: Campaign) -> Campaign:
    """Make the sheet."""
    return _join(turn, state, state.outline.creation)


def _point_counters(creation: Creation) -> Maybe:
    def moved(at: int, by: int) -> Block:
        scores = tuple(score + by * (each == at) for each, score in enumerate(creation.scores))
        return action("±", share_points(scores))

    return grid(
        *(
            counter(
                name,
                str(score),
                moved(at, -1) if score else None,
                moved(at, 1) if creation.points_left else None,
            )
            for at, (name, score) in enumerate(zip(ATRIBUTOS, creation.scores, strict=True))
        )
    )


def remaining_steps(creation: Creation) -> list[Maybe]:
    """What is left to do once the way to the attributes is chosen."""
    if not creation.scored:
        return []
    scores = dict(zip(ATRIBUTOS, creation.scores, strict=True))
    swaps = (
        action(f"{one} ↔ {other}", swap(one, other), once=True)
        for one, other in combinations(ATRIBUTOS, 2)
        if creation.may_swap and scores[one] != scores[other]
    )
    ways = (
        action("Rolar a PA", roll=Draft("outline: pa")),
        action(f"Ficar com {creation.fixed_pa}", fix_pa(), hint="2 + FOR"),
    )
    return [
        text(dotted(_scores(creation), f"PA {creation.pa}" * bool(creation.pa)), "plain"),
        buttons("Trocar dois, se quiser", *swaps),
        None if creation.pa else buttons("Proteção Contra Ataques", *ways),
        field("Nome", creation.name, name("")) if creation.pa else None,
        field("Conceito", creation.concept, describe("")) if creation.pa else None,
        buttons(
            "",
            action("Criar personagem", finish(), href="outline/ficha/", style="primary", once=True),
        )
        if creation.pa
        else None,
    ]


def creation_blocks(creation: Creation) -> list[Maybe]:
    """Both ways to a character."""
    left = creation.points_left
    return [
        buttons(
            "Com pressa?",
            action("Personagem aleatório", at_random(), href="outline/ficha/", once=True),
        ),
        buttons(
            "Atributos",
            action(
                "Rolar 2d6 para cada",
                roll=Draft("outline: atributos"),
                selected=creation.method == "dados",
            ),
            action(
                "Distribuir 3 pontos", share_points((0, 0, 0)), selected=creation.method == "pontos"
            ),
        ),
        _point_counters(creation) if creation.method == "pontos" else None,
        text(f"{'Falta' if left == 1 else 'Faltam'} {plural(left, 'ponto')}." * bool(left)),
        *remaining_steps(creation),
    ]


def creation_view(state: Campaign, _argument: int) -> Block:
    """The panel."""
    return view("Novo personagem", *creation_blocks(state.outline.creation))
