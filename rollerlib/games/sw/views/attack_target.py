"""The target's side of the attack form: who it is, its defences in force, and its Aparar."""

from dataclasses import replace

from rollerlib.campaign.binding import TakeControls
from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import action, buttons, grid, group
from rollerlib.campaign.views.form_blocks import lineup, lineup_entry, pick
from rollerlib.campaign.views.pieces import tag, token
from rollerlib.core.words import dotted, listed, number, plural
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.heard import Acerto
from rollerlib.games.sw.rolls import action_limits, attack_positions
from rollerlib.games.sw.rolls.heard import aparar_skill
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.conditions import Guard
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import named_targets, pickers
from rollerlib.games.sw.views.attack_draft import AttackDraft
from rollerlib.games.sw.views.creature_pieces import creature_token
from rollerlib.protocol import Buttons, Group, Lineup, LineupEntry, Pick

_GUARD_FIELDS = frozenset({"vulneravel", "exposto", "caido", "cobertura", "toque"})


def target_pick(attack: AttackDraft, take: TakeControls) -> Pick:
    """The target and its defences. With no sheet, its numbers come first among what opens."""
    sheets, target = attack.sheets, attack.target
    numbers = grid(*take("protecao", "resistencia", "contra", "pernas"))
    conditions = grid(*take("atordoado", "vulneravel", "cobertura"))
    anybody = None
    if sheets:
        anybody = pickers.any_target_picker(replace(sheets.participants, draft=_unaimed(attack)))
    ally = _engaged_ally(attack)
    if sheets is None or target is None:
        name = named_targets.name_in_use(attack)
        mark = token(name, "minion") if name else pickers.no_sheet_token()
        blocks = (numbers, *named_targets.naming_blocks(attack), conditions, ally, anybody)
        return pick("Alvo", name or "Alvo sem ficha", _defences(attack), mark, *blocks)
    aparar = aparar_button(sheets, target) if isinstance(sheets.roll, Ataque) else None
    mark = creature_token(attack.state, target)
    return pick(
        "Alvo", target.name, _defences(attack), mark, anybody, aparar, conditions, ally, numbers
    )


def _defences(attack: AttackDraft) -> str:
    roll = attack.roll
    if roll.anunciar:
        return "Ele diz se acertou"
    protecao = f"Prot. {number(roll.guard.protecao(roll.protecao))}"
    if isinstance(roll, Ataque):
        return dotted(protecao, f"Resist. {number(roll.guard.resistencia(roll.resistencia))}")
    return dotted(protecao, f"rola {roll.target_die}" if roll.contra else "")


def target_line(attack: AttackDraft, take: TakeControls) -> Group | None:
    """The targets that are one tap away, and the switch for one whose numbers are unknown."""
    entries = [*_likely_targets(attack), *named_targets.entries(attack)]
    if entries:
        is_on = attack.target is None and not named_targets.name_in_use(attack)
        tap = action("Sem ficha", form=named_targets.unnamed(attack), selected=is_on)
        entries.append(lineup_entry(pickers.no_sheet_token(), tap))
    # The clause's own button is only there for an attacker with a sheet, and has a label over it.
    take("anunciar")
    unknown = None
    if attack.target is None:
        is_on = attack.roll.anunciar
        changed = attack.draft_with(anunciar=not is_on)
        unknown = action("Não sei os números do alvo", form=changed, selected=is_on, style="switch")
    return group(
        "", lineup("Alvo", entries, shows_label=False), buttons("", unknown), layout="line"
    )


def _unaimed(attack: AttackDraft) -> Draft:
    """The draft without the numbers of a target with no sheet, which would overrule a sheet's."""
    if attack.target:
        return attack.draft
    return replace(attack.draft, text=attack.roll.without("protecao", "resistencia").text())


def _likely_targets(attack: AttackDraft) -> list[LineupEntry]:
    if attack.sheets is None:
        return []
    aimed_at = pickers.retargeting(_unaimed(attack))
    state, actor = attack.state, attack.sheets.participants.actor
    likely = pickers.likely_targets(attack.sheets.participants)
    return [
        pickers.creature_entry(
            state,
            each,
            action(
                each.name,
                form=aimed_at(each.id),
                hint=_how_far(attack, each),
                selected=each is attack.target,
            ),
        )
        for each in attack_positions.nearest_first(state, actor, likely)
    ]


