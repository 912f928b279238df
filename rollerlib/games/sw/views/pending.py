"""The buttons for what rolls have left to do: effects to apply, rolls that are owed, follow-ups."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, grid, group, saved_counter
from rollerlib.core.words import dotted
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import pending
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import MAX_PENDING_WOUNDS, Effect
from rollerlib.games.sw.state import FollowUp, sw_of
from rollerlib.protocol import Action, Block, Group

_GM_FOLD = "O mestre decide outra coisa"


def pending_blocks(state: Campaign, *, with_misses: bool = False) -> list[Block | None]:
    """The legal next steps. `with_misses` lets the GM overrule a roll that did nothing, too."""
    sw = sw_of(state)
    effects = [effect for effect in sw.effects if sw.find(effect.target)]
    to_apply = [effect for effect in effects if not effect.empty]
    owed = buttons("", *(_owed_roll(each) for each in sw.creatures if each.owes))
    overruling = (_overruling(state, effect) for effect in effects)
    if to_apply:
        hint = dotted(*(wording.describe_effect(state, effect) for effect in to_apply))
        apply = action("Aplicar", pending.apply_effects(), hint=hint, style="primary", once=True)
        discard = action(
            "Descartar o resultado", pending.discard_effects(), style="danger", once=True
        )
        return [
            buttons("", apply),
            owed,
            group(_GM_FOLD, *overruling, buttons("", discard), fold=True),
        ]
    return [
        owed,
        buttons("Em seguida", *(_follow_up_button(state, each) for each in sw.follow_ups)),
        group(_GM_FOLD, *overruling, fold=True) if with_misses else None,
    ]


def _overruling(state: Campaign, effect: Effect) -> Group | None:
    name = sw_of(state).creature(effect.target).name
    wounds = saved_counter(
        f"Ferimentos em {name}",
        effect.wounds,
        0,
        MAX_PENDING_WOUNDS,
        lambda by: pending.overrule(effect.target, effect.stuns, by),
    )
    stun = action(
        "Atordoa",
        pending.overrule(effect.target, not effect.stuns, 0),
        name=f"Atordoa {name}",
        selected=effect.stuns,
    )
    return grid(wounds, buttons("", stun))


def _owed_roll(who: Creature) -> Action:
    """The button for the roll that a creature's fall calls for."""
    if who.owes == "nocaute":
        label = f"{who.name}: horas inconsciente"
        return action(label, roll=Draft("sw: nocaute", who.id), style="primary")
    label = f"{who.name}: teste de incapacitação"
    draft = Draft("sw: incapacitação", who.id)
    if who.pe:
        # A hero may want to spend PE on the die that can kill.
        return action(label, form=draft, style="primary")
    return action(label, roll=draft, style="primary")


def _follow_up_button(state: Campaign, follow_up: FollowUp) -> Action | None:
    sw = sw_of(state)
    actor = sw.creature(follow_up.actor)
    must_fall = sw.find(follow_up.after_fall)
    if must_fall and not derived.is_down(must_fall, state.house):
        return None
    if follow_up.effect:
        return action(follow_up.label, pending.take_follow_up(follow_up), once=True)

    target_id = follow_up.target
    target = sw.find(target_id)
    if follow_up.again and target and derived.is_down(target, state.house):
        # A further attack moves on from a target that has fallen.
        target_id = None
    draft = Draft(follow_up.text, actor.id, target=target_id, weapon=follow_up.weapon)

    # A follow-up with no target is a defence, which even a fallen creature makes.
    obstacle = "" if follow_up.target is None else _obstacle(state, actor)
    if not obstacle:
        return action(follow_up.label, form=draft)
    refusal = f"{actor.name} não pode seguir: {obstacle}."
    return action(follow_up.label, form=draft, hint=obstacle, refusal=refusal)


def _obstacle(state: Campaign, actor: Creature) -> str:
    if fate := wording.fate(state, actor):
        return fate
    return "Atordoado" if actor.has("Atordoado") else ""
