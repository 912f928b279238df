"""The panel where every number of a creature is written."""

from dataclasses import replace
from typing import Any, get_args

from rollerlib.campaign.blocks import (
    Block,
    Maybe,
    action,
    buttons,
    counter,
    entry,
    field,
    grid,
    group,
    tally,
    view,
)
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.sw import arming, edits, roster, status
from rollerlib.campaign.sw.edits import Score
from rollerlib.core.words import dotted, number, signed
from rollerlib.sw import derived
from rollerlib.sw.creature import MOST_RANK, Creature, Figure, Style, Weapon
from rollerlib.sw.dice import LADDER, Dado
from rollerlib.sw.traits import ATRIBUTOS, COMPETENCIAS, DAMAGE_TYPES


def score(
    state: Campaign, who: Creature, name: Score, label: str, shown: str = "", ruling: str = ""
) -> Block:
    """A counter for one of the sheet's numbers."""
    ladder, value = edits.ladder_of(state, who, name), getattr(who, name)
    shown = shown or (f"d{value}" if ladder == LADDER else "")
    return tally(
        label,
        value,
        ladder[0],
        ladder[-1],
        lambda by: edits.adjust(who.id, name, by),
        shown,
        ruling=ruling,
    )


def _skill(state: Campaign, who: Creature, name: str, *, marked: bool = True) -> Block:
    rank = who.ranks.get(name, 0)
    shown = f"{rank}: {derived.skill_die(who, name, state.house)}"
    return tally(
        name,
        rank,
        0,
        MOST_RANK,
        lambda by: edits.train(who.id, by, name),
        shown,
        ruling="S5" * marked,
    )


def _figure(state: Campaign, who: Creature, figure: Figure) -> Maybe:
    def shown(value: int) -> str:
        return str(Dado(value)) if figure in derived.SAVES else number(value)

    worked, value = (
        derived.work_out(who, figure, state.house),
        derived.figure_of(who, figure, state.house),
    )
    span, by_hand = derived.figure_range(figure), figure in who.overrides
    hint = "Valor posto à mão" if by_hand else worked.working
    block = tally(
        figure,
        value,
        span[0],
        span[-1],
        lambda by: edits.override(who.id, figure, by),
        shown(value),
        ruling="" if by_hand else worked.ruling,
        hint=hint,
    )
    back = action(
        f"Pela regra: {shown(worked.value)}",
        edits.override(who.id, figure, 0),
        name=f"Pela regra: {shown(worked.value)} de {figure}",
        style="quiet",
    )
    return group("", block, buttons("", back) if by_hand else None)


def _weapon_die(weapon: Weapon, label: str) -> Block:
    at = LADDER.index(weapon.sides)
    less, more = (
        action("±", edits.change_weapon(replace(weapon, sides=LADDER[to])))
        if 0 <= to < len(LADDER)
        else None
        for to in (at - 1, at + 1)
    )
    return counter(label, f"d{weapon.sides}", less, more)


def _weapon(weapon: Weapon) -> Maybe:
    def choices(label: str, part: str, options: dict[str, Any]) -> Maybe:
        picks = (
            action(
                name,
                edits.change_weapon(replace(weapon, **{part: value})),
                selected=getattr(weapon, part) == value,
            )
            for name, value in options.items()
        )
        return buttons(label, *picks)

    bonus = tally(
        "Bônus de dano",
        weapon.bonus,
        -10,
        10,
        lambda by: edits.change_weapon(replace(weapon, bonus=weapon.bonus + by)),
        signed(weapon.bonus),
    )
    return group(
        dotted(status.weapon(weapon), weapon.style, weapon.lost),
        field("Nome da arma", weapon.name, edits.rename_weapon(weapon.id, "")),
        grid(_weapon_die(weapon, "Dado da arma"), bonus),
        choices("Tipo", "style", {style: style for style in get_args(Style)}),
        choices("Dano", "hurts", dict(DAMAGE_TYPES)),
        choices("Estado", "lost", {"em uso": "", "caída": "caída", "quebrada": "quebrada"}),
        buttons(
            "", action("Tirar da ficha", edits.drop_weapon(weapon.id), style="danger", once=True)
        ),
        fold=True,
        key=weapon.id,
    )


