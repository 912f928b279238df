"""`Play`, the `Table` that plays one roll.

A tape is a roll's faces and answers, in order. Random, seeded, physical and paused rolls all replay
one.
"""

import os
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Concatenate, ParamSpec, TypeVar

from rollerlib.core import limits
from rollerlib.core.refusal import Refused
from rollerlib.core.table import FATE_DIE, OUT_OF_REACH, Choice, Dice, Die, Step, Table, Thrown
from rollerlib.core.words import listed, number, plural, thousands

P = ParamSpec("P")
T = TypeVar("T")

Tape = tuple[int | str, ...]
Draw = Callable[[int], int]


def secure_draw(sides: int) -> int:
    """Draw a face from the platform's secure generator, without modulo bias."""
    unbiased_limit = 2**32 - 2**32 % sides
    while (value := int.from_bytes(os.urandom(4))) >= unbiased_limit:
        pass
    return value % sides + 1


def seeded_draw(seed: int) -> Draw:
    """Draw faces that depend only on the seed, on every platform and Python version."""
    state = seed % 2**64

    def draw(sides: int) -> int:
        # SplitMix64. With 64 bits against at most 14, the modulo bias is beyond measuring.
        nonlocal state
        state = mixed = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return (mixed ^ mixed >> 31) % sides + 1

    return draw


class Paused(Exception):
    """The tape ran out. To go on, replay the roll with one more entry, for `need`.

    The die is a `reroll` if it adds to one that exploded. `replaced` is the face that it replaces.
    """

    def __init__(self, need: Die | Choice, *, reroll: bool = False, replaced: int = 0) -> None:
        super().__init__()
        self.need = need
        self.reroll = reroll
        self.replaced = replaced


class Play:
    """Replays a tape of faces and answers. Past the end, it draws faces with `draw` or pauses."""

    def __init__(self, tape: Iterable[int | str] = (), draw: Draw | None = None) -> None:
        self._remaining = deque(tape)
        self._draw = draw
        self._used: list[int | str] = []
        self._steps: list[Step] = []
        self._unread: list[Thrown] = []
        # These two hold indexes into `_unread`.
        self._shaken: deque[int] = deque()
        self._being_read: int | None = None
        self._non_default_answers = 0

    @property
    def tape(self) -> Tape:
        """The faces and answers used so far. Replaying them gives the same result."""
        return tuple(self._used)

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces used so far, without the answers."""
        return tuple(entry for entry in self._used if isinstance(entry, int))

    @property
    def steps(self) -> tuple[Step, ...]:
        """The lines of the explanation so far."""
        return tuple(self._steps)

    @property
    def unread(self) -> Dice:
        """The dice that no step has shown yet."""
        return tuple(self._unread)

    def finish(self) -> None:
        """Refuse a tape that is longer than the roll."""
        if self._remaining:
            left = listed(str(entry) for entry in list(self._remaining)[:10])
            used = plural(len(self.faces), "face")
            raise Refused(f"Faces demais: a rolagem usou {used}. Tire o que sobrou: {left}.")

    def roll(self, sides: int) -> int:
        """Roll one die, or re-roll the one being read."""
        if self._being_read is None:
            return self._unread[self._add_die(Die(sides))].value
        die = self._unread[self._being_read]
        face = self._next_face(Die(sides, die.label), reroll=True)
        self._unread[self._being_read] = replace(die, faces=(*die.faces, face))
        return face

    def roll_instead(self, sides: int) -> int:
        """Drop the die being read. Its replacement goes after all the dice thrown so far."""
        assert self._being_read is not None
        old = self._unread[self._being_read]
        self._unread[self._being_read] = replace(old, role="dropped")
        self._being_read = self._add_die(Die(sides, old.label), replaced=old.value)
        return self._unread[self._being_read].value

    def shake(self, dice: Sequence[Die]) -> None:
        """Take the first face of every die now, ahead of any re-roll."""
        self._shaken.extend([self._add_die(die) for die in dice])

    def throw(
        self,
        dice: Sequence[Die],
        read: Callable[[Table, int, int], T],
        merge: Callable[[T, T], T],
    ) -> T:
        """Take the first faces from left to right, then the re-rolls, die by die."""
        if not self._shaken:
            self.shake(dice)
        self._non_default_answers = 0
        readings = []
        for die in dice:
            self._being_read = self._shaken.popleft()
            readings.append(read(self, die.sides, self._unread[self._being_read].value))
        self._being_read = None
        return reduce(merge, readings)

    def ask(self, choice: Choice) -> str:
        """Take the next answer from the tape."""
        default = choice.options[0][0]
        if self._non_default_answers >= choice.limit:
            return default
        if not self._remaining:
            raise Paused(choice)
        answer = self._remaining.popleft()
        if not isinstance(answer, str) or answer not in dict(choice.options):
            labels = listed((f"“{label}”" for _, label in choice.options), "ou")
            raise Refused(f"Neste ponto a rolagem espera uma escolha: {labels}.")
        self._used.append(answer)
        if answer != default:
            self._non_default_answers += 1
        return answer

    def step(
        self, rule: Callable[Concatenate[Table, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return rule(self, *args, **kwargs)

    def step_by(
        self,
        odds_key: Callable[[T], Hashable],  # noqa: ARG002 - the protocol's
        rule: Callable[Concatenate[Table, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a sub-rule. A real roll keeps the whole result, and has no use for `odds_key`."""
        return rule(self, *args, **kwargs)

    def enough(self, count: int) -> int:  # noqa: ARG002 - the protocol's
        """A real roll counts its dice to the end."""
        return OUT_OF_REACH

    def say(self, narrate: Callable[P, Step], *args: P.args, **kwargs: P.kwargs) -> None:
        """Add a line to the explanation."""
        self._steps.append(narrate(*args, **kwargs))

    def show(
        self, narrate: Callable[Concatenate[Dice, P], Step], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Add a line about the unread dice."""
        self._steps.append(narrate(self.unread, *args, **kwargs))
        self._unread.clear()

    def _add_die(self, die: Die, *, replaced: int = 0) -> int:
        """Throw a die, and return its index among the unread dice."""
        face = self._next_face(die, replaced=replaced)
        self._unread.append(Thrown(die.sides, (face,), die.label))
        return len(self._unread) - 1

    def _next_face(self, die: Die, *, reroll: bool = False, replaced: int = 0) -> int:
        if len(self._used) >= limits.MAX_TAPE:
            raise Refused(f"Uma rolagem usa no máximo {thousands(limits.MAX_TAPE)} faces.")
        if self._remaining:
            face = self._remaining.popleft()
        elif self._draw:
            face = self._draw(die.sides)
        else:
            raise Paused(die, reroll=reroll, replaced=replaced)
        if type(face) is not int or not 1 <= face <= die.sides:
            shown = number(face) if type(face) is int else f"“{face}”"
            allowed = f"um número de 1 a {die.sides}"
            if die == FATE_DIE:
                allowed = "1 para “−”, 2 para a face vazia e 3 para “+”"
            raise Refused(
                f"A {len(self.faces) + 1}ª face é de um {die.name}, que não tem {shown}. "
                f"Use {allowed}."
            )
        self._used.append(face)
        return face
