"""Plays whole SW fights with seeded dice, as an oracle for the difficulty of a scene.

It shares with the estimate only the rules of one attack and of one check.
"""

from dataclasses import replace
from random import Random

from rollerlib.core.house import DEFAULTS
from rollerlib.core.play import Play
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import attack, checks, derived
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import SwState


class Fights:
    """Both sides only attack, each on the first of the other that still stands."""

    def __init__(self, seed=0):
        self._dice = Random(seed)
        self._numbers = {}

    def rounds_to_fell(self, attackers, targets):
        """How many rounds a side that takes no harm needs to bring the other down."""
        attackers, targets = list(map(_Fighter, attackers)), list(map(_Fighter, targets))
        rounds = 0
        while targets:
            rounds += 1
            self._attack_with(attackers, targets)
            self._recover(targets)
        return rounds

    def heroes_win(self, heroes, foes):
        """A real fight: the fallen and the stunned do not attack, and wounds hinder."""
        sides = [list(map(_Fighter, heroes)), list(map(_Fighter, foes))]
        acting = self._dice.randrange(2)
        while all(sides):
            self._recover(sides[acting])
            self._attack_with(sides[acting], sides[1 - acting])
            acting = 1 - acting
        return bool(sides[0])

    def _table(self):
        return Play(draw=lambda sides: self._dice.randint(1, sides))

    def _recover(self, side):
        for each in side:
            if each.is_stunned:
                fibra = derived.die_of(each.sheet, "Fibra", DEFAULTS)
                each.is_stunned = checks.roll_check(self._table(), fibra, 4).outcome != "sucesso"

    def _attack_with(self, side, targets):
        for attacker in side:
            for _ in range(0 if attacker.is_stunned else attacker.sheet.attacks):
                if targets:
                    self._attack(attacker.sheet, targets)

    def _attack(self, attacker, targets):
        target = targets[0]
        key = attacker.name, attacker.wounds_of("Corpo"), attacker.wounds_of("Mente")
        key += attacker.wounds_of("Alma"), target.sheet.name, target.is_stunned
        if key not in self._numbers:
            roll = attack_inputs.with_weapon(Ataque(), attacker, attacker.weapon(), target.sheet)
            roll = attack_inputs.with_target(roll, SwState(), attacker, target.sheet)
            numbers = replace(roll.numbers, atordoado=target.is_stunned)
            self._numbers[key] = numbers, DAMAGE_TYPES[roll.tipo]
        numbers, track = self._numbers[key]
        _, damage = attack.roll_attack(self._table(), numbers)
        if damage is None or damage.outcome == "sem_efeito":
            return
        target.is_stunned = True
        wounds = target.sheet.wounds_of(track) + damage.wounds
        target.sheet = target.sheet.with_wounds(track, wounds)
        if derived.is_down(target.sheet, DEFAULTS):
            targets.pop(0)


class _Fighter:
    def __init__(self, sheet):
        self.sheet = sheet
        self.is_stunned = False
