import json

import pytest

from eastmark import Rules
from eastmark.campaign.session import Call
from tests.narrator import Narrator

MARKUP = '<img src=x onerror="alert(1)">&amp;'


@pytest.fixture
def narrator():
    return Narrator().tap("Try the sample party")


def run(narrator, command_name, /, **arguments):
    assert narrator.app.guarded(lambda: narrator.screen.session.run(Call(command_name, arguments)))
    return narrator.draw()


def downloaded(narrator):
    return narrator.platform.downloads.popitem()[1].encode()


def receive(narrator, data):
    narrator.app.receive(data)
    return narrator.draw()


def copied_link(narrator, route):
    narrator.go(route).tap("Share").tap("Copy link")
    return narrator.platform.clipboard


def paste(narrator, text):
    return narrator.go("#/settings/sharing").fill("Paste a link", text).tap("Open the link")


def test_an_import_comes_in_beside_the_open_campaign(narrator):
    file = downloaded(narrator.tap("Saved").tap("Export"))
    other = Narrator().go("#/settings/campaigns").fill("Campaign name", "Mine")
    assert receive(other, file).game == narrator.game
    assert other.tap("Open Mine").game.party == []


def test_a_bad_file_changes_nothing(narrator):
    before = dict(narrator.storage.items)
    assert "cut short or is not JSON" in receive(narrator, b'{"format": ').error
    assert narrator.storage.items == before


def test_the_failure_screens_file_gives_back_every_campaign(narrator):
    narrator.app.rest()
    narrator.storage.items[narrator.screen.keeper.shelf.key("save")] = "{"
    narrator.go("#/settings/campaigns").tap("New campaign").fill("Name", "Two").tap("Begin")
    file = {"format": "eastmark-storage", "items": narrator.storage.items}
    other = receive(Narrator(), json.dumps(file).encode())
    assert "its last good copy was used" in other.text
    assert len(other.go("#/settings/campaigns").page.select("[aria-label^=Delete]")) == 2


def test_deleting_asks_first(narrator):
    narrator.go("#/settings/campaigns").tap("Delete Our campaign").tap("Keep it")
    assert narrator.game.party
    assert narrator.tap("Delete Our campaign").tap("Delete for good").game.party == []
    assert Narrator(narrator.storage).game.party == []


def test_an_update_is_offered_but_not_in_a_fight(narrator):
    narrator.platform.device.update_ready = True
    assert "Update now" not in narrator.draw().text + narrator.tap("Saved").text
    narrator.tap("Close").tap("Undo")
    assert not narrator.platform.updated
    assert narrator.tap("Update now").platform.updated


def test_plain_http_says_what_it_lacks(narrator):
    narrator.platform.device.offline = "insecure"
    assert "needs HTTPS" in narrator.tap("Saved").text
    assert "copy it by hand" in narrator.go("#/party").tap("Share").tap("Copy link").error


def test_a_tap_on_a_screen_that_is_behind_is_not_carried_out(narrator):
    other = Narrator(narrator.storage)
    narrator.tap("Roll initiative")
    assert "Another tab" in other.tap("Roll initiative").error
    assert other.game == narrator.game


def test_a_link_changes_nothing_until_accepted_and_can_be_undone(narrator):
    other = paste(Narrator(), f"The four of them: {copied_link(narrator, '#/party')} Enjoy!")
    assert "Aldara" in other.text
    assert other.game.party == []
    assert len(other.fill("Leave out", True).tap("Accept").game.party) == 3
    assert other.screen.route == ("party",)
    assert other.tap("Undo").game.party == []


def test_rules_go_by_the_share_sheet():
    narrator = Narrator()
    narrator.platform.device.can_share = True
    link = narrator.go("#/settings").tap("House").tap("Share").tap("Send").platform.shared
    other = Narrator().go(link[link.index("#") :])
    assert "turns on" in other.text
    assert other.tap("Accept").screen.rules == Rules.house()


def test_what_is_too_long_for_a_link_goes_as_a_file(narrator):
    notes = " ".join(str(number**5) for number in range(900))
    run(narrator, "party.write_notes", character=1, notes=notes).go("#/party/1").tap("Share")
    assert "too long for a link" in narrator.text
    other = receive(Narrator(), downloaded(narrator.tap("Save as a file")))
    assert other.tap("Accept").game.party[0].notes == notes


def test_a_monster_of_the_book_goes_as_its_address(narrator):
    link = copied_link(narrator, "#/bestiary/goblin")
    assert link == "https://example.org/eastmark/#/bestiary/goblin"
    assert paste(Narrator(), f"see {link}.").screen.route == ("bestiary", "goblin")


def test_markup_in_names_stays_text(narrator):
    file = json.loads(downloaded(narrator.tap("Saved").tap("Export")))
    game = file["campaign"]
    for record in (game, game["party"][0], game["party"][0]["items"][0], game["fight"]):
        record["name"] = MARKUP
    receive(narrator, json.dumps(file).encode())
    link = copied_link(narrator, "#/party")
    for route in ("encounter", "party", "party/1", "shop", "players", "settings/campaigns"):
        assert not narrator.go(f"#/{route}").page.select("img[onerror]")
    assert MARKUP in paste(narrator, link).text


def test_players_see_states_but_no_numbers_or_notes_and_write_nothing(narrator):
    before = dict(narrator.storage.items)
    players = Narrator(narrator.storage).go("#/players")
    assert narrator.storage.items == before
    first, second = (monster.id for monster in narrator.game.fight.monsters[:2])
    run(narrator, "party.write_notes", character=1, notes="Secretly a doppelganger")
    run(narrator, "creature.damage", creature=first, amount="1")
    run(narrator, "creature.damage", creature=second, amount="9")
    narrator.storage.writes.clear()
    players.app.catch_up()
    players.app.rest()
    assert "Goblin 1 wounded Goblin 2 down Goblin 3 unhurt" in players.draw().text
    assert "doppelganger" not in str(players.page)
    assert not players.page.select("[data-on]")
    assert narrator.storage.writes == []


def test_the_theme_and_the_panel_are_remembered(narrator):
    narrator.go("#/settings/display").fill("Dark", True)
    assert narrator.storage.get("eastmark:theme") == narrator.platform.theme == "dark"
    assert Narrator(narrator.storage).app.last_address() == "#/settings/display"


def test_about_credits_the_sources():
    text = Narrator().go("#/settings/about").text
    assert all(word in text for word in ("unofficial", "Labyrinth Lord", "CC BY 3.0", "Alegreya"))
