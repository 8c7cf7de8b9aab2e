"""A player's own character, on their own device."""

from random import Random

import pytest

from eastmark.campaign.formats import readable
from eastmark.campaign.links import ROUTE, pack
from eastmark.campaign.parcels import Parcel, of_characters
from eastmark.campaign.storage.shelf import shelves
from eastmark.rules.base.results import Event
from eastmark.rules.base.schema import copy_of
from eastmark.rules.catalogues.switches import preset
from eastmark.rules.records.creature import Condition
from eastmark.rules.records.item import Item
from eastmark.rules.records.item_magic import ItemMagic
from eastmark.views.shell.panels import PANELS
from tests.narrator import Narrator, name_of


@pytest.fixture
def narrator():
    return Narrator().tap("Try the sample party")


def link_to(narrator, *classes):
    """To the first of these classes, or else to the party."""
    chosen = [f"/{c.id}" for c in narrator.game.party if c.class_id in classes]
    narrator.go("#/party" + "".join(chosen[:1])).tap("Share")
    link = narrator.page.select_one("[name=link]")["value"]
    narrator.tap("Close")
    return link[link.index(ROUTE) :]


def playing(narrator, class_id="warrior"):
    return Narrator().go(link_to(narrator, class_id)).tap("Play this character")


def set_rules(narrator, name, prices):
    game = copy_of(narrator.game)
    game.switches, game.treasury.prices = preset(name), prices
    narrator.screen.session.replace(game, Event("campaign.rules_received"))


def reloaded(device):
    again = Narrator(device.storage)
    return again.go(again.app.last_address())


def test_playing_is_the_first_choice_only_where_nothing_is_narrated(narrator):
    link = link_to(narrator, "warrior")
    assert "primary" in Narrator().go(link).find("Play this character")["class"]
    assert "For a Narrator: accept" in Narrator().go(link).text
    assert "quiet" in narrator.go(link).find("Play this character")["class"]


def test_one_of_a_party_is_picked_and_the_app_opens_there_from_then_on(narrator):
    phone = reloaded(Narrator().go(link_to(narrator)).tap("Play Tello"))
    assert [character.name for character in phone.game.party] == ["Tello"]
    assert phone.app.title == "Tello · East Mark"
    assert phone.find("Undo").has_attr("disabled")


def test_hurt_and_heal_take_two_taps_and_can_be_undone(narrator):
    phone = playing(narrator).tap("Hurt").tap("5").tap("Heal").tap("2")
    assert phone.game.party[0].hp == 6
    assert phone.tap("Undo").game.party[0].hp == 4


def test_real_dice_are_asked_for(narrator):
    phone = playing(narrator).tap("Dice").fill("I roll real dice", True).tap("Close")
    phone.press(phone.page.select_one(".own-strike")).tap("3")
    assert "Aldara misses even AC 9" in phone.text


def test_a_thrown_weapon_is_picked_up(narrator):
    phone = playing(narrator, "mage")
    phone.dice.next = [5]
    phone.press(next(e for e in phone.page.select(".own-strike") if "hrow" in name_of(e)))
    assert any(item.dropped for item in phone.game.party[0].items)
    assert not any(item.dropped for item in phone.tap("Pick up").game.party[0].items)


def test_a_spell_is_read_cast_and_back_after_a_night_that_eats_no_ration(narrator):
    phone = playing(narrator, "mage").tap("Magic")
    prepared, items = [*phone.game.party[0].magic.prepared], len(phone.game.party[0].items)
    phone.tap("Sleep").tap("Cast").tap("Cast Sleep")
    assert phone.game.party[0].magic.prepared != prepared
    phone.tap("My spells").tap("A night’s rest")
    assert phone.game.party[0].magic.prepared == prepared
    assert len(phone.game.party[0].items) == items


