"""The chart of `gráfico: sw.teste`."""

from rollerlib.campaign.page_parts import ChartGrid
from rollerlib.core.chances import buckets
from rollerlib.core.chart import Percentage, percentage
from rollerlib.core.house import HouseRules
from rollerlib.games.sw.language.checks import Teste
from rollerlib.games.sw.rules.dice import LADDER, Dado


def _chance_to_pass(sides: int, cd: int, house: HouseRules) -> Percentage:
    spread = buckets(Teste(house=house).writing(dado=Dado.of(sides), cd=cd))
    return percentage(spread.weight(lambda bucket: bucket.outcome == "sucesso"), spread.total)


def _checks_chart(house: HouseRules) -> ChartGrid:
    return ChartGrid(
        "Chance de passar no teste, por dado e CD",
        {f"d{sides}": "good" for sides in LADDER},
        {
            f"CD {cd}": tuple(_chance_to_pass(sides, cd, house) for sides in LADDER)
            for cd in range(2, 13, 2)
        },
    )


CHARTS = {"sw.teste": _checks_chart}
