"""The panel where every number of a creature is written."""

from dataclasses import replace
from typing import Any, get_args

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    counter,
    entry,
    field,
    grid,
    group,
    panel,
    saved_counter,
)
from rollerlib.core.words import dotted, number, signed
from rollerlib.games.sw import status
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import roster
from rollerlib.games.sw.commands.creature import Score
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import MAX_RANK, Creature, Figure, Style, Weapon
from rollerlib.games.sw.rules.dice import LADDER, Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, COMPETENCIAS, DAMAGE_TYPES
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.roster import roster_view
from rollerlib.protocol import Block, Panel


def score_counter(
    state: Campaign, who: Creature, name: Score, label: str, shown: str = "", ruling: str = ""
) -> Block:
    """A counter for one of the sheet's numbers."""
    ladder, value = commands.ladder_of(state, who, name), getattr(who, name)
    shown = shown or (f"d{value}" if ladder == LADDER else "")
    return saved_counter(
        label,
        value,
        ladder[0],
        ladder[-1],
        lambda by: commands.adjust(who.id, name, by),
        shown,
        ruling=ruling,
    )


def _skill(state: Campaign, who: Creature, name: str, *, marked: bool = True) -> Block:
    rank = who.ranks.get(name, 0)
    shown = f"{rank}: {derived.skill_die(who, name, state.house)}"
    return saved_counter(
        name,
        rank,
        0,
        MAX_RANK,
        lambda by: commands.train(who.id, by, name),
        shown,
        ruling=("S5" if marked else ""),
    )


def _figure(state: Campaign, who: Creature, figure: Figure) -> Block | None:
    def shown(value: int) -> str:
        return str(Dado(value)) if figure in derived.SAVES else number(value)

    worked, value = (
        derived.work_out(who, figure, state.house),
        derived.figure_of(who, figure, state.house),
    )
    span, by_hand = derived.figure_range(figure), figure in who.overrides
    hint = "Valor posto à mão" if by_hand else worked.working
    block = saved_counter(
        figure,
        value,
        span[0],
        span[-1],
        lambda by: commands.override(who.id, figure, by),
        shown(value),
        ruling="" if by_hand else worked.ruling,
        hint=hint,
    )
    back = action(
        f"Pela regra: {shown(worked.value)}",
        commands.override(who.id, figure, 0),
        name=f"Pela regra: {shown(worked.value)} de {figure}",
        style="quiet",
    )
    return group("", block, buttons("", back) if by_hand else None)


def _weapon_die(weapon: Weapon, label: str) -> Block:
    at = LADDER.index(weapon.sides)
    less, more = (
        action("±", commands.change_weapon(replace(weapon, sides=LADDER[to])))
        if 0 <= to < len(LADDER)
        else None
        for to in (at - 1, at + 1)
    )
    return counter(label, f"d{weapon.sides}", less, more)


def _weapon(weapon: Weapon) -> Block | None:
    def choices(label: str, part: str, options: dict[str, Any]) -> Block | None:
        picks = (
            action(
                name,
                commands.change_weapon(replace(weapon, **{part: value})),
                selected=getattr(weapon, part) == value,
            )
            for name, value in options.items()
        )
        return buttons(label, *picks)

    bonus = saved_counter(
        "Bônus de dano",
        weapon.bonus,
        -10,
        10,
        lambda by: commands.change_weapon(replace(weapon, bonus=weapon.bonus + by)),
        signed(weapon.bonus),
    )
    return group(
        dotted(status.describe_weapon(weapon), weapon.style, weapon.lost),
        field("Nome da arma", weapon.name, commands.rename_weapon(weapon.id, "")),
        grid(_weapon_die(weapon, "Dado da arma"), bonus),
        choices("Tipo", "style", {style: style for style in get_args(Style)}),
        choices("Dano", "hurts", dict(DAMAGE_TYPES)),
        choices("Estado", "lost", {"em uso": "", "caída": "caída", "quebrada": "quebrada"}),
        buttons(
            "", action("Tirar da ficha", commands.drop_weapon(weapon.id), style="danger", once=True)
        ),
        fold=True,
        key=weapon.id,
    )


def _skills(state: Campaign, who: Creature) -> Block | None:
    links = (
        buttons(
            name,
            *(
                action(
                    each,
                    commands.link(who.id, name, each),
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
            action("Acrescentar", commands.train(who.id, 1, ""), once=True),
        ),
        group("Que ferimentos atrapalham cada uma", *links, fold=True),
        fold=True,
    )


def _essentials(state: Campaign, who: Creature) -> Block | None:
    """A hero starts from the attributes; a foe needs only what its rolls use."""
    corpo = score_counter(state, who, "corpo", "Corpo" if who.hero else "Corpo, o DD")
    if who.hero:
        return grid(
            corpo,
            score_counter(state, who, "mente", "Mente"),
            score_counter(state, who, "alma", "Alma"),
            _skill(state, who, "Combate"),
        )
    weapon = who.weapon()
    return grid(
        _skill(
            state, who, derived.best_of(who, attack_inputs.attack_skills(who, weapon), state.house)
        ),
        corpo,
        _weapon_die(weapon, weapon.name) if weapon else None,
        _figure(state, who, "Reação"),
        _figure(state, who, "Proteção"),
        _figure(state, who, "Resistência Física"),
    )


def editor_view(state: Campaign, creature_id: int) -> Panel:
    """A creature's numbers; with no id, the newest one's."""
    creatures = sw_of(state).creatures
    newest = creatures[-1] if creatures else None
    who = sw_of(state).find(creature_id) if creature_id else newest
    if who is None:
        return roster_view(state, 0)
    roles = (
        action(role, commands.set_role(who.id, role), selected=who.role == role)
        for role in ("herói", "vilão", "lacaio")
    )
    return panel(
        f"Editar {who.name}",
        field("Nome", who.name, commands.rename(who.id, "name", "")),
        _essentials(state, who),
        _skills(state, who),
        group(
            "Armas",
            *map(_weapon, who.weapons),
            entry(
                "Nova arma",
                "Machado…",
                action("Acrescentar arma", commands.add_weapon(who.id, ""), once=True),
            ),
            buttons(
                "",
                action(
                    "Sabe lutar desarmado",
                    commands.set_trait(who.id, "brawler", not who.brawler),
                    selected=who.brawler,
                ),
            ),
            fold=True,
        ),
        group(
            "Equipamento, corpo e espírito",
            grid(
                None if who.hero else score_counter(state, who, "mente", "Mente"),
                None if who.hero else score_counter(state, who, "alma", "Alma"),
                score_counter(state, who, "escudo", "Escudo", signed(who.escudo), "S26"),
                score_counter(state, who, "armadura", "Armadura", signed(who.armadura)),
                score_counter(state, who, "votos", "Votos", signed(who.votos)),
                score_counter(state, who, "pe_max", "Máximo de PE", ruling="S14"),
                score_counter(state, who, "tamanho", "Tamanho", signed(who.tamanho), "S42"),
                score_counter(state, who, "pernas", "Pernas"),
                score_counter(state, who, "deslocamento", "Passos", ruling="S40"),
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
        else field("Grupo de iniciativa", who.group, commands.rename(who.id, "group", "")),
        buttons(
            "",
            None if who.hero else action("Guardar como modelo", roster.save_template(who.id)),
            action("Morto", commands.set_trait(who.id, "dead", not who.dead), selected=who.dead),
            action(
                "Apagar a ficha", roster.delete(who.id), panel="sw.novos", style="danger", once=True
            ),
        ),
    )