@pytest.mark.parametrize(
    "route", [*PANELS, "party/new", "bestiary/goblin", "shop/treasury", "settings/campaigns"]
)
def test_no_address_leads_to_the_narrators_pages(narrator, route):
    phone = playing(narrator).go(f"#/{route}")
    assert phone.page.select("#panel-own")
    assert not {"Goblin", "Treasury", "Bestiary", "Ships"} & set(phone.text.split())


def test_the_television_keeps_its_route(narrator):
    assert playing(narrator).go("#/players").page.select("#panel-players")


@pytest.mark.parametrize("class_id", ["warrior", "mage", "cleric", "thief"])
def test_random_taps_stay_among_a_players_things(narrator, class_id):
    set_rules(narrator, "house", {})
    phone, random = playing(narrator, class_id), Random(class_id)
    for _tap in range(80):
        controls = phone.page.select("a, button[data-on]:not([disabled])")
        control = random.choice(controls)
        if not name_of(control).startswith(("Go to the Narrator", "Delete", "QR")):
            phone.press(control)
        assert phone.screen.for_a_player
        assert not any(word in phone.text for word in ("reasury", "dentif", "bestiary"))
        assert not phone.game.fight


def test_a_narrator_who_plays_loses_nothing_and_goes_to_and_fro(narrator):
    link = link_to(narrator, "warrior")
    before = narrator.screen.session.snapshot
    narrator.go(link).tap("Play this character").tap("Hurt").tap("3")
    narrator.tap("Menu").tap("Go to the Narrator’s app")
    assert reloaded(narrator).screen.session.snapshot == before
    assert narrator.tap("Saved").tap("Play Aldara").game.party[0].hp == 6


def test_the_way_out_of_a_players_only_campaign_lasts(narrator):
    phone = playing(narrator).tap("Menu").tap("Go to the Narrator’s app")
    assert not reloaded(phone).screen.for_a_player


def test_a_newer_link_finds_its_character_among_several(narrator):
    phone = playing(narrator).go(link_to(narrator, "mage")).tap("Play this character")
    narrator.go("#/party/1").tap("Lose 1 hit point")
    phone.tap("Menu").fill("Paste a link", f"Here: {link_to(narrator, 'warrior')}")
    assert "Add a copy" not in phone.tap("Open the link").text
    assert [(c.name, c.hp) for c in phone.tap("Accept").game.party] == [("Aldara", 8)]
    assert len(shelves(phone.storage)) == 2


def test_a_namesake_from_another_table_is_another_character(narrator):
    stranger = link_to(Narrator().tap("Try the sample party"), "warrior")
    phone = playing(narrator).go(stranger).tap("Play this character")
    assert not phone.screen.dialog
    assert len(shelves(phone.storage)) == 2


def test_a_link_of_version_1_is_played_and_then_merged(narrator):
    def old_link():
        return ROUTE + pack(of_characters(narrator.game, narrator.game.party[:1]))

    phone = Narrator().go(old_link()).tap("Play this character")
    narrator.go("#/party/1").tap("Lose 1 hit point")
    assert [c.hp for c in phone.go(old_link()).tap("Accept").game.party] == [8]


def test_a_partys_link_brings_a_player_only_their_own(narrator):
    phone = playing(narrator)
    narrator.go("#/party/1").tap("Lose 1 hit point")
    phone.go(link_to(narrator)).tap("Accept")
    assert [(c.name, c.hp) for c in phone.game.party] == [("Aldara", 8)]


def test_a_link_for_a_narrator_shows_a_player_nothing(narrator):
    phone = playing(narrator).go(ROUTE + pack(Parcel(place="robleda", place_notes="A traitor")))
    assert "traitor" not in phone.text
    assert "traitor" in phone.tap("Open it as Narrator").text


def test_a_broken_link_says_so(narrator):
    assert "cut short" in playing(narrator).go(link_to(narrator)[:-20]).text


