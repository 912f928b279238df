"""The form of an attack or a manobra: the weapon, the target, the manobras and the PE."""

from dataclasses import replace
from functools import partial

from rollerlib.campaign.binding import Bound, FormControls, TakeControls
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, present, short_draft
from rollerlib.campaign.views.form_blocks import picks
from rollerlib.core.refusal import why_not
from rollerlib.games.sw.commands import pending
from rollerlib.games.sw.commands.opportunities import OPPORTUNITY_ATTACK, can_take_one
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.contests import Luta
from rollerlib.games.sw.rolls import attack_positions
from rollerlib.games.sw.rules.spirit import ce_left, pe_to_pay
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import attack_map, attack_options, attack_target, pickers
from rollerlib.games.sw.views.attack_draft import AttackDraft
from rollerlib.games.sw.views.attack_weapon import weapon_pick
from rollerlib.protocol import Action, Block, Buttons, FormHeading, Shortlist

_MAX_LABEL = 200
_SHORTLIST_PLACES = 3


def attack_controls(state: Campaign, bound: Bound) -> FormControls:
    """The whole form. A creature in a grapple is only shown the move that does damage."""
    attack = AttackDraft.of(state, bound)
    if isinstance(attack.roll, Ataque) and sw_of(state).grapple_of(attack.draft.actor):
        return FormControls(before=(_damage_in_a_grapple(attack),))
    return FormControls(
        lay_out=partial(_blocks, attack),
        heading=_heading(attack),
        baseline=attack_options.baseline(attack),
    )


def _blocks(attack: AttackDraft, take: TakeControls) -> list[Block | None]:
    resisting = None
    if attack.sheets:
        resisting = pickers.resisting_skill_picker(attack.sheets, attack.target)
    return [
        picks(weapon_pick(attack, take), attack_target.target_pick(attack, take)),
        attack_target.target_line(attack, take),
        attack_target.what_changes_the_defences(attack),
        attack_map.map_lines(attack),
        *take("provocador"),
        _manobras(attack, take),
        resisting,
    ]


def _heading(attack: AttackDraft) -> FormHeading | None:
    roll, actor = attack.roll, attack.actor
    if attack.sheets is None or actor is None:
        return None
    who = actor.name
    if attack.is_group:
        who = f"{len(attack.sheets.rollers)} × {actor.group or actor.name}"
    if roll.comment:
        return {"what": roll.comment, "who": who}
    if not isinstance(roll, Ataque):
        return {"what": roll.manobra.name, "who": who}
    what = "Ataque de oportunidade" if roll.oportunidade else "Ataque"
    if roll.vez > 1:
        what = f"{roll.vez}º ataque"
    return {"what": f"{what} de", "who": who}


def _manobras(attack: AttackDraft, take: TakeControls) -> Shortlist:
    roll = attack.roll
    amounts: list[Block] = []
    if isinstance(roll, Ataque):
        # The options take the place of the clause's own buttons.
        amounts = [block for block in take("com") if block["type"] == "counter"]
    under = [
        buttons("", _pe_for_the_ce(attack), _pe_for_the_die(attack)),
        *amounts,
        *take("espalhadas"),
        _provoked_attack(attack),
    ]
    fetch_the_rest = action("Todas", form=replace(attack.draft, lists_all=True))
    return {
        "type": "shortlist",
        "label": "Manobra",
        "none": "Sem manobra" if isinstance(roll, Ataque) else "",
        "places": _SHORTLIST_PLACES,
        "priced": not roll.anunciar,
        "baseline": short_draft(attack_options.baseline(attack)),
        "options": attack_options.options(attack),
        "rest": None if attack.draft.lists_all else fetch_the_rest,
        "blocks": present(under),
    }


def _pe_for_the_ce(attack: AttackDraft) -> Action | None:
    """The switch that pays the CE, or as much of it as the attacker can."""
    roll = attack.roll
    pe = roll.pe or pe_to_pay(roll.ce)
    if attack.actor and not roll.pe:
        pe = min(pe, attack.actor.pe - roll.pe_ataque - getattr(roll, "pe_dano", 0))
    if pe <= 0 or (attack.is_group and not roll.pe):
        return None
    left = ce_left(roll.ce, pe)
    label = f"Baixar a CE para {left} com {pe} PE" if left else f"Zerar a CE com {pe} PE"
    changed = attack.draft_with(pe=0) if roll.pe else attack.draft_with(pe=pe, pe_vontade=0)
    return _pe_switch(attack, label, changed, is_on=roll.pe > 0)


def _pe_for_the_die(attack: AttackDraft) -> Action | None:
    """The switch that raises the attack die. While it is off, a CE to pay takes its place."""
    roll, actor = attack.roll, attack.actor
    if roll.pe_ataque:
        label = f"Subir o DA com {roll.pe_ataque} PE"
        return _pe_switch(attack, label, attack.draft_with(pe_ataque=0), is_on=True)
    if roll.ce or attack.is_group or actor is None or actor.pe <= roll.pe_spent():
        return None
    if why_not(roll.writing(pe_ataque=1).check):
        return None
    return _pe_switch(attack, "Subir o DA com 1 PE", attack.draft_with(pe_ataque=1), is_on=False)


def _pe_switch(attack: AttackDraft, label: str, changed: Draft, *, is_on: bool) -> Action:
    hint = f"Tem {attack.actor.pe} PE" if attack.actor else ""
    return action(label, form=changed, hint=hint, selected=is_on, style="switch")


def _damage_in_a_grapple(attack: AttackDraft) -> Buttons | None:
    move = Draft(Luta().writing(acao="dano").text(), attack.draft.actor)
    return buttons("", action("Causar dano", form=move, hint="Teste resistido", style="primary"))


def _provoked_attack(attack: AttackDraft) -> Buttons | None:
    """The opportunity attack that comes before a manobra, which also keeps the way back to it."""
    roll, actor, target = attack.roll, attack.actor, attack.target
    if attack.is_group or actor is None or target is None:
        return None
    provokes = roll.provokes
    if isinstance(roll, Ataque):
        # Each target of an Ataque Giratório attacks first; otherwise, only the first target does.
        provokes = roll.uses("giratorio") or (roll.provokes and roll.vez == 1)
    enemies = [target] if provokes else []
    if roll.ranged and not roll.magia:
        # A shot provokes those who stand next to the shooter, other than its target.
        around = attack_positions.enemies_around(attack.state, actor)
        enemies += (each for each in around if each.id != target.id)
    enemies = [each for each in enemies if can_take_one(attack.state, each)]
    if not enemies:
        return None
    label = f"{actor.name} continua: {roll.label()}"[:_MAX_LABEL]
    draft = replace(attack.draft, text=roll.text())
    offers = []
    for each in enemies:
        first = f"{each.name} ataca antes"
        if attack.state.answers_for(each.id):
            answer = Draft(OPPORTUNITY_ATTACK, each.id, target=actor.id)
            offers.append(action(first, pending.interrupt(draft, label), form=answer, icon="sword"))
        else:
            # The attack goes to its owner's phone, and this one shows the way back to the manobra.
            hand_over = pending.interrupt(draft, label, each.id)
            offers.append(action(first, hand_over, panel=f"sw.espera:{actor.id}", icon="sword"))
    return buttons("Isto provoca um ataque de oportunidade", *offers)
