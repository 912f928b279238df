"""The attacker's side of the attack form: the weapon, its dice, and all that changes them."""

from dataclasses import replace

from rollerlib.campaign.binding import TakeControls
from rollerlib.campaign.views.blocks import action, buttons, grid, text
from rollerlib.campaign.views.form_blocks import pick
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, listed
from rollerlib.games.sw import wording
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls.attack_inputs import strikes_with_hilt
from rollerlib.games.sw.rules.manobras.stacking import manobra_of
from rollerlib.games.sw.views import pickers
from rollerlib.games.sw.views.attack_draft import AttackDraft
from rollerlib.protocol import Buttons, Pick, Text


def weapon_pick(attack: AttackDraft, take: TakeControls) -> Pick:
    """What the attacker strikes with, and the dice as they will be rolled."""
    sheets = None if attack.is_group else attack.sheets
    return pick(
        "Arma e dados",
        _name(attack),
        _dice(attack),
        "sword" if isinstance(attack.roll, Ataque) else "die",
        _weapons(attack),
        _what_the_sheet_adds(attack),
        pickers.skill_picker(sheets) if sheets else None,
        grid(_full_attack(attack), *take("pe_ataque", "pe_dano", "dado", "dano", "distancia")),
    )


def _name(attack: AttackDraft) -> str:
    roll, weapon = attack.roll, attack.weapon
    if not isinstance(roll, Ataque):
        return "Astúcia" if roll.astucia else roll.nome or "Dado"
    if roll.sheet.only_touches:
        return "Toque"
    if weapon:
        return f"Cabo de {weapon.name}" if strikes_with_hilt(roll, weapon) else weapon.name
    if roll.uses("improvisada"):
        return "Improvisada"
    return "Punhos" if roll.uses("desarmado") else "Dados"


def _dice(attack: AttackDraft) -> str:
    roll = attack.roll
    try:
        die = str(roll.da) if roll.knows("dado") else "DA ?"
        if not isinstance(roll, Ataque) or roll.sheet.only_touches:
            return die
        return dotted(die, str(roll.numbers.damage))
    except Refused:
        # The PE would take a die past d12, which the form's refusal explains.
        return ""


def _weapons(attack: AttackDraft) -> Buttons | None:
    roll, actor = attack.roll, attack.actor
    if actor is None or attack.is_group or not isinstance(roll, Ataque):
        return None
    usable = [each for each in actor.weapons if not each.lost]
    if usable == [attack.weapon] and not roll.uses("nao-letal"):
        return None
    options = [
        action(
            f"Cabo de {weapon.name}"
            if strikes_with_hilt(roll, weapon)
            else wording.describe_weapon(weapon),
            form=replace(attack.draft, weapon=weapon.id),
            hint=weapon.style,
            selected=weapon == attack.weapon,
        )
        for weapon in usable
    ]
    if roll.uses("nao-letal"):
        fists = replace(attack.draft, weapon=0)
        options.insert(0, action("Punhos", form=fists, selected=attack.weapon is None))
    return buttons("Arma", *options, layout="list")


def _what_the_sheet_adds(attack: AttackDraft) -> Text | None:
    sheet = attack.roll.sheet
    names = [manobra_of(word).name for word, _ in sheet.implied_manobras]
    names += dict.fromkeys(shift.manobra.name for shift in sheet.hindrances)
    return text(f"Os dados já contam com {listed(names)}.") if names else None


def _full_attack(attack: AttackDraft) -> Buttons | None:
    """The button that spends the whole turn on all the attacks that the sheet gives."""
    roll, actor = attack.roll, attack.actor
    if actor is None or attack.is_group or not isinstance(roll, Ataque):
        return None
    if actor.attacks == 1 or roll.oportunidade or roll.vez > 1:
        return None
    is_on = roll.ataques > 1
    draft = attack.draft_with(ataques=1 if is_on else actor.attacks)
    return buttons("Ação total", action(f"{actor.attacks} ataques", form=draft, selected=is_on))