def _how_far(attack: AttackDraft, target: Creature) -> str:
    """Where the map has a target, for a lone attacker."""
    if attack.actor is None or attack.is_group:
        return ""
    both = attack_positions.facing(attack.state, attack.actor, target)
    if both is None:
        return ""
    return "ao alcance" if both.is_in_reach else f"a {plural(both.passos, 'passo')}"


def what_changes_the_defences(attack: AttackDraft) -> Group | None:
    """The target's conditions, with its defences before and after them, and its Aparar."""
    roll, guard = attack.roll, attack.roll.guard
    if roll.anunciar:
        return None
    protecao = guard.protecao(roll.protecao)
    changes = [f"Proteção {number(roll.protecao)} → {number(protecao)}"]
    aparar = None
    if isinstance(roll, Ataque):
        resistencia = guard.resistencia(roll.resistencia)
        if resistencia != roll.resistencia:
            changes.append(f"Resistência {number(roll.resistencia)} → {number(resistencia)}")
        if roll.aparar:
            aparar = tag(f"O alvo apara com {roll.aparar}", "blue", icon="shield")
    line = None
    if guard.changes_protecao:
        words = f"{listed(_causes(attack))}: {', '.join(changes)}"
        if protecao < roll.protecao:
            line = tag(words, "gold", icon="crack")
        else:
            line = tag(words, "blue", icon="shield")
    return group("", line, aparar, layout="stack")


def _causes(attack: AttackDraft) -> list[str]:
    """The conditions by the names on the target's sheet, or else by what they count as."""
    roll, target = attack.roll, attack.target
    if target is None or roll.written & _GUARD_FIELDS or sw_of(attack.state).grapple_of(target.id):
        return roll.guard.causes
    state = attack_positions.at_end_of_run(attack.state, roll, attack.actor or target, target)
    in_force = sw_of(state).conditions_of(target, roll.house)
    counted = (each for each in in_force if Guard.of([each]).changes_protecao)
    return list(dict.fromkeys(each.name for each in counted))


def aparar_button(bound: SheetRoll[Ataque | Acerto], target: Creature | None) -> Buttons | None:
    """The switch with which an attack's target declares Aparar, before the verdict."""
    roll = bound.roll
    if target is None or not derived.can_act(target, roll.house):
        return None
    skill = aparar_skill(target, roll.house)
    die = derived.die_of(target, skill, roll.house)
    if roll.aparar:
        changed = roll.writing(aparar=None).without("aparar")
    else:
        changed = roll.writing(aparar=die)
    is_unable = bool(action_limits.why_cannot_parry(bound.participants.state, target))
    button = action(
        f"{target.name} apara",
        form=replace(bound.draft, text=changed.text()),
        hint=dotted(f"{skill} {die}", "só se o mestre deixar" if is_unable else ""),
        selected=bool(roll.aparar),
        style="switch",
    )
    return buttons("Aparar", button)


def _engaged_ally(attack: AttackDraft) -> Lineup | None:
    sheets, draft = attack.sheets, attack.draft
    if sheets is None or not isinstance(sheets.roll, Ataque) or not sheets.roll.ranged:
        return None
    roll = sheets.roll
    by_the_map = attack_positions.engaged_ally(
        attack.state, sheets.participants.actor, attack.target
    )

    def with_ally(ally: int) -> Draft:
        """To say that there is none where the map has one takes an "aliado 0" in the text."""
        if by_the_map is None:
            return replace(draft, ally=ally)
        text = roll.without("aliado").text() if ally else roll.text_with(aliado=0)
        return replace(draft, text=text, ally=0 if ally == by_the_map.id else ally)

    return pickers.creature_picker(
        attack.state,
        "Aliado engajado com o alvo",
        [each for each in sheets.participants.allies() if each.id != draft.target],
        roll.sheet.ally if roll.aliado else 0,
        with_ally,
        "Nenhum",
    )
