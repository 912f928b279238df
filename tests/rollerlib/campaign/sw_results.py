"""What an SW result says is what the sheets then hold.

`check` reads the words that the player was shown, and looks for each thing that they announce: on a
sheet, among what is pending, in the line for the other phone, or in a note that it does not count.
It imports nothing from the engine.
"""

import re
from collections import Counter

from tests.support.campaign import Json

# How often each pattern was found, so that a test can tell that the play reached them.
SEEN: Counter[str] = Counter()
ANNOUNCEMENTS = {}


def announces(pattern):
    def register(holds):
        ANNOUNCEMENTS[pattern] = holds
        return holds

    return register


def by_id(things) -> dict[int, Json]:
    return {each["id"]: each for each in things}


def conditions(holder: Json) -> set[str]:
    return {each["name"] for each in holder["conditions"]}


class Roll:
    """A roll that one creature has just finished, and the campaign around it."""

    def __init__(self, before: Json, after: Json) -> None:
        self.last, self.sw = after["seat"]["last"], after["sw"]
        draft = self.last["draft"]
        self.was, self.now = by_id(before["sw"]["creatures"]), by_id(self.sw["creatures"])
        self.actor_before, self.actor = self.was[draft["actor"]], self.now[draft["actor"]]
        self.target = self.now.get(draft["target"])
        self.effects = [
            effect
            for result in self.sw["results"]
            if result["id"] == self.last["id"]
            for effect in result["effects"]
        ]
        self.follow_ups = [f for f in self.sw["follow_ups"] if f["roll"] == self.last["id"]]
        told = after["seat"]["sw"]["announcement"]
        self.aloud = told["aloud"] if told and told["roll"] == self.last["id"] else ""

    def notes(self, words: str) -> bool:
        return any(words in note for note in self.last["notes"])

    def reaches_target(self, is_pending, aloud: str) -> bool:
        """Whether an effect waits for the target, or is said aloud to one that has no sheet."""
        if self.effects:
            return any(map(is_pending, self.effects))
        return aloud.lower() in self.aloud.lower() or self.notes("saiu da campanha")

    def offers(self, kind: str, aloud: str) -> bool:
        is_said = self.target is None and aloud in self.aloud
        return is_said or any(each["kind"] == kind for each in self.follow_ups)

    def is_grappling(self) -> bool:
        held = [g[role] for g in self.sw["grapples"] for role in ("attacker", "defender")]
        return self.actor["id"] in held


@announces(r"^(\d+) ferimentos?$")
def wounds(roll, count):
    return roll.reaches_target(lambda effect: effect["wounds"] == int(count), "dano")


@announces(r"^(?:alvo )?Atordoado$")
def a_stun(roll):
    return roll.reaches_target(lambda effect: effect["stuns"], "dano")


@announces(r"[Oo] alvo fica (Caído|Vulnerável|Imobilizado)")
def a_condition_on_the_target(roll, name):
    return roll.reaches_target(lambda effect: name in conditions(effect), name)


@announces(r"O alvo ataca os outros")
def a_taunt(roll):
    return roll.reaches_target(lambda effect: "Provocado" in conditions(effect), "Provocado")


@announces(r"O alvo larga a arma")
def a_disarm(roll):
    return roll.reaches_target(lambda effect: effect["disarms"], "larga a arma")


@announces(r"Você toma uma arma")
def a_weapon_taken(roll):
    has_it = len(roll.actor["weapons"]) > len(roll.actor_before["weapons"])
    return has_it or any(effect["takes_weapon"] for effect in roll.effects)


@announces(r"^Alvo eliminado$")
def a_death_blow(roll):
    return roll.reaches_target(lambda effect: effect["kills"], "morre")


@announces(r"Você agarra o alvo|Você passa a ser o atacante")
def a_grapple(roll):
    is_attacker = any(each["attacker"] == roll.actor["id"] for each in roll.sw["grapples"])
    is_pending = any(effect["hold"] == "agarrar" for effect in roll.effects)
    return is_attacker or is_pending or roll.notes("caiu antes de agarrar")


@announces(r"Você escapa|você sai da luta agarrada")
def the_end_of_a_grapple(roll):
    return not roll.is_grappling() or any(effect["hold"] for effect in roll.effects)


@announces(r"Você se solta")
def the_end_of_a_pin(roll):
    is_pending = any(effect["hold"] == "soltar" for effect in roll.effects)
    return is_pending or "Imobilizado" not in conditions(roll.actor)


@announces(r"(?:Você|Quem) fica (Vulnerável|Caído)")
def a_condition_on_the_actor(roll, name):
    return name in conditions(roll.actor)


@announces(r"fracasso crítico: você cai")
def a_fall(roll):
    return "Caído" in conditions(roll.actor)


@announces(r"^Falha desastrosa|^perde 1 PE")
def a_lost_pe(roll):
    was, now = roll.actor_before, roll.actor
    has_paid = now["pe"] < was["pe"] or now["worn"] > was["worn"] or now["wounds"] != was["wounds"]
    is_past_paying = now["dead"] or now["traumas"] > was["traumas"] or now["traumas"] == 3
    return has_paid or is_past_paying or "pe" in roll.last["tape"] or roll.notes("não usa PE")


@announces(r"Vontade cai para d(\d+)")
def a_worn_vontade(roll, _sides):
    return roll.actor["worn"] > roll.actor_before["worn"] or roll.notes("não é a escrita")


