"""Exact chances, as whole weights over one denominator."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

from rollerlib.core.frozen import frozen

T = TypeVar("T")


@frozen
class Spread(Generic[T]):
    """Each possible result with its weight out of `total`."""

    weights: Mapping[T, int]
    total: int

    @property
    def dropped(self) -> int:
        """The weight of the explosions that were too long to follow."""
        return self.total - sum(self.weights.values())

    def weight(self, test: Callable[[T], object]) -> int:
        """The weight of the results that pass a test."""
        return sum(weight for result, weight in self.weights.items() if test(result))

    def merged(self, odds_key: Callable[[T], Hashable]) -> "Spread[T]":
        """Merge the results that have equal keys. The first of them takes their whole weight."""
        first: dict[Hashable, T] = {}
        weights: dict[Hashable, int] = {}
        for result, weight in self.weights.items():
            key = odds_key(result)
            first.setdefault(key, result)
            weights[key] = weights.get(key, 0) + weight
        return Spread({first[key]: weight for key, weight in weights.items()}, self.total)
