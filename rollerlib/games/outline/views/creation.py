"""The steps of making a character."""

from itertools import combinations

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, counter, field, grid, panel, text
from rollerlib.campaign.views.pieces import heading, thumb
from rollerlib.core.words import plural
from rollerlib.games.outline.commands import creation as commands
from rollerlib.games.outline.language import Atributos, Pa
from rollerlib.games.outline.rules.creation import Creation
from rollerlib.games.outline.rules.hero import ATRIBUTOS
from rollerlib.games.outline.state import seat_of
from rollerlib.games.outline.views.scores import creation_scores
from rollerlib.protocol import Action, Block, Counter, Panel


def creation_view(state: Campaign, _about: int) -> Panel:
    """The panel that makes a character."""
    return panel("Novo personagem", *creation_blocks(seat_of(state).creation))


def creation_blocks(creation: Creation) -> list[Block | None]:
    """The ways to a character: at random, with dice, or with points."""
    at_random = action(
        "Personagem aleatório",
        commands.at_random(),
        href="outline/ficha/",
        icon="die",
        style="" if creation.method else "primary",
        once=True,
    )
    with_dice = action(
        "Rolar 2d6 para cada", roll=Draft(Atributos().text()), selected=creation.method == "dados"
    )
    with_points = action(
        "Distribuir 3 pontos",
        commands.start_points(commands.numbers(creation)),
        selected=creation.method == "pontos",
    )
    blocks: list[Block | None] = [
        buttons("", at_random),
        heading("Ou passo a passo"),
        buttons("Atributos", with_dice, with_points),
    ]
    if creation.method == "pontos":
        counters = (_point_counter(creation, at) for at in range(len(ATRIBUTOS)))
        blocks.append(grid(*counters))
    if left := creation.points_left:
        verb = "Falta" if left == 1 else "Faltam"
        blocks.append(text(f"{verb} {plural(left, 'ponto')}."))
    return [*blocks, *remaining_steps(creation)]


def _point_counter(creation: Creation, at: int) -> Counter:
    def changing(by: int) -> Action:
        return action("±", commands.assign_point(ATRIBUTOS[at], by))

    score = creation.scores[at]
    less = changing(-1) if score else None
    more = changing(1) if creation.points_left else None
    return counter(ATRIBUTOS[at], str(score), less, more)


def remaining_steps(creation: Creation) -> list[Block | None]:
    """What is left to do once the attributes have their scores."""
    if not creation.scored:
        return []
    seen = commands.numbers(creation)
    if creation.pa:
        finish = action(
            "Criar personagem",
            commands.finish(seen),
            href="outline/ficha/",
            style="primary",
            once=True,
        )
        return [
            creation_scores(creation),
            field("Nome", creation.name, commands.name("")),
            field("Conceito", creation.concept, commands.describe("")),
            thumb(buttons("", finish)),
        ]
    scores = dict(zip(ATRIBUTOS, creation.scores, strict=True))
    swaps = (
        action(f"{one} ↔ {other}", commands.swap(one, other, seen), once=True)
        for one, other in combinations(ATRIBUTOS, 2)
        if creation.may_swap and scores[one] != scores[other]
    )
    fixed = action(f"Ficar com {creation.fixed_pa}", commands.fix_pa(seen), hint="2 + FOR")
    rolled = action(
        "Rolar a PA", roll=Draft(Pa().text(), expects=seen), icon="die", style="primary"
    )
    return [
        creation_scores(creation),
        buttons("Trocar dois, se quiser", *swaps),
        thumb(buttons("Proteção Contra Ataques", fixed, rolled)),
    ]
