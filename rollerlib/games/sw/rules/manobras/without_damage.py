"""Derrubar, Agarrar and the other manobras that roll against the Proteção and deal no damage.

Each row has a manobra's numbers and its consequences. A result's words and the changes to the
sheets both follow from those consequences. The third value of a row is the summary on its card. The
rule's full text is in `docs/sw/manobras.md`.
"""

from rollerlib.games.sw.rules.consequences.base import (
    Consequence,
    Narrated,
    describe,
    in_mid_sentence,
)
from rollerlib.games.sw.rules.consequences.on_actor import ActorDropsWeapon, ActorGains
from rollerlib.games.sw.rules.consequences.on_target import (
    Grapples,
    Lures,
    Pushes,
    TargetDropsWeapon,
    TargetGains,
)
from rollerlib.games.sw.rules.consequences.openings import DamagesItem, Hinders, OpensToGrapple
from rollerlib.games.sw.rules.manobras.manobra import Amount, Hit, Manobra

# Fintar moves the target one more passo for each of these points over the Proteção.
_FINTAR_MARGIN = 5


def _disarm(hit: Hit) -> tuple[Consequence, ...]:
    if hit.ampliacoes:
        return TargetDropsWeapon(), DamagesItem(hit.ampliacoes)
    return (TargetDropsWeapon(),)


def _knocking_down(
    rule: str, name: str, resisted: tuple[str, ...], *besides: Consequence
) -> Manobra:
    """Derrubar, or a manobra that has its numbers and does something `besides`."""
    on_hit = (TargetGains("Caído"), *besides)
    on_fumble = ActorGains("Caído")
    return Manobra(
        rule,
        name,
        f"{describe(on_hit)}. Num fracasso crítico, {in_mid_sentence(on_fumble)}.",
        ce=4,
        ce_each=1,
        da=-2,
        da_each=-1,
        da_free=2,
        amount=Amount("Pernas do alvo", "perna", 2, 0, 20),
        whole_turn=True,
        size=True,
        reach="melee",
        resisted=resisted,
        ruling="S54",
        on_hit=lambda _hit: on_hit,
        on_fumble=on_fumble,
    )


WITHOUT_DAMAGE = (
    Manobra(
        "sw.manobra.agarrar",
        "Agarrar",
        "Começa uma luta agarrada, em que os dois ficam Vulneráveis.",
        ce=3,
        whole_turn=True,
        size=True,
        reach="melee",
        provokes=True,
        skills=("Combate", "Atletismo"),
        ruling="S48",
        on_hit=lambda _hit: (Grapples(),),
        on_bad_miss=OpensToGrapple(pins=False),
        on_fumble=OpensToGrapple(pins=True),
    ),
    _knocking_down(
        "sw.manobra.atropelar",
        "Atropelar",
        ("Acrobacia", "Reação", "Poder"),
        Narrated("Você passa por ele"),
    ),
    _knocking_down("sw.manobra.derrubar", "Derrubar", ("Acrobacia", "Combate", "Poder")),
    Manobra(
        "sw.manobra.desarmar",
        "Desarmar",
        f"{TargetDropsWeapon().words()}; com ampliação, o item sofre o dano.",
        ce=4,
        da=-2,
        whole_turn=True,
        size=True,
        resisted=("Combate", "Precisão", "Poder"),
        on_hit=_disarm,
        on_fumble=ActorDropsWeapon(),
    ),
    Manobra(
        "sw.manobra.distrair",
        "Distrair",
        "O alvo fica Vulnerável. Vale também com Astúcia.",
        ce=2,
        da=-2,
        ruling="S57",
        on_hit=lambda _hit: (TargetGains("Vulnerável", until_next_turn=True),),
    ),
    Manobra(
        "sw.manobra.encontrao",
        "Encontrão",
        "Afasta o alvo 1 passo, mais 1 por ampliação.",
        whole_turn=True,
        size=True,
        reach="melee",
        ruling="S56",
        on_hit=lambda hit: (Pushes(1 + hit.ampliacoes),),
    ),
    Manobra(
        "sw.manobra.fintar",
        "Fintar",
        f"Move o alvo 1 passo, mais 1 a cada {_FINTAR_MARGIN} de sobra. "
        "Com Astúcia, não há redução.",
        ce=2,
        da=-2,
        resisted=("Intuição",),
        ruling="S57",
        on_hit=lambda hit: (Lures(1 + hit.margin // _FINTAR_MARGIN),),
    ),
    Manobra(
        "sw.manobra.truques-sujos",
        "Truques Sujos",
        "Atrapalha o alvo por 1 rodada, mais 1 por ampliação.",
        ce=4,
        da=-3,
        whole_turn=True,
        size=True,
        ruling="S62",
        on_hit=lambda hit: (Hinders(rounds=1 + hit.ampliacoes),),
    ),
)
