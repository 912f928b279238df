"""Exported files gone wrong, made from the saved campaigns in `tests/data/campaigns`.

Most changes follow the format's own types, so that they get past the reader and reach the game.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from random import Random
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from rollerlib.campaign import formats
from rollerlib.core.codec import Between, Id
from rollerlib.core.jsonable import saved_name
from rollerlib.games import GAMES
from tests.rollerlib.fuzz.texts import AWKWARD, REAL, any_text
from tests.support.checkout import ROOT

FIXTURES = [path.read_text("utf-8") for path in sorted(ROOT.glob("tests/data/campaigns/*.json"))]

_JUNK = (
    *(None, True, -1, 0.5, -0.0, 1e308, 2**53 + 1, 10**400, float("nan"), float("inf")),
    *("", "1", "\ud83c", "x" * 100_001, [], [None], {}, {"\udc00": 0}, {"__proto__": {}}),
    json.loads("[" * 90 + "]" * 90),
)
_SCRAPS = (b"[" * 5000, b'{"a":' * 5000, b"9" * 5000, b"1e999", b"\\", b'"', b"\\ud83c", b"\xff\0")

Place = tuple[Any, Any, Any]
"""A list or an object, a key in it, and the type of what belongs there."""


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {saved_name(field): hints[field.name] for field in fields(kind)}


def _bare(kind: Any) -> Any:
    """Without its bounds, or its leave to be null."""
    wrapped = get_origin(kind) is Annotated or NoneType in get_args(kind)
    return _bare(get_args(kind)[0]) if wrapped else kind


def _places(node: Any, kind: Any) -> Iterator[Place]:
    kind, children = _bare(kind), {}
    if is_dataclass(kind) and isinstance(node, dict):
        children = _hints(kind)
    elif get_origin(kind) is tuple and isinstance(node, list):
        children = dict.fromkeys(range(min(len(node), 4)), get_args(kind)[0])
    for key, child in children.items():
        yield node, key, child
        if isinstance(node, list) or key in node:
            yield from _places(node[key], child)


class _Mutant:
    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self.document = json.loads(dice.choice(FIXTURES))
        # An older format is sometimes left as it is, so that its migration meets damage too.
        if dice.random() < 0.7:
            self.document |= formats.dump(formats.load(GAMES, self.document))
        self.places = list(_places(self.document["campaign"], GAMES.campaign_type))
        self.known = [node[key] for node, key, _ in self.places if key in node]
        self.ids = [node[key] for node, key, _ in self.places if key == "id"]
        self.last_id = max(self.ids)

    def value(self, kind: Any, key: Any = "") -> Any:
        """One that the type allows, and often at the edge of its bounds."""
        dice, origin, args = self.dice, get_origin(kind), get_args(kind)
        if NoneType in args:
            return None if dice.random() < 0.2 else self.value(args[0], key)
        if key == "id":
            self.last_id += 1
            return self.last_id
        if kind == Id:
            return dice.choice((*self.ids, 0, 0, self.last_id + 1, 10**12))
        if origin is Annotated:
            return self.within(args[0], args[1], key)
        if origin is Literal:
            return dice.choice(args)
        if is_dataclass(kind):
            needed = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
            chosen = (name for name in _hints(kind) if name in needed or dice.random() < 0.4)
            return {name: self.value(_hints(kind)[name], name) for name in chosen}
        if origin is Mapping:
            return {self.value(args[0]): self.value(args[1]) for _ in range(dice.randint(0, 3))}
        if kind is bool:
            return dice.random() < 0.5
        kind = dice.choice(args) if kind == int | str else kind
        return self.within(
            kind, Between(-(10**15), 10**15) if kind is int else Between(0, 500), key
        )

    def within(self, kind: Any, bounds: Between, key: Any) -> Any:
        dice, low, high = self.dice, bounds.low, bounds.high
        if kind is int:
            return dice.choice((low, high, min(high, max(low, dice.randint(-1, 8)))))
        if kind is not str:
            length = min(high, max(low, dice.randint(0, 3)))
            return [self.value(get_args(kind)[0]) for _ in range(length)]
        if key == "text":
            return any_text(dice) if dice.random() < 0.3 else dice.choice(REAL)
        words = [each for each in self.known if isinstance(each, str)]
        return dice.choice((dice.choice(words), dice.choice(AWKWARD), "", " ", "é" * high))[:high]

    def change(self) -> None:
        dice = self.dice
        # Each field has the same chance, however many times it occurs.
        field = dice.choice(list(dict.fromkeys((key, kind) for _, key, kind in self.places)))
        node, key, kind = dice.choice([place for place in self.places if place[1:] == field])
        old = node.get(key) if isinstance(node, dict) else None
        how = dice.random()
        if how < 0.06:
            node[key] = dice.choice(_JUNK)
        elif how < 0.12 and isinstance(node, dict):
            node[dice.choice((key, key, "mana"))] = node.pop(key, None)
        elif how < 0.2 and isinstance(node, dict):
            node.pop(key, None)
        elif how < 0.6 and isinstance(old, list) and get_origin(_bare(kind)) is tuple:
            item = self.value(get_args(_bare(kind))[0])
            fitting = 1 + 1_000_000 // len(json.dumps(item))
            old += [item] * min(fitting, dice.choice((1, 1, 1, 2, 50, 5000)))
        else:
            node[key] = self.value(kind, key)


def any_file(dice: Random) -> bytes:
    mutant = _Mutant(dice)
    for _ in range(dice.choice((1, 2, 4, 8))):
        mutant.change()
    text = json.dumps(mutant.document, ensure_ascii=dice.random() < 0.8)
    data = text.encode(dice.choice(("utf-8", "utf-8-sig", "utf-16")), "surrogatepass")
    if dice.random() < 0.1:
        at = dice.randrange(len(data))
        data = data[:at] + dice.choice(_SCRAPS) + data[at + dice.choice((0, 1, len(data))) :]
    return data
