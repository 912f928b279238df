"""What the target's phone may answer to a total that was said aloud, and what each answer does.

Every answer is a follow-up, and taking one ends the others.
"""

from dataclasses import replace

from rollerlib.core.words import dotted
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.contests import Luta
from rollerlib.games.sw.language.damage import Dano
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rolls.follow_ups import follow_ups_of
from rollerlib.games.sw.rolls.participants import Participants
from rollerlib.games.sw.rolls.settling import effect_of
from rollerlib.games.sw.rules import derived, narration
from rollerlib.games.sw.rules.attack import ToHit
from rollerlib.games.sw.rules.conditions import EXPOSTO, Condition
from rollerlib.games.sw.rules.consequences.on_actor import FallsOnDamage
from rollerlib.games.sw.rules.consequences.on_target import Drags
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.damage import DamageResult
from rollerlib.games.sw.rules.dice import AMPLIACAO, ampliacoes
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.grapple import MOVES
from rollerlib.games.sw.rules.manobras import stacking
from rollerlib.games.sw.rules.manobras.manobra import Hit

# That of an untrained target that is Exposto.
_LOWEST_PROTECAO = 2 + EXPOSTO
_MAX_AMPLIACOES_ON_OFFER = 8
# What an attack's text may say that bears on its damage.
_CARRIED_TO_THE_DAMAGE = ("dano", "ad", "tipo", "distancia", "magia", "toque", "nome", "pe_dano")


def to_attack(
    participants: Participants, roll: Ataque, weapon: Weapon | None, to_hit: ToHit
) -> list[FollowUp]:
    """A hit leads to the damage, with an AD for each ampliação. A missed shot may hit an ally."""
    actor = participants.actor
    if roll.sheet.only_touches:
        return []

    def damage(label: str, count: int, *, on_ally: bool = False) -> FollowUp:
        text = _damage_of(roll, on_ally=on_ally).writing(ampliacoes=count, anunciar=True).text()
        target = roll.sheet.ally if on_ally else 0
        return FollowUp("answer", label, actor.id, text, target, weapon.id if weapon else 0)

    if to_hit.fumble:
        return [damage("Dano no aliado", 1, on_ally=True)] if roll.aliado else []
    most = min(_MAX_AMPLIACOES_ON_OFFER, ampliacoes(to_hit.total, _LOWEST_PROTECAO))
    hits = [damage("Acertou", 0)]
    hits += [damage(f"Com {narration.count_ampliacoes(n)}", n) for n in range(1, most + 1)]
    if roll.aliado:
        return [*hits, damage("Errou: dano no aliado", 0, on_ally=True)]
    return [*hits, _nothing(actor, "Errou")]


def _damage_of(roll: Ataque, *, on_ally: bool) -> Dano:
    """The damage roll that goes on from an attack. An ally takes the damage and nothing else."""
    carried = {name: getattr(roll, name) for name in _CARRIED_TO_THE_DAMAGE if name in roll.written}
    in_play = dict(roll.picks)
    if roll.espalhadas:
        del in_play["multiplas-flechas"]
    if on_ally:
        for manobra, _ in stacking.on_hit(roll.picks, Hit(0, 0)):
            in_play.pop(manobra.word, None)
    return Dano().writing(com=tuple(each for each in roll.com if each[0] in in_play), **carried)


def to_manobra(participants: Participants, roll: ManobraRoll) -> list[FollowUp]:
    """The answers that would change the actor's own sheet, or let the actor roll again."""
    actor, manobra = participants.actor, roll.manobra
    found = []
    effect = effect_of(manobra.on_hit(Hit(0, 0)), Effect(0, actor.id))
    if effect.hold:
        found.append(FollowUp("answer", "Funcionou", actor.id, effect=effect))
    bad_miss = [manobra.on_bad_miss] if manobra.on_bad_miss else []
    outcomes = {"Com ampliação": manobra.on_hit(Hit(AMPLIACAO, 1)), "Errou por 4 ou mais": bad_miss}
    found += [
        replace(each, kind="answer", label=dotted(heard, each.label))
        for heard, consequences in outcomes.items()
        for each in follow_ups_of(consequences, participants)
    ]
    return [*found, _nothing(actor, "Não deu em nada")] if found else []


def to_grapple_move(participants: Participants, roll: Luta) -> list[FollowUp]:
    """Winning makes the actor's half of the move."""
    actor, on_win = participants.actor, MOVES[roll.acao].on_win
    label = f"{actor.name} venceu"
    if isinstance(on_win, Drags):
        label += f": arrasta até {narration.passos(on_win.passos(derived.passos(actor)))}"
    won = FollowUp("answer", label, actor.id, effect=effect_of([on_win], Effect(0, actor.id)))
    for each in follow_ups_of([on_win], participants):
        won = replace(each, kind="answer", label=label, text=Dano().writing(anunciar=True).text())
    return [won, _nothing(actor, "O alvo resistiu")]


def to_damage(actor: Creature, result: DamageResult) -> list[FollowUp]:
    """Damage with enough 1s is a fracasso crítico if it failed, which only the target knows."""
    falls = Condition(FallsOnDamage.CONDITION)
    fumble = Effect(actor.id, conditions=(falls,), loses_pe=result.olhos_de_cobra)
    return [
        _nothing(actor, "Superou a Resistência"),
        FollowUp("answer", f"Não superou: {actor.name} cai", actor.id, effect=fumble),
    ]


def _nothing(actor: Creature, label: str) -> FollowUp:
    return FollowUp("answer", label, actor.id, effect=Effect(0))
