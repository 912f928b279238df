"""What a creature does in place of an attack: defend, aim, finish off or shield another."""

from dataclasses import replace

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import status
from rollerlib.campaign.sw.cast import Cast, pay, spending, with_room
from rollerlib.campaign.sw.state import Effect
from rollerlib.sw import derived
from rollerlib.sw.creature import Condition
from rollerlib.sw.language.deeds import Defesa, Mirar, Misericordia, Proteger
from rollerlib.sw.spirit import EspiritoResult


def bind_stance(cast: Cast, roll: Defesa) -> Bound:
    """Entering or leaving a defence."""

    def settle(turn: Turn, state: Campaign, _result: None) -> Campaign:
        actor = spending(
            cast.actor.rid_of("Defesa Parcial", "Defesa Total"), derived.STANDARD_ACTIONS
        )
        if roll.postura != "normal":
            actor = actor.under(
                Condition("Defesa Total" if roll.postura == "total" else "Defesa Parcial")
            )
        return status.record(turn, state, actor, noted=True)

    return cast.bound(roll, settle)


def bind_aim(cast: Cast, roll: Mirar) -> Bound:
    """A round of aim at one target."""
    cast = cast.aimed()

    def settle(turn: Turn, state: Campaign, _result: None) -> Campaign:
        target = cast.draft.target or 0
        actor = spending(
            cast.actor.under(Condition("Mirando", about=target)), derived.STANDARD_ACTIONS
        )
        return status.record(turn, state, replace(actor, target=target), noted=True)

    return cast.bound(roll, settle, cast.target_picker())


def bind_mercy(cast: Cast, roll: Misericordia) -> Bound:
    """The end of a helpless creature."""
    helpless = [
        each
        for each in cast.state.sw.creatures
        if each.id != cast.actor.id
        and derived.helpless(each, cast.house)
        and not derived.gone(each)
    ]
    cast = cast.aimed(sorted(helpless, key=lambda each: each.hero == cast.actor.hero))
    target = cast.target

    def settle(turn: Turn, state: Campaign, _result: None) -> Campaign:
        state = status.record(turn, state, spending(cast.actor, derived.STANDARD_ACTIONS))
        return state.with_sw(
            effects=(Effect(target.id, cast.actor.id, kills=True),) if target else (), offers=()
        )

    return cast.bound(
        roll,
        settle,
        cast.picker(
            "Alvo indefeso",
            helpless,
            cast.draft.target,
            lambda new: replace(cast.draft, target=new),
            "Sem ficha",
        ),
        refusal="Esse alvo não está indefeso." if target and target not in helpless else "",
    )


def bind_shielding(cast: Cast, asked: Proteger) -> Bound:
    """Half of the actor's shield for an ally."""
    cast = cast.aimed(cast.standing(allies=True))
    actor, ally = cast.actor, cast.target
    roll = with_room(
        asked.supplying(dado=derived.die_of(actor, "Vontade", cast.house), escudo=actor.escudo),
        actor,
    )

    def settle(turn: Turn, state: Campaign, result: EspiritoResult) -> Campaign:
        state = status.record(
            turn, state, spending(pay(actor, roll, cast.house, espirito=result), 1), noted=True
        )
        if ally is None or not result.proceeds:
            return state
        return status.record(
            turn, state, ally.under(Condition("Protegido", actor.id, amount=roll.bonus)), noted=True
        )

    return cast.bound(roll, settle, cast.target_picker("Aliado", allies=True))
