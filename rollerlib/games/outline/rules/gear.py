"""Items, slots and load."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Labels, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.games.outline.rules import switches

SLOTS = 5
MAX_USES = 2

Size = Literal["pequeno", "normal", "pesado"]
Use = Literal["comum", "assistivo", "defensivo"]


@frozen
class Item:
    """Something that a character carries. `uses` is how many uses a defensive item has left.

    `hidden_wear` counts the spent uses that the item's present kind has no room to show, so that
    changing its kind and changing it back repairs nothing.
    """

    id: Id
    name: Name
    size: Size = "normal"
    use: Use = "comum"
    uses: Annotated[int, Between(0, MAX_USES)] = 0
    hidden_wear: Annotated[int, Between(0, MAX_USES)] = 0

    LABELS = Labels(
        "item", name="nome", size="tamanho", use="tipo", uses="usos", hidden_wear="desgaste"
    )

    def __post_init__(self) -> None:
        if (self.size, self.use) == ("pequeno", "defensivo"):
            raise Refused("Um item defensivo é normal ou pesado: ocupa 1 ou 2 espaços.")
        if self.uses > self.max_uses:
            raise Refused(f"O máximo de usos de {self.name} é {self.max_uses}.")

    @property
    def max_uses(self) -> int:
        """Defensive gear has one use, or two if heavy."""
        if self.use != "defensivo":
            return 0
        return MAX_USES if self.size == "pesado" else 1

    @property
    def spent(self) -> int:
        """How many uses the item has lost since its last repair."""
        return min(MAX_USES, self.max_uses - self.uses + self.hidden_wear)

    def as_kind(self, size: Size, use: Use) -> "Item":
        """A copy of the item with another size or use, and the same wear."""
        new = Item(self.id, self.name, size, use)
        left = new.max_uses - self.spent
        return replace(new, uses=max(0, left), hidden_wear=max(0, -left))

    def repaired(self) -> "Item":
        """A copy of the item with all its uses restored."""
        return replace(self, uses=self.max_uses, hidden_wear=0)


def slots(items: tuple[Item, ...]) -> int:
    """A normal item takes one slot and a heavy one two. All the small ones share one."""
    sizes = [item.size for item in items]
    used = sizes.count("normal") + 2 * sizes.count("pesado")
    if "pequeno" in sizes:
        used += 1
    return used


def carga(items: tuple[Item, ...]) -> str:
    """The load is "leve" up to 3 slots, "normal" at 4 and "pesada" at 5."""
    return {SLOTS: "pesada", SLOTS - 1: "normal"}.get(slots(items), "leve")


def carga_dice(items: tuple[Item, ...], house: HouseRules) -> int:
    """The dice that the load adds to an action of DES, if the house rules count the load."""
    if house[switches.CARGA] != "dados":
        return 0
    return {"leve": 1, "normal": 0, "pesada": -1}[carga(items)]


def after_armour(consequencia: int, house: HouseRules) -> int:
    """What one use of defensive gear leaves of a consequence."""
    points = house[switches.ARMADURA]
    return 0 if points == "tudo" else max(0, consequencia - int(points))
