"""SW's words in the roll language."""

from rollerlib.sw.language.attacks import Ataque, DanoAvulso
from rollerlib.sw.language.checks import Espirito, Teste

SENTENCES = (Teste, Espirito, Ataque, DanoAvulso)
