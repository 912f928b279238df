"""Outline situations to start a test from, reached through the campaign's harness."""

from tests.support.campaign import Json, Phone, controls


def sheet(name="Bia", *, bravura=6, **scores) -> Json:
    """A saved character. A score is a number, or (now, full)."""
    scores = {"forca": 1, "destreza": 1, "vontade": 1, "pa": 4, **scores}
    pairs = {key: each if isinstance(each, tuple) else (each, each) for key, each in scores.items()}
    gauges = {key: {"now": now, "full": full} for key, (now, full) in pairs.items()}
    return {"name": name, "bravura": bravura, **gauges}


def playing(*sheets: Json, **switches: str) -> Phone:
    """A phone with these characters, the first one active."""
    heroes = [{"id": at, **each} for at, each in enumerate(sheets, 1)]
    seat = {"outline": {"active": min(1, len(heroes))}}
    campaign = {"switches": switches, "outline": {"heroes": heroes}, "seat": seat}
    return Phone({"app": "regras-vivas", "format": 2, "campaign": campaign})


def hero(phone: Phone, at: int = 0) -> Json:
    return phone.state["outline"]["heroes"][at]


def now(phone: Phone, *stats: str) -> tuple[int, ...]:
    """The first character's current scores."""
    return tuple(hero(phone)[stat]["now"] for stat in stats)


def waiting(phone: Phone) -> list[tuple[str, int, int]]:
    """Each pending result as (owner's name, effect, consequence). The example, unnamed, is last."""
    names = {each["id"]: each["name"] for each in phone.state["outline"]["heroes"]}
    results = [*phone.state["outline"]["pending"], phone.seat["outline"]["example"]]
    return [
        (names.get(each["hero"], ""), each["efeito"], each["consequencia"])
        for each in results
        if each
    ]


def pending(phone: Phone) -> tuple[int, int]:
    """The effect and the consequence of the only result that is still to be placed."""
    results = waiting(phone)
    assert len(results) < 2, results
    return results[0][1:] if results else (0, 0)


def add_clock(phone: Phone, name: str, size: int, filled: int = 0, *kinds: str) -> None:
    """Make a clock. The `kinds` are labels in its editor, such as "Perigo" or "Oponente"."""
    phone.open("outline.mesa")
    phone.tap(f"{size} segmentos", typed=name)
    set_clock(phone, name, filled)
    for kind in kinds:
        edit_clock(phone, name)
        phone.tap(kind)
    phone.panel = ""


def add_secret_clock(phone: Phone, name: str, size: int) -> None:
    phone.open("outline.mesa")
    phone.tap(f"Secreto de {size}", typed=name)
    phone.panel = ""


def add_item(phone: Phone, kind: str, name: str = "") -> None:
    phone.tap(kind, under="Novo item", typed=name)


def edit_item(phone: Phone, name: str) -> None:
    """Tap an item in the inventory."""
    inventory = controls(phone.open("outline.itens"))
    phone.use(next(c for c in inventory if c.label in {name, f"Editar {name}"}))


def edit_clock(phone: Phone, name: str) -> None:
    """Tap a clock's name."""
    board = controls(phone.views["panels"]["outline.mesa"])
    phone.use(next(c for c in board if c.label == name and "panel" in c.action))


def set_clock(phone: Phone, name: str, filled: int) -> None:
    """Tap a segment."""
    board = controls(phone.views["panels"]["outline.mesa"])
    phone.use(next(c for c in board if (c.label, c.takes) == (name, "segment")), typed=filled)


def faces(panel: Json) -> list[Json]:
    """The clocks that a panel draws."""
    boards = (each for each in panel["blocks"] if each.get("layout") == "board")
    return [face for each in boards for face in each["blocks"]]


def board(phone: Phone) -> list[str]:
    """The clocks in sight, as in "Alarme 4/4 Completo"."""
    shown = faces(phone.views["panels"]["outline.mesa"])
    return [f"{c['name']} {c['filled']}/{c['size']} {_standing(c)}".strip() for c in shown]


def _standing(face: Json) -> str:
    return " · ".join(filter(None, ["Secreto" if face.get("secret") else "", face["caption"]]))


def take(phone: Phone, points: int) -> None:
    """Take damage that was ruled elsewhere."""
    phone.tap(f"Consequência {points}")
    phone.tap("Dano")


def lose(phone: Phone, attribute: str) -> None:
    phone.open("outline.dano")
    phone.tap(f"−1 {attribute}", under="Perda de atributo")
    phone.panel = ""


def dock(phone: Phone) -> str:
    return phone.views["characters"]["outline"]
