"""Commands: the only way that a campaign changes. Each is `(turn, state, …) -> state`."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Generic, ParamSpec, get_type_hints

from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Damaged, read_fields, reader
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Draw
from rollerlib.core.refusal import Refused
from rollerlib.core.words import one_line

P = ParamSpec("P")

Message = dict[str, Any]


class Turn:
    """What one command may use besides the state: dice, new ids and the history.

    `replay` is the (sides, face) pairs of an earlier try at the same command, which come up again.
    """

    def __init__(self, next_id: int, draw: Draw, replay: Iterable[tuple[int, int]] = ()) -> None:
        self.next_id = next_id
        self.lines: list[str] = []
        self.drawn: list[tuple[int, int]] = []
        self.label = ""
        self._draw = draw
        self._replay = deque(replay)

    def draw(self, sides: int) -> int:
        """One face."""
        same = self._replay and self._replay[0][0] == sides
        face = self._replay.popleft()[1] if same else self._draw(sides)
        self.drawn.append((sides, face))
        return face

    def new_id(self) -> int:
        """An id larger than all before it."""
        self.next_id += 1
        return self.next_id - 1

    def log(self, line: str) -> str:
        """Add a line to the history. The first one names the change, for undo."""
        self.lines.append(line)
        self.label = self.label or line
        return line

    def quietly(self, label: str) -> None:
        """Name a change that is too small for the history."""
        self.label = label


class Command(Generic[P]):
    """A command. Calling it with its arguments gives the message that a button sends."""

    def __init__(self, run: Callable[Concatenate[Turn, Campaign, P], Campaign]) -> None:
        self.name = f"{run.__module__.removeprefix('rollerlib.campaign.')}.{run.__name__}"
        self.run = run
        self._parameters = run.__code__.co_varnames[2 : run.__code__.co_argcount]
        COMMANDS[self.name] = self

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Message:
        """The message."""
        values = dict(zip(self._parameters, args, strict=False), **kwargs)
        return {"do": self.name, **jsonable(values)}

    def obey(self, turn: Turn, state: Campaign, message: Message) -> Campaign:
        """Check a message's arguments, and run."""
        hints = get_type_hints(self.run, include_extras=True)
        readers = {name: reader(hints[name]) for name in self._parameters}
        required = self._parameters[: len(readers) - len(self.run.__defaults__ or ())]
        given = {name: value for name, value in message.items() if name != "do"}
        try:
            values = read_fields(readers, frozenset(required), given)
        except Damaged as fault:
            raise Refused(f"Isso {fault.problem}.") from None
        run: Callable[..., Campaign] = self.run
        return run(turn, state, **values)


COMMANDS: dict[str, Command[...]] = {}


def obey(turn: Turn, state: Campaign, message: Message) -> Campaign:
    """Run the command that a message names."""
    command = COMMANDS.get(str(message.get("do")))
    if command is None:
        raise Refused("Este botão é de outra versão do site. Recarregue a página.")
    return command.obey(turn, state, message)


def required_name(value: str) -> str:
    """A name as typed, on one line."""
    if name := one_line(value):
        return name
    raise Refused("O nome não pode ficar vazio.")


def free_name(stem: str, taken: Iterable[str]) -> str:
    """The first of "Stem 1", "Stem 2"… that nothing has."""
    names = set(taken)
    return next(name for n in range(1, len(names) + 2) if (name := f"{stem[:90]} {n}") not in names)


def check_room(count: int, most: int, what: str) -> None:
    """Refuse to go past a campaign's limit."""
    if count > most:
        raise Refused(f"O limite é de {most} {what}. Apague algum ou use outra campanha.")
