"""The buttons for what rolls have left to do: results to apply, rolls that are owed, follow-ups."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    grid,
    group,
    panel,
    saved_counter,
    text,
)
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import pending
from rollerlib.games.sw.pending import FollowUp, PendingResult
from rollerlib.games.sw.rolls import due
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import MAX_PENDING_WOUNDS, Effect
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Action, Block, Buttons, Group, Panel

_GM_FOLD = "O mestre decide outra coisa"


def pending_blocks(
    state: Campaign, *, about: int = 0, misses_of: int = 0, besides: int = 0
) -> list[Block | None]:
    """All that waits, by name and newest first, or only what concerns the creature `about`.

    The GM may also overrule the roll of the creature `misses_of` that did nothing. The result with
    the id `besides` is left for the caller to show.
    """
    sw = sw_of(state)
    blocks: list[Block | None] = []
    for result in reversed(sw.results_to_apply()):
        if result.id != besides and (not about or about in result.creatures()):
            blocks += _result_blocks(state, result)
    blocks.append(owed_rolls(state))
    blocks += follow_up_rows(state, about)
    blocks += _with_other_seats(state, about)
    for result in sw.results:
        if result.is_miss and result.owner == misses_of:
            blocks.append(gm_fold(state, result))
    return blocks


def waiting_view(state: Campaign, creature_id: int) -> Panel:
    """The panel with all that waits for one creature, or that another seat has yet to do to it."""
    who = sw_of(state).find(creature_id)
    if who is None:
        return panel("À espera", text("Essa criatura não está mais na campanha."))
    blocks = group("", *pending_blocks(state, about=who.id))
    return panel(f"À espera: {who.name}", blocks or text("Nada mais à espera."))


def apply_button(state: Campaign, result: PendingResult) -> Action:
    """The button that applies a result, and says what it will do."""
    hint = wording.describe_result(state, result)
    return action("Aplicar", pending.apply_result(result.id), hint=hint, style="primary", once=True)


def discard_button(result: PendingResult) -> Action:
    """The button with which the GM rules that a result does nothing."""
    discard = pending.discard_result(result.id)
    return action("Descartar o resultado", discard, style="danger", once=True)


def _result_blocks(state: Campaign, result: PendingResult) -> list[Block | None]:
    title = wording.result_title(state, result)
    return [buttons(title, apply_button(state, result)), gm_fold(state, result)]


def gm_fold(state: Campaign, result: PendingResult) -> Group | None:
    """The fold in which the GM changes or discards a result."""
    overruling = (_overruling(state, result, effect) for effect in result.effects)
    discard = None if result.is_miss else discard_button(result)
    return group(
        _GM_FOLD, *overruling, buttons("", discard), fold=True, icon="crown", key=result.id
    )


def _overruling(state: Campaign, result: PendingResult, effect: Effect) -> Group | None:
    name = sw_of(state).creature(effect.target).name
    wounds = saved_counter(
        f"Ferimentos em {name}",
        effect.wounds,
        0,
        MAX_PENDING_WOUNDS,
        lambda by: pending.overrule_wounds(result.id, effect.target, effect.track, by),
    )
    stun = action(
        "Atordoa",
        pending.overrule_stun(result.id, effect.target, effect.track, not effect.stuns),
        name=f"Atordoa {name}",
        selected=effect.stuns,
    )
    return grid(wounds, buttons("", stun))


def owed_rolls(state: Campaign) -> Buttons | None:
    """The buttons for the rolls that creatures' falls call for."""
    owing = (each for each in sw_of(state).creatures if each.owes and state.controls(each.id))
    return buttons("", *map(owed_roll, owing))


def owed_roll(who: Creature) -> Action:
    """The button for the roll that one creature's fall calls for."""
    if who.owes == "nocaute":
        draft = Draft("sw: nocaute", who.id, expects=due.fall(who))
        return action(f"{who.name}: horas inconsciente", roll=draft, style="primary")
    label = f"{who.name}: teste de incapacitação"
    draft = Draft("sw: incapacitação", who.id, expects=due.fall(who))
    if who.pe:
        # A hero may want to spend PE on the die that can kill.
        return action(label, form=draft, style="primary")
    return action(label, roll=draft, style="primary")


