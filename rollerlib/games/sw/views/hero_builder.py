"""The panel that finishes a hero, with our suggested budget, the listed gear and a live measure."""

from rollerlib.campaign.site_catalog import Listed
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, field, grid, group, panel, text
from rollerlib.campaign.views.pieces import heading, item, tag, thumb
from rollerlib.core.words import dotted, plural, signed
from rollerlib.core.words import listed as in_words
from rollerlib.games.sw import listed
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import gear as gear_commands
from rollerlib.games.sw.language.creature_lines import read_foe
from rollerlib.games.sw.rolls.wound_chance import wound_chance
from rollerlib.games.sw.rules import creation_budget
from rollerlib.games.sw.rules.creation_budget import BUDGET, MAX_STARTING_RANK
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.gear import Gear
from rollerlib.games.sw.rules.traits import COMPETENCIAS
from rollerlib.games.sw.seat import seat_of
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.templates import ZUMBI
from rollerlib.games.sw.views.creature_editor import score_counter, skill_counter
from rollerlib.games.sw.views.new_heroes import new_heroes_view
from rollerlib.protocol import Action, Block, Heading, Panel

_GEAR_TITLES = {"arma": "Armas e magias de ataque", "escudo": "Escudo", "armadura": "Armadura"}
_ADVICE = "O orçamento é nosso, e só aconselha: você pode passar dele."


def hero_builder_view(state: Campaign, creature_id: int) -> Panel:
    """The builder of one hero. With no id, it is the active one's."""
    who = sw_of(state).find(creature_id or seat_of(state).active)
    if who is None:
        return new_heroes_view(state, 0)
    left = creation_budget.points_left(who)
    attributes = grid(
        score_counter(state, who, "corpo", "Corpo"),
        score_counter(state, who, "mente", "Mente"),
        score_counter(state, who, "alma", "Alma"),
    )
    return panel(
        f"Montar {who.name}",
        field("Nome", who.name, commands.rename(who.id, "name", "")),
        _budget_heading("Atributos", left.attributes, BUDGET.attributes),
        group("", attributes, layout="card"),
        _budget_heading("Competências", left.ranks, BUDGET.ranks),
        group("", *_skills(state, who), layout="card"),
        _budget_heading("Equipamento", left.gear, BUDGET.gear),
        group("", *_gear_picks(state, who), layout="card"),
        text(_ADVICE, ruling="S69"),
        buttons("", action("Editar a ficha inteira", panel=f"sw.editar:{who.id}", icon="pen")),
        thumb(_measure(state, who)),
    )


def _budget_heading(title: str, left: int, total: int) -> Heading:
    if left > 0:
        advice = tag(
            f"{'Sobra' if left == 1 else 'Sobram'} {left} de {total}", "blue", style="cost"
        )
    elif left < 0:
        advice = tag(f"{-left} além dos {total}", "red", icon="warn", style="cost")
    else:
        advice = tag(f"{total} de {total}", "green", icon="check", style="cost")
    return heading(title, advice)


def _skills(state: Campaign, who: Creature) -> list[Block | None]:
    names = dict.fromkeys((*COMPETENCIAS, *who.ranks))
    counters = grid(*(skill_counter(state, who, name, cites_ruling=False) for name in names))
    if too_high := creation_budget.overtrained(who):
        advice = f"Sugerimos começar com até {MAX_STARTING_RANK} em {in_words(too_high)}."
        return [counters, text(advice)]
    return [counters]


def _gear_picks(state: Campaign, who: Creature) -> list[Block | None]:
    all_gear = listed.gear(state)
    blocks: list[Block | None] = [
        buttons(title, *(_gear_button(who, *each) for each in all_gear if each[1].kind == kind))
        for kind, title in _GEAR_TITLES.items()
    ]
    weapon = who.weapon()
    if who.escudo and weapon and weapon.style == "duas mãos":
        blocks.append(text(f"{weapon.name} ocupa as duas mãos, e não sobra uma para o escudo."))
    if not all_gear:
        blocks.append(text("Este site não lista equipamento. Anote o seu na ficha inteira."))
    return blocks


def _gear_button(who: Creature, entry: Listed, gear: Gear) -> Action:
    if gear.weapon:
        ce = f"CE {gear.weapon.ce}" if gear.weapon.ce else ""
        cost = creation_budget.weapon_cost(gear.weapon)
        hint = dotted(f"d{gear.weapon.sides}", ce, plural(cost, "ponto"))
    else:
        hint = dotted(signed(gear.bonus), plural(gear.bonus, "ponto"))
    is_on = gear.is_on(who)
    command = gear_commands.take_off if is_on else gear_commands.take_gear
    return action(gear.name, command(who.id, entry.text), hint=hint, selected=is_on, once=True)


def _measure(state: Campaign, who: Creature) -> Block | None:
    """How one attack each way goes against a zombie, which stays in sight beside the way out."""
    zombie, weapon = read_foe(ZUMBI), who.weapon()
    dealt = wound_chance(who, zombie, state.house).percent
    taken = wound_chance(zombie, who, state.house).percent
    odds = item(
        f"Fere um zumbi: {dealt}",
        detail=dotted(weapon.name if weapon else "Desarmado", f"ele fere você: {taken}"),
    )
    done = action("Pronto", href="sw/ficha/", style="primary")
    return group("", odds, buttons("", done), layout="bar")
