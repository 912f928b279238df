"""The answers of the rules that ask only where everybody stands."""

from rollerlib.core.words import plural
from rollerlib.games.sw.language.maps import AuthorMap
from rollerlib.games.sw.rules.positions import areas, targets, threat
from rollerlib.games.sw.rules.positions.board import Square, Token, direction_between
from rollerlib.games.sw.rules.positions.paths import Ground
from rollerlib.games.sw.views.diagrams.answer import (
    RuleAnswer,
    Zone,
    agreeing,
    names,
    pair,
    token_of,
)


def threat_zone(shown: AuthorMap, token: Token) -> Zone:
    """A token's área de ameaça. Its own space is included, so that the outline has no hole."""
    squares = threat.threatened_squares(shown.board, token)
    if squares:
        squares.update(token.squares())
    return Zone("threat", f"Ameaça de {names(shown, token)}", squares)


def overview(shown: AuthorMap) -> RuleAnswer:
    """A map with no lesson says who is engaged and who is flanked."""
    board = shown.board
    sentences = [
        f"{names(shown, hero)} luta com {names(shown, *enemies)}."
        for hero in board.tokens
        if hero.side == "heroes" and (enemies := threat.engaged_with(board, hero))
    ]
    flanked = [each for each in board.tokens if threat.flankers(board, each)]
    sentences += (_flank(shown, each) for each in flanked)
    if board.tokens and not sentences:
        sentences = ["Ninguém está engajado."]
    return RuleAnswer(sentences)


def ameaca(shown: AuthorMap) -> RuleAnswer:
    """Whom the actor threatens, and whom it does not."""
    actor = token_of(shown, shown.lesson.actor)
    name = names(shown, actor)
    if not actor.threatens:
        return RuleAnswer([f"{name} não pode agir, e por isso não ameaça ninguém."])
    enemies = [each for each in shown.board.tokens if each.side != actor.side and not each.fallen]
    inside = [each for each in enemies if threat.threatens(shown.board, actor, each)]
    outside = [each for each in enemies if each not in inside]
    sentences = [
        f"{name} ameaça {names(shown, *inside)}." if inside else f"{name} não ameaça ninguém."
    ]
    if inside and outside:
        sentences.append(f"{agreeing(shown, outside, 'está', 'estão')} fora da área.")
    return RuleAnswer(sentences, [threat_zone(shown, actor)], targets=inside)


def flanco(shown: AuthorMap) -> RuleAnswer:
    """Whether the target is flanked, and the squares from which the actor would flank it."""
    board = shown.board
    actor, target = pair(shown)
    ground = Ground(board, actor, blockers=())
    squares = {
        square
        for place in actor.places_over(threat.reach(board, target))
        if ground.can_stop(place)
        and actor.at(place) in threat.flankers(board.moving(actor, place), target)
        for square in actor.at(place).squares()
    }
    zone = Zone("reach", f"De onde {names(shown, actor)} flanqueia", squares)
    return RuleAnswer([_flank(shown, target)], [zone])


def _flank(shown: AuthorMap, target: Token) -> str:
    enemies = threat.threatened_by(shown.board, target)
    who, whom = names(shown, *enemies), names(shown, target)
    if len(enemies) >= threat.FLANKERS_FROM_ANY_SIDE:
        return f"{who} flanqueiam {whom}, porque são {len(enemies)}. {whom} fica Vulnerável."
    if threat.flankers(shown.board, target):
        return f"{who} flanqueiam {whom}, de lados opostos. {whom} fica Vulnerável."
    if len(enemies) > 1:
        return f"{who} ameaçam {whom}, mas não de lados opostos. Ninguém flanqueia {whom}."
    if enemies:
        return f"Só {who} ameaça {whom}, e isso não basta para flanquear."
    return f"Ninguém ameaça {whom}."


def tiro(shown: AuthorMap) -> RuleAnswer:
    """Which of the shooter's allies a missed shot could hit."""
    shooter, target = pair(shown)
    allies = targets.allies_engaged_with(shown.board, shooter, target)
    who, whom = names(shown, shooter), names(shown, target)
    if not allies:
        return RuleAnswer(
            [f"Nenhum aliado luta com {whom}, e {who} atira sem risco."], targets=[target]
        )
    hit = " ou ".join(names(shown, each) for each in allies)
    sentence = f"{whom} luta com {names(shown, *allies)}. Se {who} atirar e errar, atinge {hit}."
    return RuleAnswer([sentence], targets=[target])


def giratorio(shown: AuthorMap) -> RuleAnswer:
    """Whom an Ataque Giratório strikes, and who strikes back."""
    actor = token_of(shown, shown.lesson.actor)
    around = targets.enemies_in_reach(shown.board, actor)
    name = names(shown, actor)
    sentences = [f"Não há inimigo ao alcance de {name}."]
    if around:
        sentences = [f"{name} ataca {plural(len(around), 'alvo')}: {names(shown, *around)}."]
    if enemies := threat.threatened_by(shown.board, actor):
        sentences.append(
            f"{agreeing(shown, enemies, 'ganha', 'ganham')} um ataque de oportunidade."
        )
    zone = Zone("area", f"Alcance de {name}", threat.reach(shown.board, actor))
    return RuleAnswer(sentences, [zone], targets=around)


def out_of_reach(shown: AuthorMap) -> RuleAnswer | None:
    """The answer of a melee manobra whose actor does not reach its target."""
    actor, target = pair(shown)
    if threat.are_adjacent(shown.board, actor, target):
        return None
    sentence = f"{names(shown, actor)} não alcança {names(shown, target)}."
    return RuleAnswer([sentence], [threat_zone(shown, actor)])


def trespassar(shown: AuthorMap) -> RuleAnswer:
    """To whom the blow may go on, if the target falls."""
    if answer := out_of_reach(shown):
        return answer
    actor, target = pair(shown)
    following = targets.next_for_trespassar(shown.board, actor, target)
    whom = names(shown, target)
    sentence = f"Não há outro inimigo ao lado de {whom}, e o golpe para ali."
    if following:
        choices = " ou ".join(names(shown, each) for each in following)
        sentence = f"Se {whom} tombar, {names(shown, actor)} pode atacar {choices}."
    zone = Zone("area", f"Ao lado de {whom}", threat.reach(shown.board, target))
    return RuleAnswer([sentence], [zone], targets=following)


def explosao(shown: AuthorMap) -> RuleAnswer:
    """Who is caught in a burst around the marked square."""
    assert shown.mark is not None
    return _caught(shown, "Explosão", areas.burst(shown.board, shown.mark, shown.lesson.passos))


def cone(shown: AuthorMap) -> RuleAnswer:
    """Who is caught in a cone from the actor towards the marked square."""
    assert shown.mark is not None
    actor = token_of(shown, shown.lesson.actor)
    direction = direction_between(actor.centre(), areas.centre_of(shown.mark))
    if shown.mark in actor.squares():
        return RuleAnswer([f"O cone precisa apontar para fora do espaço de {names(shown, actor)}."])
    return _caught(shown, "Cone", areas.cone(shown.board, actor, direction, shown.lesson.passos))


def _caught(shown: AuthorMap, shape: str, squares: set[Square]) -> RuleAnswer:
    inside = areas.tokens_inside(shown.board, squares)
    sentence = "Ninguém está na área."
    if inside:
        roll = agreeing(shown, inside, "está na área e rola", "estão na área e rolam")
        sentence = f"{roll} o Livramento."
    zone = Zone("area", f"{shape} de {plural(shown.lesson.passos, 'passo')}", squares)
    return RuleAnswer([sentence], [zone], targets=inside)