def test_a_player_takes_the_tables_rules_and_prices_and_a_narrator_does_not(narrator):
    set_rules(narrator, "house", {"mace": 1})
    phone = playing(narrator)
    assert (phone.game.switches, phone.game.treasury.prices) == (preset("house"), {"mace": 1})
    other = Narrator().go(link_to(narrator, "warrior")).tap("Accept")
    assert (other.game.switches, other.game.treasury.prices) == (preset("book"), {})
    set_rules(narrator, "book", {})
    assert "rules or prices" in phone.go(link_to(narrator, "warrior")).text
    assert phone.tap("Accept").game.switches == preset("book")


def test_an_exported_character_is_still_a_players(narrator):
    phone, other = playing(narrator), Narrator()
    other.app.receive(readable(phone.screen.keeper.export()).encode())
    assert other.draw().page.select("#panel-own")


def sent_back(phone):
    link = phone.tap("Send back").tap("Copy link").platform.clipboard
    phone.tap("Close")
    return link[link.index(ROUTE) :]


def test_one_tap_shows_the_code_beside_the_link(narrator):
    phone = playing(narrator).tap("Send back")
    assert phone.page.select(".sharing-code img")
    link = phone.page.select_one("[name=link]")["value"]
    assert phone.tap("Copy link").platform.clipboard == link


def test_the_link_does_not_wait_for_the_code_or_need_it(narrator):
    phone, waiting = playing(narrator), []
    phone.platform.install = lambda _package, done: waiting.append(done)
    assert "Drawing the code" in phone.tap("Send back").text
    assert phone.tap("Copy link").platform.clipboard
    waiting.pop()(False)
    assert "Drawing the code" not in phone.draw().text
    assert phone.find("QR code")
    assert not phone.error


def test_the_preview_names_a_number_set_by_hand(narrator):
    phone = playing(narrator)
    narrator.app.use({"do": "party.override"}, {"character": 1, "figures": {"armor_class": 3}})
    assert "Armour class: 3 (set by hand)" in phone.go(link_to(narrator, "warrior")).text
    phone.tap("Accept")
    narrator.app.use({"do": "party.override"}, {"character": 1, "figures": {}})
    assert "Armour class: 3 (no longer set" in phone.go(link_to(narrator, "warrior")).text


@pytest.mark.parametrize("riddance", ["Throw away", "Belt"])
def test_only_the_narrator_is_told_that_a_curse_holds(narrator, riddance):
    game = copy_of(narrator.game)
    magic = ItemMagic(form="ring", cursed=True, identified=False, look="A black ring")
    game.party[0].items.append(Item(game.new_id(), None, "Doom", place="worn", magic=magic))
    narrator.screen.session.replace(game, Event("campaign.restored"))
    phone = playing(narrator).tap("Gear").tap("A black ring").tap(riddance)
    if phone.screen.dialog:
        phone.tap("Close")
    assert "it is cursed and stays on" in narrator.go(sent_back(phone)).text
    assert "Your changes, which stay" not in narrator.text
    assert narrator.tap("Accept").game.party[0].items[-1].place == "worn"
    phone.go(link_to(narrator, "warrior"))
    assert not any(secret in phone.text for secret in ("cursed", "Doom"))


def test_no_attack_moves_when_another_weapon_is_drawn_or_thrown(narrator):
    def attacks():
        return [button.b.get_text() for button in player.page.select(".own-strike")]

    narrator.game.party[0].items += [
        Item(narrator.game.new_id(), "bow_short", place="belt"),
        Item(narrator.game.new_id(), "arrows", quantity=20, place="belt"),
    ]
    player = playing(narrator)
    before = attacks()
    player.tap("Short bow")
    assert [button.b.get_text() for button in player.page.select(".in-hand")] == ["Short bow"]
    assert attacks() == before
    player.press(player.page.select(".own-strike")[-1])
    assert attacks() == [name for name in before if "agger" not in name] != before


def test_healing_that_fails_names_the_cause(narrator):
    player = playing(narrator).tap("Hurt").tap("3")
    player.game.party[0].conditions.append(Condition("diseased", 0))
    assert "Diseased: Aldara cannot be healed." in player.tap("Heal").tap("2").text
    assert player.game.party[0].hp == 6
