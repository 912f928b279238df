"""Exact chances, as whole weights over one denominator."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Spread(NamedTuple, Generic[T]):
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
        weights: dict[T, int] = {}
        for result, weight in self.weights.items():
            kept = first.setdefault(odds_key(result), result)
            weights[kept] = weights.get(kept, 0) + weight
        return Spread(weights, self.total)
