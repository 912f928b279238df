"""What Outline adds to pages: the clock directive, its charts, and the order of its menu."""

from collections.abc import Mapping

from rollerlib.campaign.page_parts import Card, ChartGrid, ClockWidget, GameDirective, MenuPage
from rollerlib.campaign.scenes import written
from rollerlib.core.chances import buckets
from rollerlib.core.chart import Percentage, percentage
from rollerlib.core.house import HouseRules
from rollerlib.core.odds import Odds
from rollerlib.core.table import Table
from rollerlib.core.words import plural
from rollerlib.games.outline.commands import page_clocks
from rollerlib.games.outline.commands.scenes import SCENES
from rollerlib.games.outline.language import Acao
from rollerlib.games.outline.rules.clocks import SIZES
from rollerlib.games.outline.rules.outcomes import TONES, Outcome
from rollerlib.games.outline.views.clock_faces import LOOKS
from rollerlib.games.outline.written_clocks import describe_clock, read_clock, split_clock

_COLUMNS: dict[Outcome, str] = {
    "critico": "Crítico",
    "completo": "Completo",
    "parcial": "Parcial",
    "falha": "Falha",
}


def _read_clock(argument: str, _cards: Mapping[str, Card]) -> ClockWidget:
    """`relógio: 1/6 Alarme` is a clock to try out. Only Outline's sizes go on Outline's Mesa."""
    filled, size, words = split_clock(argument)
    clock = describe_clock(words)
    look = LOOKS[clock.purpose]
    add = page_clocks.copy(read_clock(argument)[0]) if size in SIZES else None
    return ClockWidget(clock.name, size, filled, "outline", add, look.name, look.colour, look.icon)


def _action_of(dice: int, house: HouseRules) -> Acao:
    return Acao(house=house).writing(dados=dice).accepted()


def _outcome_shares(dice: int, house: HouseRules) -> tuple[Percentage, ...]:
    spread = buckets(_action_of(dice, house))
    weights = {bucket.outcome: weight for bucket, weight in spread.weights.items()}
    return tuple(percentage(weights.get(outcome, 0), spread.total) for outcome in _COLUMNS)


def _pools_chart(house: HouseRules) -> ChartGrid:
    return ChartGrid(
        "Chance de cada resultado, pelo número de dados",
        {name: TONES[outcome] for outcome, name in _COLUMNS.items()},
        {plural(dice, "dado"): _outcome_shares(dice, house) for dice in range(7)},
    )


def chance_to_fill(acao: Acao, size: int, actions: int) -> Percentage:
    """The chance that the effects of so many actions fill a clock."""
    spread = Odds().of(_filled, acao, size, actions)
    return percentage(spread.weights.get(size, 0), spread.total)


def _filled(table: Table, acao: Acao, size: int, actions: int) -> int:
    before = table.step(_filled, acao, size, actions - 1) if actions > 1 else 0
    return min(size, before + table.step(acao.play).efeito)


def _clocks_chart(house: HouseRules) -> ChartGrid:
    return ChartGrid(
        "Chance de completar um relógio em até tantas ações, rolando 2d6",
        {f"{size} segmentos": "good" for size in SIZES},
        {
            plural(actions, "ação", "ações"): tuple(
                chance_to_fill(_action_of(2, house), size, actions) for size in SIZES
            )
            for actions in (2, 3, 4, 5, 6, 8, 10)
        },
    )


DIRECTIVES = (
    GameDirective(
        word="relógio",
        read=_read_clock,
        typical_argument=r"\d+ ?/ ?\d+\b.*",
        outside_pages="Relógios só funcionam nas páginas.",
    ),
    written.directive(SCENES),
)

CHARTS = {"outline.acao": _pools_chart, "outline.relogio": _clocks_chart}

MENU = (
    MenuPage("index.md"),
    MenuPage("personagem.md", "Personagem"),
    MenuPage("testes.md"),
    MenuPage("relogios.md", "Relógios"),
    MenuPage("dano.md"),
    MenuPage("equipamento.md"),
    MenuPage("avancos.md", "Avanços"),
    MenuPage("diretrizes.md"),
    MenuPage("cena.md"),
    MenuPage("glossario.md", "Glossário"),
    MenuPage("resumo.md", "Resumo para imprimir"),
    MenuPage("ficha.md", "Ficha"),
    MenuPage("mesa.md", "Mesa"),
)
