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
    """A row of buttons. `extra` controls start folded away."""

    label: str
    options: tuple[Option, ...]
    extra: bool = False


@frozen
class Stepper:
    """A value between a minus and a plus. At a limit, that button's text is None.

    `clause` names the field of the roll that the stepper changes.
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
    """A roll before its dice.

    A tap on an option of `ask` rolls it. With nothing to ask, `ready` is the text to roll, unless
    `refusal` says why the rules forbid it. The buttons of the `priced` clauses show their odds.
    """

    text: str
    title: str
    controls: tuple[Control, ...] = ()
    ask: Options | None = None
    ready: str | None = None
    preview: str = ""
    refusal: str | None = None
    priced: frozenset[str] = frozenset()
