"""How often the heroes win at each level of difficulty: `python -m tests.bench.scene_levels`.

The scenes are random ones, of our ready heroes against our bestiary.
"""

import json
import sys
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean

from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.core.codec import decode
from rollerlib.core.house import DEFAULTS
from rollerlib.games.sw.language.creature_lines import read_foe, read_hero
from rollerlib.games.sw.rolls.difficulty import Matchup
from rollerlib.games.sw.scene import FoeGroup
from tests.support.site_catalog import OUR_CATALOG
from tests.support.sw_fights import Fights

SCENES = 150
FIGHTS = 40


def main() -> None:
    catalog = decode(SiteCatalog, json.loads(OUR_CATALOG))
    heroes = [replace(read_hero(text), id=at) for at, text in enumerate(catalog.texts("herói"))]
    bestiary = list(map(read_foe, catalog.texts("inimigo")))
    dice, fights, wins = Random(2), Fights(), defaultdict(list)
    for _ in range(SCENES):
        party = dice.sample(heroes, dice.randint(1, 5))
        groups = [
            FoeGroup(at, foe, 1 if foe.role == "vilão" else dice.randint(1, 5))
            for at, foe in enumerate(dice.sample(bestiary, dice.randint(1, 3)))
        ]
        foes = [group.foe for group in groups for _ in range(group.count)]
        level = Matchup(party, groups, DEFAULTS).forecast(groups).level
        wins[level].append(mean(fights.heroes_win(party, foes) for _ in range(FIGHTS)))
    for level, rates in sorted(wins.items(), key=lambda each: -mean(each[1])):
        spread = f"{min(rates):.0%} to {max(rates):.0%}"
        sys.stdout.write(f"| {level} | {len(rates)} | {mean(rates):.0%} | {spread} |\n")


if __name__ == "__main__":
    main()
