"""The commands that make a character, step by step or at random."""

from dataclasses import replace

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, free_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Line, Name
from rollerlib.core.play import Play
from rollerlib.core.words import dotted, one_line
from rollerlib.games.outline.rules import growth
from rollerlib.games.outline.rules.creation import Creation, Scores
from rollerlib.games.outline.rules.hero import ATRIBUTOS, Atributo
from rollerlib.games.outline.state import MAX_HEROES, outline_of, with_outline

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


def _add_hero(context: Context, state: Campaign, creation: Creation) -> Campaign:
    heroes = outline_of(state).heroes
    check_limit(len(heroes) + 1, MAX_HEROES, "personagens")
    hero = creation.hero(context.new_id(), free_name("Personagem", (each.name for each in heroes)))
    context.log(
        dotted(f"Ficha criada: {hero.name}", describe_scores(creation), f"PA {creation.pa}")
    )
    return with_outline(state, heroes=(*heroes, hero), active=hero.id, creation=Creation())


@command("outline.create_random_hero")
def at_random(context: Context, state: Campaign) -> Campaign:
    """Roll a whole character. A name or a concept that was already typed stays."""
    typed, table = outline_of(state).creation, Play(draw=context.draw)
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
    return with_outline(state, creation=replace(outline_of(state).creation, name=one_line(value)))


@command("outline.describe_new_hero")
def describe(context: Context, state: Campaign, value: Line) -> Campaign:
    """Set the concept of the character that is being created."""
    context.set_undo_label("Conceito")
    return with_outline(
        state, creation=replace(outline_of(state).creation, concept=one_line(value))
    )


@command("outline.share_points")
def share_points(context: Context, state: Campaign, scores: Scores) -> Campaign:
    """Set the attributes by assigning points, without dice."""
    context.set_undo_label("Pontos de atributo")
    return with_outline(state, creation=outline_of(state).creation.with_points(scores))


@command("outline.swap_scores")
def swap(context: Context, state: Campaign, one: Atributo, other: Atributo) -> Campaign:
    """Exchange two rolled scores."""
    context.log(f"Troca de {one} com {other}")
    return with_outline(state, creation=outline_of(state).creation.with_swap(one, other))


@command("outline.fix_pa")
def fix_pa(context: Context, state: Campaign) -> Campaign:
    """Set the PA to its fixed value, without dice."""
    creation = outline_of(state).creation
    context.set_undo_label("PA fixa")
    return with_outline(state, creation=creation.with_pa(creation.fixed_pa))


@command("outline.create_hero")
def finish(context: Context, state: Campaign) -> Campaign:
    """Turn the character that is being created into a sheet."""
    return _add_hero(context, state, outline_of(state).creation)
