"""The pieces that draw a creature alike on its Ficha, on the Mesa and in its editor."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views import pieces
from rollerlib.campaign.views.blocks import action, buttons
from rollerlib.games.sw import wording
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.traits import Atributo
from rollerlib.protocol import Buttons, Figure, Icon, Shield, Token, TokenKind

_TOKEN_KINDS: dict[str, TokenKind] = {"herói": "hero", "vilão": "leader", "lacaio": "minion"}
_CONDITION_ICONS: dict[str, Icon] = {
    "Atordoado": "stun",
    "Pasmo": "stun",
    "Vulnerável": "crack",
    "Exposto": "crack",
    "Flanqueado": "crack",
    "Surpreso": "crack",
    "Sem escudo": "crack",
    "Caído": "down",
    "Cobertura Parcial": "shield",
    "Cobertura Total": "shield",
    "Defesa Parcial": "shield",
    "Defesa Total": "shield",
    "Protegido": "shield",
    "Aparou": "sword",
    "Imobilizado": "link",
    "Montado": "up",
    "Mirando": "eye",
    "Cego": "hide",
    "Inconsciente": "close",
    "Incapacitado": "close",
    "Morto": "skull",
    "Destino cumprido": "skull",
}
_WEAPON_ICONS: dict[str, Icon] = {"leve": "dagger", "à distância": "arrow", "mágica": "flame"}


def creature_token(state: Campaign, who: Creature) -> Token:
    """A creature's marker, in the shape of its role."""
    return pieces.token(who.name, _TOKEN_KINDS[who.role], fallen=derived.is_down(who, state.house))


def protecao_shield(state: Campaign, who: Creature, *, large: bool = False) -> Shield:
    """A creature's Proteção in force."""
    usual, now = wording.protecao(state, who)
    return pieces.shield("Proteção", now, before=usual, large=large)


def resistencia_figure(state: Campaign, who: Creature, atributo: Atributo, label: str) -> Figure:
    """The Resistência in force that guards an attribute."""
    usual, now = wording.resistencia(state, who, atributo)
    return pieces.figure(label, now, before=usual)


def condition_icon(name: str) -> Icon:
    """The icon of a condition or of a fate. Those with none of their own get a warning sign."""
    return _CONDITION_ICONS.get(name, "warn")


def weapon_icon(weapon: Weapon) -> Icon:
    """The icon of a weapon's style."""
    return _WEAPON_ICONS.get(weapon.style, "sword")


def readings_link() -> Buttons | None:
    """The line that stands for the marks of our readings, which stay off a Ficha and the Mesa."""
    label = "Alguns números seguem leituras nossas"
    return buttons("", action(label, href="mesa/decisoes/", style="link"))
