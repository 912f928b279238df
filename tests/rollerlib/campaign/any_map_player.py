"""The player who taps anything, in a fight on a map."""

from functools import partial
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from tests.rollerlib.campaign.any_player import DICE, AnyFight
from tests.support.campaign import controls
from tests.support.sw_map import MapPhone

MOVING_ROLLS = [
    "sw: encontrão estouro 2",
    "sw: ataque com empurrar estouro 2",
    "sw: fintar estouro 3",
    "sw: fintar astúcia estouro 3",
    "sw: agarrar estouro 3",
    "sw: luta arrastar",
]


class AnyFightOnAMap(AnyFight):
    """It also taps and drags near the tokens, and then taps whatever the map offers."""

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        self.start_on(MapPhone(seed=seed))
        self.phone.tap("Começar a luta de exemplo")
        self.phone.tap("Rolar a iniciativa", under="Mesa")
        self.phone.on_mesa("Mapa")
        # Hypothesis may leave any rule out of a game, and these must be in each.
        dice = Random(seed)
        self.withdraw(dice)
        self.move_about(dice, 3)
        self.move_somebody_else(dice)
        self.use_the_tools(dice)

    def withdraw(self, dice):
        """Ana starts beside the Necromante, and goes back to her place."""
        phone = self.phone
        home, (x, y) = phone.where("Ana"), phone.where("Necromante")
        beside = {"x": x, "y": y + 1}
        phone.send({"do": "sw.put_token", "creature": phone["Ana"]["id"], "to": beside})
        phone.touch((x, y + 1), home)
        phone.tap("Mover")
        phone.open("sw.mesa")
        self.press("Oportunidade")
        assert "oportunidade" in phone.form["ready"]["text"]
        self.see_it_through(dice)

    def has_map(self):
        if not self.phone.stored_map:
            self.phone.open("sw.mesa")
            self.press("Mapa")
        return bool(self.phone.stored_map)

    def near_a_token(self, dice, spread):
        token = dice.choice(self.phone.stored_map["drawing"]["tokens"])
        return tuple(min(59, max(0, token[axis] + dice.randint(-spread, spread))) for axis in "xy")

    def touch(self, dice):
        trail = [self.near_a_token(dice, dice.choice((0, 1, 2)))]
        if dice.random() < 0.3:
            trail.append(self.near_a_token(dice, 3))
        self.attempt(lambda: self.phone.touch(*trail))

    @rule(dice=DICE, moves=st.integers(1, 5))
    def move_about(self, dice, moves):
        for _ in range(moves):
            if not self.has_map():
                return
            self.touch(dice)
            offered = list(controls(self.phone.map["bar"]))
            primary = [each for each in offered if each.action.get("style") == "primary"]
            self.tap_among(primary if dice.random() < 0.7 else offered, dice)
            if not self.phone.form:
                self.phone.open("sw.mesa")
                self.press("Oportunidade")
            self.see_it_through(dice)

    @rule(dice=DICE)
    def use_the_tools(self, dice):
        for tool in ("Paredes", "Área", "Peças"):
            if not self.has_map():
                return
            self.phone.open("sw.mesa")
            self.phone.tap(tool)
            self.touch(dice)
            self.tap_among(list(controls({**self.phone.map, "on_drop": None})), dice)
            self.see_it_through(dice)
        self.phone.aim = None

    @rule(dice=DICE)
    def move_somebody_else(self, dice):
        for text in dice.sample(MOVING_ROLLS, 3):
            self.attempt(partial(self.phone.roll, text))
            self.see_it_through(dice)
            self.move_about(dice, 2)
