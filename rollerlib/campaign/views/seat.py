"""The panel "Seu lugar", where a device takes its place at a live table."""

from rollerlib.campaign.game import Game, Games
from rollerlib.campaign.seats import characters, taking
from rollerlib.campaign.seats.seating import Character
from rollerlib.campaign.sharing import receiving
from rollerlib.campaign.sharing.kind import Order
from rollerlib.campaign.sharing.parcel import Parcel, share_kinds
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, group, panel, text
from rollerlib.campaign.views.pieces import heading, item
from rollerlib.core.words import dotted, listed
from rollerlib.protocol import Action, Block, Buttons, Item, OtherCharacters, Panel

SEAT_PANEL = "lugar.mesa"
# The page asks each of the device's other campaigns for this panel.
TO_BRING_PANEL = "lugar.trazer"
_TITLE = "Seu lugar"


def seat_view(games: Games, state: Campaign) -> Panel:
    """The ways to a character for a player, and who has a player for the GM."""
    if not state.is_at_a_table:
        return panel(_TITLE, text("Fora de uma mesa ao vivo, todos os personagens são seus."))
    if state.is_gm:
        return _gm_view(games, state)
    if not _likely_first(games, state):
        return _view_without_characters(games, state)
    everybody = _offered_characters(games, state)
    own = [_own_line(game, each) for game, each in everybody if state.controls(each.id)]
    # Those who are free come first.
    others = [
        _other_line(state, game, each)
        for game, each in sorted(everybody, key=lambda pair: pair[1].id in state.played)
        if not state.controls(each.id)
    ]
    return panel(
        _TITLE,
        *_section("Você joga com", own),
        *_section("Outros personagens" if own else "Com quem você joga?", others),
        OtherCharacters(type="other_characters", title="Das suas campanhas", panel=TO_BRING_PANEL),
        buttons(
            "",
            *(_new_button(game) for game in _likely_first(games, state)),
            _watch_button(games, state),
            _gm_role_button(games, state),
            layout="list",
        ),
    )


def seat_link(state: Campaign) -> Buttons | None:
    """The way from a player's Ficha to this panel."""
    if state.is_gm:
        return None
    label = "Seu lugar na mesa" if state.seat.characters else "Escolher um personagem da mesa"
    return buttons("", action(label, panel=SEAT_PANEL, icon="mesa"), layout="list")


def seat_name(games: Games, state: Campaign) -> str:
    """What the others at a live table are told of this device."""
    if state.is_gm:
        return "Mestre"
    everybody = characters.all_characters(games, state).values()
    return listed(each.name for _, each in everybody if state.controls(each.id))


def live_table_link(state: Campaign) -> Buttons | None:
    """The way from a Mesa to the page that opens a live table, if the site has that page."""
    if state.seat.is_live or not state.catalog.live_page:
        return None
    hint = "Todos os celulares no mesmo jogo"
    link = action("Jogar ao vivo", href=state.catalog.live_page, hint=hint, icon="link")
    return buttons("", link, layout="list")


def to_bring_view(games: Games, state: Campaign) -> Panel:
    """This campaign's characters, with buttons that add a copy to whichever campaign is open."""
    lines = []
    for game, each in _offered_characters(games, state):
        kind = share_kinds(games)[game.seating.character_parcel]
        parcel = Parcel(kind, kind.pack(state, Order(kind.NAME, (each.id,))))
        bring = action(
            "Trazer",
            receiving.accept(parcel.as_json(), "add"),
            name=f"Trazer {each.name}, de {state.name}",
            href=f"{game.id}/ficha/",
            once=True,
        )
        lines.append(_line(each, dotted(game.name, state.name), bring))
    return panel(state.name, *lines)


def _offered_characters(games: Games, state: Campaign) -> list[tuple[Game, Character]]:
    offered = games.offered(state.catalog.games)
    return [(game, each) for game in offered for each in game.seating.characters(state)]


def _view_without_characters(games: Games, state: Campaign) -> Panel:
    to_mesa = action("Ver a Mesa", href=_mesa_of(games, state), icon="mesa")
    return panel(
        _TITLE,
        text("Você está na mesa, e todos veem as suas rolagens."),
        buttons("", to_mesa, _gm_role_button(games, state), layout="list"),
    )


def _gm_view(games: Games, state: Campaign) -> Panel:
    lines = []
    for _, each in _offered_characters(games, state):
        if each.id in state.played:
            free = action(
                "Liberar", taking.give_back(each.id), name=f"Liberar {each.name}", once=True
            )
            lines.append(_line(each, "Com um jogador", free))
        else:
            lines.append(_line(each, "Com você", None))
    leave = action(
        "Deixar o papel de mestre",
        taking.watch(),
        hint="Este aparelho passa a ser de um jogador",
        icon="ficha",
        once=True,
    )
    return panel(
        _TITLE,
        text("Você é o mestre, e tem os controles de todos."),
        *_section("Personagens", lines),
        buttons("", leave, layout="list"),
    )


def _section(title: str, lines: list[Item]) -> list[Block | None]:
    return [heading(title), group("", *lines, layout="list")] if lines else []


def _line(who: Character, detail: str, button: Action | None) -> Item:
    return item(who.name, buttons("", button), detail=detail, token=who.token, key=who.id)


def _own_line(game: Game, who: Character) -> Item:
    give = action("Devolver", taking.give_back(who.id), name=f"Devolver {who.name}", once=True)
    return _line(who, dotted(game.name, who.detail), give)


def _other_line(state: Campaign, game: Game, who: Character) -> Item:
    is_played = who.id in state.played
    take = action(
        "Jogar",
        taking.take(who.id),
        name=f"Jogar com {who.name}",
        href=f"{game.id}/ficha/",
        style="" if is_played else "primary",
        once=True,
    )
    return _line(who, "Já tem jogador" if is_played else dotted(game.name, who.detail), take)


def _likely_first(games: Games, state: Campaign) -> list[Game]:
    """The games that have seats. Those that the table has anything of come first."""
    seated = (game for game in games.offered(state.catalog.games) if game.seating.creation_panel)
    return sorted(seated, key=lambda game: not game.contents(state))


def _mesa_of(games: Games, state: Campaign) -> str:
    likely = (*_likely_first(games, state), *games.offered(state.catalog.games))
    return next(f"{game.id}/mesa/" for game in likely if "mesa" in game.panels)


def _new_button(game: Game) -> Action:
    return action(
        f"Criar personagem de {game.name}", panel=game.seating.creation_panel, icon="plus"
    )


def _watch_button(games: Games, state: Campaign) -> Action:
    hint = "Devolve os seus personagens" if state.seat.characters else "Ver a mesa e rolar dados"
    return action(
        "Só assistir", taking.watch(), hint=hint, href=_mesa_of(games, state), icon="eye", once=True
    )


def _gm_role_button(games: Games, state: Campaign) -> Action:
    return action(
        "Sou o mestre",
        taking.take_gm_role(),
        hint="Todos os controles; os segredos ficam no outro aparelho",
        href=_mesa_of(games, state),
        icon="crown",
        once=True,
    )
