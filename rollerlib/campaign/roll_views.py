"""What the roll sheet shows: a form before the dice, a prompt during them, a result after."""

from dataclasses import replace

from rollerlib.campaign import games, rolling
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import (
    Action,
    Block,
    Maybe,
    action,
    buttons,
    counter,
    entry,
    grid,
    group,
    present,
)
from rollerlib.campaign.state import Campaign, Draft, LastRoll, PausedRoll
from rollerlib.core.form import Control, Options, Stepper
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Die
from rollerlib.core.words import dotted

_MOST_FACE_BUTTONS = 20


def form_view(bound: Bound) -> Block:
    """A roll before its dice. It has a `refusal`, an `ask` or a `ready` draft."""
    form, draft = bound.roll.form(), bound.draft
    refusal = bound.refusal or form.refusal
    reads_only = not refusal and not _throws(bound)
    ask = bound.ask or (form.ask and _ask(bound, form.ask, reads_only=reads_only))
    controls = [(control.extra, _control(control, draft)) for control in form.controls]
    blocks = (
        grid(*bound.controls, *(block for extra, block in controls if not extra), *bound.after),
        group("Mais opções", grid(*(block for extra, block in controls if extra)), fold=True),
    )
    ready = form.ready and not refusal and not ask
    return {
        "title": rolling.title(bound),
        "rule": bound.roll.RULE,
        "draft": jsonable(replace(draft, text=form.text)),
        "blocks": present(blocks),
        "preview": form.preview,
        "refusal": refusal,
        "ask": None if refusal else ask,
        "ready": jsonable(replace(draft, text=form.ready or "")) if ready else None,
        "costly": bound.costly,
        "diceless": reads_only and not getattr(bound.roll, "pe", 0),
    }


def _ask(bound: Bound, ask: Options, *, reads_only: bool) -> Maybe:
    """The missing value, in one tap. A total may pass the last on offer, which opens a counter."""
    drafts = [replace(bound.draft, text=each.text) for each in ask.options]
    options = [
        action(each.label, roll=draft, sides=each.sides, once=bound.costly)
        for each, draft in zip(ask.options, drafts, strict=True)
    ]
    if not reads_only:
        return buttons(f"{ask.label}: toque para rolar", *options, layout="ask")
    if (last := ask.options[-1].label).isdecimal():
        options[-1] = action(f"{last}+", form=drafts[-1], name=f"{last} ou mais")
    return buttons(f"{ask.label}: toque no valor", *options, layout="ask")


def _throws(bound: Bound) -> bool:
    """Whether it takes any die. One that only reads a total ends on an empty tape."""
    try:
        bound.likely().play(Play(()))
    except (Paused, Refused):
        return True
    return False


def _control(control: Control, draft: Draft) -> Maybe:
    def change(label: str, text: str | None, selected: bool | None = None) -> Action | None:
        return action(label, form=replace(draft, text=text), selected=selected) if text else None

    if isinstance(control, Stepper):
        return counter(
            control.label, control.value, change("−", control.less), change("+", control.more)
        )
    return buttons(control.label, *(change(o.label, o.text, o.selected) for o in control.options))


def last_view(state: Campaign, last: LastRoll) -> Block:
    """The latest result, what can follow it, and the form to roll it again."""
    try:
        form = form_view(games.bind(state, last.draft))
    except Refused:
        form = None
    return {
        **{name: value for name, value in jsonable(last).items() if name != "tape"},
        "summary": rolling.summary(last),
        "next": present(games.next_steps(state, last.rule)),
        "form": form,
    }


def paused_view(state: Campaign, paused: PausedRoll) -> Block:
    """The dice so far, and the face or the choice that the roll waits for."""
    table = Play(paused.tape)
    title, ask = paused.draft.text, None
    prompt = "A ficha mudou no meio desta rolagem. Desfaça a mudança ou cancele a rolagem."
    try:
        bound = games.bind(state, paused.draft)
        title = rolling.title(bound)
        rolling.replay(bound, table)
    except Paused as pause:
        prompt, ask = _need(pause, table)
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


def _need(pause: Paused, table: Play) -> tuple[str, Maybe]:
    need = pause.need
    if not isinstance(need, Die):
        at = len(table.tape)
        choices = (action(label, rolling.answer(key, at), once=True) for key, label in need.options)
        return need.question(table.unread), buttons(
            "Acerto crítico: escolha", *choices, layout="ask"
        )
    name = dotted(need.label, f"d{need.sides}")
    prompt = (
        f"Deu o máximo! Role de novo: {name}"
        if pause.reroll
        else f"Dado {len(table.unread) + 1}: {name}"
    )
    if need.sides > _MOST_FACE_BUTTONS:
        send = action("Anotar", rolling.answer(""))
        return prompt, entry("Quanto saiu?", f"1 a {need.sides}", send, numeric=True)
    faces = (
        action(str(face), rolling.answer(face), sides=need.sides)
        for face in range(1, need.sides + 1)
    )
    return prompt, buttons("Toque na face que saiu", *faces, layout="ask")
