"""Items, slots and load."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.games.outline.rules import switches

SLOTS = 5

Size = Literal["pequeno", "normal", "pesado"]
Use = Literal["comum", "assistivo", "defensivo"]


@frozen
class Item:
    """`uses` counts what is left of defensive gear."""

    id: Id
    name: Name
    size: Size = "normal"
    use: Use = "comum"
    uses: Annotated[int, Between(0, 2)] = 0

    def __post_init__(self) -> None:
        if (self.size, self.use) == ("pequeno", "defensivo"):
            raise Refused("Equipamento defensivo é normal ou pesado: ocupa 1 ou 2 espaços.")
        if self.uses > self.max_uses:
            raise Refused(f"O máximo de usos de {self.name} é {self.max_uses}.")

    @property
    def max_uses(self) -> int:
        """Defensive gear has one use, or two if heavy."""
        return 0 if self.use != "defensivo" else 2 if self.size == "pesado" else 1

    def repaired(self) -> "Item":
        """With all its uses."""
        return replace(self, uses=self.max_uses)


def slots(items: tuple[Item, ...]) -> int:
    """A normal item takes one slot and a heavy one two. All the small ones share one."""
    sizes = [item.size for item in items]
    return sizes.count("normal") + 2 * sizes.count("pesado") + ("pequeno" in sizes)


def carga(items: tuple[Item, ...]) -> str:
    """Leve up to 3 slots, normal at 4, pesada at 5."""
    return {SLOTS: "pesada", SLOTS - 1: "normal"}.get(slots(items), "leve")


def carga_dice(items: tuple[Item, ...], house: HouseRules) -> int:
    """The dice that the load adds to an action of DES, at a table that counts it."""
    return {"leve": 1, "normal": 0, "pesada": -1}[carga(items)] * (house[switches.CARGA] == "dados")


def after_armour(consequencia: int, house: HouseRules) -> int:
    """What one use of defensive gear leaves of a consequence."""
    points = house[switches.ARMADURA]
    return 0 if points == "tudo" else max(0, consequencia - int(points))
