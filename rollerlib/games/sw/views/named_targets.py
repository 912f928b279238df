"""The attack form's named targets, whose sheets are on another phone."""

from dataclasses import replace

from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import action, buttons, entry
from rollerlib.campaign.views.form_blocks import lineup_entry
from rollerlib.campaign.views.pieces import token
from rollerlib.core.words import fold
from rollerlib.games.sw.commands.named_targets import forget, remember
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.seat import NamedTarget, SwSeat, seat_of
from rollerlib.games.sw.views.attack_draft import AttackDraft
from rollerlib.protocol import Block, LineupEntry


def name_in_use(attack: AttackDraft) -> str:
    """The name that the player picked, or else the latest one with the numbers that are suggested.

    Numbers that the text brings, as a page's example does, belong to no name.
    """
    if attack.target:
        return ""
    roll = attack.roll
    if attack.draft.target_name or roll.anunciar or "protecao" in roll.written:
        return attack.draft.target_name
    targets = seat_of(attack.state).named_targets
    return next((each.name for each in targets if _has_numbers_of(attack, each)), "")


def entries(attack: AttackDraft) -> list[LineupEntry]:
    """A token for each named target, in an order that naming another does not upset."""
    if attack.is_group:
        return []
    in_use, found = name_in_use(attack), []
    for each in sorted(seat_of(attack.state).named_targets, key=lambda each: fold(each.name)):
        aimed = attack.draft_with(anunciar=False, **_numbers(attack, each))
        draft = replace(aimed, target=0, target_name=each.name, skill="")
        tap = action(each.name, form=draft, selected=each.name == in_use)
        found.append(lineup_entry(token(each.name, "minion"), tap))
    return found


def unnamed(attack: AttackDraft) -> Draft:
    """The draft against somebody with no sheet and no name.

    Numbers that are only suggested would bring their name back, so they are written.
    """
    seat, draft = seat_of(attack.state), attack.draft
    if seat.named_targets and not seat.anunciar and "protecao" not in attack.roll.written:
        draft = attack.draft_with(**_numbers(attack, seat))
    return replace(draft, target=0, target_name="", skill="")


def naming_blocks(attack: AttackDraft) -> list[Block | None]:
    """The box that names the numbers on show, and the buttons that correct or forget a name."""
    roll = attack.roll
    if not isinstance(roll, Ataque) or roll.anunciar:
        return []
    # Remembered numbers become the suggested ones, so this form then finds their name.
    suggested = roll.without("protecao", "resistencia").text()
    renamed = replace(attack.draft, text=suggested, target_name="")
    keep = action(
        "Guardar o alvo", remember(roll.protecao, roll.resistencia, ""), form_after=renamed
    )
    box = entry("Nome, para escolher depois", "Ogro", keep)
    name = name_in_use(attack)
    known = next((each for each in seat_of(attack.state).named_targets if each.name == name), None)
    if known is None:
        return [box]
    correct = None
    if not _has_numbers_of(attack, known):
        corrected = remember(roll.protecao, roll.resistencia, name)
        correct = action(f"Corrigir {name}", corrected, form_after=attack.draft, icon="pen")
    drop = action(
        f"Esquecer {name}", forget(name), form_after=unnamed(attack), style="danger", once=True
    )
    return [box, buttons("", correct, drop)]


def _numbers(attack: AttackDraft, target: NamedTarget | SwSeat) -> dict[str, int]:
    if isinstance(attack.roll, Ataque):
        return {"protecao": target.protecao, "resistencia": target.resistencia}
    return {"protecao": target.protecao}


def _has_numbers_of(attack: AttackDraft, target: NamedTarget) -> bool:
    numbers = _numbers(attack, target)
    return all(getattr(attack.roll, field) == value for field, value in numbers.items())
