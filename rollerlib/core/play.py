"""The table that plays one roll: random, seeded, physical and paused rolls are all a tape."""

import os
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Concatenate, ParamSpec, TypeVar

from rollerlib.core import limits
from rollerlib.core.refusal import Refused
from rollerlib.core.table import OUT_OF_REACH, Choice, Dice, Die, Step, Table, Thrown
from rollerlib.core.words import listed, number, plural, thousands

P = ParamSpec("P")
T = TypeVar("T")

Tape = tuple[int | str, ...]
Draw = Callable[[int], int]


def secure_draw(sides: int) -> int:
    """Draw a face from the platform's secure generator, without modulo bias."""
    fair = 2**32 - 2**32 % sides
    while (value := int.from_bytes(os.urandom(4))) >= fair:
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
    """The tape ran out. The roll goes on when it is replayed with one more entry."""

    def __init__(self, need: Die | Choice, *, reroll: bool = False) -> None:
        super().__init__()
        self.need = need
        self.reroll = reroll


class Play:
    """Replays a tape of faces and answers. Past its end, draws faces if it can, or pauses."""

    def __init__(self, tape: Iterable[int | str] = (), draw: Draw | None = None) -> None:
        self._ahead = deque(tape)
        self._draw = draw
        self._used: list[int | str] = []
        self._steps: list[Step] = []
        self._dice: list[Thrown] = []
        self._shaken: deque[int] = deque()
        self._in_hand: int | None = None
        self._departures = 0

    @property
    def tape(self) -> Tape:
        """The faces and answers used so far. Replaying them gives the same result."""
        return tuple(self._used)

    @property
    def faces(self) -> tuple[int, ...]:
        """The tape without its answers."""
        return tuple(entry for entry in self._used if isinstance(entry, int))

    @property
    def steps(self) -> tuple[Step, ...]:
        """The explanation so far."""
        return tuple(self._steps)

    @property
    def unread(self) -> Dice:
        """The dice that no step has shown yet."""
        return tuple(self._dice)

    def finish(self) -> None:
        """Refuse a tape that is longer than the roll."""
        if self._ahead:
            left = listed(str(entry) for entry in list(self._ahead)[:10])
            used = plural(len(self.faces), "face")
            raise Refused(f"Faces demais: a rolagem usou {used}. Tire o que sobrou: {left}.")

    def roll(self, sides: int) -> int:
        """Roll one die, or re-roll the one being read."""
        if self._in_hand is None:
            return self._dice[self._put(Die(sides))].value
        die = self._dice[self._in_hand]
        face = self._face(Die(sides, die.label), reroll=True)
        self._dice[self._in_hand] = replace(die, faces=(*die.faces, face))
        return face

    def shake(self, dice: Sequence[Die]) -> None:
        """Take all the first faces now, ahead of any re-roll."""
        self._shaken.extend([self._put(die) for die in dice])

    def throw(
        self,
        dice: Sequence[Die],
        read: Callable[[Table, int, int], T],
        merge: Callable[[T, T], T],
    ) -> T:
        """Take the first faces from left to right, then the re-rolls, die by die."""
        if not self._shaken:
            self.shake(dice)
        self._departures = 0
        readings = []
        for die in dice:
            self._in_hand = self._shaken.popleft()
            readings.append(read(self, die.sides, self._dice[self._in_hand].value))
        self._in_hand = None
        return reduce(merge, readings)

    def ask(self, choice: Choice) -> str:
        """Take the next answer from the tape."""
        default = choice.options[0][0]
        if self._departures >= choice.limit:
            return default
        if not self._ahead:
            raise Paused(choice)
        answer = self._ahead.popleft()
        if not isinstance(answer, str) or answer not in dict(choice.options):
            labels = listed((f"“{label}”" for _, label in choice.options), "ou")
            raise Refused(f"Neste ponto a rolagem espera uma escolha: {labels}.")
        self._used.append(answer)
        self._departures += answer != default
        return answer

    def step(self, rule: Callable[Concatenate[Table, P], T], *a: P.args, **k: P.kwargs) -> T:
        """Run a sub-rule."""
        return rule(self, *a, **k)

    def step_by(
        self,
        odds_key: Callable[[T], Hashable],  # noqa: ARG002 - the protocol's
        rule: Callable[Concatenate[Table, P], T],
        *a: P.args,
        **k: P.kwargs,
    ) -> T:
        """Run a sub-rule, and keep all of its result."""
        return rule(self, *a, **k)

    def enough(self, count: int) -> int:  # noqa: ARG002 - the protocol's
        """Real dice are counted to the end."""
        return OUT_OF_REACH

    def say(self, narrate: Callable[P, Step], *a: P.args, **k: P.kwargs) -> None:
        """Add a line to the explanation."""
        self._steps.append(narrate(*a, **k))

    def show(
        self, narrate: Callable[Concatenate[Dice, P], Step], *a: P.args, **k: P.kwargs
    ) -> None:
        """Add a line about the unread dice."""
        self._steps.append(narrate(self.unread, *a, **k))
        self._dice.clear()

    def _put(self, die: Die) -> int:
        self._dice.append(Thrown(die.sides, (self._face(die),), die.label))
        return len(self._dice) - 1

    def _face(self, die: Die, *, reroll: bool = False) -> int:
        if len(self._used) >= limits.TAPE:
            raise Refused(f"Uma rolagem usa no máximo {thousands(limits.TAPE)} faces.")
        if self._ahead:
            face = self._ahead.popleft()
        elif self._draw:
            face = self._draw(die.sides)
        else:
            raise Paused(die, reroll=reroll)
        if type(face) is not int or not 1 <= face <= die.sides:
            shown = number(face) if type(face) is int else f"“{face}”"
            raise Refused(
                f"A {len(self.faces) + 1}ª face é de um d{die.sides}, que não tem {shown}. "
                f"Use um número de 1 a {die.sides}."
            )
        self._used.append(face)
        return face
