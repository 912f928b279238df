"""Replays a roll with some faces changed, as when a reader edits an example on a page."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import Any

from rollerlib.core import result
from rollerlib.core.play import Draw, Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Roll
from rollerlib.core.table import Die, Thrown

# The roll is replayed once for each face.
_MAX_FACES = 100


def vary(roll: Roll[Any], dice: Iterable[Thrown], draw: Draw) -> result.Result:
    """Play a roll with the faces of `dice`, matched by size and label, and draw any others.

    One changed face can add or remove a re-roll or a whole stage, so a tape would hand the later
    faces to the wrong dice.
    """
    roll.require_ready()
    given_faces: defaultdict[tuple[Die, bool], deque[int]] = defaultdict(deque)
    for die in dice:
        for index, face in enumerate(die.faces):
            is_reroll = index > 0
            given_faces[die.die, is_reroll].append(face)
    tape: list[int | str] = []
    while len(tape) <= _MAX_FACES:
        try:
            roll.play(Play(tape))
        except Paused as pause:
            if not isinstance(need := pause.need, Die):
                tape.append(need.options[0][0])
            elif faces := given_faces[need, pause.reroll]:
                tape.append(faces.popleft())
            else:
                tape.append(draw(need.sides))
        else:
            return result.play(roll, Play(tape))
    raise Refused(f"Um exemplo usa no máximo {_MAX_FACES} faces.")
