"""The panel where every number of a creature is written."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    entry,
    field,
    grid,
    group,
    panel,
    saved_counter,
)
from rollerlib.campaign.views.pieces import item, thumb
from rollerlib.core.words import number, signed
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import roster, weapons
from rollerlib.games.sw.commands.creature import Score
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import (
    MAX_QUANTITY,
    MAX_RANK,
    Creature,
    DerivedFigure,
    Style,
    Weapon,
)
from rollerlib.games.sw.rules.dice import LADDER, Dado
from rollerlib.games.sw.rules.traits import ATRIBUTOS, COMPETENCIAS, DAMAGE_TYPES
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.abilities import abilities_fold
from rollerlib.games.sw.views.creature_pieces import creature_token, protecao_shield, weapon_icon
from rollerlib.games.sw.views.new_creatures import new_creatures_view
from rollerlib.games.sw.views.weapon_list import attack_dice
from rollerlib.protocol import Block, Command, Panel

_STYLES = {style: style for style in get_args(Style)}
_LOSSES = {"em uso": "", "caída": "caída", "quebrada": "quebrada", "tomada": "tomada"}


def score_counter(
    state: Campaign, who: Creature, name: Score, label: str, shown: str = "", ruling: str = ""
) -> Block:
    """A counter for one of the sheet's numbers. `shown` is what it displays for the value."""
    values, value = commands.score_values(state, who, name), getattr(who, name)
    if not shown and values == LADDER:
        shown = f"d{value}"
    return saved_counter(
        label,
        value,
        values[0],
        values[-1],
        lambda by: commands.adjust(who.id, name, by),
        shown,
        ruling=ruling,
    )


def skill_counter(state: Campaign, who: Creature, name: str, *, cites_ruling: bool = True) -> Block:
    rank = who.ranks.get(name, 0)
    shown = f"{rank}: {derived.skill_die(who, name, state.house)}"
    return saved_counter(
        name,
        rank,
        0,
        MAX_RANK,
        lambda by: commands.train(who.id, by, name),
        shown,
        ruling="S5" if cites_ruling else "",
    )


def _figure_counter(state: Campaign, who: Creature, figure: DerivedFigure) -> Block | None:
    def shown(value: int) -> str:
        return str(Dado(value)) if figure in derived.SAVES else number(value)

    by_rule = derived.derive(who, figure, state.house)
    value = derived.figure_of(who, figure, state.house)
    span, by_hand = derived.figure_range(figure), figure in who.overrides
    hint = "Valor posto à mão" if by_hand else by_rule.working
    block = saved_counter(
        figure,
        value,
        span[0],
        span[-1],
        lambda by: commands.override(who.id, figure, by),
        shown(value),
        ruling="" if by_hand else by_rule.ruling,
        hint=hint,
    )
    back = action(
        f"Pela regra: {shown(by_rule.value)}",
        commands.override(who.id, figure, 0),
        name=f"Pela regra: {shown(by_rule.value)} de {figure}",
        style="quiet",
    )
    return group("", block, buttons("", back) if by_hand else None)


def _weapon_die_counter(weapon: Weapon, label: str) -> Block:
    return saved_counter(
        label,
        weapon.sides,
        LADDER[0],
        LADDER[-1],
        lambda by: weapons.adjust_weapon(weapon.id, "sides", by),
        f"d{weapon.sides}",
    )


def _weapon_fold(weapon: Weapon) -> Block | None:
    def choices(
        label: str, now: str, setting: Callable[[int, Any], Command], options: Mapping[str, str]
    ) -> Block | None:
        picks = (
            action(name, setting(weapon.id, value), selected=value == now)
            for name, value in options.items()
        )
        return buttons(label, *picks)

    bonus = saved_counter(
        "Bônus de dano",
        weapon.bonus,
        weapons.BONUSES[0],
        weapons.BONUSES[-1],
        lambda by: weapons.adjust_weapon(weapon.id, "bonus", by),
        signed(weapon.bonus),
    )
    ce = saved_counter(
        "CE", weapon.ce, 0, MAX_QUANTITY, lambda by: weapons.adjust_weapon(weapon.id, "ce", by)
    )
    return group(
        wording.weapon_in_full(weapon),
        field("Nome da arma", weapon.name, weapons.rename_weapon(weapon.id, "")),
        grid(
            _weapon_die_counter(weapon, "Dado da arma"),
            bonus,
            ce if weapon.is_spell or weapon.ce else None,
        ),
        choices("Tipo", weapon.style, weapons.set_style, _STYLES),
        choices("Dano", weapon.hurts, weapons.set_damage, DAMAGE_TYPES),
        buttons(
            "",
            action(
                "Sem proficiência",
                weapons.set_trait(weapon.id, "proficient", not weapon.proficient),
                selected=not weapon.proficient,
                style="switch",
            ),
            action(
                "Não letal",
                weapons.set_trait(weapon.id, "lethal", not weapon.lethal),
                selected=not weapon.lethal,
                style="switch",
            ),
        ),
        choices("Estado", weapon.lost, weapons.set_loss, _LOSSES),
        buttons(
            "", action("Tirar da ficha", weapons.drop_weapon(weapon.id), style="danger", once=True)
        ),
        fold=True,
        icon=weapon_icon(weapon),
        key=weapon.id,
    )


