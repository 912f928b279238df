"""SW situations to start a test from, reached through the campaign's harness.

Ana has Combate d8, Corpo d8, Vontade d8 and a d6 sword, so Proteção 4 and Resistência 8. Bento has
Proteção 5, Resistência 8 and room for 3 wounds. A Zumbi has Combate d6, Proteção 3, Resistência 6
and room for 2.

Faces go in the order in which they are read: a handful's first faces, then each die's new rolls.
"""

from itertools import count
from typing import Any

from tests.support.campaign import Control, Json, Phone, controls, words

BOW = {"name": "Arco", "style": "à distância"}
DAGGER = {"name": "Adaga", "sides": 4, "style": "leve"}


def creature(name: str, *conditions: str, **fields) -> Json:
    """A saved creature. A capitalised field is a competência's graduações."""
    ranks = {key: fields.pop(key) for key in sorted(fields) if key[0].isupper()}
    under = [{"name": each} for each in conditions]
    return {
        "name": name,
        "weapons": [{"name": "Espada"}],
        "ranks": ranks,
        "conditions": under,
        **fields,
    }


def ana(*conditions: str, **fields) -> Json:
    return creature("Ana", *conditions, **{"corpo": 8, "alma": 8, "Combate": 2, **fields})


def bento(*conditions: str, **fields) -> Json:
    usual = {"corpo": 8, "escudo": 1, "Combate": 2, "Atenção": 1}
    return creature("Bento", *conditions, **{**usual, **fields})


def foe(name: str = "Zumbi", *conditions: str, **fields) -> Json:
    usual = {"role": "lacaio", "pe": 0, "pe_max": 0, "Combate": 1}
    return creature(name, *conditions, **{**usual, **fields})


def in_force(piece: Json) -> str:
    """A shield's or a figure's number, as in "7 → 5"."""
    values = [piece[key] for key in ("before", "value") if key in piece]
    return " → ".join(map(str, values)).replace("-", "−")


def _read_out(view: Any) -> Any:
    """A view with words in place of the pieces that draw a number or a condition."""
    if isinstance(view, list):
        return [_read_out(each) for each in view]
    if not isinstance(view, dict):
        return view
    match view.get("type"):
        case "shield":
            return f"{view['label']} {in_force(view)} "
        case "figures":
            return f"{view['label']} {'/'.join(map(in_force, view['figures']))}"
        case "condition" if "hint" in view:
            return f"{view['label']} ({view['hint']})"
    return {key: _read_out(each) for key, each in view.items()}


def _troubles(row: Json) -> list[str]:
    corpo, *tags = row["blocks"]
    wounds = [f"Corpo {corpo['filled']}/{corpo['total']}"] if corpo["filled"] else []
    return wounds + [tag["text"] for tag in tags if tag["text"] != "Vilão"]


def _detail(row: Json) -> str:
    defences = [f"{each['label']} {in_force(each)}" for each in (row["shield"], row["figure"])]
    pe = [tag["text"] for tag in row["beside"] if tag["text"].startswith("PE ")]
    return " · ".join((_troubles(row) or defences) + pe)