def available_follow_ups(state: Campaign) -> list[FollowUp]:
    """The follow-ups that wait neither for their own roll's result nor for a target to fall.

    An opportunity attack does not depend on the result.
    """
    sw = sw_of(state)
    unapplied = {result.id for result in sw.results_to_apply()}
    available = []
    for follow_up in sw.follow_ups:
        must_fall = sw.find(follow_up.after_fall)
        if must_fall and not derived.is_down(must_fall, state.house):
            continue
        if follow_up.roll not in unapplied or follow_up.kind == "opportunity":
            available.append(follow_up)
    return available


def follow_up_rows(state: Campaign, about: int = 0) -> list[Buttons | None]:
    """A row of buttons for what each roll lets each creature do. Answers, then the newest, lead."""
    rows: dict[tuple[int, int | str], list[FollowUp]] = {}
    for each in available_follow_ups(state):
        if not state.controls(each.actor) or (about and about not in each.creatures()):
            continue
        has_own_row = each.kind in {"opportunity", "answer"}
        rows.setdefault((each.roll, each.kind if has_own_row else each.actor), []).append(each)
    answers_last = sorted(rows.values(), key=lambda row: row[0].kind == "answer")
    return [_follow_up_row(state, row) for row in reversed(answers_last)]


def _with_other_seats(state: Campaign, about: int) -> list[Block | None]:
    """A line for each follow-up that a player can only wait for."""
    return [
        text(dotted("À espera", each.label))
        for each in available_follow_ups(state)
        if not state.controls(each.actor) and (not about or about in each.creatures())
    ]


def _follow_up_row(state: Campaign, follow_ups: list[FollowUp]) -> Buttons | None:
    name = sw_of(state).creature(follow_ups[0].actor).name
    options = [_follow_up_button(state, each) for each in follow_ups]
    if len(options) == 1 or follow_ups[0].kind == "answer":
        options[0]["style"] = "primary"
    if follow_ups[0].kind == "answer":
        return buttons(f"O que o alvo respondeu a {name}?", *options)
    if len({each.actor for each in follow_ups}) > 1:
        name = "quem estiver ao lado"
    dismiss = pending.dismiss_follow_ups(tuple(each.id for each in follow_ups))
    return buttons(
        dotted("Em seguida", name),
        *options,
        action("Dispensar", dismiss, style="quiet", once=True),
    )


def _follow_up_button(state: Campaign, follow_up: FollowUp) -> Action:
    sw = sw_of(state)
    actor = sw.creature(follow_up.actor)
    if follow_up.effect:
        return action(follow_up.label, pending.take_follow_up(follow_up.id), once=True)

    target_id = follow_up.target
    target = sw.find(target_id)
    if follow_up.kind == "next_attack" and target and derived.is_down(target, state.house):
        # A further attack moves on from a target that has fallen.
        target_id = None
    draft = Draft(
        follow_up.text, actor.id, target=target_id, weapon=follow_up.weapon, about=follow_up.id
    )

    if follow_up.kind == "answer":
        return action(follow_up.label, roll=draft, once=True)
    # Even a fallen creature defends itself, and takes its damage.
    obstacle = "" if follow_up.kind in {"aparar", "damage_taken"} else _obstacle(state, actor)
    if not obstacle:
        return action(follow_up.label, form=draft)
    refusal = f"{actor.name} não pode seguir: {obstacle}."
    return action(follow_up.label, form=draft, hint=obstacle, refusal=refusal)


def _obstacle(state: Campaign, actor: Creature) -> str:
    if fate := wording.fate(state, actor):
        return fate
    return "Atordoado" if actor.has("Atordoado") else ""
