"""Shares the latest roll, so that a friend's phone can check it, apply it and roll the same."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rollerlib import protocol
from rollerlib.campaign import rolling, settings
from rollerlib.campaign.commands import Context
from rollerlib.campaign.game import Games
from rollerlib.campaign.sharing.kind import Order, Preview, ShareKind, Way
from rollerlib.campaign.sharing.merging import tidy
from rollerlib.campaign.state import Campaign, Draft, LastRoll, PausedRoll
from rollerlib.campaign.views.blocks import action, present, text
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Play
from rollerlib.core.refusal import Refused
from rollerlib.core.result import Result, play
from rollerlib.core.table import Dice, Step
from rollerlib.core.words import dotted

# A longer rollable table would push its roll out of a link.
_MAX_LOOKUP_CHARACTERS = 1500

_CAME_FINISHED = "O resultado veio pronto: ele depende de fichas ou tabelas que não vieram junto."
_NO_LONGER_FITS = (
    "Estas faces não servem para a regra de hoje, e por isso não há resultado. Ou a regra foi "
    "corrigida depois que o link foi feito, ou o link foi alterado."
)
_STAYS_OUT = "Rolagem de outra pessoa. Ela não entra na sua campanha."


class RollShare(ShareKind):
    """A roll goes as its text, its tape and the switches that mattered.

    A roll that the receiver could not play again goes as its finished result. Either way, the
    parcel's seat holds what the roll's game leaves for the receiver to apply.
    """

    NAME = "roll"
    WAYS = ()

    def __init__(self, games: Games) -> None:
        self._games = games

    def pack(self, state: Campaign, _order: Order) -> Campaign:
        last = _latest(state)
        packed = self._packed_roll(state, last)
        game = self._games.of_rule(last.rule)
        if game and (result := game.shared_result(state, last)):
            return packed.with_seat_part(result)
        return packed

    def _packed_roll(self, state: Campaign, last: LastRoll) -> Campaign:
        roll = PausedRoll(1, Draft(last.reading, lookup=last.draft.lookup), last.tape)
        is_bulky = len(json.dumps(jsonable(roll.draft.lookup))) > _MAX_LOOKUP_CHARACTERS
        if is_bulky or not self._replays_alike(last, roll, state.switches):
            steps = (Step("", "", _dice(last.steps)),)
            finished = replace(last, id=0, draft=Draft(""), steps=steps, notes=(), tape=())
            return state.new_campaign().with_seat(last=finished)
        switches = state.switches
        for ruling in state.switches:
            fewer = {other: key for other, key in switches.items() if other != ruling}
            if self._replays_alike(last, roll, fewer):
                switches = fewer
        return state.new_campaign(name=last.title[:100], switches=switches, paused=(roll,))

    def title(self, state: Campaign, _packed: Campaign) -> str:
        return _latest(state).title

    def chat_line(self, state: Campaign) -> str:
        return rolling.summary(_latest(state))

    def is_whole(self, arrived: Campaign) -> bool:
        return bool(arrived.paused or arrived.last)

    def preview(self, state: Campaign, arrived: Campaign) -> Preview:
        if not arrived.paused:
            last = _latest(arrived)
            return self._shown(state, arrived, last, Draft(last.reading), [_CAME_FINISHED])
        roll = arrived.paused[0]
        draft = _without_participants(roll.draft)
        try:
            self._games.parse(draft.text)
        except Refused as refusal:
            raise Refused(f"A rolagem deste link não confere. {refusal.message}") from None
        try:
            result = self._replayed(roll, arrived.switches)
        except Refused as refusal:
            lines = (
                dotted(draft.text, rolling.tape_faces(roll.tape)),
                _NO_LONGER_FITS,
                refusal.message,
            )
            blocks = tuple(text(line) for line in lines)
            return Preview(
                title=tidy(arrived.name), blocks=blocks, action=self._roll_too(state, draft)
            )
        switches = [
            settings.describe(self._games.switches[ruling], key)
            for ruling, key in arrived.switches.items()
        ]
        return self._shown(state, arrived, result, draft, switches)

    def _shown(
        self,
        state: Campaign,
        arrived: Campaign,
        result: Result | LastRoll,
        draft: Draft,
        notes: list[str],
    ) -> Preview:
        game = self._games.of_rule(arrived.seat.game)
        targets = present(game.received_result(state, arrived)) if game else []
        lines = (result.reading, *notes, "" if targets else _STAYS_OUT)
        return Preview(
            title=tidy(arrived.name if arrived.paused else result.title),
            blocks=tuple(text(line) for line in lines),
            targets=tuple(targets),
            action=self._roll_too(state, draft),
            result={
                "steps": jsonable(result.steps),
                "verdict": result.verdict,
                "detail": result.detail,
                "tone": result.tone,
            },
        )

    def accept(self, _context: Context, state: Campaign, _arrived: Campaign, _way: Way) -> Campaign:
        """The roll itself never joins the campaign. Its game's commands apply its result."""
        return state

    def _replayed(self, roll: PausedRoll, switches: Mapping[str, str]) -> Result:
        """A shared roll's text played with its faces, in a campaign that has no sheets."""
        empty = replace(self._games.new_campaign(), switches=switches)
        bound = self._games.bind(empty, _without_participants(roll.draft))
        return play(bound.roll, Play(roll.tape))

    def _replays_alike(self, last: LastRoll, roll: PausedRoll, switches: Mapping[str, str]) -> bool:
        """Whether the receiver's engine will show the dice and the verdict that were shown here."""
        try:
            again = self._replayed(roll, switches)
        except Refused:
            return False
        same_words = (again.verdict, again.detail) == (last.verdict, last.detail)
        return same_words and _faces(again.steps) == _faces(last.steps)

    def _roll_too(self, state: Campaign, draft: Draft) -> protocol.Action | None:
        """A roll that would charge the receiver's sheet shows its form first."""
        try:
            costly = self._games.bind(state, draft).costly
        except Refused:
            return None
        if costly:
            return action("Rolar também", form=draft, style="primary")
        return action("Rolar também", roll=draft, style="primary")


def _latest(state: Campaign) -> LastRoll:
    if state.last is None:
        raise Refused("Ainda não há uma rolagem para compartilhar.")
    return state.last


def _without_participants(draft: Draft) -> Draft:
    return Draft(draft.text, lookup=draft.lookup)


def _dice(steps: Iterable[Step]) -> Dice:
    return tuple(die for step in steps for die in step.dice)


def _faces(steps: Iterable[Step]) -> list[tuple[int, tuple[int, ...]]]:
    # A die's label may be a creature's name, which the text does not carry.
    return [(die.sides, die.faces) for die in _dice(steps)]
