"""Derrubar, Agarrar and the other manobras that roll against the Proteção and deal no damage.

Each row has a manobra's numbers and its effects. A result's words and the changes to the sheets
both follow from those effects. The third value of a row is the summary that the pages show.
"""

from dataclasses import replace

from rollerlib.games.sw.rules.consequences.base import Consequence, Narrated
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


_LEGS = Amount("Pernas do alvo", "perna", 2, 0, 20)
_DERRUBAR = Manobra(
    "sw.manobra.derrubar",
    "Derrubar",
    "O alvo fica Caído. Num fracasso crítico, quem cai é você.",
    ce=4,
    ce_each=1,
    da=-2,
    da_each=-1,
    da_free=2,
    amount=_LEGS,
    whole_turn=True,
    size=True,
    reach="melee",
    resisted=("Acrobacia", "Combate", "Poder"),
    ruling="S54",
    on_hit=lambda _hit: (TargetGains("Caído"),),
    on_fumble=ActorGains("Caído"),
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
    replace(
        _DERRUBAR,
        id="sw.manobra.atropelar",
        name="Atropelar",
        summary="O alvo fica Caído e você passa por ele. Num fracasso crítico, quem cai é você.",
        resisted=("Acrobacia", "Reação", "Poder"),
        on_hit=lambda _hit: (TargetGains("Caído"), Narrated("Você passa por ele")),
    ),
    _DERRUBAR,
    Manobra(
        "sw.manobra.desarmar",
        "Desarmar",
        "O alvo larga a arma; com ampliação, o item sofre o dano.",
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
        "Move o alvo 1 passo, mais 1 a cada 5 de sobra. Com Astúcia, não há redução.",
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
