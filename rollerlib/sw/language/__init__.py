"""SW's words in the roll language."""

from rollerlib.sw.language.attacks import Ataque
from rollerlib.sw.language.checks import Espirito, Teste
from rollerlib.sw.language.contests import Aparar, Luta, Resistido
from rollerlib.sw.language.damage import Acerto, DanoAvulso, Recebi
from rollerlib.sw.language.deeds import Defesa, Mirar, Misericordia, Proteger
from rollerlib.sw.language.saves import Area, Cura, Incapacitacao, Iniciativa, Nocaute, Recuperar
from rollerlib.sw.language.tricks import TRICKS

SENTENCES = (
    *(Teste, Espirito, Ataque, DanoAvulso, Acerto, Recebi, Resistido, Luta, Iniciativa),
    *(Recuperar, Incapacitacao, Nocaute, Cura, Area, Aparar, Proteger, Mirar, Misericordia, Defesa),
    *TRICKS,
)
