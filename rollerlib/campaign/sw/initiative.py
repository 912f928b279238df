"""The initiative roll, for one side or for all, and its way into the order of turns."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import status, turns
from rollerlib.campaign.sw.cast import Cast, pay, with_room
from rollerlib.core.table import Step
from rollerlib.sw import fight
from rollerlib.sw.dice import Jogada
from rollerlib.sw.language.batch import Batch
from rollerlib.sw.language.saves import Iniciativa

_TIES = Step(
    "sw.iniciativa",
    "No empate, vão antes os heróis; depois, o dado maior; por fim, quem entrou primeiro.",
    ruling="S37",
)


def bind(cast: Cast, asked: Iniciativa) -> Bound:
    """One creature's initiative, or that of all who still lack one."""
    state = cast.state
    sides = fight.sides_of(state.sw.creatures)
    alone = len(sides) == 1 or (cast.chosen and not asked.todos)
    keys = [fight.key_of(cast.actor)] if alone else turns.unplaced(state) or list(sides)
    rolls = [
        with_room(
            (asked if alone else Iniciativa().writing(todos=True)).supplying(
                dado=fight.initiative_die(sides[key], cast.house), nome=fight.side_name(sides[key])
            ),
            sides[key][0],
        )
        for key in keys
    ]

    def settle(turn: Turn, state: Campaign, rolled: Jogada | tuple[Jogada, ...]) -> Campaign:
        results = (rolled,) if isinstance(rolled, Jogada) else rolled
        for key, roll, result in zip(keys, rolls, results, strict=True):
            state = status.record(
                turn,
                state,
                pay(sides[key][0], roll, cast.house, regained=result.regained),
                noted=True,
            )
        totals = {key: result.total for key, result in zip(keys, results, strict=True)}
        if len(set(totals.values())) < len(totals):
            state = status.explaining(state, _TIES)
        # A lone sheet's roll is for the GM's phone, unless it comes from this one's Mesa.
        keeps_order = len(sides) > 1 or asked.todos
        return turns.with_initiative(turn, state, totals) if keeps_order else state

    if alone:
        return replace(cast.bound(rolls[0], settle, acts=False), who=rolls[0].nome)
    everyone = Batch(
        name="Iniciativa", parts=tuple((roll.nome, roll) for roll in rolls), fixed=True
    )
    draft = replace(cast.draft, text=asked.writing(todos=True).text())
    return Bound(everyone, draft, settle=settle, costly=True, confirm=not cast.chosen)
