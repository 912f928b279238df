"""The commands that write on a creature's sheet by hand."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from rollerlib.campaign import secret_notes
from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.expecting import Fingerprint
from rollerlib.campaign.names import check_limit, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.typed_notes import with_others_lines
from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, fold, number, one_line
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands.recording import record, record_edit
from rollerlib.games.sw.rules import derived, traits, wounds_and_pe
from rollerlib.games.sw.rules.conditions import EXCLUSIVE, Condition, ConditionName
from rollerlib.games.sw.rules.creature import (
    MAX_ATTACKS_BY_LEVEL,
    MAX_QUANTITY,
    MAX_RANK,
    MAX_TRAUMAS,
    Creature,
    DerivedFigure,
)
from rollerlib.games.sw.rules.dice import LADDER
from rollerlib.games.sw.rules.traits import Atributo
from rollerlib.games.sw.state import sw_of

Difference = Annotated[int, Between(-20, 20)]
Score = Literal[
    "corpo", "mente", "alma", "escudo", "armadura", "votos", "tamanho", "pernas", "deslocamento",
    "attacks", "pe", "pe_max", "worn", "traumas", "actions", "free_actions",
]  # fmt: skip

MAX_SKILLS = 60


def score_values(state: Campaign, creature: Creature, score: Score) -> range | tuple[int, ...]:
    """The values that a score can take, in rising order."""
    if score in {"corpo", "mente", "alma"}:
        return LADDER
    if score == "tamanho":
        return range(-10, 11)
    if score == "attacks":
        return range(1, MAX_ATTACKS_BY_LEVEL + 1)
    highest = {
        "pe": creature.pe_max,
        "traumas": MAX_TRAUMAS,
        "worn": max(creature.worn, derived.figure_of(creature, "Vontade", state.house)),
    }
    return range(highest.get(score, MAX_QUANTITY) + 1)


def moved(values: range | tuple[int, ...], value: int, by: int) -> int:
    """The value that is `by` places along from the one nearest to `value`, stopping at the ends."""
    nearest = min(range(len(values)), key=lambda at: abs(values[at] - value))
    return values[max(0, min(len(values) - 1, nearest + by))]


@command("sw.adjust_score")
def adjust(
    context: Context, state: Campaign, creature: Id, score: Score, by: Difference
) -> Campaign:
    """Raise or lower one of the sheet's numbers."""
    who = sw_of(state).creature(creature)
    value = moved(score_values(state, who, score), getattr(who, score), by)
    changes: dict[str, Any] = {score: value}
    if score == "pe_max":
        changes["pe"] = max(0, who.pe + value - who.pe_max)
    if score == "actions" and not value:
        changes["has_attacked"] = False
    return record_edit(context, state, replace(who, **changes), "ficha")


@command("sw.adjust_wounds")
def adjust_wounds(
    context: Context, state: Campaign, creature: Id, track: Atributo, by: Difference
) -> Campaign:
    """Add or heal wounds, with any fall, trauma or waking that follows."""
    who = sw_of(state).creature(creature)
    if by > 0:
        return record(context, state, wounds_and_pe.wound(who, track, by, state.house))
    return record(
        context, state, wounds_and_pe.heal(who, track, min(-by, who.wounds_of(track)), state.house)
    )


@command("sw.train_skill")
def train(context: Context, state: Campaign, creature: Id, by: Difference, value: Name) -> Campaign:
    """Change a competência's graduações. A new name adds a competência."""
    who, typed = sw_of(state).creature(creature), required_name(value)
    name = next((each for each in (*traits.NAMES, *who.ranks) if fold(each) == fold(typed)), typed)
    if name in traits.NAMES and name not in traits.COMPETENCIAS:
        raise Refused(f"{name} não é uma competência. Escolha outro nome.")
    ranks = {**who.ranks, name: moved(range(MAX_RANK + 1), who.ranks.get(name, 0), by)}
    check_limit(len(ranks), MAX_SKILLS, "competências")
    trained = {skill: rank for skill, rank in sorted(ranks.items()) if rank}
    return record_edit(context, state, replace(who, ranks=trained), name)


@command("sw.link_skill")
def link(
    context: Context, state: Campaign, creature: Id, skill: Name, atributo: Atributo
) -> Campaign:
    """Tie a competência to the attribute whose wounds penalise it."""
    who = sw_of(state).creature(creature)
    links = {
        name: linked
        for name, linked in sorted({**who.links, skill: atributo}.items())
        if traits.COMPETENCIAS.get(name) != linked
    }
    return record_edit(context, state, replace(who, links=links), skill)