@announces(r"A sua arma quebra|Quem larga a arma é você")
def a_lost_weapon(roll):
    def lost(who):
        return [each["lost"] for each in who["weapons"]]

    return lost(roll.actor) != lost(roll.actor_before) or roll.notes("Não conta")


@announces(r"Você sofre um ataque de oportunidade")
def an_opportunity(roll):
    return roll.offers("opportunity", "ataque de oportunidade")


@announces(r"O alvo pode (?:agarrar|imobilizar)|O alvo sofre uma penalidade")
def a_choice(roll):
    return roll.offers("choice", "penalidade")


@announces(r"Role o dano|O item sofre o dano")
def a_damage_roll(roll):
    return any(each["kind"] == "damage" for each in roll.follow_ups)


@announces(r"^O alvo diz se acertou")
def a_total_to_judge(roll):
    is_touch = "toque" in roll.last["reading"]
    has_answers = any(each["kind"] == "answer" for each in roll.follow_ups)
    return roll.last["verdict"] in roll.aloud and (has_answers or is_touch)


@announces(r"^Morte$")
def a_death(roll):
    return roll.actor["dead"]


@announces(r"^Trauma$")
def a_trauma(roll):
    return roll.actor["traumas"] == roll.actor_before["traumas"] + 1


@announces(r"^Recuperou-se$")
def a_recovery(roll):
    return "Atordoado" not in conditions(roll.actor)


@announces(r"^Cura (\d+) ferimentos?$")
def healing(roll, count):
    patient = roll.target if "cuidador" in roll.last["reading"] else roll.actor
    if patient is None:
        return "Cura" in roll.aloud
    had = sum(roll.was[patient["id"]]["wounds"].values())
    return sum(patient["wounds"].values()) == max(0, had - int(count))


@announces(r"^Mirando$")
def an_aim(roll):
    return "Mirando" in conditions(roll.actor)


@announces(r"^Cobertura (Parcial|Total)$")
def a_stance(roll, kind):
    return f"Defesa {kind}" in conditions(roll.actor)


@announces(r"O aliado ganha \+")
def a_shielded_ally(roll):
    return "Protegido" in (conditions(roll.target) if roll.target else roll.aloud)


def check(before: Json, after: Json, lines: list[str]) -> None:
    before, after = before["campaign"], after["campaign"]
    old, last = before["seat"]["last"], after["seat"]["last"]
    is_new = last and (not old or old["id"] != last["id"])
    is_on_a_sheet = is_new and last["draft"]["actor"] in by_id(before["sw"]["creatures"])
    if not is_on_a_sheet:
        each_result_lands_or_is_given_up(before["sw"], after["sw"], lines)
    elif last["detail"].startswith("Não conta"):
        assert after["sw"] == before["sw"]
    elif not last["draft"]["others"] and not any("saiu da campanha" in each for each in lines):
        roll = Roll(before, after)
        all_that_is_announced_is_there(roll)
        each_pe_bought_something(roll)


def all_that_is_announced_is_there(roll: Roll) -> None:
    for words in (roll.last["verdict"], *roll.last["detail"].split(" · ")):
        for pattern, holds in ANNOUNCEMENTS.items():
            if found := re.search(pattern, words):
                SEEN[holds.__name__] += 1
                assert holds(roll, *found.groups()), (words, roll.last)


def each_pe_bought_something(roll: Roll) -> None:
    """A PE goes only to a CE, to a die that was rolled, or to a fumble that says so."""
    labels = {die["label"] for step in roll.last["steps"] for die in step["dice"]}
    asked = dict(re.findall(r"\b(pe(?:-\w+)?) (\d+)", roll.last["reading"]))
    dice = {"pe-ataque": "Ataque", "pe-dano": "DD", "pe-vontade": "Vontade"}
    bought = sum(int(count) for word, count in asked.items() if dice.get(word, "") in {"", *labels})
    fumbles = sum(step["rule"].startswith("sw.fracasso") for step in roll.last["steps"])
    charged = roll.actor_before["pe"] - roll.actor["pe"]
    SEEN["a PE spent"] += charged > 0
    assert charged <= bought + min(1, fumbles), roll.last


def each_result_lands_or_is_given_up(before: Json, after: Json, lines: list[str]) -> None:
    """A result that stops waiting is on its target's sheet, or has a line that says why not."""
    if any(re.search("descartado|já tinha acabado|caiu antes", line) for line in lines):
        return
    was, now, waiting = (
        by_id(before["creatures"]),
        by_id(after["creatures"]),
        by_id(after["results"]),
    )
    gone = (each for each in before["results"] if each["id"] not in waiting)
    for effect in (effect for result in gone for effect in result["effects"]):
        old, new = was[effect["target"]], now.get(effect["target"])
        is_miss = not (
            effect["stuns"] or effect["wounds"] or effect["conditions"] or effect["kills"]
        )
        if is_miss or old["dead"] or old["traumas"] == 3:
            continue
        SEEN["a result applied"] += 1
        assert new["dead"] or not effect["kills"]
        assert "Atordoado" in conditions(new) or not effect["stuns"]
        lasting = {each["name"] for each in effect["conditions"] if each["until"] in {0, *now}}
        assert lasting <= conditions(new)
        track = effect["track"]
        taken = new["wounds"].get(track, 0) - old["wounds"].get(track, 0)
        traumas = new["traumas"] - old["traumas"]
        is_past_counting = new["traumas"] == 3 or (new["role"] != "herói" and new["wounds"])
        assert taken + traumas >= effect["wounds"] or is_past_counting
