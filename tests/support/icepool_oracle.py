"""SW's attack written for icepool from the rules' text, with none of the engine's code."""

from functools import cache

import icepool


def exploding(sides: int, one_in: int) -> icepool.Die:
    """A die that explodes until the chance of going on is under one in so many."""
    depth = 1
    while sides ** (depth + 1) < one_in:
        depth += 1
    return icepool.d(sides).explode(depth=depth)


def attack(
    da: int,
    protecao: int,
    dice: tuple[int, ...],
    resistencia: int,
    *,
    bonus: int = 0,
    flat: int = 0,
    ad: int = 6,
    stunned: bool = False,
    ties_pass: bool = False,
    wounds_at_once: bool = False,
    at_least_one: bool = False,
    one_in: int = 10**11,
    clipped: bool = True,
) -> dict[str, float]:
    """The chance of each outcome. Sums are reused, and `clipped` where the outcome is settled."""
    cap = max(2, resistencia + 12 - flat) if clipped else None

    @cache
    def die(sides: int) -> icepool.Die:
        return exploding(sides, one_in).clip(None, cap)

    @cache
    def damage(handful: tuple[int, ...]) -> icepool.Die:
        last = die(handful[-1])
        return (damage(handful[:-1]) + last).clip(None, cap) if handful[1:] else last

    def hurt(faces: int, count: int) -> str:
        margin = faces + flat - resistencia
        if margin < (0 if ties_pass else 1) or count == faces == 1:
            return "sem_efeito"
        wounds = margin // 4 + wounds_at_once
        if stunned:
            wounds = max(1, wounds) if at_least_one else wounds + 1
        return ("atordoado", "ferimentos_1", "ferimentos_2", "ferimentos_3_mais")[min(wounds, 3)]

    def ads(faces: int) -> int:
        margin = faces + bonus - protecao
        return -1 if faces == 1 or margin < (0 if ties_pass else 1) else margin // 4

    def blow(count: int) -> icepool.Die | str:
        if count < 0:
            return "erro"
        handful = dice + (ad,) * count
        return damage(handful).map(lambda faces: hurt(faces, len(handful)))

    result = exploding(da, one_in).map(ads).map(blow)
    return {outcome: float(result.probability(outcome)) for outcome in result}
