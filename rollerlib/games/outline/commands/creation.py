"""The commands that make a character, step by step or at random."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint, check_unchanged, fingerprint
from rollerlib.campaign.names import check_limit, free_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Line, Name
from rollerlib.core.play import Play
from rollerlib.core.words import dotted, one_line
from rollerlib.games.outline import waiting
from rollerlib.games.outline.language import Atributos
from rollerlib.games.outline.rules import growth
from rollerlib.games.outline.rules.creation import Creation
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Atributo
from rollerlib.games.outline.state import (
    MAX_HEROES,
    outline_of,
    seat_of,
    with_outline,
    with_outline_seat,
)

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


def describe_scores(creation: Creation) -> str:
    """The three scores, as in "FOR 1 · DES 2 · VON 0"."""
    return dotted(
        *(f"{name} {score}" for name, score in zip(ATRIBUTOS, creation.scores, strict=True))
    )


def numbers(creation: Creation) -> int:
    """The fingerprint of a new character's scores and PA, which each step of creation expects."""
    return fingerprint(creation.method, creation.scores, creation.swapped, creation.pa)


def check_numbers(state: Campaign, expects: int) -> Creation:
    """The character that is being created. Refuses if its numbers are not those expected."""
    creation = seat_of(state).creation
    check_unchanged(
        expects, numbers(creation), "Esse passo já foi dado, ou os números do personagem mudaram."
    )
    return creation


def with_creation(context: Context, state: Campaign, creation: Creation) -> Campaign:
    """The campaign with a newer version of the character that is being created."""
    before = numbers(seat_of(state).creation)
    if numbers(creation) != before:
        state = waiting.end_rolls(context, state, lambda draft: draft.expects == before)
    return with_outline_seat(state, creation=creation)


def _add_hero(context: Context, state: Campaign, creation: Creation) -> Campaign:
    heroes = outline_of(state).heroes
    check_limit(len(heroes) + 1, MAX_HEROES, "personagens")
    hero = creation.hero(context.new_id(), free_name("Personagem", (each.name for each in heroes)))
    context.log(
        dotted(f"Ficha criada: {hero.name}", describe_scores(creation), f"PA {creation.pa}")
    )
    state = with_outline_seat(with_outline(state, heroes=(*heroes, hero)), active=hero.id)
    return with_creation(context, state, Creation())


@command("outline.create_random_hero")
def at_random(context: Context, state: Campaign) -> Campaign:
    """Roll a whole character. A name or a concept that was already typed stays."""
    typed, table = seat_of(state).creation, Play(draw=context.draw)
    creation = typed.rolled(growth.roll_atributos(table))
    creation = creation.with_pa(growth.roll_pa(table, creation.scores[0]))
    taken = {hero.name for hero in outline_of(state).heroes}
    names = [name for name in _NAMES if name not in taken] or [""]
    name = typed.name or names[context.draw(len(names)) - 1]
    concept = typed.concept or _CONCEPTS[context.draw(len(_CONCEPTS)) - 1]
    return _add_hero(context, state, replace(creation, name=name, concept=concept))


@command("outline.name_new_hero")
def name(context: Context, state: Campaign, value: Name) -> Campaign:
    """Name the character that is being created."""
    context.set_undo_label("Nome")
    return with_outline_seat(state, creation=replace(seat_of(state).creation, name=one_line(value)))


@command("outline.describe_new_hero")
def describe(context: Context, state: Campaign, value: Line) -> Campaign:
    """Set the concept of the character that is being created."""
    context.set_undo_label("Conceito")
    return with_outline_seat(
        state, creation=replace(seat_of(state).creation, concept=one_line(value))
    )


@command("outline.start_points")
def start_points(context: Context, state: Campaign, expects: Fingerprint) -> Campaign:
    """Start over, to set the attributes by assigning points, without dice."""
    context.set_undo_label("Pontos de atributo")
    creation = check_numbers(state, expects)
    why = "Não conta: você preferiu distribuir os pontos"
    state = _restate_rolled_scores(state, describe_scores(creation), why)
    return with_creation(context, state, creation.with_points((0, 0, 0)))


@command("outline.assign_point")
def assign_point(
    context: Context, state: Campaign, atributo: Atributo, by: Annotated[int, Between(-1, 1)]
) -> Campaign:
    """Put one of a new character's points on an attribute, or take one off."""
    context.set_undo_label("Pontos de atributo")
    return with_creation(context, state, seat_of(state).creation.with_point(atributo, by))


@command("outline.swap_scores")
def swap(
    context: Context, state: Campaign, one: Atributo, other: Atributo, expects: Fingerprint
) -> Campaign:
    """Exchange two rolled scores."""
    swapped = check_numbers(state, expects).with_swap(one, other)
    line = context.log(f"Troca de {one} com {other}")
    state = _restate_rolled_scores(state, describe_scores(swapped), line)
    return with_creation(context, state, swapped)


def _restate_rolled_scores(state: Campaign, verdict: str, detail: str) -> Campaign:
    """Correct the result on show, if it is the roll that gave the new character's scores."""
    last = state.last
    if last is None or last.rule != Atributos.RULE or seat_of(state).creation.method != "dados":
        return state
    return state.with_seat(last=replace(last, verdict=verdict, detail=detail))


@command("outline.fix_pa")
def fix_pa(context: Context, state: Campaign, expects: Fingerprint) -> Campaign:
    """Set the PA to its fixed value, without dice."""
    creation = check_numbers(state, expects)
    context.set_undo_label("PA fixa")
    return with_creation(context, state, creation.with_pa(creation.fixed_pa))


@command("outline.create_hero")
def finish(context: Context, state: Campaign, expects: Fingerprint) -> Campaign:
    """Turn the character that is being created into a sheet."""
    return _add_hero(context, state, check_numbers(state, expects))