def _skills(state: Campaign, who: Creature) -> Maybe:
    links = (
        buttons(
            name,
            *(
                action(
                    each,
                    edits.link(who.id, name, each),
                    selected=derived.attribute_of(who, name) == each,
                )
                for each in ATRIBUTOS
            ),
            ruling="S31",
        )
        for name in who.ranks
    )
    return group(
        "Competências",
        grid(
            *(
                _skill(state, who, name, marked=name == "Combate")
                for name in dict.fromkeys((*COMPETENCIAS, *who.ranks))
            )
        ),
        entry(
            "Outra competência",
            "Furtividade…",
            action("Acrescentar", edits.train(who.id, 1, ""), once=True),
        ),
        group("Que ferimentos atrapalham cada uma", *links, fold=True),
        fold=True,
    )


def _essentials(state: Campaign, who: Creature) -> Maybe:
    """A hero starts from the attributes; a foe needs only what its rolls use."""
    corpo = score(state, who, "corpo", "Corpo" if who.hero else "Corpo, o DD")
    if who.hero:
        return grid(
            corpo,
            score(state, who, "mente", "Mente"),
            score(state, who, "alma", "Alma"),
            _skill(state, who, "Combate"),
        )
    weapon = who.weapon()
    return grid(
        _skill(state, who, derived.best_of(who, arming.skills_for(who, weapon), state.house)),
        corpo,
        _weapon_die(weapon, weapon.name) if weapon else None,
        _figure(state, who, "Reação"),
        _figure(state, who, "Proteção"),
        _figure(state, who, "Resistência Física"),
    )


def editor_view(state: Campaign, creature_id: int) -> Block:
    """A creature's numbers; with no id, the newest one's."""
    creatures = state.sw.creatures
    who = state.sw.find(creature_id) if creature_id else creatures[-1] if creatures else None
    if who is None:
        return roster.adding_view(state, 0)
    roles = (
        action(role, edits.cast_as(who.id, role), selected=who.role == role)
        for role in ("herói", "vilão", "lacaio")
    )
    return view(
        f"Editar {who.name}",
        field("Nome", who.name, edits.label(who.id, "name", "")),
        _essentials(state, who),
        _skills(state, who),
        group(
            "Armas",
            *map(_weapon, who.weapons),
            entry(
                "Nova arma",
                "Machado…",
                action("Acrescentar arma", edits.add_weapon(who.id, ""), once=True),
            ),
            buttons(
                "",
                action(
                    "Sabe lutar desarmado",
                    edits.toggle(who.id, "brawler", not who.brawler),
                    selected=who.brawler,
                ),
            ),
            fold=True,
        ),
        group(
            "Equipamento, corpo e espírito",
            grid(
                None if who.hero else score(state, who, "mente", "Mente"),
                None if who.hero else score(state, who, "alma", "Alma"),
                score(state, who, "escudo", "Escudo", signed(who.escudo), "S26"),
                score(state, who, "armadura", "Armadura", signed(who.armadura)),
                score(state, who, "votos", "Votos", signed(who.votos)),
                score(state, who, "pe_max", "Máximo de PE", ruling="S14"),
                score(state, who, "tamanho", "Tamanho", signed(who.tamanho), "S42"),
                score(state, who, "pernas", "Pernas"),
                score(state, who, "deslocamento", "Passos", ruling="S40"),
            ),
            fold=True,
        ),
        group(
            "Valores derivados",
            grid(*(_figure(state, who, figure) for figure in get_args(Figure))),
            fold=True,
        ),
        buttons("Papel", *roles),
        None
        if who.hero
        else field("Grupo de iniciativa", who.group, edits.label(who.id, "group", "")),
        buttons(
            "",
            None if who.hero else action("Guardar como modelo", roster.save_template(who.id)),
            action("Morto", edits.toggle(who.id, "dead", not who.dead), selected=who.dead),
            action(
                "Apagar a ficha", roster.delete(who.id), panel="sw.novos", style="danger", once=True
            ),
        ),
    )
