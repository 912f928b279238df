"""The commands that remember and forget, on this device, targets whose sheets are elsewhere."""

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import fold, number, one_line
from rollerlib.games.sw.seat import MAX_NAMED_TARGETS, Defence, NamedTarget, seat_of, with_sw_seat


@command("sw.remember_target")
def remember(
    context: Context, state: Campaign, protecao: Defence, resistencia: Defence, value: Name
) -> Campaign:
    """Keep a target's numbers under a name. A full list drops the name that is longest unused."""
    name = one_line(value)
    if not name:
        raise Refused("Escreva o nome do alvo.")
    targets = (NamedTarget(name, protecao, resistencia), *_all_but(state, name))
    numbers = f"Proteção {number(protecao)}, Resistência {number(resistencia)}"
    context.log(f"Alvo guardado: {name}, {numbers}")
    for oldest in targets[MAX_NAMED_TARGETS:]:
        context.log(f"Alvo esquecido: {oldest.name}. Cabem {MAX_NAMED_TARGETS}")
    return with_sw_seat(
        state,
        named_targets=targets[:MAX_NAMED_TARGETS],
        protecao=protecao,
        resistencia=resistencia,
        anunciar=False,
    )


@command("sw.forget_target")
def forget(context: Context, state: Campaign, name: Name) -> Campaign:
    """Stop offering a named target."""
    others = _all_but(state, name)
    if others == seat_of(state).named_targets:
        raise Refused("Esse alvo já foi esquecido.")
    context.log(f"Alvo esquecido: {name}")
    return with_sw_seat(state, named_targets=others)


def with_latest(state: Campaign, name: str) -> Campaign:
    """The campaign with a named target first in its list, as the one that was used last."""
    latest = [each for each in seat_of(state).named_targets if each.name == name]
    if not latest:
        return state
    return with_sw_seat(state, named_targets=(*latest, *_all_but(state, name)))


def _all_but(state: Campaign, name: str) -> tuple[NamedTarget, ...]:
    return tuple(each for each in seat_of(state).named_targets if fold(each.name) != fold(name))
