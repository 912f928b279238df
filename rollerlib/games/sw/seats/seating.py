"""SW's seats, as the registry knows them."""

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.seats.seating import Character, RequestTerms, Seating
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import dotted
from rollerlib.games.sw.language.checks import Espirito, Teste
from rollerlib.games.sw.seats import calls, choices, rights
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_pieces import creature_token


def _characters(state: Campaign) -> list[Character]:
    return [
        Character(
            each.id,
            each.name,
            dotted(*(weapon.name for weapon in each.weapons[:2])),
            creature_token(state, each),
        )
        for each in sw_of(state).creatures
        if each.hero
    ]


def _request_terms(bound: Bound) -> RequestTerms:
    roll = bound.roll
    if isinstance(roll, Espirito):
        words = dotted("Jogada de espírito", f"CE {roll.ce}")
        return RequestTerms(roll.writing(ce=roll.ce).text(), words)
    assert isinstance(roll, Teste)
    words = dotted(f"Teste de {roll.nome}" if roll.nome else "Teste", f"CD {roll.cd}")
    return RequestTerms(roll.writing(cd=roll.cd).text(), words)


SEATING = Seating(
    characters=_characters,
    character_parcel="creature",
    creation_panel="sw.herois",
    commands=rights.COMMANDS,
    panels=rights.PANELS,
    other_rollers=choices.other_rollers,
    chooser=choices.chooser,
    reaction=choices.reaction,
    requested_rules=(Teste.RULE, Espirito.RULE),
    request_terms=_request_terms,
    calls=calls.calls,
)
