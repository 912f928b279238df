"""SW situations to start a test from, reached through the campaign's harness.

Ana has Combate d8, Corpo d8, Vontade d8 and a d6 sword, so Proteção 4 and Resistência 8. Bento has
Proteção 5, Resistência 8 and room for 3 wounds. A Zumbi has Combate d6, Proteção 3, Resistência 6
and room for 2.

Faces go in the order in which they are read: a handful's first faces, then each die's new rolls.
"""

from itertools import count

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


def shortlist(form: Json) -> Json:
    return next(block for block in form["blocks"] if block["type"] == "shortlist")


def options(form: Json) -> dict[str, Json]:
    """The manobras that an attack's form offers, by their titles."""
    return {option["title"]: option for option in shortlist(form)["options"]}


def ticked(form: Json) -> list[str]:
    return [title for title, option in options(form).items() if option["action"].get("selected")]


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

    def show(self, name: str) -> str:
        """Open a creature's panel, and give what it says."""
        return words(self.open(f"sw.criatura:{self[name]['id']}"))

    def row(self, name: str) -> Json:
        return next(each for each in self.rows() if each["title"] == name)

    def rows(self) -> list[Json]:
        blocks = self.views["panels"]["sw.mesa"]["blocks"]
        return next(each for each in blocks if each.get("layout") == "rows")["blocks"]

    def status(self, name: str) -> str:
        """A creature's wounds and conditions, as the Mesa has them."""
        parts = self.row(name)["detail"].split(" · ")
        return " · ".join(p for p in parts if not p.startswith(("PE ", "Proteção", "Resistência")))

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
