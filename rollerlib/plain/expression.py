"""A dice expression as a tree, and its value."""

from collections.abc import Callable, Iterator

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Die, Table


@frozen
class Handful:
    """Dice of one size. `select` is "", "kh", "kl", "dh" or "dl", of `selected` dice."""

    count: int
    sides: int
    explodes: bool = False
    select: str = ""
    selected: int = 0

    @property
    def kept(self) -> int:
        """How many dice count."""
        return self.selected if self.select.startswith("k") else self.count - self.selected

    @property
    def keeps_highest(self) -> bool:
        """Whether the dice that count are the highest ones."""
        return self.select in {"kh", "dl"}

    def __str__(self) -> str:
        """The handful in the roll language."""
        selection = f"{self.select}{self.selected}" if self.select else ""
        return f"{self.count}d{self.sides}{('!' if self.explodes else '')}{selection}"


@frozen
class Chain:
    """Operands joined by operators of one precedence. The first operator is "+" or "-"."""

    links: tuple[tuple[str, "Node"], ...]
    bracketed: bool = False


Node = int | Handful | Chain


def handfuls(node: Node) -> Iterator[Handful]:
    """The dice of an expression, from left to right."""
    if isinstance(node, Handful):
        yield node
    elif isinstance(node, Chain):
        for _, operand in node.links:
            yield from handfuls(operand)


def spell(node: Node, handful: Callable[[Handful], str] = str, gap: str = "") -> str:
    """Write an expression, with `gap` around each operator."""
    if not isinstance(node, Chain):
        return str(node) if isinstance(node, int) else handful(node)
    (sign, first), *rest = node.links
    text = sign.strip("+") + spell(first, handful, gap)
    text += "".join(f"{gap}{op}{gap}{spell(operand, handful, gap)}" for op, operand in rest)
    return f"({text})" if node.bracketed else text


def evaluate(table: Table, node: Node) -> int:
    """Roll an expression."""
    if isinstance(node, int):
        return node
    if isinstance(node, Handful):
        return _throw(table, node)
    return _links(table, node.links)


def _links(table: Table, links: tuple[tuple[str, Node], ...]) -> int:
    """Work in halves, so that the odds merge equal subtotals and never nest deeply."""
    if len(links) == 1:
        sign, operand = links[0]
        return -evaluate(table, operand) if sign == "-" else evaluate(table, operand)
    half = len(links) // 2
    left, right = table.step(_links, links[:half]), table.step(_links, links[half:])
    return left * right if links[half][0] == "*" else left + right


def _throw(table: Table, handful: Handful) -> int:
    dice = [Die(handful.sides)] * handful.count

    def value(table: Table, sides: int, face: int) -> int:
        total = face
        while handful.explodes and face == sides:
            face = table.roll(sides)
            total += face
        return total

    def keep(some: tuple[int, ...], others: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(some + others, reverse=handful.keeps_highest)[: handful.kept])

    if not handful.select:
        return table.throw(dice, value, int.__add__)
    return sum(table.throw(dice, lambda *die: (value(*die),), keep))