@command("sw.override_figure")
def override(
    context: Context, state: Campaign, creature: Id, figure: DerivedFigure, by: Difference
) -> Campaign:
    """Raise or lower a derived figure by hand. A `by` of 0 goes back to the rules' value."""
    who = sw_of(state).creature(creature)
    overrides = {name: value for name, value in who.overrides.items() if name != figure}
    if by:
        overrides[figure] = moved(
            derived.figure_range(figure), derived.figure_of(who, figure, state.house), by
        )
    shown = number(overrides[figure]) if by and figure not in derived.SAVES else ""
    return record_edit(
        context,
        state,
        replace(who, overrides=dict(sorted(overrides.items()))),
        f"{figure} {shown}".strip(),
    )


@command("sw.rename_creature")
def rename(
    context: Context, state: Campaign, creature: Id, part: Literal["name", "group"], value: Name
) -> Campaign:
    """Change a creature's name, or the name of its initiative group."""
    who = sw_of(state).creature(creature)
    if part == "group":
        return record_edit(context, state, replace(who, group=one_line(value)), "grupo")
    name = required_name(value)
    if name == who.name:
        return state
    return record_edit(context, state, replace(who, name=name, template_name=""), "nome")


@command("sw.annotate_creature")
def annotate(
    context: Context,
    state: Campaign,
    creature: Id,
    traumas: bool,
    value: Notes,
    typed_over: Notes | None = None,
) -> Campaign:
    """Change a creature's notes, or with `traumas`, the notes on its traumas' penalties."""
    who = sw_of(state).creature(creature)
    if traumas:
        changed = replace(who, trauma_notes=with_others_lines(value, typed_over, who.trauma_notes))
    else:
        changed = replace(who, notes=with_others_lines(value, typed_over, who.notes))
    return record_edit(context, state, changed, "anotações")


@command("sw.reveal_secret")
def reveal_secret(
    context: Context, state: Campaign, creature: Id, expects: Fingerprint
) -> Campaign:
    """Move the GM's secret about a creature to its notes. `expects` is the secret's fingerprint."""
    who = sw_of(state).creature(creature)
    state, notes = secret_notes.reveal(state, who.id, who.notes, expects)
    return record(context, state, replace(who, notes=notes), "segredo revelado")


@command("sw.set_role")
def set_role(
    context: Context, state: Campaign, creature: Id, role: Literal["herói", "vilão", "lacaio"]
) -> Campaign:
    """Make a creature a hero or a foe."""
    return record_edit(context, state, replace(sw_of(state).creature(creature), role=role), role)


@command("sw.set_trait")
def set_trait(
    context: Context, state: Campaign, creature: Id, trait: Literal["dead", "brawler"], on: bool
) -> Campaign:
    """Set whether a creature is dead, or whether it is proficient in unarmed attacks."""
    who = sw_of(state).creature(creature)
    if getattr(who, trait) == on:
        return state
    changed = replace(who, dead=on, owes="") if trait == "dead" else replace(who, brawler=on)
    return record_edit(context, state, changed, "ficha")


@command("sw.set_condition")
def set_condition(
    context: Context, state: Campaign, creature: Id, name: ConditionName, on: bool, about: Id = 0
) -> Campaign:
    """Start or end a condition by hand."""
    who = sw_of(state).creature(creature)
    if name == "Flanqueado" and (flankers := sw_of(state).flankers_of(who, state.house)):
        return _overrule_flank(context, state, who, waived=() if on else flankers)
    if about:
        about = sw_of(state).creature(about).id
    elif who.has(name) == on:
        # Starting a condition again would forget its mount, its hours or when it ends.
        return state
    if on:
        replaced = next((group for group in EXCLUSIVE if name in group), (name,))
        # Half of any suggested shield that can be lent is +1.
        amount = 1 if name == "Protegido" else 0
        condition = Condition(name, about=about, amount=amount)
        changed = who.without_conditions(*replaced).with_condition(condition)
    else:
        changed = who.without_conditions(name)
    return record_edit(context, state, changed, name)


def _overrule_flank(
    context: Context, state: Campaign, who: Creature, waived: tuple[int, ...]
) -> Campaign:
    """Rule out the flank that the map shows, or let it count again."""
    if on_map.placed(state, who.id).waived_flankers != waived:
        ruling = "o flanco do mapa não conta" if waived else "o flanco do mapa volta a contar"
        context.log(dotted(who.name, ruling))
        state = on_map.with_placed(state, who.id, waived_flankers=waived)
    if waived and who.has("Flanqueado"):
        return record_edit(context, state, who.without_conditions("Flanqueado"), "Flanqueado")
    return state
