"""A roll once its dice are under way: the prompt while it is paused, and its result."""

from rollerlib import protocol
from rollerlib.campaign import paused, rolling
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.game import Game, Games, tell_notes
from rollerlib.campaign.seats import characters, rights
from rollerlib.campaign.seats.seating import Reaction
from rollerlib.campaign.state import Campaign, LastRoll, PausedRoll
from rollerlib.campaign.views.blocks import action, buttons, entry, group, present, text
from rollerlib.campaign.views.for_player import for_this_seat
from rollerlib.campaign.views.form import form_view
from rollerlib.campaign.views.row_rolls import row_rolls
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.table import FATE_DIE, Choice, Die
from rollerlib.core.words import dotted
from rollerlib.protocol import Block, Buttons, Entry, Group

_MAX_FACE_BUTTONS = 20
_FATE_BUTTONS = {1: ("−", "Menos"), 2: ("", "Face vazia"), 3: ("+", "Mais")}

_SHEETS_CHANGED = (
    "A mesa mudou depois que esta rolagem começou. Ela segue com os números do começo; para usar "
    "os de agora, recomece."
)
_RULE_CORRECTED = (
    "A regra desta rolagem foi corrigida, e os dados que já saíram não servem mais. Recomece ou "
    "cancele."
)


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
        bound = games.bind(state, last.draft)
        is_own = rights.may_roll(games, state, bound)
        form = form_view(games, state, bound, is_repeat=True) if is_own else None
    except Refused:
        form = None
    game = games.of_rule(last.rule)
    next_steps = present(game.next_steps(state, last)) if game else row_rolls(games, last)
    return {
        **brief_result_view(games, state, last),
        "next": for_this_seat(games, state, next_steps),
        "form": form,
    }


def brief_result_view(games: Games, state: Campaign, last: LastRoll) -> protocol.Result:
    """The latest result without what only the roll sheet shows of it."""
    game = games.of_rule(last.rule)
    telling = game.tell(state, last) if game else tell_notes(state, last)
    return {
        **recorded_outcome(last),
        "effects": list(telling.effects),
        "shows_detail": telling.shows_detail,
        "tone": telling.tone,
        "id": last.id,
        "draft": jsonable(last.draft),
        "next": [],
        "form": None,
    }


def paused_view(
    games: Games, state: Campaign, roll: PausedRoll, bound: Bound | None
) -> protocol.Paused:
    """The dice so far, and what the roll waits for. `bound` is the roll, if it is bound already."""
    table = Play(roll.tape)
    title = roll.title or roll.draft.text
    notice = _SHEETS_CHANGED if paused.start_of(state, roll) else ""
    prompt = ""
    ask: Buttons | Entry | None = None
    try:
        began = paused.as_it_began(state, roll)
        bound = bound or games.bind(began, roll.draft)
        title = bound.title
        if roll.awaits_reaction:
            prompt, ask = _reaction_prompt(rolling.reaction_to(games, began, bound), roll)
        elif not roll.is_outdated:
            rolling.replay(bound, table)
    except Paused as pause:
        if isinstance(pause.need, Die):
            prompt = _face_prompt(pause.need, table, pause)
            ask = _face_buttons(pause.need, roll)
        else:
            prompt = pause.need.question(table.unread)
            ask = _choice_buttons(pause.need, roll)
    except Refused:
        pass
    if ask is None:
        # The roll has the numbers that it began with, so only its rule can have changed.
        prompt = dotted(roll.draft.text, rolling.tape_faces(roll.tape))
        notice = _RULE_CORRECTED
    if ask and roll.awaited and not state.answers_for(roll.awaited):
        prompt = dotted(_waiting_for(games, state, roll), prompt)
    if roll.awaited and not state.controls(roll.awaited):
        ask = None
    restart = action("Recomeçar a rolagem", rolling.restart(roll.id), once=True)
    notices: list[Block] = present([text(notice, "mixed"), buttons("", restart)]) if notice else []
    cancel = action("Cancelar", rolling.cancel(roll.id))
    return {
        "id": roll.id,
        "answers": len(roll.tape),
        "title": title,
        "steps": jsonable(table.steps),
        "dice": jsonable(table.unread),
        "prompt": prompt,
        "physical": roll.physical,
        "ask": ask,
        "notice": for_this_seat(games, state, notices),
        "cancel": cancel if rights.may_send(games, state, cancel["send"]) else None,
    }


def _waiting_for(games: Games, state: Campaign, roll: PausedRoll) -> str:
    _, awaited = characters.all_characters(games, state).get(roll.awaited, (None, None))
    return f"À espera de {awaited.name}" if awaited else "À espera do mestre"


def _reaction_prompt(reaction: Reaction | None, roll: PausedRoll) -> tuple[str, Buttons | None]:
    if reaction is None:
        return "", None
    accept = action(
        reaction.accept,
        rolling.react(roll.id, True),
        hint=reaction.hint,
        refusal=reaction.refusal,
        once=True,
        resumes=True,
    )
    decline = action(reaction.decline, rolling.react(roll.id, False), once=True, resumes=True)
    return reaction.question, buttons("Antes dos dados: escolha", decline, accept, layout="ask")


def waiting_rolls(games: Games, state: Campaign, game: Game) -> Group | None:
    """A game's paused rolls and those of plain dice, each by name, for its Ficha and its Mesa."""
    rows = (
        _waiting_roll(roll, paused.title_of(games, state, roll))
        for roll in state.paused
        if paused.game_of(games, roll) in {game.id, ""}
        # A roll that is nobody's may be on any other device.
        and (state.is_gm or roll.draft.actor or roll == state.open_roll)
    )
    return group("", *rows, layout="card")


def _waiting_roll(roll: PausedRoll, title: str) -> Buttons | None:
    return buttons(
        dotted("Rolagem em pausa", title),
        action("Continuar", rolling.open_roll(roll.id), name=f"Continuar: {title}", resumes=True),
        action("Descartar", rolling.cancel(roll.id), name=f"Descartar: {title}", once=True),
    )


def _choice_buttons(choice: Choice, roll: PausedRoll) -> Buttons | None:
    answers = (
        action(label, rolling.answer(roll.id, len(roll.tape), key), once=True)
        for key, label in choice.options
    )
    return buttons(choice.heading, *answers, layout="ask")


def _face_prompt(die: Die, table: Play, pause: Paused) -> str:
    name = dotted(die.purpose, die.name)
    if pause.replaced:
        return f"Saiu {pause.replaced}. Role de novo: {name}"
    if pause.reroll:
        return f"Deu o máximo! Role de novo: {name}"
    return f"Dado {len(table.unread) + 1}: {name}"


def _face_buttons(die: Die, roll: PausedRoll) -> Buttons | Entry | None:
    if die.sides > _MAX_FACE_BUTTONS:
        send = action("Anotar", rolling.answer(roll.id, len(roll.tape), ""))
        return entry("Quanto saiu?", f"1 a {die.sides}", send, numeric=True)
    faces = (_face_button(die, face, roll) for face in range(1, die.sides + 1))
    return buttons("Toque na face que saiu", *faces, layout="ask")


def _face_button(die: Die, face: int, roll: PausedRoll) -> protocol.Action:
    send = rolling.answer(roll.id, len(roll.tape), face)
    if die != FATE_DIE:
        return action(str(face), send, sides=die.sides)
    # A real Fate die is a cube, with each of its faces twice.
    mark, name = _FATE_BUTTONS[face]
    return action(mark, send, sides=6, name=name)
