"""A character, and what harm, rest and growth do to one."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Labels, Line, Name, Notes
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.core.words import listed
from rollerlib.games.outline.rules import gear, switches
from rollerlib.games.outline.rules.gear import Item

MAX_BRAVURA = 6
MAX_SCORE = 99
MAX_ITEMS = 50

Atributo = Literal["FOR", "DES", "VON"]
Stat = Literal["FOR", "DES", "VON", "PA"]
ATRIBUTOS: tuple[Atributo, ...] = ("FOR", "DES", "VON")

_FIELDS = {"FOR": "forca", "DES": "destreza", "VON": "vontade", "PA": "pa"}


@frozen
class Gauge:
    """A score's current value and its maximum. An attribute stops at −1, where it is lost."""

    now: Annotated[int, Between(-1, MAX_SCORE)]
    full: Annotated[int, Between(0, MAX_SCORE)]

    LABELS = Labels(now="valor atual", full="máximo")

    def __post_init__(self) -> None:
        if self.now > self.full:
            raise Refused(f"O valor atual não passa do máximo, que é {self.full}.")

    @classmethod
    def whole(cls, score: int) -> "Gauge":
        """A gauge whose current value is at its maximum."""
        return cls(score, score)

    def raised(self, points: int) -> "Gauge":
        """Move the maximum and the current value by `points`. A lost attribute stays lost."""
        full = min(MAX_SCORE, self.full + points)
        if self.now < 0:
            return Gauge(self.now, full)
        return Gauge(max(0, self.now + full - self.full), full)

    def __str__(self) -> str:
        """The current value over the maximum, as in "2/4"."""
        return f"{self.now}/{self.full}".replace("-", "−")


@frozen
class Hero:
    """An Outline character. `points` are attribute points from an avanço, still to be placed."""

    id: Id
    name: Name
    forca: Gauge
    destreza: Gauge
    vontade: Gauge
    pa: Gauge
    concept: Line = ""
    bravura: Annotated[int, Between(0, MAX_BRAVURA)] = MAX_BRAVURA
    exposed: bool = False
    dead: bool = False
    points: Annotated[int, Between(0, MAX_SCORE)] = 0
    items: Annotated[tuple[Item, ...], Between(0, MAX_ITEMS)] = ()
    notes: Notes = ""

    LABELS = Labels(
        "ficha",
        name="nome",
        forca="FOR",
        destreza="DES",
        vontade="VON",
        pa="PA",
        concept="conceito",
        bravura="Bravura",
        exposed="Exposto",
        dead="morto",
        points="pontos de atributo",
        items="inventário",
        notes="anotações",
    )

    def __post_init__(self) -> None:
        if (used := gear.slots(self.items)) > gear.SLOTS:
            raise Refused(
                f"{self.name} tem {gear.SLOTS} espaços e precisaria de {used}. Largue algo antes."
            )
        if self.pa.now < 0:
            raise Refused("A PA não fica abaixo de 0.")
        if self.dead and self.forca.now >= 0:
            raise Refused("Só morre quem tem FOR abaixo de 0.")

    def __getitem__(self, stat: Stat) -> Gauge:
        """The gauge of an attribute, or of the PA."""
        gauge: Gauge = getattr(self, _FIELDS[stat])
        return gauge

    def with_gauge(self, stat: Stat, gauge: Gauge) -> "Hero":
        """A copy of the character with one gauge replaced. A FOR of 0 or more undoes a death."""
        alive = stat == "FOR" and gauge.now >= 0
        return replace(self, dead=self.dead and not alive, **{_FIELDS[stat]: gauge})  # type: ignore[arg-type]

    def with_score(self, stat: Stat, now: int) -> "Hero":
        """A copy of the character with another current value in one gauge."""
        return self.with_gauge(stat, replace(self[stat], now=now))

    @property
    def dying(self) -> bool:
        """Whether the character is down, and will die unless helped at once."""
        return self.forca.now < 0 and not self.dead

    @property
    def afflictions(self) -> tuple[str, ...]:
        """The names of the states that keep the character from acting."""
        if self.dead:
            return ("Morto",)
        states = {"Derrubado": self.forca, "Paralisado": self.destreza, "Delirante": self.vontade}
        return tuple(name for name, gauge in states.items() if gauge.now < 0)


