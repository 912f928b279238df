"""`faces: 4 ou 5 // dourado` draws those faces of a d6. At an item's start, they head its row."""

from rollerlib.authoring import fold, protocol

from ..shared.catalog import Catalog
from ..shared.directive import Directive, argument_matches
from ..shared.drawings import die_shape
from ..shared.markup import tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span

_FACES = set("123456")
_JOINING_WORDS = {"ou", "a"}
# A row has room for two lines of two dice.
_MAX_FACES = 4
_COLOURS: dict[str, protocol.Colour] = {
    "turquesa": "teal",
    "verde": "green",
    "dourado": "gold",
    "vermelho": "red",
    "azul": "blue",
    "roxo": "plum",
}


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    written, _, colour = (part.strip() for part in fold(span.argument).partition("//"))
    words = written.split()
    faces = [word for word in words if word not in _JOINING_WORDS]
    if not 1 <= len(faces) <= _MAX_FACES or not _FACES.issuperset(faces):
        raise Mistake(
            f"Escreva até {_MAX_FACES} faces, de 1 a 6: "
            "`faces: 6 6`, `faces: 4 ou 5` ou `faces: 1 a 3`."
        )
    if colour and colour not in _COLOURS:
        raise Mistake(f"Não existe a cor “{colour}”. Use uma destas: {', '.join(_COLOURS)}.")
    drawn = (die_shape(6, int(word)) if word in _FACES else tag("small", word) for word in words)
    return tag(
        "span",
        "".join(drawn),
        class_="rv-faces",
        role="img",
        aria_label=" e ".join(faces) if faces == words else " ".join(words),
        data_solid="",
        data_colour=_COLOURS.get(colour),
    )


DIRECTIVES = [Directive("faces", _draw, fits_typo=argument_matches(r"[1-6] (ou|a) [1-6].*"))]
