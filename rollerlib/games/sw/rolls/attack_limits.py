"""What an attack or a manobra asks of the sheets. A text that brings its own dice needs none of it.

A refusal is for what cannot happen, or would cost something and do nothing. A warning is for what
the sheet does not show, and the GM may allow.
"""

from collections.abc import Iterator
from typing import Any

from rollerlib.campaign.state import Campaign
from rollerlib.core.words import plural
from rollerlib.games.sw.commands.turns import pace
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.rolls import action_limits
from rollerlib.games.sw.rolls.attack_inputs import UNLISTED_SPELL, attack_skills
from rollerlib.games.sw.rolls.attack_positions import actions_to_pay, map_warnings
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.manobras.manobra import MAX_ATTACKS
from rollerlib.games.sw.rules.positions.charge import MIN_CHARGE_PASSOS, max_charge_passos
from rollerlib.games.sw.state import sw_of

_RANKS_FOR_SEVERAL_ARROWS = 5


def attack_refusal(state: Campaign, roll: Ataque, actor: Creature, weapon: Weapon | None) -> str:
    """Why a creature cannot make an attack, or nothing."""
    if held := action_limits.why_held(state, actor):
        return held
    ranks = actor.ranks.get("Precisão", 0)
    if roll.uses("multiplas-flechas") and ranks < _RANKS_FOR_SEVERAL_ARROWS:
        return f"Atirar Múltiplas Flechas exige {_RANKS_FOR_SEVERAL_ARROWS} graduações em Precisão."
    shot = next((each.name for each in roll.house_manobras if each.reach == "ranged"), "")
    if shot and not roll.distancia:
        return (
            f"{shot} só vale à distância, e {actor.name} ataca de perto. Troque de arma ou, para "
            "arremessar esta, marque “À distância”."
        )
    if roll.uses("nao-letal") and weapon and weapon.is_spell and weapon.lethal:
        return f"{weapon.name} é letal. Use os punhos, uma arma não letal ou o cabo de uma arma."
    return _why_wasted(roll)


def _why_wasted(roll: Ataque) -> str:
    """What the attack would pay for and not get."""
    if roll.sheet.only_touches and (roll.pe_dano or roll.uses("poderoso")):
        return "Um toque sem magia não causa dano. Tire o que só aumenta o dano."
    if roll.oportunidade and roll.espalhadas:
        return "Um ataque de oportunidade tem um alvo só. Não espalhe as flechas."
    off_hand = 1 if roll.uses("duas-armas") else 0
    if off_hand and roll.ataques >= MAX_ATTACKS:
        return "O turno já tem o máximo de ataques, e a segunda arma não daria mais nenhum."
    if roll.uses("selvagem") and roll.ataques + off_hand >= MAX_ATTACKS:
        return "O turno já tem o máximo de ataques, e Ataque Selvagem não daria mais nenhum."
    return ""


def attack_warnings(
    state: Campaign, roll: Ataque, actor: Creature, weapon: Weapon | None, target: Creature | None
) -> Iterator[str]:
    """What speaks against an attack. Some of these are empty."""
    if roll.oportunidade:
        yield action_limits.why_no_free_action(state, actor)
    elif roll.vez == 1:
        actions = actions_to_pay(state, roll, actor, target)
        yield action_limits.why_no_time(state, actor, actions, is_attack=True)
    if roll.aparar and target:
        yield action_limits.why_cannot_parry(state, target)
    yield from map_warnings(state, roll, actor, target)
    if roll.vez > 1:
        # The rest was said before the turn's first attack.
        return
    if roll.ataques > actor.attacks:
        yield f"A ação total de {actor.name} dá {plural(actor.attacks, 'ataque')}."
    yield from _missing_gear(roll, actor, weapon)
    yield from _missing_stance(state, roll, actor)
    if roll.nome not in attack_skills(actor, weapon) and not roll.uses("acuidade"):
        yield f"{roll.nome} não é uma competência para este ataque."


def manobra_warnings(
    state: Campaign, roll: ManobraRoll, actor: Creature, target: Creature | None
) -> Iterator[str]:
    """What speaks against a manobra. Some of these are empty."""
    actions = actions_to_pay(state, roll, actor, target)
    yield action_limits.why_no_time(state, actor, actions, is_attack=True)
    yield from _missing_gear(roll, actor, actor.weapon())
    yield from _missing_stance(state, roll, actor)
    if target is None:
        return
    if not roll.astucia:
        yield from map_warnings(state, roll, actor, target)
    word = roll.manobra.word
    if word == "desarmar" and target.weapon_to_lose() is None:
        yield f"{target.name} não tem arma na mão."
    if word == "derrubar" and target.has("Caído"):
        yield f"{target.name} já está Caído."
    if word == "agarrar" and sw_of(state).grapple_of(target.id):
        yield f"{target.name} já está numa luta agarrada, que acaba se esta começar."


def _missing_gear(
    roll: AgainstProtecao[Any], actor: Creature, weapon: Weapon | None
) -> Iterator[str]:
    style = weapon.style if weapon else ""
    if roll.uses("escudo") and not actor.escudo:
        yield f"{actor.name} não tem escudo."
    if roll.uses("duas-armas"):
        if len([each for each in actor.melee_weapons() if each.style != "duas mãos"]) < 2:
            yield f"{actor.name} não tem duas armas de uma mão."
        elif actor.escudo:
            yield f"{actor.name} tem um escudo na outra mão."
    if roll.uses("acuidade") and style != "leve":
        yield f"Acuidade com Arma pede uma arma leve, e {actor.name} não está usando uma."
    if roll.uses("duas-maos") and style != "duas mãos":
        yield f"{actor.name} não está usando uma arma de 2 mãos."
    elif roll.uses("duas-maos") and actor.escudo:
        yield f"Uma arma de 2 mãos não deixa mão livre para o escudo de {actor.name}."
    if roll.uses("multiplas-flechas") and style != "à distância":
        yield f"{actor.name} não está usando uma arma à distância."
    if weapon == UNLISTED_SPELL and "dano" not in roll.written:
        yield f"{actor.name} não tem magia na ficha, e o d{UNLISTED_SPELL.sides} dela é um palpite."


def _missing_stance(state: Campaign, roll: AgainstProtecao[Any], actor: Creature) -> Iterator[str]:
    implied = dict(roll.sheet.implied_manobras)
    if roll.uses("mirar") and "mirar" not in implied:
        yield f"{actor.name} não passou uma rodada mirando este alvo."
    if roll.uses("montado") and "montado" not in implied:
        if actor.has("Montado"):
            yield "Fora de uma investida, a montaria só ajuda contra um alvo menor e a pé."
        else:
            yield f"{actor.name} não está Montado."
    if roll.uses("defesa-parcial") and "defesa-parcial" not in implied:
        yield f"{actor.name} não está em Defesa Parcial."
    runs = roll.uses("investida") or roll.uses("atropelar")
    if runs and actor.has("Caído"):
        yield f"{actor.name} está Caído, e precisa se levantar para avançar."
    if roll.uses("investida") and max_charge_passos(pace(state, actor)) < MIN_CHARGE_PASSOS:
        yield f"Uma investida pede {MIN_CHARGE_PASSOS} passos, e {actor.name} não anda tanto."