def _skills_fold(state: Campaign, who: Creature) -> Block | None:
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
            layout="segments",
        )
        for name in who.ranks
    )
    return group(
        "Competências",
        grid(
            *(
                skill_counter(state, who, name, cites_ruling=name == "Combate")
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
        icon="die",
    )


def _essentials(state: Campaign, who: Creature) -> Block | None:
    """The counters that are never folded: a hero's attributes, or what a foe's rolls use."""
    corpo = score_counter(state, who, "corpo", "Corpo" if who.hero else "Corpo, o DD")
    if who.hero:
        return grid(
            corpo,
            score_counter(state, who, "mente", "Mente"),
            score_counter(state, who, "alma", "Alma"),
            skill_counter(state, who, "Combate"),
        )
    weapon = who.weapon()
    attack_skill = derived.best_of(who, attack_inputs.attack_skills(who, weapon), state.house)
    return grid(
        skill_counter(state, who, attack_skill),
        corpo,
        _weapon_die_counter(weapon, weapon.name) if weapon else None,
        _figure_counter(state, who, "Reação"),
        _figure_counter(state, who, "Proteção"),
        _figure_counter(state, who, "Resistência Física"),
    )


def _weapons_fold(who: Creature) -> Block | None:
    add = action("Acrescentar arma", weapons.add_weapon(who.id, ""), once=True)
    brawler = action(
        "Sabe lutar desarmado",
        commands.set_trait(who.id, "brawler", not who.brawler),
        selected=who.brawler,
        style="switch",
    )
    return group(
        "Armas",
        *map(_weapon_fold, who.weapons),
        entry("Nova arma", "Machado…", add),
        buttons("", brawler),
        fold=True,
        icon="sword",
    )


def _other_scores_fold(state: Campaign, who: Creature) -> Block | None:
    return group(
        "Equipamento, corpo e espírito",
        grid(
            None if who.hero else score_counter(state, who, "mente", "Mente"),
            None if who.hero else score_counter(state, who, "alma", "Alma"),
            score_counter(state, who, "escudo", "Escudo", signed(who.escudo), "S26"),
            score_counter(state, who, "armadura", "Armadura", signed(who.armadura)),
            score_counter(state, who, "votos", "Votos", signed(who.votos)),
            score_counter(state, who, "attacks", "Ataques na ação total", ruling="S38"),
            score_counter(state, who, "pe_max", "Máximo de PE", ruling="S14"),
            score_counter(state, who, "tamanho", "Tamanho", signed(who.tamanho), "S42"),
            score_counter(state, who, "pernas", "Pernas"),
            score_counter(state, who, "deslocamento", "Passos", ruling="S40"),
        ),
        fold=True,
        icon="armor",
    )


def _figures_fold(state: Campaign, who: Creature) -> Block | None:
    counters = (_figure_counter(state, who, figure) for figure in get_args(DerivedFigure))
    return group("Valores derivados", grid(*counters), fold=True, icon="shield")


def _initiative_group_field(who: Creature) -> Block | None:
    if who.hero:
        return None
    return field("Grupo de iniciativa", who.group, commands.rename(who.id, "group", ""))


def editor_view(state: Campaign, creature_id: int) -> Panel:
    """The panel that edits a creature. With no id, it edits the newest one."""
    creatures = sw_of(state).creatures
    newest = next((each for each in reversed(creatures) if state.controls(each.id)), None)
    who = sw_of(state).find(creature_id) if creature_id else newest
    if who is None:
        return new_creatures_view(state, 0)
    roles = (
        action(role, commands.set_role(who.id, role), selected=who.role == role)
        for role in ("herói", "vilão", "lacaio")
    )
    builder = action(
        "Orçamento e lista de equipamento", panel=f"sw.montar:{who.id}", icon="bag", style="item"
    )
    return panel(
        f"Editar {who.name}",
        field("Nome", who.name, commands.rename(who.id, "name", "")),
        group("", _essentials(state, who), layout="card"),
        _skills_fold(state, who),
        _weapons_fold(who),
        abilities_fold(who),
        _other_scores_fold(state, who),
        _figures_fold(state, who),
        buttons("", builder) if who.hero else None,
        buttons("Papel", *roles, layout="segments"),
        _initiative_group_field(who),
        buttons(
            "",
            None if who.hero else action("Guardar como modelo", roster.save_template(who.id)),
            action(
                "Morto",
                commands.set_trait(who.id, "dead", not who.dead),
                selected=who.dead,
                style="switch",
            ),
            action(
                "Apagar a ficha", roster.delete(who.id), panel="sw.novos", style="danger", once=True
            ),
        ),
        thumb(_preview(state, who)),
    )


def _preview(state: Campaign, who: Creature) -> Block:
    """The numbers that follow from the sheet, which stay in sight while it is edited."""
    resistencias = "/".join(str(wording.resistencia(state, who, each)) for each in ATRIBUTOS)
    return item(
        attack_dice(state, who, who.weapon()),
        protecao_shield(state, who),
        detail=f"Resistências {resistencias}",
        token=creature_token(state, who),
    )
