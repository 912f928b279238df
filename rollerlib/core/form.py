"""The controls that change a roll. Each holds the text of the roll that a tap on it gives."""

from rollerlib.core.frozen import frozen


@frozen
class Option:
    """One button. `sides` is set when the button stands for a die.

    `clause` names the field of the roll that the button changes.
    """

    label: str
    text: str
    selected: bool = False
    sides: int = 0
    clause: str = ""


@frozen
class Options:
    """A row of buttons. If `extra` is set, the row starts folded away.

    In a row that is `one_of`, choosing a button lets go of the others.
    """

    label: str
    options: tuple[Option, ...]
    extra: bool = False
    one_of: bool = False

    @property
    def clause(self) -> str:
        """The field of the roll that the row's first button changes."""
        return self.options[0].clause


@frozen
class Stepper:
    """A value between a minus button and a plus button.

    `less` and `more` are the rolls that the buttons give, or None at a limit. `clause` names the
    field of the roll that the stepper changes.
    """

    label: str
    value: str
    less: str | None
    more: str | None
    extra: bool = False
    clause: str = ""


Control = Options | Stepper


@frozen
class Form:
    """What the roll sheet shows before the dice are thrown.

    `ask` offers a missing value, and a tap on one of its options starts the roll. With nothing to
    ask, `ready` is the text to roll, unless `refusal` says why the rules forbid it. The buttons of
    the `priced` clauses show their odds, and `baseline` is the roll without their controls' values.
    """

    text: str
    title: str
    controls: tuple[Control, ...] = ()
    ask: Options | None = None
    ready: str | None = None
    preview: str = ""
    refusal: str | None = None
    priced: frozenset[str] = frozenset()
    baseline: str = ""
