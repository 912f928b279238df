"""The chart of `gráfico: sw.teste`."""

from rollerlib.campaign.page_parts import ChartGrid
from rollerlib.core.chances import buckets
from rollerlib.core.chart import Percentage, percentage
from rollerlib.games.sw.language.checks import Teste
from rollerlib.games.sw.rules.dice import LADDER, Dado


def _chance_to_pass(sides: int, cd: int) -> Percentage:
    spread = buckets(Teste().writing(dado=Dado.of(sides), cd=cd))
    return percentage(spread.weight(lambda bucket: bucket.outcome == "sucesso"), spread.total)


def _checks_chart() -> ChartGrid:
    return ChartGrid(
        "Chance de passar no teste, por dado e CD",
        {f"d{sides}": "good" for sides in LADDER},
        {
            f"CD {cd}": tuple(_chance_to_pass(sides, cd) for sides in LADDER)
            for cd in range(2, 13, 2)
        },
    )


CHARTS = {"sw.teste": _checks_chart}
