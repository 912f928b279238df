"""The answers of the rules in which somebody moves."""

from collections.abc import Iterable

from rollerlib.core.words import plural
from rollerlib.games.sw.language.maps import AuthorMap
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions import forced, paths, threat
from rollerlib.games.sw.rules.positions.board import Square, Token
from rollerlib.games.sw.rules.positions.charge import MIN_CHARGE_PASSOS, charge, max_charge_passos
from rollerlib.games.sw.views.diagrams.answer import (
    DrawnWalk,
    RuleAnswer,
    Zone,
    names,
    opportunity_attacks,
    pair,
    passos_of,
    place_over,
    token_of,
)
from rollerlib.games.sw.views.diagrams.standing import out_of_reach, threat_zone

# A diagram has no sheets, so everybody has the usual deslocamento.
_DESLOCAMENTO = Creature.deslocamento


def _path_to_mark(shown: AuthorMap, mover: Token) -> paths.Path | None:
    assert shown.mark is not None
    goal = place_over(shown, mover, shown.mark)
    return paths.cheapest_path(shown.board, mover, goal) if goal else None


def _enemy_zones(shown: AuthorMap, mover: Token) -> list[Zone]:
    return [threat_zone(shown, each) for each in shown.board.tokens if each.side != mover.side]


def movimento(shown: AuthorMap) -> RuleAnswer:
    """What the way to the marked square costs, and whom it provokes."""
    mover = token_of(shown, shown.lesson.actor)
    name, zones = names(shown, mover), _enemy_zones(shown, mover)
    path = _path_to_mark(shown, mover)
    if path is None:
        return RuleAnswer([f"{name} não tem como chegar à casa marcada."], zones)
    provoked = threat.provocations(shown.board, mover, path)
    attacks = opportunity_attacks(shown, provoked) or ["Não provoca ataque de oportunidade."]
    return RuleAnswer(
        [f"{name} anda {passos_of(path)}.", *attacks], zones, DrawnWalk(mover, path, provoked)
    )


def ajuste(shown: AuthorMap) -> RuleAnswer:
    """Whether the way to the marked square is a passo de ajuste, or else an ordinary move."""
    mover = token_of(shown, shown.lesson.actor)
    path = _path_to_mark(shown, mover)
    ordinary = movimento(shown)
    if path is None:
        return ordinary
    name = names(shown, mover)
    if not threat.may_adjust(shown.board, mover, path):
        why = "O passo de ajuste é de 1 passo só."
        if not threat.engaged_with(shown.board, mover):
            why = "Só quem está engajado dá um passo de ajuste."
        return ordinary._replace(sentences=[why, *ordinary.sentences])
    sentences = [f"{name} dá um passo de ajuste, e não provoca ataque de oportunidade."]
    if avoided := [each.enemy for each in threat.provocations(shown.board, mover, path)]:
        sentences.append(f"Num movimento comum, o mesmo passo provocaria {names(shown, *avoided)}.")
    return RuleAnswer(sentences, ordinary.zones, DrawnWalk(mover, path))


def investida(shown: AuthorMap) -> RuleAnswer:
    """The lane of a charge, or what keeps it from being one."""
    actor, target = pair(shown)
    run = charge(shown.board, actor, target, _DESLOCAMENTO)
    who, whom, passos = names(shown, actor), names(shown, target), plural(run.passos, "passo")
    most = max_charge_passos(_DESLOCAMENTO)
    sentence = {
        "": f"{who} corre {passos} em linha reta e ataca {whom}.",
        "too_near": f"{who} está perto demais de {whom} para correr {MIN_CHARGE_PASSOS} passos.",
        "too_far": f"{who} teria de correr {passos}, e só corre até {most}.",
        "blocked": f"{who} não tem caminho reto e livre até {whom}.",
    }[run.problem]
    if run.problem:
        return RuleAnswer([sentence], targets=[target])
    provoked = threat.provocations(shown.board, actor, run.lane)
    sentences = [sentence, *opportunity_attacks(shown, provoked)]
    return RuleAnswer(sentences, walk=DrawnWalk(actor, run.lane, provoked), targets=[target])


def empurrao(shown: AuthorMap) -> RuleAnswer:
    """Where a push of the lesson's passos takes the target."""
    if answer := out_of_reach(shown):
        return answer
    actor, target = pair(shown)
    push = forced.push(shown.board, actor, target, shown.lesson.passos)
    whom = names(shown, target)
    sentence = f"{names(shown, actor)} empurra {whom} por {passos_of(push.path)}."
    if push.stopped_by:
        obstacle = "da parede" if push.stopped_by == "wall" else "da borda do mapa"
        if push.obstacle:
            obstacle = f"de {names(shown, push.obstacle)}"
        moved = f"recua só {len(push.path) - 1}" if push.path[1:] else "não sai do lugar"
        sentence = (
            f"O empurrão é de {plural(shown.lesson.passos, 'passo')}, mas {whom} {moved}: "
            f"para antes {obstacle}."
        )
    return RuleAnswer([sentence], walk=DrawnWalk(target, push.path))


def finta(shown: AuthorMap) -> RuleAnswer:
    """The squares to which a feint of the lesson's passos can lead the target."""
    if answer := out_of_reach(shown):
        return answer
    actor, target = pair(shown)
    places = forced.feint_squares(shown.board, target, shown.lesson.passos)
    who, whom = names(shown, actor), names(shown, target)
    if not places:
        return RuleAnswer([f"{whom} não tem para onde ir."], targets=[target])
    passos, count = plural(shown.lesson.passos, "passo"), plural(len(places), "lugar", "lugares")
    sentences = [f"Com uma finta de {passos}, {who} pode levar {whom} a {count}."]
    flanked = [
        place
        for place in places
        if threat.flankers(shown.board.moving(target, place), target.at(place))
    ]
    zones = [Zone("reach", f"Aonde {whom} pode ir", _taken(target, places))]
    if flanked:
        sentences.append(f"Em {len(flanked)} deles, {whom} fica Flanqueado.")
        zones.append(Zone("area", "Onde fica Flanqueado", _taken(target, flanked)))
    return RuleAnswer(sentences, zones, targets=[target])


def _taken(token: Token, places: Iterable[Square]) -> set[Square]:
    return {square for place in places for square in token.at(place).squares()}


def arrasto(shown: AuthorMap) -> RuleAnswer:
    """The way along which one grappler drags the other to the marked square."""
    if answer := out_of_reach(shown):
        return answer
    assert shown.mark is not None
    actor, target = pair(shown)
    who, whom = names(shown, actor), names(shown, target)
    goal = place_over(shown, actor, shown.mark)
    drag = forced.drag(shown.board, actor, target, goal) if goal else None
    if drag is None:
        return RuleAnswer([f"{who} não tem como levar {whom} à casa marcada."], targets=[target])
    most = forced.drag_passos(_DESLOCAMENTO)
    limit = f"Com deslocamento {_DESLOCAMENTO}, {who} arrasta alguém por até {most} passos."
    walk = DrawnWalk(actor, drag.path, limit=most)
    if len(drag.path) - 1 > most:
        sentences = [limit, f"A casa marcada fica a {passos_of(drag.path)}, longe demais."]
        return RuleAnswer(sentences, walk=walk, targets=[target])
    zone = Zone("area", f"Onde {whom} vai parar", target.at(drag.dragged_to).squares())
    return RuleAnswer(
        [limit, f"Aqui, leva {whom} por {passos_of(drag.path)}."], [zone], walk, [target]
    )
