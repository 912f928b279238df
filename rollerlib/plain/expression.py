"""A dice expression as a tree, and its value."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from rollerlib.core.frozen import frozen
from rollerlib.core.table import Table
from rollerlib.plain.handful import Handful, throw_handful


@frozen
class Chain:
    """Operands joined by operators of one precedence. The first operator is "+" or "-"."""

    links: tuple[tuple[str, "Node"], ...]
    bracketed: bool = False

    @property
    def divides(self) -> bool:
        """Whether one of the chain's own operators is a division."""
        return any(operator == "/" for operator, _ in self.links)


Node = int | Handful | Chain


def handfuls(node: Node) -> Iterator[Handful]:
    """The dice of an expression, from left to right."""
    if isinstance(node, Handful):
        yield node
    elif isinstance(node, Chain):
        for _, operand in node.links:
            yield from handfuls(operand)


def has_division(node: Node) -> bool:
    """Whether an expression divides anywhere."""
    if not isinstance(node, Chain):
        return False
    return node.divides or any(has_division(operand) for _, operand in node.links)


def spell(node: Node, spell_handful: Callable[[Handful], str] = str, gap: str = "") -> str:
    """Write an expression, with `gap` around each operator."""
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Handful):
        return spell_handful(node)
    (sign, first), *rest = node.links
    text = sign.strip("+") + spell(first, spell_handful, gap)
    for operator, operand in rest:
        text += f"{gap}{operator}{gap}{spell(operand, spell_handful, gap)}"
    return f"({text})" if node.bracketed else text


def spell_factor(expression: Chain) -> str:
    """Write an expression so that all of it can be multiplied or divided."""
    return spell(replace(expression, bracketed=len(expression.links) > 1))


def evaluate(table: Table, node: Node) -> int:
    """Roll an expression, and return its total."""
    if isinstance(node, int):
        return node
    if isinstance(node, Handful):
        return throw_handful(table, node)
    if node.divides:
        return _evaluate_in_order(table, node.links)
    return _evaluate_links(table, node.links)


def _evaluate_in_order(table: Table, links: tuple[tuple[str, Node], ...]) -> int:
    """Evaluate a product from left to right, since each of its divisions rounds down."""
    total = 1
    for is_division, run in groupby(links, key=lambda link: link[0] == "/"):
        if is_division:
            for _, divisor in run:
                total //= table.step(evaluate, divisor)
        else:
            total *= table.step(_evaluate_links, tuple(run))
    return total


def _evaluate_links(table: Table, links: tuple[tuple[str, Node], ...]) -> int:
    """Evaluate a chain by halves, so that the odds merge equal subtotals and never nest deeply."""
    if len(links) == 1:
        sign, operand = links[0]
        return -evaluate(table, operand) if sign == "-" else evaluate(table, operand)
    half = len(links) // 2
    left, right = (
        table.step(_evaluate_links, links[:half]),
        table.step(_evaluate_links, links[half:]),
    )
    return left * right if links[half][0] == "*" else left + right
