"""Reads a line of a scene: a count, and a foe that the site lists or that the line spells out."""

import re
from functools import lru_cache

from rollerlib.campaign.site_catalog import SiteCatalog
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.words import fold, one_line
from rollerlib.games.sw.language.creature_lines import read_foe
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.scene import FoeGroup, as_prepared

_COUNT = re.compile(r"(\d+) ?[x×]? (.+)")
_DIRECTIVE = re.compile(r"^inimigo ?: ?", re.IGNORECASE)


@lru_cache(maxsize=1)
def listed_foes(catalog: SiteCatalog) -> dict[str, Creature]:
    """The site's foes, by their folded names. An author's own takes the place of a bundled one."""
    return {fold(foe.name): foe for _, foe in catalog.read("inimigo", read_foe)}


def read_group(part_id: int, line: str, catalog: SiteCatalog) -> FoeGroup:
    """Read "3 Zumbi", "Ogro" or "2 Cultista, Combate 2, arma Faca d4"."""
    line = one_line(line).strip("`")
    count, described = 1, line
    if counted := _COUNT.fullmatch(line):
        count, described = int(counted[1][:9]), counted[2]
    return FoeGroup(part_id, as_prepared(_foe(described, catalog)), count)


def _foe(described: str, catalog: SiteCatalog) -> Creature:
    known = listed_foes(catalog)
    if fold(described) in known:
        return known[fold(described)]
    spelt_out = _DIRECTIVE.sub("", described)
    foe = read_foe(spelt_out)
    # A bare name that the site lacks is more likely a typo than a foe with no numbers.
    if foe.name == described:
        hint = did_you_mean(described, (each.name for each in known.values()))
        raise Refused(
            f"O site não tem o inimigo “{described}”.{hint} Para criar um, escreva os números "
            f"dele: “{described}, Corpo d8, Combate 1”."
        )
    return foe
