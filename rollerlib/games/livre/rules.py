"""A clock that belongs to no game."""

from typing import Annotated

from rollerlib.core.clocks import MAX_CLOCK_SIZE, MIN_CLOCK_SIZE, BaseClock
from rollerlib.core.codec import Between, Id, Labels, Name
from rollerlib.core.frozen import frozen

Size = Annotated[int, Between(MIN_CLOCK_SIZE, MAX_CLOCK_SIZE)]
Marks = Annotated[int, Between(0, MAX_CLOCK_SIZE)]


@frozen
class Clock(BaseClock):
    """A count towards something, with `filled` of its `size` segments marked."""

    id: Id
    name: Name
    size: Size
    filled: Marks = 0

    LABELS = Labels("relógio", name="nome", size="segmentos", filled="marcas")
