"""A clock that belongs to no game."""

from typing import Annotated

from rollerlib.core.clock_sizes import MAX_CLOCK_SIZE, MIN_CLOCK_SIZE
from rollerlib.core.codec import Between, Id, Labels, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

Size = Annotated[int, Between(MIN_CLOCK_SIZE, MAX_CLOCK_SIZE)]
Marks = Annotated[int, Between(0, MAX_CLOCK_SIZE)]


@frozen
class Clock:
    """A count towards something, with `filled` of its `size` segments marked."""

    id: Id
    name: Name
    size: Size
    filled: Marks = 0

    LABELS = Labels("relógio", name="nome", size="segmentos", filled="marcas")

    def __post_init__(self) -> None:
        if self.filled > self.size:
            raise Refused(f"Não cabem {self.filled} marcas em {self.size} segmentos.")

    @property
    def full(self) -> bool:
        """Whether every segment is marked."""
        return self.filled == self.size

    def __str__(self) -> str:
        """The clock's name and progress, as in "Ritual 3/12"."""
        return f"{self.name} {self.filled}/{self.size}"
