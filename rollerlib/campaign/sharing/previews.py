"""What a parcel holds, and the choices of what to do with it. Looking changes nothing."""

from collections.abc import Callable, Sequence
from itertools import count

from rollerlib.campaign import games, settings
from rollerlib.campaign.blocks import Action, Block, Maybe, action, group, present, text, view
from rollerlib.campaign.sharing import moving, parcel, receiving
from rollerlib.campaign.sharing.parcel import Parcel
from rollerlib.campaign.sharing.receiving import Thing, Way, names, namesakes
from rollerlib.campaign.state import SWITCHES, Campaign, Draft
from rollerlib.campaign.sw import roster, status
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, listed, plural
from rollerlib.outline import clocks
from rollerlib.outline.hero import ATRIBUTOS, Hero
from rollerlib.sw import traits
from rollerlib.sw.creature import Creature

_MOST_NOTES = 300


def preview(state: Campaign, arrived: Parcel) -> Block:
    """A panel with `choices`, which may be none, and for a roll its `result`."""
    return _PREVIEWS[arrived.kind](state, arrived)


def _asking(title: str, blocks: Sequence[Maybe], *choices: Action | None) -> Block:
    return {**view(title, *blocks), "choices": present(choices)}


def _choice(label: str, arrived: Parcel, way: Way, href: str, hint: str = "") -> Action:
    message = receiving.accept(parcel.write(arrived), way)
    first = way == "add"
    return action(label, message, href=href, hint=hint, style="primary" if first else "", once=True)


def _ways(arrived: Parcel, twins: Sequence[Thing], label: str, href: str) -> list[Action]:
    if not twins:
        return [_choice(label, arrived, "add", href)]
    both = "Ficar com todos" if twins[1:] else "Ficar com os dois"
    return [
        _choice(both, arrived, "add", href, "O que chega ganha um número"),
        _choice("Substituir", arrived, "replace", href, "Dá para desfazer"),
    ]


def _clash(twins: Sequence[Thing], yours: str = "") -> Maybe:
    warning = text(f"Você já tem {names(twins)}.", "mixed")
    return group("", warning, text(yours)) if twins else None


def _notes(notes: str) -> Maybe:
    return text(notes and f"Anotações: {notes[:_MOST_NOTES]}{'…' * (len(notes) > _MOST_NOTES)}")


def _scores(who: Hero) -> str:
    scores = (f"{name} {who[name]}" for name in ATRIBUTOS)
    return dotted(*scores, f"PA {who.pa}", f"Bravura {who.bravura}", *who.afflictions)


def _hero(state: Campaign, arrived: Parcel) -> Block:
    (who,) = arrived.campaign.outline.heroes
    twins = list(namesakes([who], state.outline.heroes).values())
    card = group(
        "",
        text(dotted("Personagem de Outline", who.concept)),
        text(_scores(who), "plain"),
        text(f"Itens: {listed(each.name for each in who.items)}" if who.items else ""),
        _notes(who.notes),
        layout="card",
    )
    return _asking(
        moving.tidy(who.name),
        [card, _clash(twins, f"A sua ficha: {_scores(twins[0])}" if twins else "")],
        *_ways(arrived, twins, "Adicionar a ficha", "outline/ficha/"),
    )


def _clocks(state: Campaign, arrived: Parcel) -> Block:
    given = arrived.campaign.outline.clocks
    board = moving.board(given, {each.id: each.id for each in given}, count(1).__next__)
    twins = list(namesakes(board, [c for c in state.outline.clocks if not c.archived]).values())
    lines = (text(dotted(str(each), clocks.standing(board, each)), "plain") for each in board)
    return _asking(
        plural(len(board), "relógio"),
        [group("", *lines, layout="card"), _clash(twins, dotted(*map(str, twins)))],
        *_ways(arrived, twins, "Pôr na mesa", "outline/mesa/"),
    )


def _standing(state: Campaign, who: Creature) -> str:
    return dotted(status.line(state, who), status.defences(state, who))


def _in_this_campaign(state: Campaign, arrived: Parcel) -> Campaign:
    """The arriving creatures alone, under the switches that they will play by."""
    side = arrived.campaign.sw
    moved = moving.side(side, {each.id: each.id for each in side.creatures}, count(1).__next__)
    return Campaign(switches=state.switches, sw=moved)