def spend_bravura(hero: Hero, cost: int) -> Hero:
    """Take Bravura from a character, or refuse if the character has too little."""
    if cost > hero.bravura:
        raise Refused(f"{hero.name} tem {hero.bravura} de Bravura; precisa de {cost}.")
    return replace(hero, bravura=hero.bravura - cost)


def give_help(hero: Hero) -> Hero:
    """Giving a friend a die costs 1 Bravura, and the helper must be able to act."""
    check_able(hero, "ajudar")
    return spend_bravura(hero, 1)


def check_able(hero: Hero, verb: str) -> None:
    """Refuse if a character is down, dead, paralysed or delirious. `verb` names the attempt."""
    if hero.afflictions:
        raise Refused(f"{hero.name} não pode {verb}: {listed(hero.afflictions).lower()}.")


def check_alive(hero: Hero) -> None:
    """Refuse if a character is dead."""
    if hero.dead:
        raise Refused(f"{hero.name} morreu. Se foi engano, desfaça ou corrija a FOR na ficha.")


def take_damage(hero: Hero, points: int, house: HouseRules) -> Hero:
    """Damage comes off the PA, and any excess costs one FOR. An exposed hero's PA absorbs none."""
    absorbable = 0 if hero.exposed or hero.forca.now < 0 else hero.pa.now
    hurt = hero.with_score("PA", hero.pa.now - min(points, absorbable))
    if points <= absorbable:
        return hurt
    return _lose_forca(hurt, fatal=house[switches.FOR_NEGATIVA] == "mata")


def lose_point(hero: Hero, atributo: Atributo, house: HouseRules) -> Hero:
    """A special consequence takes one point straight off an attribute."""
    check_can_lose(hero, atributo)
    if atributo == "FOR":
        return _lose_forca(hero, fatal=house[switches.FOR_NEGATIVA] != "derruba")
    return hero.with_score(atributo, hero[atributo].now - 1)


def check_can_lose(hero: Hero, atributo: Atributo) -> None:
    """Refuse a loss that would change nothing. A dying character can still lose FOR, and die."""
    check_alive(hero)
    if atributo != "FOR" and hero[atributo].now < 0:
        raise Refused(f"A {atributo} de {hero.name} já está abaixo de 0, e não cai mais.")


def _lose_forca(hero: Hero, *, fatal: bool) -> Hero:
    weaker = hero.with_score("FOR", max(-1, hero.forca.now - 1))
    return replace(weaker, dead=hero.forca.now < 0 or (fatal and weaker.forca.now < 0))


def rescue(hero: Hero) -> Hero:
    """Help brings a dying character to FOR 0 and PA 0."""
    if not hero.dying:
        raise Refused(f"Só se socorre quem está derrubado, e {hero.name} não está.")
    return hero.with_score("FOR", 0).with_score("PA", 0)


def rest(hero: Hero, *, long: bool, repairs: bool = False) -> Hero:
    """Any rest refills PA and Bravura.

    A long one, being in a safe place, also restores attributes, ends Exposto and allows repairs.
    """
    check_alive(hero)
    if hero.dying:
        raise Refused(f"{hero.name} precisa de socorro antes de descansar.")
    stats: tuple[Stat, ...] = (*ATRIBUTOS, "PA") if long else ("PA",)
    for stat in stats:
        hero = hero.with_score(stat, hero[stat].full)
    items = tuple(item.repaired() for item in hero.items) if long and repairs else hero.items
    return replace(hero, bravura=MAX_BRAVURA, items=items, exposed=hero.exposed and not long)


def advance(hero: Hero, pa: int, points: int) -> Hero:
    """Apply an avanço: the PA rises at once, and the attribute points wait for a choice."""
    check_alive(hero)
    return replace(hero, pa=hero.pa.raised(pa), points=hero.points + points)


def place_point(hero: Hero, atributo: Atributo) -> Hero:
    """Put one point of an avanço on an attribute."""
    check_alive(hero)
    if not hero.points:
        raise Refused(f"{hero.name} não tem ponto de avanço para distribuir.")
    return replace(hero.with_gauge(atributo, hero[atributo].raised(1)), points=hero.points - 1)
