"""Every roll of SW, in the order in which messages list them."""

from rollerlib.games.sw.language import manobras
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.checks import Espirito, Teste
from rollerlib.games.sw.language.contests import Aparar, Luta, Resistido
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.language.initiative import Iniciativa
from rollerlib.games.sw.language.knockout import Nocaute
from rollerlib.games.sw.language.other_actions import Defesa, Mirar, Misericordia, Proteger
from rollerlib.games.sw.language.saving_throws import Area, Cura, Incapacitacao, Recuperar

SENTENCES = (
    Teste, Espirito, Ataque, Dano, Acerto, Recebi, Resistido, Luta, Resisti, Iniciativa,
    Recuperar, Incapacitacao, Nocaute, Cura, Area, Aparar, Proteger, Mirar, Misericordia, Defesa,
    *manobras.SENTENCES,
)  # fmt: skip
