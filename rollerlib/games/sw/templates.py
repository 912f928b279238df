"""The creatures that the site brings: the blank foe, and those of the example fight."""

from dataclasses import replace

from rollerlib.games.sw.rules.creature import Creature, Weapon

# What a new sheet fights with, until it is given a weapon of its own.
STAND_IN = Weapon(0, "Arma")

BLANK_FOE = Creature(0, "", "lacaio", pe=0, pe_max=0, ranks={"Combate": 1}, weapons=(STAND_IN,))

# The source has no creatures, so all these numbers are ours.
EXAMPLE_HEROES = (
    Creature(
        0,
        "Ana",
        corpo=8,
        alma=8,
        armadura=1,
        brawler=True,
        ranks={"Atenção": 1, "Atletismo": 2, "Combate": 3},
        weapons=(Weapon(0, "Espada"),),
    ),
    Creature(
        0,
        "Bento",
        corpo=8,
        mente=8,
        ranks={"Atenção": 3, "Precisão": 3, "Socorro": 2},
        weapons=(Weapon(0, "Arco", style="à distância"), Weapon(0, "Adaga", 4, style="leve")),
    ),
)
EXAMPLE_FOES = {
    foe.name: foe
    for foe in (
        replace(BLANK_FOE, name="Zumbi", mente=4, alma=4, weapons=(Weapon(0, "Garras", 4),)),
        replace(BLANK_FOE, name="Esqueleto", corpo=4, mente=8, armadura=1, ranks={"Combate": 2}),
        replace(
            BLANK_FOE,
            name="Necromante",
            role="vilão",
            corpo=8,
            mente=10,
            alma=10,
            ranks={"Atenção": 2, "Conjuração": 2},
            weapons=(Weapon(0, "Raio sombrio", style="mágica", hurts="Alma"),),
        ),
    )
}
