"""The creatures that the site brings: the blank foe, and those of the example fight."""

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
# These foes are in the bestiary too. A site without that page still has them.
ZUMBI = "Zumbi, Mente d4, Alma d4, Combate 1, arma Garras d4"
ESQUELETO = "Esqueleto, Corpo d4, Mente d8, Combate 2, arma Espada d6, armadura 1"
NECROMANTE = (
    "Necromante, vilão, Corpo d8, Mente d10, Alma d10, Atenção 2, Conjuração 2, "
    "arma Raio sombrio d6 mágica dano espiritual"
)
EXAMPLE_FOES = (ZUMBI, ESQUELETO, NECROMANTE)