class SwPhone(Phone):
    """A phone with SW's creatures, the first one active. It knows them by name."""

    @classmethod
    def of(cls, *creatures: Json, **switches: str) -> "SwPhone":
        ids = count(len(creatures) + 1)
        saved = [
            {**each, "id": at, "weapons": [{**w, "id": next(ids)} for w in each["weapons"]]}
            for at, each in enumerate(creatures, 1)
        ]
        sw_state = {"creatures": saved, "active": min(1, len(saved))}
        campaign = {"game": "sw", "next_id": next(ids), "switches": switches, "sw": sw_state}
        return cls({"app": "regras-vivas", "format": 1, "campaign": campaign})

    def __getitem__(self, name: str) -> Json:
        return next(each for each in self.state["sw"]["creatures"] if each["name"] == name)

    def answer(self, *faces: int | str) -> None:
        """A top face rolls again, unless the next thing given is a choice."""
        for face in faces:
            if isinstance(face, int) and "Recuperar 1 PE" in words(self.views["paused"]):
                super().answer("Rolar de novo")
            super().answer(face)

    def prepare(self, text: str, by: str = "Ana", at: str = "") -> Json:
        """Open a roll's form, as a button on a sheet does."""
        draft = {"text": f"sw: {text}", "actor": self[by]["id"]}
        draft |= {"target": self[at]["id"]} if at else {}
        self.form, self.panel = self.ask("form", **draft)["form"], ""
        return self.form

    def finish(self, *faces: int | str) -> None:
        """Roll the open form with exactly these faces, and apply what it does."""
        assert not self.form["refusal"]
        self.tap("Rolar", *faces)
        assert not self.views["paused"], words(self.views["paused"])
        if self.apply_button():
            self.use(self.apply_button())

    def apply_button(self) -> Control | None:
        """The "Aplicar" of the latest roll, whatever other results wait."""
        own = {"do": "sw.apply_result", "result": self.last["id"]}
        return next((c for c in controls(self.last) if c.action.get("send") == own), None)

    def play(self, text: str, *faces: int | str, by: str = "Ana", at: str = "") -> None:
        self.prepare(text, by, at)
        self.finish(*faces)

    def stun(self, name: str, by: str = "Ana") -> Control:
        """Roll a hit that stuns a Zumbi, and give its "Aplicar" without tapping it."""
        self.prepare("ataque", by, name)
        self.tap("Rolar", 4, 4, 3)
        return self.apply_button()

    def delete(self, name: str) -> None:
        self.send({"do": "sw.delete_creature", "creature": self[name]["id"]})

    def find(self, label: str, under: str = "") -> Control | None:
        """A control on show, or one in the conditions or the checks that a Ficha leads to."""
        if any(each.label == label for each in controls(self.sheet)):
            return super().find(label, under)
        return (
            self._one_tap_deeper(self.sheet, label, under)
            or super().find(label, under)
            or self._one_tap_deeper(self.views["panels"]["sw.ficha"], label, under)
        )

    def show(self, name: str) -> str:
        """Open a creature's panel, and give what it says and draws."""
        return words(_read_out(self.open(f"sw.criatura:{self[name]['id']}")))

    def row(self, name: str) -> Json:
        return next(each for each in self.rows() if each["title"] == name)

    def rows(self) -> list[Json]:
        """The Mesa's rows. A `detail` has the wounds and conditions, or else the defences."""
        blocks = self.views["panels"]["sw.mesa"]["blocks"]
        _head, *rows = next(each for each in blocks if each.get("layout") == "rows")["blocks"]
        return [{**row, "detail": _detail(row)} for row in rows]

    def status(self, name: str) -> str:
        """A creature's wounds and conditions, as the Mesa has them."""
        return " · ".join(_troubles(self.row(name)))

    def acting(self) -> list[str]:
        return [each["title"] for each in self.rows() if each["current"]]

    def on_mesa(self, label: str, *faces: int | str) -> None:
        self.open("sw.mesa")
        self.tap(label, *faces)

    def vontade(self, name: str = "Ana") -> str:
        """The Vontade die that a roll would now use."""
        self.show(name)
        return next(d for d in ("d4", "d6", "d8", "d10", "d12") if self._offers(f"Vontade {d}"))

    def dice(self) -> list[int]:
        """The size of each die in the latest roll."""
        return [die["sides"] for step in self.last["steps"] for die in step["dice"]]

    def told(self) -> str:
        """All that the latest roll said."""
        return words([self.last[key] for key in ("verdict", "detail", "notes", "steps")])

    def _one_tap_deeper(self, view: Json, label: str, under: str) -> Control | None:
        linked = {each.action.get("panel", "") for each in controls(view)}
        addresses = sorted(
            each for each in linked if each.startswith(("sw.condicoes", "sw.testes"))
        )
        if not addresses:
            return None
        panels = self.ask("view", panels=addresses)["views"]["panels"]
        found = controls([panels[each] for each in addresses])
        return next((c for c in found if c.label == label and under in {"", *c.around}), None)

    def _offers(self, start: str) -> bool:
        return any(line.startswith(start) for line in words(self.sheet).splitlines())


def duel(*conditions: str, **fields) -> SwPhone:
    """Ana, and Bento as described."""
    return SwPhone.of(ana(), bento(*conditions, **fields))


def skirmish(*conditions: str) -> SwPhone:
    """A fight in which Ana acts, then Bento, then three zombies as one."""
    zombies = (foe(f"Z{n}", *conditions, group="Zumbis") for n in (1, 2, 3))
    phone = SwPhone.of(ana(), bento(), *zombies)
    phone.on_mesa("Rolar a iniciativa", 5, 4, 3)
    return phone


def ogres() -> SwPhone:
    """A GM's phone, with two ogres in one group and no hero."""
    return SwPhone.of(*(foe(f"Ogro {n}", group="Ogro") for n in (1, 2)))
