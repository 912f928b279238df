"""What every registered game must do. A new game gets these tests by being in the registry."""

import re
from dataclasses import fields

import pytest
from typeguard import CollectionCheckStrategy, check_type

from rollerlib import authoring, protocol
from rollerlib.campaign.apply import all_commands
from rollerlib.campaign.sharing.parcel import share_kinds
from rollerlib.campaign.state import Campaign
from rollerlib.core.words import fold
from rollerlib.games import GAMES
from tests.support.book import DEFINED_RULES
from tests.support.campaign import Phone, controls
from tests.support.checkout import ROOT
from tests.support.sharing import look, offer, share_buttons

pytestmark = pytest.mark.parametrize("game", GAMES.offered(None), ids=lambda game: game.id)


def without_arguments(value):
    """A command's arguments are its own business: the protocol types only its name."""
    if isinstance(value, list):
        return [without_arguments(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "do" in value:
        return {"do": value["do"]}
    return {key: without_arguments(each) for key, each in value.items()}


def check_shape(value, shape):
    every_item = CollectionCheckStrategy.ALL_ITEMS
    check_type(without_arguments(value), shape, collection_check_strategy=every_item)


class TypedPhone(Phone):
    """A phone that holds every reply to the protocol's types."""

    def ask(self, op, **request):
        reply = super().ask(op, **request)
        check_shape(reply, protocol.Reply)
        return reply


def in_play(game):
    """A phone on which the game's Ficha and Mesa have each had their first useful button tapped."""
    phone = TypedPhone()
    for name in sorted({"ficha", "mesa"} & game.panels.keys()):
        for control in controls(phone.open(f"{game.id}.{name}")):
            if "send" in control.action and "refusal" not in control.action:
                phone.use(control, typed="Bia" if control.takes == "text" else 1)
                break
    return phone


def finish(phone):
    """Tap through a form or a paused roll, taking the first option each time."""
    for _ in range(20):
        waiting = phone.form or phone.views["paused"]
        if not waiting:
            return
        options = controls(waiting["ask"]) if waiting["ask"] else [phone.find("Rolar")]
        phone.use(next(iter(options)))
    pytest.fail("The roll never ended.")


def test_all_that_a_game_names_starts_with_its_id(game):
    assert re.fullmatch(r"[a-z]+", game.id)
    assert game.id not in {field.name for field in fields(Campaign)} | {"rolar", "decisoes"}
    assert {sentence.GAME for sentence in game.sentences} == {game.id}
    names = [
        *(sentence.RULE for sentence in game.sentences),
        *(switch.rule for switch in game.switches),
        *(command.name for command in game.commands),
        *game.charts,
    ]
    assert [name for name in names if not name.startswith(f"{game.id}.")] == []
    assert game.state is None or game.id == game.state.GAME


def test_nothing_that_a_game_names_is_taken_by_another(game):
    assert all(all_commands(GAMES)[command.name] is command for command in game.commands)
    assert all(GAMES.switches[switch.ruling] is switch for switch in game.switches)
    assert all(share_kinds(GAMES)[kind.NAME] is kind for kind in game.share_kinds)
    words = [fold(directive.word) for directive in authoring.GAME_DIRECTIVES]
    assert all(words.count(fold(directive.word)) == 1 for directive in game.directives)
    assert len({sentence.WORD for sentence in game.sentences}) == len(game.sentences)


def test_the_example_rolls_and_has_odds_that_add_up(game):
    assert not GAMES.parse(game.example).missing()
    assert sum(authoring.odds(game.example).outcomes.values()) == pytest.approx(1)


def test_the_search_knows_the_example_without_its_prefix(game):
    bare = fold(game.example.removeprefix(f"{game.id}: "))
    assert not game.bare_roll or re.match(game.bare_roll, bare)


def test_every_kind_of_roll_goes_from_its_bare_word_to_a_result(game):
    for sentence in game.sentences:
        phone = TypedPhone()
        phone.roll(f"{game.id}: {sentence.WORD}")
        finish(phone)
        assert phone.last["rule"] == sentence.RULE
        assert sentence.RULE in DEFINED_RULES


def test_the_quick_rolls_work_with_the_sheets(game):
    for text in filter(None, (*game.quick_rolls.values(), game.default_roll)):
        phone = in_play(game)
        phone.roll(text)
        finish(phone)
        assert phone.last["reading"].startswith(text)


def test_every_panel_opens_empty_and_in_play_and_its_buttons_are_known(game):
    for phone in (TypedPhone(), in_play(game)):
        for name in game.panels:
            sent = {
                c.action["send"]["do"]
                for c in controls(phone.open(f"{game.id}.{name}"))
                if "send" in c.action
            }
            assert sent <= all_commands(GAMES).keys()


def test_play_is_kept_through_export_and_import_and_leaves_other_games_alone(game):
    phone, new = in_play(game), Phone()
    assert Phone.importing(phone.export()).save == phone.save
    changed = {other.id for other in GAMES if phone.state.get(other.id) != new.state.get(other.id)}
    assert changed == ({game.id} if game.state else set())
    assert bool(phone.views["contents"]) == bool(game.state)


def test_what_a_game_shares_arrives_on_another_phone(game):
    phone = in_play(game)
    kinds = {kind.NAME for kind in game.share_kinds}
    orders = [button["share"] for button in share_buttons(phone.views["panels"])]
    shared = [order for order in orders if order["kind"] in kinds]
    assert {order["kind"] for order in shared} == kinds
    for order in shared:
        friend = TypedPhone()
        preview = look(friend, offer(phone, order["kind"], *order.get("ids", ())))
        assert friend.views["contents"] == ""
        friend.use(next(controls(preview["choices"])))
        assert friend.views["contents"] != ""
        assert friend.views["game"] == game.id


def test_a_first_tap_names_only_the_games_own_rolls(game):
    new = GAMES.new_campaign()
    rules = {*game.first_tap.same_results(new), *game.first_tap.same_forms(new)}
    assert rules <= {sentence.RULE for sentence in game.sentences}
    if GAMES.parse(game.example).RULE in game.first_tap.same_results(new):
        replies = authoring.reply_table(game.example)
        check_shape(replies, protocol.ReplyTable)
        assert replies["rows"]


def test_the_menu_and_the_panels_have_their_pages(game):
    files = [page.file for page in game.menu]
    files += [f"{name}.md" for name in {"ficha", "mesa"} & game.panels.keys()]
    assert [file for file in files if not (ROOT / "docs" / game.id / file).is_file()] == []


def test_every_chart_has_a_bar_for_each_column(game):
    for chart in game.charts.values():
        grid = chart(authoring.DEFAULTS)
        assert {len(row) for row in grid.rows.values()} == {len(grid.columns)}
