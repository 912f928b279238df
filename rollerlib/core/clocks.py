"""What the clocks of every game have in common."""

from rollerlib.core.refusal import Refused

# These bound a clock whose size no game's rules set.
MIN_CLOCK_SIZE = 2
# With more than this, a finger cannot pick one segment on a phone.
MAX_CLOCK_SIZE = 24


class BaseClock:
    """A clock's behaviour. Each game declares the fields again, with its own bounds."""

    name: str
    size: int
    filled: int

    def __post_init__(self) -> None:
        if self.filled > self.size:
            raise Refused(f"Não cabem {self.filled} marcas em {self.size} segmentos.")

    @property
    def full(self) -> bool:
        """Whether every segment is marked."""
        return self.filled == self.size

    def __str__(self) -> str:
        """The clock's name and progress, as in "Alarme 1/6"."""
        return f"{self.name} {self.filled}/{self.size}"
