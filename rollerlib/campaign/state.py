"""The campaign: one small frozen document, for both games."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Annotated, Any, Literal

from rollerlib.campaign.outline.state import OutlineState
from rollerlib.campaign.sw.state import MOST_CREATURES, OwnManoeuvres, SwState
from rollerlib.core import limits
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Tone
from rollerlib.core.table import Step
from rollerlib.outline import switches as outline_switches
from rollerlib.outline.hero import Hero
from rollerlib.plain.lookup import Lookup
from rollerlib.sw import switches as sw_switches
from rollerlib.sw.creature import Creature

Game = Literal["outline", "sw"]
Tape = Annotated[tuple[int | str, ...], Between(0, limits.TAPE)]

SWITCHES = {each.ruling: each for each in (*outline_switches.SWITCHES, *sw_switches.SWITCHES)}


@frozen
class Draft:
    """A roll's text, and who is in it. An `actor` of 0 is the active character.

    `table` is for plain dice and `helpers` are Outline's; the rest is SW's. A `target` or `weapon`
    of None is the usual one, and 0 is none. `ally` is engaged with the target, `others` roll
    together, and `skill` is what the target resists with. `spare` has the table's own manoeuvres
    that its form has shown.
    """

    text: str
    actor: Id = 0
    helpers: Annotated[tuple[Id, ...], Between(0, 100)] = ()
    target: Id | None = None
    weapon: Id | None = None
    ally: Id = 0
    others: Annotated[tuple[Id, ...], Between(0, MOST_CREATURES)] = ()
    skill: Name = ""
    table: Lookup | None = None
    spare: OwnManoeuvres = ()


@frozen
class LastRoll:
    """The latest finished roll, as it was shown. `notes` say what came of it.

    With `reading`, its `tape` lets another phone play it again.
    """

    id: Id
    draft: Draft
    title: str
    reading: str
    rule: str
    outcome: str
    verdict: str
    detail: str
    tone: Tone
    steps: tuple[Step, ...]
    notes: tuple[str, ...] = ()
    tape: Tape = ()


@frozen
class PausedRoll:
    """A roll that waits for a face or a choice. Nothing is spent until it ends."""

    draft: Draft
    tape: Tape = ()
    physical: bool = False


@frozen
class Campaign:
    """`switches` holds only the changed ones, and `game` is the one played last."""

    name: Name = "Minha campanha"
    game: Game = "outline"
    next_id: Id = 1
    switches: Mapping[str, str] = field(default_factory=dict)
    outline: OutlineState = field(default_factory=OutlineState)
    sw: SwState = field(default_factory=SwState)
    last: LastRoll | None = None
    paused: PausedRoll | None = None

    @cached_property
    def house(self) -> HouseRules:
        """The switches, as the rules take them."""
        return HouseRules(tuple(sorted(self.switches.items())))

    def check(self) -> None:
        """Refuse what no sequence of commands could have made."""
        ids = self.outline.ids() + self.sw.ids()
        if len(set(ids)) < len(ids) or not all(0 < each < self.next_id for each in ids):
            raise Refused("Cada “id” deve ser único, maior que 0 e menor que “next_id”.")
        for ruling, key in self.switches.items():
            if ruling not in SWITCHES or key not in dict(SWITCHES[ruling].options):
                raise Refused(f"A decisão da mesa “{ruling[:40]}: {key[:40]}” não existe.")

    def with_outline(self, **changes: Any) -> "Campaign":
        """With some of Outline's part changed."""
        return replace(self, game="outline", outline=replace(self.outline, **changes))

    def with_hero(self, hero: Hero) -> "Campaign":
        """With a newer version of an Outline character."""
        heroes = tuple(hero if each.id == hero.id else each for each in self.outline.heroes)
        return self.with_outline(heroes=heroes)

    def with_sw(self, **changes: Any) -> "Campaign":
        """With some of SW's part changed."""
        return replace(self, game="sw", sw=replace(self.sw, **changes))

    def with_creature(self, creature: Creature) -> "Campaign":
        """With a newer version of an SW creature."""
        creatures = tuple(
            creature if each.id == creature.id else each for each in self.sw.creatures
        )
        return self.with_sw(creatures=creatures)

    def noting(self, *notes: str) -> "Campaign":
        """With lines added under the latest roll."""
        if self.last is None:
            return self
        return replace(self, last=replace(self.last, notes=(*self.last.notes, *notes)[-20:]))
