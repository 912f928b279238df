"""SW's part of a campaign that the whole table shares."""

from dataclasses import field, replace
from functools import cached_property
from typing import Annotated, Any

from rollerlib.campaign.state import MAX_SPARE, Campaign, GameState
from rollerlib.core.codec import Between, Id, Line
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.language.house_manobras import parse as parse_manobra
from rollerlib.games.sw.pending import FollowUp, PendingResult
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.battle_map import BattleMap
from rollerlib.games.sw.rules.conditions import Condition, Guard
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.fight import Fight, Grapple
from rollerlib.games.sw.rules.grapple import Role
from rollerlib.games.sw.rules.manobras.manobra import Manobra
from rollerlib.games.sw.rules.positions.board import Board, Square, Token, size_in_squares
from rollerlib.games.sw.rules.positions.threat import flankers

MAX_CREATURES = 200
MAX_RESULTS = MAX_CREATURES
MAX_FOLLOW_UPS = 5 * MAX_CREATURES
MAX_HOUSE_MANOBRAS = MAX_SPARE


@frozen
class SwState(GameState):
    """SW's creatures, their fight, and what their rolls have left to do."""

    GAME = "sw"

    creatures: Annotated[tuple[Creature, ...], Between(0, MAX_CREATURES)] = ()
    templates: Annotated[tuple[Creature, ...], Between(0, MAX_CREATURES)] = ()
    fight: Fight = field(default_factory=Fight)
    # This counts up whenever the turn passes or a fight ends, so that no two turns are alike.
    turn_number: Id = 0
    grapples: Annotated[tuple[Grapple, ...], Between(0, MAX_CREATURES)] = ()
    map: BattleMap | None = None
    # Both of these lists have the oldest first.
    results: Annotated[tuple[PendingResult, ...], Between(0, MAX_RESULTS)] = ()
    follow_ups: Annotated[tuple[FollowUp, ...], Between(0, MAX_FOLLOW_UPS)] = ()
    # The house manobras that sheets used last, as the roll language writes them.
    house_manobras: Annotated[tuple[Line, ...], Between(0, MAX_HOUSE_MANOBRAS)] = ()

    def __post_init__(self) -> None:
        # Reading the house manobras refuses a save in which one is damaged.
        self.known_manobras()
        named = {who for result in self.results for who in result.creatures()}
        named |= {who for follow_up in self.follow_ups for who in follow_up.creatures()}
        if named and not named <= {each.id for each in self.creatures}:
            raise Refused("Há algo pendente de uma criatura que não existe.")

    def known_manobras(self) -> tuple[Manobra, ...]:
        """The house manobras that the campaign keeps at hand."""
        return tuple(map(parse_manobra, self.house_manobras))

    def find(self, creature_id: int | None) -> Creature | None:
        """A creature, if it is still there."""
        return self._by_id.get(creature_id)

    @cached_property
    def _by_id(self) -> dict[int | None, Creature]:
        return {each.id: each for each in self.creatures}

    def creature(self, creature_id: int) -> Creature:
        """A creature that must be there."""
        if found := self.find(creature_id):
            return found
        raise Refused("Essa criatura não está mais na campanha.")

    def template(self, template_id: int) -> Creature:
        """A saved template that must be there."""
        for template in self.templates:
            if template.id == template_id:
                return template
        raise Refused("Esse modelo não existe mais.")

    def grapple_of(self, creature_id: int) -> Grapple | None:
        """The grapple that a creature is in."""
        return next((each for each in self.grapples if creature_id in each.members()), None)

    def role_of(self, creature_id: int) -> Role:
        """A creature's part in its grapple, or nothing if it is in none."""
        grapple = self.grapple_of(creature_id)
        if grapple is None:
            return ""
        return "defender" if grapple.defender == creature_id else "attacker"

    def partner(self, creature_id: int) -> Creature | None:
        """The other creature in a creature's grapple, if it has a sheet here."""
        grapple = self.grapple_of(creature_id)
        if grapple is None:
            return None
        return self.find(grapple.attacker if grapple.defender == creature_id else grapple.defender)

    def is_partner_pinned(self, creature_id: int) -> bool:
        """Whether the other creature in a creature's grapple is Imobilizado."""
        if partner := self.partner(creature_id):
            return partner.has("Imobilizado")
        grapple = self.grapple_of(creature_id)
        return grapple is not None and grapple.pinned

    def mount_of(self, rider: Creature) -> Creature | None:
        """The creature that another rides, if it has a sheet here."""
        riding = rider.condition("Montado")
        return self.find(riding.about) if riding else None

    def riding_with(self, creature: Creature) -> list[Creature]:
        """A creature's mount and its riders, who count as one with it."""
        mount = self.mount_of(creature)
        return [
            each for each in self._in_saddle if each is mount or self.mount_of(each) == creature
        ]

    @cached_property
    def _in_saddle(self) -> list[Creature]:
        """The creatures that ride or are ridden."""
        pairs = ((each, self.mount_of(each)) for each in self.creatures)
        ids = {each.id for rider, mount in pairs if mount for each in (rider, mount)}
        return [each for each in self.creatures if each.id in ids]

    def protecao_of(self, creature: Creature, house: HouseRules) -> int:
        """A creature's Proteção before its conditions. Rider and mount share the higher one."""
        sharing = (creature, *self.riding_with(creature))
        return max(derived.protecao(each, house) for each in sharing)

    def guard_of(self, creature: Creature, house: HouseRules) -> Guard:
        """What a creature's conditions and its grapple count as, in an attack from up close."""
        grappling = self.grapple_of(creature.id) is not None
        return Guard.of(self.conditions_of(creature, house), grappling=grappling)

    def conditions_of(self, creature: Creature, house: HouseRules) -> tuple[Condition, ...]:
        """The conditions on a creature's sheet, and Flanqueado for as long as the map says so."""
        placed = self.map.placed(creature.id) if self.map else None
        if placed is None or creature.has("Flanqueado"):
            return creature.conditions
        if set(self.flankers_of(creature, house)) <= set(placed.waived_flankers):
            return creature.conditions
        return (*creature.conditions, Condition("Flanqueado"))

    def flankers_of(self, creature: Creature, house: HouseRules) -> tuple[int, ...]:
        """The ids of those who flank a creature on the map. A mount and its rider count as one."""
        board = self.board(house)
        token = board.token(creature.id) if board else None
        if board is None or token is None:
            return ()
        found = flankers(board, token)
        mounts = (self.mount_of(self.creature(each.id)) for each in found)
        if ridden := {each.id for each in mounts if each}:
            on_foot = tuple(each for each in board.tokens if each.id not in ridden)
            found = flankers(replace(board, tokens=on_foot), token)
        return tuple(each.id for each in found)

    def is_free_to_act(self, creature: Creature, house: HouseRules) -> bool:
        """Whether a creature can act and nobody holds it. Only then does it walk, or threaten."""
        return derived.can_act(creature, house) and not self.grapple_of(creature.id)

    def token_of(self, creature: Creature, square: Square, house: HouseRules) -> Token:
        """A creature on a square, as the rules of position see it."""
        return Token(
            creature.id,
            "heroes" if creature.hero else "foes",
            square,
            size_in_squares(creature.tamanho),
            threatens=self.is_free_to_act(creature, house),
            fallen=derived.is_down(creature, house),
        )

    def board(self, house: HouseRules) -> Board | None:
        """The map as the rules see it, or None if there is no map. Each is built only once."""
        if self.map and house not in self._boards:
            tokens = []
            for each in self.creatures:
                if placed := self.map.placed(each.id):
                    side = size_in_squares(self._carrier(each, self.map).tamanho)
                    square = self.map.fitting(placed.square, side)
                    tokens.append(self.token_of(each, square, house)._replace(size=side))
            size = self.map.width, self.map.height
            self._boards[house] = Board(*size, self.map.walls, tuple(tokens))
        return self._boards.get(house)

    def _carrier(self, creature: Creature, battle_map: BattleMap) -> Creature:
        """The creature whose room a token takes: its own, or that of a larger mount under it."""
        mount = self.mount_of(creature)
        if mount is None or mount.tamanho <= creature.tamanho:
            return creature
        under, above = battle_map.placed(mount.id), battle_map.placed(creature.id)
        return mount if under and above and under.square == above.square else creature

    @cached_property
    def _boards(self) -> dict[HouseRules, Board]:
        return {}

    def results_to_apply(self) -> list[PendingResult]:
        """The results that wait for "Aplicar"."""
        return [result for result in self.results if not result.is_miss]

    def result(self, result_id: int) -> PendingResult:
        """A result that must still be waiting."""
        for result in self.results:
            if result.id == result_id:
                return result
        raise Refused("Esse resultado já foi aplicado ou descartado.")

    def follow_up(self, follow_up_id: int) -> FollowUp:
        """A follow-up that must still be waiting."""
        for follow_up in self.follow_ups:
            if follow_up.id == follow_up_id:
                return follow_up
        raise Refused("Isso já foi feito ou dispensado.")

    def alternatives_of(self, taken: FollowUp) -> list[FollowUp]:
        """A follow-up, and those that taking it rules out."""
        if taken.kind not in {"choice", "answer"}:
            return [taken]
        return [f for f in self.follow_ups if (f.kind, f.roll) == (taken.kind, taken.roll)]

    def ids(self) -> list[int]:
        """The ids of the creatures, the templates, their weapons, and all that is pending."""
        everyone = (*self.creatures, *self.templates)
        return [
            *(each.id for each in everyone),
            *(weapon.id for each in everyone for weapon in each.weapons),
            *(result.id for result in self.results),
            *(follow_up.id for follow_up in self.follow_ups),
            *([self.map.id] if self.map else []),
        ]


def sw_of(state: Campaign) -> SwState:
    """SW's shared part of a campaign."""
    return state.part(SwState)


def with_sw(state: Campaign, **changes: Any) -> Campaign:
    """The campaign with some of SW's shared part changed."""
    return state.with_part(replace(sw_of(state), **changes))


def with_new_turn(state: Campaign, fight: Fight) -> Campaign:
    """The campaign with its fight at another turn, for which the buttons of this one are stale."""
    return with_sw(state, fight=fight, turn_number=sw_of(state).turn_number + 1)


def with_creature(state: Campaign, creature: Creature) -> Campaign:
    """The campaign with a newer version of a creature."""
    creatures = (creature if each.id == creature.id else each for each in sw_of(state).creatures)
    return with_sw(state, creatures=tuple(creatures))
