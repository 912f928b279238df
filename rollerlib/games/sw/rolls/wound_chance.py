"""The exact chances of one creature's plain attack on another, with no manobra and no PE."""

from rollerlib.core.chances import buckets
from rollerlib.core.chart import Percentage, percentage
from rollerlib.core.house import HouseRules
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import SwState


def wound_chance(attacker: Creature, target: Creature, house: HouseRules) -> Percentage:
    """The chance that one attack with the weapon in hand leaves at least one wound."""
    roll = attack_inputs.with_weapon(Ataque(house=house), attacker, attacker.weapon(), target)
    spread = buckets(attack_inputs.with_target(roll, SwState(), attacker, target))
    return percentage(spread.weight(lambda bucket: bucket.goal == "ferir"), spread.total)
