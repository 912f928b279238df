"""The list of forms and manobras that follows `com` in a roll."""

from collections.abc import Callable

from rollerlib.core.form import Control, Option, Options
from rollerlib.core.kinds import Kind, Number, stepper
from rollerlib.core.refusal import did_you_mean
from rollerlib.core.scanner import Scanner
from rollerlib.core.words import fold
from rollerlib.games.sw.language import house_manobras
from rollerlib.games.sw.rules.manobras.catalog import BY_WORD, STACKABLE
from rollerlib.games.sw.rules.manobras.manobra import Amount, Manobra
from rollerlib.games.sw.rules.manobras.stacking import Picks, manobra_of


class ManobraList(Kind[Picks]):
    """Forms and manobras between commas, each with its amount if it takes one."""

    def read(self, scanner: Scanner, expected: str) -> Picks:
        """Take the list. A manobra that appears twice is refused."""
        picks: dict[str, tuple[str | Manobra, int]] = {}
        while True:
            first = scanner.peek()
            if first.kind == "quote":
                manobra = house_manobras.read(scanner)
            else:
                manobra = _read_word(scanner, expected)
            if fold(manobra.name) in picks:
                name = manobra.name if manobra.is_house else manobra.word
                raise scanner.refuse(f"“{name}” aparece duas vezes. Escreva uma vez só.", first)
            picks[fold(manobra.name)] = manobra.pick, _read_amount(scanner, manobra)
            if not _list_goes_on(scanner):
                return tuple(picks.values())

    def write(self, value: Picks) -> str:
        """The list as it is typed, as in "poderoso, selvagem 2"."""
        return ", ".join(_write_pick(pick, count) for pick, count in value)

    def controls(self, label: str, value: Picks, change: Callable[[Picks], str]) -> list[Control]:
        """A button for each of the book's manobras, and a stepper for each amount in use."""
        picks = dict(value)

        def amount_stepper(pick: str | Manobra, amount: Amount) -> Control:
            def with_amount(count: int) -> str:
                return change(tuple({**picks, pick: count}.items()))

            ladder = range(amount.low, amount.high + 1)
            return stepper(
                amount.label, _write_amount(amount, picks[pick]), picks[pick], ladder, with_amount
            )

        options = tuple(
            Option(each.short_name, change(toggled(value, each)), each.word in picks)
            for each in STACKABLE.values()
            if each.word != "defesa-total"
        )
        amounts = [
            amount_stepper(pick, amount) for pick in picks if (amount := manobra_of(pick).amount)
        ]
        return [*amounts, Options(label, options, extra=True)]


def toggled(picks: Picks, manobra: Manobra) -> Picks:
    """The picks with a manobra taken out if it is there, or else added in its usual amount."""
    others = tuple((pick, amount) for pick, amount in picks if pick != manobra.pick)
    if others != picks:
        return others
    usual = manobra.amount.usual if manobra.amount else 0
    return (*picks, (manobra.pick, usual))


def _read_word(scanner: Scanner, expected: str) -> Manobra:
    first, word = scanner.peek(), scanner.take_any(BY_WORD)
    if word is None:
        hint = did_you_mean(first.value, BY_WORD)
        if not hint and not scanner.done:
            hint = f" Uma manobra da casa leva aspas e os seus números: {house_manobras.EXAMPLE}."
        raise scanner.refuse(scanner.missing(expected).message + hint)
    if word not in STACKABLE:
        message = f"Depois de “com” só entram as que mudam um ataque. Escreva “sw: {word}”."
        raise scanner.refuse(message, first)
    return STACKABLE[word]


def _list_goes_on(scanner: Scanner) -> bool:
    """Take any separator, and say whether another manobra follows."""
    joined = scanner.take_any((",", "e", "+"))
    if joined not in {None, ","} or scanner.peek().kind == "quote":
        return True
    # A comma may also end the list, and “vontade” must not pass for a misspelt “montado”.
    following = STACKABLE if scanner.sees("aparar") or not joined else BY_WORD
    if joined and did_you_mean(scanner.peek().value, following, likeness=0.8):
        return True
    return any(map(scanner.sees, following))


def _write_pick(pick: str | Manobra, count: int) -> str:
    if isinstance(pick, Manobra):
        return house_manobras.write(pick)
    amount = manobra_of(pick).amount
    if amount is None:
        return pick
    return f"{pick} {_write_amount(amount, count)}"


def _write_amount(amount: Amount, count: int) -> str:
    return amount.names[count] if amount.names else str(count)


def _read_amount(scanner: Scanner, manobra: Manobra) -> int:
    word, amount = manobra.word, manobra.amount
    if amount is None:
        return 0
    if amount.names:
        name = scanner.take_any(amount.names)
        return amount.names.index(name) if name else amount.usual
    if scanner.peek().kind != "number":
        return amount.usual
    return Number(amount.low, amount.high).read(scanner, f"“{word}” (ex.: “{word} {amount.usual}”)")