def _creature(state: Campaign, arrived: Parcel) -> Block:
    held = _in_this_campaign(state, arrived)
    (who,) = held.sw.creatures
    twins = list(namesakes([who], state.sw.creatures).values())
    weapons = map(status.weapon, who.weapons)
    card = group(
        "",
        text(f"Ficha de SW: {who.role}"),
        text(_standing(held, who), "plain"),
        text(dotted(*(f"{name} d{who.sides(name)}" for name in traits.ATRIBUTOS))),
        text(dotted(*(f"{name} {rank}" for name, rank in who.ranks.items()))),
        text(dotted(*weapons)),
        _notes(who.notes),
        layout="card",
    )
    label, href = ("Adicionar a ficha", "sw/ficha/") if who.hero else ("Pôr na mesa", "sw/mesa/")
    model = roster.template_name(who)
    known = any(each.name == model for each in state.sw.templates)
    keep = "Substituir o modelo" if known else "Guardar como modelo"
    return _asking(
        who.name,
        [card, _clash(twins, f"A sua ficha: {_standing(state, twins[0])}" if twins else "")],
        *_ways(arrived, twins, label, href),
        None if who.hero else _choice(keep, arrived, "template", "sw/mesa/", model),
    )


def _fight(state: Campaign, arrived: Parcel) -> Block:
    held = _in_this_campaign(state, arrived)
    side = held.sw
    twins = list(namesakes(side.creatures, state.sw.creatures).values())
    order = (
        "Você já tem uma luta em andamento: quem chega rola a iniciativa."
        if state.sw.fight.order
        else "A ordem de iniciativa vem junto." * bool(side.fight.order)
    )
    lines = (text(_standing(held, each)) for each in side.creatures)
    rest = _choice("Trazer só os outros", arrived, "skip", "sw/mesa/", "Os seus ficam como estão")
    return _asking(
        f"Luta com {plural(len(side.creatures), 'criatura')}",
        [_clash(twins), group("", *lines, layout="card"), text(order)],
        *_ways(arrived, twins, "Pôr na mesa", "sw/mesa/"),
        rest if 0 < len(twins) < len(side.creatures) else None,
    )


def _switches(state: Campaign, arrived: Parcel) -> Block:
    held = arrived.campaign
    changes = [
        group(
            "",
            text(which.title, "plain"),
            text(f"Hoje: {dict(which.options)[state.house[which]]}"),
            text(f"Passa a ser: {dict(which.options)[held.house[which]]}", "mixed"),
            layout="card",
        )
        for which in receiving.changed_switches(state, held)
    ]
    if not changes:
        return _asking("Decisões da mesa", [text("A sua campanha já usa essas mesmas decisões.")])
    label = f"Mudar {plural(len(changes), 'decisão', 'decisões')}"
    return _asking("Decisões da mesa", changes, _choice(label, arrived, "add", "mesa/decisoes/"))


def _own_roll(state: Campaign, draft: Draft) -> Action | None:
    """A roll that would charge the receiver's sheet shows its form first."""
    try:
        costly = games.bind(state, draft).costly
    except Refused:
        return None
    roll, form = (None, draft) if costly else (draft, None)
    return action("Rolar também", roll=roll, form=form, style="primary")


def _roll(state: Campaign, arrived: Parcel) -> Block:
    held = arrived.campaign
    if held.paused:
        try:
            rolled = parcel.replayed(held.paused, held.switches)
        except Refused as refusal:
            raise Refused(f"A rolagem deste link não confere. {refusal.message}") from None
        title, reading, shown = held.name, rolled.reading, jsonable(rolled)
        draft = parcel.bare(held.paused.draft)
        notes = [settings.describe(SWITCHES[ruling], key) for ruling, key in held.switches.items()]
    else:
        assert held.last
        title, reading, shown = held.last.title, held.last.reading, jsonable(held.last)
        draft = Draft(reading)
        notes = ["O resultado veio pronto: ele depende de fichas ou tabelas que não vieram junto."]
    lines = [reading, *notes, "Rolagem de outra pessoa. Ela não entra na sua campanha."]
    result = {name: shown[name] for name in ("steps", "verdict", "detail", "tone")}
    asking = _asking(moving.tidy(title), [*map(text, lines)], _own_roll(state, draft))
    return {**asking, "result": result}


_PREVIEWS: dict[str, Callable[[Campaign, Parcel], Block]] = {
    "hero": _hero,
    "creature": _creature,
    "clocks": _clocks,
    "fight": _fight,
    "roll": _roll,
    "switches": _switches,
}
