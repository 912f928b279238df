"""What an SW roll does, one effect to a line: what is done, and what waits for "Aplicar"."""

from rollerlib.campaign.game import Telling
from rollerlib.campaign.state import Campaign, LastRoll
from rollerlib.campaign.views.pieces import item, pips
from rollerlib.core.roll import Tone
from rollerlib.core.words import number, plural
from rollerlib.games.sw import wording
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.changes import Change, changes
from rollerlib.games.sw.rules.conditions import EXPOSTO, VULNERAVEL
from rollerlib.games.sw.rules.dice import USUAL_CD
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.seat import report_of
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Colour, Icon, Item

# What each condition or fate means to whoever reads the result, and how it is drawn.
_GAINED: dict[str, tuple[str, Icon, Colour]] = {
    "Atordoado": (f"Sai com Fibra, CD {USUAL_CD}, no começo do turno", "stun", "gold"),
    "Vulnerável": (f"Proteção {number(VULNERAVEL)}", "crack", "gold"),
    "Caído": (f"De perto, Proteção e Resistência {number(EXPOSTO)}", "down", "gold"),
    "Imobilizado": ("Só pode tentar se soltar", "link", "gold"),
    "Incapacitado": ("Está fora da luta", "skull", "plum"),
}
_GAINS: dict[str, str] = {
    "Morto": "morre",
    "Destino cumprido": "cumpre o seu destino",
    "Aparou": "gasta o próximo ataque para aparar",
    "Defesa Parcial": "entra em Defesa Parcial",
    "Defesa Total": "entra em Defesa Total",
    "DA −1": "fica com DA −1",
    "DD −1": "fica com DD −1",
}
# A foe's success is bad news to the table.
_FOR_THE_HEROES: dict[Tone, Tone] = {
    "great": "awful",
    "good": "bad",
    "bad": "good",
    "awful": "great",
}


def tell(state: Campaign, last: LastRoll) -> Telling:
    """A result in lines that name whom each effect falls on."""
    sw, report = sw_of(state), report_of(state)
    waiting = (effect for each in sw.results if each.id == last.id for effect in each.effects)
    found = [change for effect in waiting for change in _changes_of(state, effect)]
    actor, target = sw.find(last.draft.actor), sw.find(last.draft.target)

    def place(change: Change) -> tuple[bool, bool]:
        """The lines keep their order once the result is applied, with the roller's last."""
        return actor is not None and change.who == actor.name, change.kind == "remark"

    lines = [_line(each) for each in sorted((*found, *report.changes), key=place)]
    lines += [item(note, icon="warn") for note in last.notes if note not in report.notes]
    is_against_a_hero = actor and target and target.hero and not actor.hero
    tone = _FOR_THE_HEROES.get(last.tone, last.tone) if is_against_a_hero else last.tone
    return Telling(effects=tuple(lines), shows_detail=not report.is_whole, tone=tone)


def _changes_of(state: Campaign, effect: Effect) -> list[Change]:
    """What applying an effect would change."""
    target, source = sw_of(state).creature(effect.target), wording.name_of(state, effect.source)
    found = changes(target, effect.applied_to(target, state.house), state.house)
    between_the_two = Effect(0, hold=effect.hold, takes_weapon=effect.takes_weapon)
    if words := wording.effect_words(between_the_two, source):
        found.append(Change(target.name, "remark", words))
    return found


def _line(change: Change) -> Item:
    who, name = change.who, change.name
    match change.kind:
        case "wounds":
            return _wounds_line(change)
        case "pe":
            verb = "gasta" if change.after < change.before else "recupera"
            return item(
                f"{who} {verb} {abs(change.after - change.before)} PE",
                pips("PE", "star", change.after, change.total, layout="small"),
                detail=f"Fica com {change.after}",
                icon="star",
                colour="gold",
            )
        case "traumas":
            return item(
                f"{who} sofre {plural(change.after - change.before, 'trauma')}",
                pips("Traumas", "skull", change.after, change.total, layout="small"),
                icon="skull",
                colour="plum",
            )
        case "vontade":
            verb = "desce" if change.after < change.before else "sobe"
            return item(f"A Vontade de {who} {verb}", detail=name, icon="flame", colour="plum")
        case "gained":
            detail, icon, colour = _GAINED.get(name, ("", "warn", "gold"))
            title = f"{who} {_GAINS.get(name, f'fica {name}')}"
            return item(title, detail=detail, icon=icon, colour=colour)
        case "ended":
            return item(f"Fim de {name} para {who}", icon="check", colour="green")
        case "weapon":
            return item(f"{who} perde uma arma", detail=name, icon="sword", colour="red")
    return item(_sentence(who, name), icon="arrow", colour="blue")


def _sentence(who: str, words: str) -> str:
    """A remark with its subject. Those that are a participle, as "preso por Ana", need a verb."""
    if words.startswith(("agarrado ", "preso ")):
        words = f"fica {words}"
    return f"{who} {words}".strip()


def _wounds_line(change: Change) -> Item:
    drops = pips(f"Ferimentos de {change.name}", "drop", change.after, change.total, layout="small")
    count = plural(abs(change.after - change.before), "ferimento")
    if change.after < change.before:
        return item(f"{change.who} cura {count}", drops, icon="drop", colour="green")
    penalty = number(-min(derived.MAX_PENALTY, change.after))
    detail = f"{penalty} nas jogadas de {change.name}"
    return item(f"{change.who} sofre {count}", drops, detail=detail, icon="drop", colour="red")
