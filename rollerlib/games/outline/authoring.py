"""What Outline adds to pages: the clock directive, its charts, and the order of its menu."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rollerlib.campaign.page_parts import Card, ChartGrid, ClockWidget, GameDirective, MenuPage
from rollerlib.core.chances import buckets
from rollerlib.core.chart import Percentage, percentage
from rollerlib.core.codec import Damaged, Name, reader
from rollerlib.core.house import HouseRules
from rollerlib.core.odds import Odds
from rollerlib.core.refusal import Refused
from rollerlib.core.table import Table
from rollerlib.core.words import fold, plural
from rollerlib.games.outline.commands import page_clocks
from rollerlib.games.outline.commands.page_clocks import PageClock
from rollerlib.games.outline.language import Acao
from rollerlib.games.outline.rules.clocks import SIZES, Kind, Purpose, Size
from rollerlib.games.outline.rules.outcomes import TONES, Outcome
from rollerlib.games.outline.views.clock_faces import LOOKS

_COLUMNS: dict[Outcome, str] = {
    "critico": "Crítico",
    "completo": "Completo",
    "parcial": "Parcial",
    "falha": "Falha",
}
_KINDS: dict[str, Kind] = {"cabo de guerra": "cabo-de-guerra", "oponente": "oponente"}
_PURPOSES: tuple[Purpose, ...] = ("progresso", "perigo", "faccao")


def _read_clock(argument: str, _cards: Mapping[str, Card]) -> ClockWidget:
    """Read `relógio: 1/6 Alarme`, or `relógio: 2/6 Fuga // contra Cerco`."""
    text = " ".join(argument.split())
    numbers = re.match(r"(\d{1,3}) ?[/／] ?(\d{1,3})(?: |$)", text)
    if numbers is None:
        raise Refused("Escreva os segmentos marcados, o total e o nome: `relógio: 1/6 Alarme`.")
    filled = int(numbers[1])
    size = next((each for each in SIZES if each == int(numbers[2])), None)
    if size is None:
        raise Refused(f"Um relógio tem 4, 6 ou 8 segmentos, e não {numbers[2]}.")
    if filled > size:
        raise Refused(f"Não cabem {filled} marcas em {size} segmentos. Use de 0 a {size}.")
    clock = _describe_clock(text[numbers.end() :], size)
    try:
        for name in (clock.name, clock.rival, clock.after, clock.unlocks):
            reader(Name)(name)
    except Damaged as fault:
        raise Refused(f"Isso {fault.problem}.") from None
    look = LOOKS[clock.purpose]
    add = page_clocks.copy(clock)
    return ClockWidget(clock.name, size, filled, add, look.name, look.colour, look.icon)


def _describe_clock(text: str, size: Size) -> PageClock:
    """Read a name and its options. Words after "//" that are no option stay in the name."""
    clock = PageClock("", size)
    parts = text.split("//")
    while len(parts) > 1 and (changed := _with_option(clock, parts[-1].strip())):
        clock = changed
        parts.pop()
    return replace(clock, name="//".join(parts).strip() or "Relógio")


def _with_option(clock: PageClock, option: str) -> PageClock | None:
    if kind := _KINDS.get(fold(option).replace("-", " ")):
        return replace(clock, kind=kind)
    if purpose := next((each for each in _PURPOSES if each == fold(option)), None):
        return replace(clock, purpose=purpose)
    if tie := re.fullmatch(r"contra (.+)", option, re.IGNORECASE):
        return replace(clock, rival=tie[1])
    if tie := re.fullmatch(r"depois de (.+)", option, re.IGNORECASE):
        return replace(clock, after=tie[1])
    if tie := re.fullmatch(r"libera (.+)", option, re.IGNORECASE):
        return replace(clock, unlocks=tie[1])
    return None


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
    MenuPage("glossario.md", "Glossário"),
    MenuPage("resumo.md", "Resumo para imprimir"),
    MenuPage("ficha.md", "Ficha"),
    MenuPage("mesa.md", "Mesa"),
)
