"""The kinds of value that SW's clauses take: numbers, one die, and damage dice."""

from collections.abc import Callable
from dataclasses import replace

from rollerlib.core.form import Control
from rollerlib.core.frozen import frozen
from rollerlib.core.kinds import Kind, Number, stepper
from rollerlib.core.scanner import Scanner
from rollerlib.core.words import listed, signed
from rollerlib.games.sw.rules.damage import Damage
from rollerlib.games.sw.rules.dice import LADDER, Dado

# The largest modifier, CD, Proteção or Resistência that a roll's text may have. A large bonus
# against a small Proteção buys ADs, so this and `MAX_DD` bound the dice of an attack.
MAX_TYPED_NUMBER = 100
MAX_DD = 20
# The largest total that may be announced for a roll that was made elsewhere.
MAX_ANNOUNCED_TOTAL = 1000

# A number that a roll must meet or beat.
TARGET_NUMBER = Number(-MAX_TYPED_NUMBER, MAX_TYPED_NUMBER)
COUNT = Number(0, 20)
ANNOUNCED_TOTAL = Number(1, MAX_ANNOUNCED_TOTAL, usual=range(1, 25))
_FLATS = range(-MAX_TYPED_NUMBER, MAX_TYPED_NUMBER + 1)


def _read_sides(scanner: Scanner, expected: str) -> Dado:
    first = scanner.peek()
    if not scanner.take("d"):
        raise scanner.missing(expected)
    sides = scanner.number(expected)
    if sides not in LADDER:
        dice = listed((f"d{sides}" for sides in LADDER), "ou")
        raise scanner.refuse(f"O SW não usa d{sides}. Escreva {dice}.", first)
    return Dado.of(sides)


def _sees_die(scanner: Scanner, ahead: int = 0) -> bool:
    return scanner.peek(ahead).value == "d" or (
        scanner.peek(ahead).kind == "number" and scanner.peek(ahead + 1).value == "d"
    )


def read_one_die(scanner: Scanner, expected: str) -> Dado:
    """Take a die of the ladder, with no modifier."""
    if _sees_die(scanner) and not scanner.take("1") and scanner.peek().kind == "number":
        raise scanner.refuse(f"Aqui entra um dado só: {expected}.")
    return _read_sides(scanner, expected)


def _read_flat(scanner: Scanner) -> int:
    flat, first = 0, scanner.peek()
    while sign := scanner.take_any(("+", "-")):
        if sign == "+" and scanner.take("-"):
            sign = "-"
        if _sees_die(scanner):
            raise scanner.refuse(
                "Aqui só cabe um número fixo, como “+1” ou “-2”, e não outro dado."
            )
        term = scanner.number("o número depois do sinal (ex.: “d8-1”)")
        flat += term if sign == "+" else -term
    if flat not in _FLATS:
        raise scanner.refuse(
            f"Use um modificador de −{MAX_TYPED_NUMBER} a +{MAX_TYPED_NUMBER}.", first
        )
    return flat


def _write_flat(value: int) -> str:
    return f"{value:+}" if value else ""


def _die_stepper(label: str, dado: Dado, change: Callable[[Dado], str]) -> Control:
    def with_sides(sides: int) -> str:
        return change(Dado.of(sides, dado.modifier))

    return stepper(label, f"d{dado.sides}", dado.sides, LADDER, with_sides)


@frozen
class OneDie(Kind[Dado]):
    """A die of the ladder and a flat modifier. `bonus` labels the modifier's own control."""

    bonus: str = ""

    def starts(self, scanner: Scanner) -> bool:
        """Whether a die comes next."""
        return _sees_die(scanner)

    def read(self, scanner: Scanner, expected: str) -> Dado:
        """Take the die and its modifier."""
        return read_one_die(scanner, expected).plus(_read_flat(scanner))

    def write(self, value: Dado) -> str:
        """The die as it is typed, as in d8-1."""
        return f"d{value.sides}{_write_flat(value.modifier)}"

    def controls(self, label: str, value: Dado, change: Callable[[Dado], str]) -> list[Control]:
        """A stepper for the die, and one for the modifier if `bonus` labels it."""

        def with_flat(flat: int) -> str:
            return change(Dado.of(value.sides, flat))

        controls = [_die_stepper(label, value, change)]
        if self.bonus:
            controls.append(
                stepper(self.bonus, signed(value.modifier), value.modifier, _FLATS, with_flat)
            )
        return controls

    def usual_values(self, value: Dado) -> list[tuple[str, Dado, int]]:
        """Every die of the ladder, with the same modifier."""
        return [(f"d{sides}", Dado.of(sides, value.flat), sides) for sides in LADDER]


class DamageKind(Kind[Damage]):
    """Damage dice as they are typed: one DD or several, the weapon's die if any, and a modifier."""

    def starts(self, scanner: Scanner) -> bool:
        """Whether a die comes next."""
        return _sees_die(scanner)

    def read(self, scanner: Scanner, expected: str) -> Damage:
        """Take the dice and the modifier."""
        first = scanner.peek()
        count = scanner.number(expected) if first.kind == "number" and _sees_die(scanner) else 1
        if not 1 <= count <= MAX_DD:
            raise scanner.refuse(f"O limite é de {MAX_DD} DD. Use de 1 a {MAX_DD}.", first)
        dd, arma = _read_sides(scanner, expected), None
        if scanner.sees("+") and _sees_die(scanner, 1):
            scanner.advance()
            arma = read_one_die(scanner, "o dado da arma (ex.: “d8+d6”)")
        return Damage(dd, arma, _read_flat(scanner), count)

    def write(self, value: Damage) -> str:
        """The damage as it is typed, as in 2d8+d6-1."""
        return str(value).replace("−", "-")

    def controls(self, label: str, value: Damage, change: Callable[[Damage], str]) -> list[Control]:
        """A stepper each for the DD, the weapon's die and the modifier."""

        def with_arma(sides: int) -> str:
            return change(replace(value, arma=Dado.of(sides) if sides else None))

        def with_flat(flat: int) -> str:
            return change(replace(value, flat=flat))

        arma = value.arma.sides if value.arma else 0
        return [
            _die_stepper(label, value.dd, lambda dd: change(replace(value, dd=dd))),
            stepper("Arma", f"d{arma}" if arma else "sem", arma, (0, *LADDER), with_arma),
            replace(
                stepper("Bônus de dano", signed(value.flat), value.flat, _FLATS, with_flat),
                extra=True,
            ),
        ]


class MaybeDie(Kind[Dado | None]):
    """A die that may be left out."""

    def read(self, scanner: Scanner, expected: str) -> Dado:
        """Take the die and its modifier."""
        return OneDie().read(scanner, expected)

    def write(self, value: Dado | None) -> str:
        """The die as it is typed, as in d8-1, or nothing."""
        return OneDie().write(value) if value else ""

    def controls(
        self, label: str, value: Dado | None, change: Callable[[Dado | None], str]
    ) -> list[Control]:
        """A stepper along the ladder, with "não" below the d4."""
        modifier = value.modifier if value else 0

        def with_sides(sides: int) -> str:
            return change(Dado.of(sides, modifier) if sides else None)

        if value is None:
            return [stepper(label, "não", 0, (0, *LADDER), with_sides)]
        return [stepper(label, str(value), value.sides, (0, *LADDER), with_sides)]
