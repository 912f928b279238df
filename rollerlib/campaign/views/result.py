"""A roll once its dice are under way: the prompt while it is paused, and its result."""

from rollerlib import protocol
from rollerlib.campaign import rolling
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.game import Games
from rollerlib.campaign.state import Campaign, LastRoll, PausedRoll
from rollerlib.campaign.views.blocks import action, buttons, entry, present
from rollerlib.campaign.views.form import form_view
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Choice, Die
from rollerlib.core.words import dotted
from rollerlib.protocol import Buttons, Entry

_MAX_FACE_BUTTONS = 20


def recorded_outcome(last: LastRoll) -> protocol.RecordedOutcome:
    """What a finished roll came to."""
    return {
        "title": last.title,
        "reading": last.reading,
        "rule": last.rule,
        "outcome": last.outcome,
        "verdict": last.verdict,
        "detail": last.detail,
        "tone": last.tone,
        "steps": jsonable(last.steps),
        "notes": list(last.notes),
        "summary": rolling.summary(last),
    }


def result_view(games: Games, state: Campaign, last: LastRoll) -> protocol.Result:
    """The latest result, what can follow it, and the form for the next roll like it."""
    try:
        form = form_view(games, state, games.bind(state, last.draft))
    except Refused:
        form = None
    game = games.of_rule(last.rule)
    return {
        **recorded_outcome(last),
        "id": last.id,
        "draft": jsonable(last.draft),
        "next": present(game.next_steps(state, last)) if game else [],
        "form": form,
    }


def paused_view(
    games: Games, state: Campaign, paused: PausedRoll, bound: Bound | None
) -> protocol.Paused:
    """The dice so far, and what the roll waits for. `bound` is the roll, if it is bound already."""
    table = Play(paused.tape)
    title = paused.draft.text
    prompt = "A ficha mudou no meio desta rolagem. Desfaça a mudança ou cancele a rolagem."
    ask: Buttons | Entry | None = None
    try:
        bound = bound or games.bind(state, paused.draft)
        title = bound.title
        rolling.replay(bound, table)
    except Paused as pause:
        if isinstance(pause.need, Die):
            prompt = _face_prompt(pause.need, table, reroll=pause.reroll)
            ask = _face_buttons(pause.need)
        else:
            prompt = pause.need.question(table.unread)
            ask = _choice_buttons(pause.need, len(table.tape))
    except Refused:
        pass
    return {
        "title": title,
        "steps": jsonable(table.steps),
        "dice": jsonable(table.unread),
        "prompt": prompt,
        "physical": paused.physical,
        "ask": ask,
        "cancel": action("Cancelar", rolling.cancel()),
    }


def _choice_buttons(choice: Choice, at: int) -> Buttons | None:
    answers = (action(label, rolling.answer(key, at), once=True) for key, label in choice.options)
    return buttons(choice.heading, *answers, layout="ask")


def _face_prompt(die: Die, table: Play, *, reroll: bool) -> str:
    name = dotted(die.label, f"d{die.sides}")
    if reroll:
        return f"Deu o máximo! Role de novo: {name}"
    return f"Dado {len(table.unread) + 1}: {name}"


def _face_buttons(die: Die) -> Buttons | Entry | None:
    if die.sides > _MAX_FACE_BUTTONS:
        send = action("Anotar", rolling.answer(""))
        return entry("Quanto saiu?", f"1 a {die.sides}", send, numeric=True)
    faces = (
        action(str(face), rolling.answer(face), sides=die.sides) for face in range(1, die.sides + 1)
    )
    return buttons("Toque na face que saiu", *faces, layout="ask")
