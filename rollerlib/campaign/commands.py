"""Commands: the only way that a campaign changes. Each is `(context, state, …) -> state`."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, cast, get_type_hints

from rollerlib import protocol
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.codec import Between, Damaged, read_fields, reader
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Draw
from rollerlib.core.refusal import Refused

if TYPE_CHECKING:
    from rollerlib.campaign.game import Games

P = ParamSpec("P")

_BY_NAME: dict[str, "Command[...]"] = {}


class Context:
    """What one command may use besides the state: the games, dice, new ids and the history.

    The command's ids count up from `first_id`. `replay` is the (sides, face) pairs of an earlier
    try at the same command, which come up again.
    """

    def __init__(
        self, games: "Games", first_id: int, draw: Draw, replay: Iterable[tuple[int, int]] = ()
    ) -> None:
        self.games = games
        self.first_id = first_id
        self.lines: list[str] = []
        # The kind of each line, by its place in `lines`.
        self.line_kinds: dict[int, protocol.LineKind] = {}
        # The places in `lines` of those that tell of a secret.
        self.private_lines: list[int] = []
        self.drawn: list[tuple[int, int]] = []
        self.undo_label = ""
        self.is_undo_label_private = False
        # The roll that the command left paused, so that its view need not bind it again.
        self.paused_roll: Bound | None = None
        self._next_id = first_id
        self._draw = draw
        self._replay = deque(replay)
        self._latest_binding: tuple[Campaign, Draft, Bound] | None = None

    def again(self) -> "Context":
        """A new context in which the ids and the dice so far come up again."""
        return Context(self.games, self.first_id, self._draw, self.drawn)

    def bind(self, state: Campaign, draft: Draft) -> Bound:
        """Fill a draft in from the sheets. Asking twice about the same campaign binds only once."""
        if self._latest_binding:
            bound_state, bound_draft, bound = self._latest_binding
            if bound_state is state and bound_draft == draft:
                return bound
        bound = self.games.bind(state, draft)
        self._latest_binding = (state, draft, bound)
        return bound

    def draw(self, sides: int) -> int:
        """Draw one face. A face that was already rolled is never swapped for a fresh one."""
        if self._replay:
            rolled_sides, face = self._replay.popleft()
            if rolled_sides != sides:
                raise Refused(
                    f"A mesa mudou depois que os dados rolaram: saiu um d{rolled_sides}, e agora "
                    f"a rolagem pede um d{sides}. Role de novo."
                )
        else:
            face = self._draw(sides)
        self.drawn.append((sides, face))
        return face

    def new_id(self) -> int:
        """An id that nothing else has, on any device. An id says nothing of what came first."""
        self._next_id += 1
        return self._next_id - 1

    def log(self, line: str, *, private: bool = False, kind: protocol.LineKind = "note") -> str:
        """Add a line to the history. The first line also names the change, for undo.

        A `private` line tells of a secret, and stays on this device. The history may fold a line
        whose `kind` is "routine". `line_marks.py` works out the other marks.
        """
        self.line_kinds[len(self.lines)] = kind
        if private:
            self.private_lines.append(len(self.lines))
        self.lines.append(line)
        if not self.undo_label:
            self.set_undo_label(line, private=private)
        return line

    def make_all_private(self) -> None:
        """Mark as private all that the command has written so far."""
        self.private_lines = list(range(len(self.lines)))
        self.is_undo_label_private = True

    def set_undo_label(self, label: str, *, private: bool = False) -> None:
        """Name a change that is too small for the history."""
        self.undo_label = label
        self.is_undo_label_private = private


class Command(Generic[P]):
    """A named change. Calling it with its arguments gives the message that a button sends."""

    def __init__(
        self, name: str, run: Callable[Concatenate[Context, Campaign, P], Campaign]
    ) -> None:
        self.name = name
        self.run = run
        self.parameters = run.__code__.co_varnames[2 : run.__code__.co_argcount]
        _BY_NAME[name] = self

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> protocol.Command:
        """The message that runs this command with these arguments."""
        values = dict(zip(self.parameters, args, strict=False), **kwargs)
        return cast("protocol.Command", {"do": self.name, **jsonable(values)})

    def run_message(
        self,
        context: Context,
        state: Campaign,
        message: protocol.Command,
        check: Callable[[], None],
    ) -> Campaign:
        """Check a message's arguments against the annotations, and run the command.

        `check` may refuse the message once its arguments are known to be sound.
        """
        hints = get_type_hints(self.run, include_extras=True)
        readers = {name: reader(hints[name]) for name in self.parameters}
        required = self.parameters[: len(readers) - len(self.run.__defaults__ or ())]
        given = {name: value for name, value in message.items() if name != "do"}
        try:
            values = read_fields(readers, frozenset(required), given)
        except Damaged as fault:
            raise Refused(f"Isso {fault.problem}.") from None
        check()
        run: Callable[..., Campaign] = self.run
        return run(context, state, **values)


def command(
    name: str,
) -> Callable[[Callable[Concatenate[Context, Campaign, P], Campaign]], Command[P]]:
    """Make a function a command. A game's commands start with its id, as in "sw.next_turn"."""
    return lambda run: Command(name, run)


@cache
def max_value_length(name: str) -> int:
    """The length of the longest text that a command takes as its `value`."""
    annotation = get_type_hints(_BY_NAME[name].run, include_extras=True)["value"]
    for bounds in getattr(annotation, "__metadata__", ()):
        if isinstance(bounds, Between):
            return bounds.high
    raise TypeError(f"The `value` of {name} needs a bounded type, such as Name, Line or Notes.")


def commands_in(*modules: ModuleType) -> tuple[Command[...], ...]:
    """The commands that some modules define."""
    found = (each for module in modules for each in vars(module).values())
    return tuple(dict.fromkeys(each for each in found if isinstance(each, Command)))
