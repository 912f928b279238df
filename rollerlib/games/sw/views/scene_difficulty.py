"""The part of a scene's editor that says how hard its foes are for the heroes at this table."""

from rollerlib.campaign.scenes.views import PartsEditor
from rollerlib.campaign.sharing.merging import names_of
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import group, text
from rollerlib.campaign.views.pieces import heading, item, tag
from rollerlib.core.chart import percentage
from rollerlib.core.odds import TooLarge
from rollerlib.core.words import plural
from rollerlib.games.sw.rolls.difficulty import MAX_FOES, MAX_PAIRS, Forecast, Level, Matchup
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.endurance import MAX_ROUNDS
from rollerlib.games.sw.scene import FoeGroup, SwScene
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import creature_token
from rollerlib.protocol import Colour, Group, Item

_COLOURS: dict[Level, Colour] = {
    "Fácil": "green",
    "Favorável": "teal",
    "Parelha": "gold",
    "Perigosa": "red",
    "Mortal": "plum",
    "Impasse": "blue",
}
_NO_HEROES = (
    "Para ver a dificuldade, ponha os heróis na Mesa. Se as fichas estão em outros celulares, "
    "peça que as compartilhem."
)
_TOO_LARGE = (
    f"Esta luta é grande demais para a conta, que vai até {MAX_FOES} inimigos e até {MAX_PAIRS} "
    "pares de um herói com um grupo de inimigos, de números comuns."
)
_ABOUT_ATTACKS = (
    "As chances de cada ataque são exatas, e seguem as decisões da mesa. Cada um ataca em toda "
    "rodada, com a arma na mão e com os ferimentos que tem agora. Não entram manobras, PE, "
    "posição, cura, condições nem o CE das magias."
)
_ABOUT_ROUNDS = (
    "Para saber quanto um lado aguenta, o outro ataca inteiro, sem baixas e sem perder turnos, e "
    "derruba um alvo de cada vez, na ordem da lista. O alvo Atordoado testa Fibra a cada rodada, e "
    "um golpe conta no máximo 3 ferimentos. O número é a rodada em que o lado já caiu em metade "
    "das lutas."
)
_ABOUT_LEVELS = (
    "O rótulo é nosso, e compara quanto dura, em média, cada um dos dois lados. Jogadores que "
    "gastam PE e usam manobras se saem melhor."
)
_ASSUMPTIONS = (_ABOUT_ATTACKS, _ABOUT_ROUNDS, _ABOUT_LEVELS)


def difficulty_of(state: Campaign, scene: SwScene) -> PartsEditor:
    """How long each side lasts, who wounds whom, and what all that assumes."""
    if not scene.parts:
        return PartsEditor(())
    creatures = sw_of(state).creatures
    heroes = [each for each in creatures if each.hero and not derived.is_down(each, state.house)]
    if not heroes:
        return PartsEditor((heading("Dificuldade"), text(_NO_HEROES)))
    try:
        matchup = Matchup(heroes, scene.parts, state.house)
        forecasts = {title: matchup.forecast(groups) for title, groups in _fights(scene).items()}
    except TooLarge:
        return PartsEditor((heading("Dificuldade"), text(_TOO_LARGE)))
    blocks = (
        heading("Dificuldade", note=f"para {names_of(heroes)}"),
        group("", *(_forecast_line(*each) for each in forecasts.items()), layout="list"),
        group(
            "",
            _who_wounds_whom(state, matchup, heroes, scene.parts),
            group("O que a conta supõe", *map(text, _ASSUMPTIONS), fold=True, icon="book"),
            layout="menu",
        ),
    )
    return PartsEditor(blocks, " · com reforços, ".join(each.level for each in forecasts.values()))


def _fights(scene: SwScene) -> dict[str, list[FoeGroup]]:
    """The groups of each fight to weigh, by its title. Reinforcements are attacked last."""
    opening = [each for each in scene.parts if each.id not in scene.reinforcements]
    later = [each for each in scene.parts if each.id in scene.reinforcements]
    if not opening or not later:
        return {"Esta luta": opening + later}
    return {"Sem os reforços": opening, "Com todos de uma vez": opening + later}


def _forecast_line(title: str, forecast: Forecast) -> Item:
    stamp = tag(forecast.level, _COLOURS[forecast.level], style="stamp")
    detail = (
        f"Os inimigos aguentam {_rounds(forecast.foes_last)}. "
        f"Os heróis, {_rounds(forecast.heroes_last)}."
    )
    return item(title, stamp, detail=detail)


def _rounds(count: int | None) -> str:
    if count is None:
        return f"mais de {MAX_ROUNDS} rodadas"
    return f"cerca de {plural(count, 'rodada')}"


def _who_wounds_whom(
    state: Campaign, matchup: Matchup, heroes: list[Creature], groups: tuple[FoeGroup, ...]
) -> Group | None:
    def line(hero: Creature, foes: FoeGroup) -> Item:
        wounds = _percent(matchup.by_hero[hero.id, foes.id].to_wound)
        suffers = _percent(matchup.on_hero[hero.id, foes.id].to_wound)
        return item(
            hero.name,
            tag(f"fere {wounds}", "green", style="cost"),
            tag(f"sofre {suffers}", "red", style="cost"),
            token=creature_token(state, hero),
        )

    # A reinforcement is often more of the same foe.
    distinct = [
        each for at, each in enumerate(groups) if all(each.foe != one.foe for one in groups[:at])
    ]
    tables = (
        group(f"Contra {foes.name}", *(line(hero, foes) for hero in heroes), layout="list")
        for foes in distinct
    )
    legend = "A chance de um só ataque ferir quem ainda não está Atordoado."
    return group("Quem fere quem", text(legend), *tables, fold=True, icon="sword")


def _percent(chance: float) -> str:
    scale = 10**12
    return percentage(round(chance * scale), scale).percent
