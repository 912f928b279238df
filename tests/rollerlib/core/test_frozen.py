"""`@frozen` behaves as the standard library's frozen dataclass does."""

from dataclasses import FrozenInstanceError, dataclass, field, replace
from functools import partial

import pytest

from rollerlib.core.frozen import frozen


@pytest.fixture(params=[frozen, partial(dataclass, frozen=True)], ids=["ours", "standard"])
def kinds(request):
    @request.param
    class Die:
        sides: int
        flat: int = 0
        notes: list[str] = field(default_factory=list, compare=False)

        def __post_init__(self):
            if self.sides < 1:
                raise ValueError(self.sides)

    @request.param(kw_only=True)
    class Named(Die):
        name: str = ""

    return Die, Named


def test_fields_come_by_place_by_name_or_by_default(kinds) -> None:
    die, named = kinds
    state = [*vars(named(name="a", sides=6)).items()]
    assert state == [("sides", 6), ("flat", 0), ("notes", []), ("name", "a")]
    assert repr(replace(die(6, 1), sides=8)).endswith("Die(sides=8, flat=1, notes=[])")
    assert die(6).notes is not die(6).notes
    with pytest.raises(ValueError, match="0"):
        replace(named(6), sides=0)


@pytest.mark.parametrize(
    ("args", "values"),
    [((), {}), ((), {"side": 6}), ((6,), {"sides": 6}), ((6,), {"x": 1}), ((6, 0, [], "a"), {})],
)
def test_a_missing_unknown_repeated_or_extra_argument_is_an_error(kinds, args, values) -> None:
    with pytest.raises(TypeError):
        kinds[1](*args, **values)


def test_values_are_equal_by_class_and_compared_fields(kinds) -> None:
    die, named = kinds
    assert len({die(6), die(6, 0, ["old"]), die(6, 1), named(6), named(6, name="a")}) == 4
    assert die(6) != named(6)
    assert die(6) != (6, 0)


def test_nothing_changes(kinds) -> None:
    die = kinds[0](6)
    with pytest.raises(FrozenInstanceError):
        die.sides = 8
    with pytest.raises(FrozenInstanceError):
        del die.sides
