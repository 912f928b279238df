"""The controls that change a roll. Each holds the text of the roll that a tap on it gives."""

from rollerlib.core.frozen import frozen


@frozen
class Option:
    """One button. `sides` is set when it stands for a die."""

    label: str
    text: str
    selected: bool = False
    sides: int = 0


@frozen
class Options:
    """A row of buttons. `extra` controls start folded away."""

    label: str
    options: tuple[Option, ...]
    extra: bool = False
    type: str = "options"


@frozen
class Stepper:
    """A value between a minus and a plus. A side with no text is at its limit."""

    label: str
    value: str
    less: str | None
    more: str | None
    extra: bool = False
    type: str = "stepper"


Control = Options | Stepper


@frozen
class Form:
    """A roll before its dice.

    A tap on an option of `ask` rolls it. With nothing to ask, `ready` is the text to roll, unless
    `refusal` says why the rules forbid it.
    """

    text: str
    title: str
    controls: tuple[Control, ...] = ()
    ask: Options | None = None
    ready: str | None = None
    preview: str = ""
    refusal: str | None = None
