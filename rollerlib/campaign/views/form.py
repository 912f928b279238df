"""A roll before its dice: the controls that change it, and the button that rolls it."""

from dataclasses import replace

from rollerlib import protocol
from rollerlib.campaign.binding import Bound, FormControls
from rollerlib.campaign.game import Games
from rollerlib.campaign.seats import rights
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    counter,
    grid,
    group,
    present,
    short_draft,
    text,
)
from rollerlib.campaign.views.for_player import for_this_seat
from rollerlib.campaign.views.requests import request_button
from rollerlib.core.form import Control, Options, Stepper
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Paused, Play
from rollerlib.core.refusal import Refused
from rollerlib.protocol import Action, Block, Buttons

_MAX_SEGMENTS = 4


def form_view(
    games: Games, state: Campaign, bound: Bound, *, is_repeat: bool = False
) -> protocol.Form:
    """The roll's own controls, with those that its game adds around them.

    Rolling from a form overrules its warnings. "De novo" does not: the form under a result
    `is_repeat`, and its button leads to the warnings first.
    """
    game = games.of_rule(bound.roll.RULE)
    added = game.form_controls(state, bound) if game else FormControls()
    form, draft = bound.roll.form(), bound.draft
    refusal = bound.refusal or form.refusal
    if not rights.may_roll(games, state, bound):
        refusal = rights.NOT_YOUR_ROLL
    reads_only = not refusal and not _throws_dice(bound)

    to_roll = replace(draft, overruled=bool(bound.warnings) and not is_repeat, lists_all=False)
    draft = replace(draft, overruled=False)

    ask = added.ask
    if ask is None and form.ask:
        ask = _ask(bound, to_roll, form.ask, reads_only=reads_only)
    ready = None
    if form.ready and not refusal and not ask:
        ready = jsonable(replace(to_roll, text=form.ready))

    # While a form asks for a value, only that value's options show their odds.
    priced = frozenset() if ask else form.priced
    own = [(each, _control(each, draft, priced, at)) for at, each in enumerate(form.controls)]
    warnings = None if refusal or is_repeat else _warnings(bound)
    baseline = added.baseline
    if baseline is None and form.baseline:
        baseline = replace(draft, text=form.baseline, helpers=())
    blocks = present([warnings, *_laid_out(own, added, request_button(games, state, bound))])
    return {
        "title": bound.title,
        "heading": added.heading or _heading(bound),
        "full": added.lay_out is not None,
        "baseline": short_draft(baseline) if baseline and baseline.text != form.text else None,
        "rule": bound.roll.RULE,
        "draft": jsonable(replace(draft, text=form.text)),
        "blocks": for_this_seat(games, state, blocks),
        "preview": form.preview,
        "refusal": refusal,
        "ask": None if refusal else ask,
        "ready": ready,
        "costly": bound.costly,
        "diceless": reads_only and not bound.roll.buys_outcome(),
    }


def _heading(bound: Bound) -> protocol.FormHeading | None:
    return {"what": bound.roll.title(), "who": bound.who} if bound.who else None


def _laid_out(
    own: list[tuple[Control, Block | None]], added: FormControls, request: Block | None
) -> list[Block | None]:
    """The controls on show, and then the folds."""
    taken: set[str] = set()

    def take(*clauses: str) -> list[Block]:
        taken.update(clauses)
        return present(block for name in clauses for each, block in own if each.clause == name)

    if added.lay_out:
        shown = [*added.before, *added.lay_out(take), *added.after]
        folded = [block for each, block in own if each.clause not in taken]
    else:
        usual = (block for each, block in own if not each.extra)
        shown = [grid(*added.before, *usual, *added.after)]
        folded = [block for each, block in own if each.extra]
    return [
        *shown,
        request,
        added.participants,
        group("Mais opções", grid(*folded), fold=True, icon="plus"),
    ]


def _warnings(bound: Bound) -> Block | None:
    if bound.not_counted:
        return text(f"Esta rolagem não conta: {bound.not_counted}.", "mixed")
    if not bound.warnings:
        return None
    return text(" ".join((*bound.warnings, "Só role se o mestre deixar.")), "bad")


def _ask(bound: Bound, draft: Draft, ask: Options, *, reads_only: bool) -> Buttons | None:
    """The buttons that give the missing value in one tap."""
    options = [
        action(
            option.label,
            roll=replace(draft, text=option.text),
            sides=option.sides,
            once=bound.costly,
            odds_key=f"{option.clause}:{place}",
        )
        for place, option in enumerate(ask.options)
    ]
    if not reads_only:
        return buttons(f"{ask.label}: toque para rolar", *options, layout="ask")
    last = ask.options[-1]
    if not last.sides:
        # A total may be larger than the last one on offer, so that button opens a counter.
        larger = replace(bound.draft, text=last.text)
        options[-1] = action(f"{last.label}+", form=larger, name=f"{last.label} ou mais")
    return buttons(f"{ask.label}: toque no valor", *options, layout="ask")


def _throws_dice(bound: Bound) -> bool:
    """Whether a roll takes any die. A roll that only reads a total ends on an empty tape."""
    try:
        bound.roll.accepted().play(Play(()))
    except (Paused, Refused):
        return True
    return False


def _control(control: Control, draft: Draft, priced: frozenset[str], place: int) -> Block | None:
    def odds_key(clause: str, button: int) -> str:
        return f"{clause}:{place}.{button}" if clause in priced else ""

    is_lone = isinstance(control, Options) and len(control.options) == 1
    style: protocol.ButtonStyle = "switch" if is_lone else ""

    def changing(
        label: str, changed: str | None, key: str = "", selected: bool | None = None
    ) -> Action | None:
        if changed is None:
            return None
        form = replace(draft, text=changed)
        return action(label, form=form, selected=selected, odds_key=key, style=style)

    if isinstance(control, Stepper):
        less = changing("−", control.less)
        more = changing("+", control.more, odds_key(control.clause, 1))
        return counter(control.label, control.value, less, more)
    options = (
        changing(option.label, option.text, odds_key(option.clause, at), option.selected)
        for at, option in enumerate(control.options)
    )
    is_track = control.one_of and len(control.options) <= _MAX_SEGMENTS
    return buttons(control.label, *options, layout="segments" if is_track else "")
