"""Magic items from the screen, and what players get to see of them."""

import json

import pytest

from eastmark.campaign import links, parcels
from eastmark.campaign.merging.outgoing import to_send
from eastmark.rules.base.encoding import encode
from eastmark.rules.catalogues.magic_items import magic_kinds
from eastmark.rules.magic.library import spells_of
from eastmark.rules.magic.scrolls import scroll_spells
from tests.narrator import Narrator
from tests.support import give_scrolls, own_spell

SECRETS = ("Frostbite", "undead", "Sleeps under the ice", "potion_flying", "flying")


@pytest.fixture
def narrator():
    return Narrator().tap("Try the sample party")


def first(narrator):
    return narrator.game.party[0]


def take(narrator, kind, how="Take it free"):
    narrator.go(f"#/shop/{kind}").tap(how)
    assert not narrator.error
    return narrator


def gear(narrator):
    return narrator.go(f"#/party/{first(narrator).id}/gear")


def new_item(narrator, name, **fields):
    gear(narrator).tap("Add an item").fill("Name", name).tap("Powers and curses")
    for label, value in fields.items():
        narrator.fill(label.replace("_", " "), value)
    return narrator.tap("Add")


def with_secrets(narrator):
    take(narrator, "potion_flying", "Take it unidentified")
    gear(narrator).tap("Add an item").fill("What it is", "sword_long")
    narrator.fill("Name", "Frostbite +2, +3 vs undead").fill("Notes", "Sleeps under the ice")
    narrator.tap("Powers and curses").fill("Unidentified", True)
    narrator.fill("What the players see", "A cold blade").tap("Add")
    return narrator.tap("Frostbite").tap("Main hand")


def test_a_potion_is_three_taps_from_the_tracker(narrator):
    take(narrator, "potion_healing")
    first(narrator).hp = 1
    narrator.dice.next = [3]
    narrator.go("#/encounter").tap(first(narrator).name).tap("Item").tap("Potion of healing")
    assert first(narrator).hp == 4
    assert f"{first(narrator).name} drinks: Potion of healing." in narrator.text
    assert not any(item.magic for item in first(narrator).items)


def test_a_potion_is_given_to_a_fallen_friend(narrator):
    take(narrator, "potion_healing")
    friend = narrator.game.party[1]
    friend.hp, narrator.dice.next = 1, [2]
    narrator.go("#/encounter").tap(first(narrator).name).tap("Item").tap("Give it to…")
    narrator.tap(friend.name)
    assert narrator.game.party[1].hp == 3


def test_the_dock_offers_no_item_to_one_who_has_none(narrator):
    narrator.tap(first(narrator).name)
    assert "Item" not in [button.get_text() for button in narrator.page.select("button")]


def test_a_wand_of_ones_own(narrator):
    new_item(narrator, "Ember", Casts_the_spell=" BOLA de fuego", It_is_used="charges", Charges=2)
    foes = [monster.id for monster in narrator.game.fight.monsters]
    narrator.go("#/encounter").tap(first(narrator).name).tap("Item").tap("Ember").tap("Use it")
    assert all(narrator.game.creature(foe).dead for foe in foes)
    assert "1 charge" in gear(narrator).text


def test_a_spell_that_does_not_exist_is_named_and_nothing_is_added(narrator):
    before = len(first(narrator).items)
    new_item(narrator, "Ember", Casts_the_spell="Firebell")
    assert "no spell called “Firebell”" in narrator.error
    assert len(first(narrator).items) == before


@pytest.mark.parametrize("kind", ["staff_power", "ring_protection_2", "scroll_3", "bracers_4"])
def test_saving_the_form_unchanged_changes_nothing(narrator, kind):
    take(narrator, kind)
    item = next(item for item in first(narrator).items if item.magic)
    before = encode(item)
    gear(narrator).tap(str(item.label)).tap("Edit").tap("Save")
    assert not narrator.error
    assert encode(next(item for item in first(narrator).items if item.magic)) == before


def test_a_cursed_ring_comes_off_when_the_narrator_says_so(narrator):
    new_item(narrator, "Ill ring", **{"Worn or held": "save"}, By="−2", Cursed=True)
    gear(narrator).tap("Ill ring").tap("Worn")
    gear(narrator).tap("Ill ring").tap("Throw away")
    assert "Remove Curse" in narrator.error
    narrator.tap("Edit").fill("Cursed", False).tap("Save").tap("Ill ring").tap("Throw away")
    assert not any(item.magic for item in first(narrator).items)


def in_hand(narrator):
    return [item.label for item in first(narrator).items if item.place == "main_hand"]


def test_a_pasted_list_leaves_a_cursed_weapon_in_the_hand(narrator):
    paste(narrator, "cursed dagger -1").tap("Dagger -1").tap("Main hand")
    assert in_hand(paste(narrator, "long sword +1")) == ["Dagger -1"]
    assert "Long sword +1" in magic_of(narrator)


def test_a_pasted_weapon_that_is_not_tried_does_not_empty_the_hand(narrator):
    assert in_hand(paste(narrator, "unidentified long sword +3")) == ["Long sword"]


def test_a_cursed_weapon_cannot_be_thrown(narrator):
    paste(narrator, "cursed dagger -1").tap("Dagger -1").tap("Main hand")
    narrator.go("#/encounter").tap(first(narrator).name)
    assert "will not leave the hand" in narrator.find("Dagger -1, thrown").get_text()


def test_a_link_holds_only_the_look(narrator):
    with_secrets(narrator)
    parcel = links.unpack(links.pack(parcels.of_characters(narrator.game, narrator.game.party)))
    sent = encode(parcel) + json.dumps(parcel, default=vars)
    assert "A cold blade" in sent and "A sky-blue vial" in sent
    assert not [secret for secret in SECRETS if secret in sent]
    assert not any(item.plus for item in parcel.characters[0].items)


def test_a_sheet_that_comes_back_finds_its_secrets_again(narrator):
    with_secrets(narrator)
    before = sorted(item.label for item in first(narrator).items)
    code = links.pack(parcels.of_characters(narrator.game, [first(narrator)]))
    accept = {"do": "sharing.accept"}
    assert narrator.app.use(accept, {"code": code, "choices.1": "update"})
    assert sorted(item.label for item in first(narrator).items) == before
    assert "Frostbite +2, +3 against undead" in before


def paste(narrator, text):
    return gear(narrator).tap("Paste a list").fill("A list", text).tap("Add them")


def send(sender, receiver):
    parcel, sent = to_send(sender.game, [first(sender)], sender.screen.keeper.shelf.id)
    sender.screen.session.note_sent(sent)
    code = links.pack(parcel)
    assert receiver.app.use({"do": "sharing.accept"}, {"code": code, "choices.1": "update"})
    return receiver


def magic_of(narrator):
    return sorted(item.lot_in("book") for item in first(narrator).items if item.is_magic)


def test_what_was_identified_while_the_sheet_was_away_keeps_its_magic(narrator):
    player = send(paste(narrator, "unidentified mace +3"), Narrator())
    gear(narrator).tap("Mace +3").tap("Identify it")
    for _ in range(2):
        assert magic_of(send(player, narrator)) == ["Mace +3"]


def test_a_player_who_writes_on_a_look_does_not_wipe_the_secret(narrator):
    player = send(with_secrets(narrator), Narrator())
    before = magic_of(narrator)
    gear(player).tap("A sky-blue").tap("Identify it")
    gear(player).tap("A cold blade").tap("Edit").fill("Name", "Chilly").fill("Notes", "It hums")
    send(player.tap("Save"), send(player, narrator))
    assert magic_of(send(player, narrator)) == before
    assert "Sleeps under the ice" in [item.notes for item in first(narrator).items]


def test_two_that_look_alike_are_not_mistaken_for_each_other(narrator):
    paste(narrator, "unidentified mace +3, unidentified cursed mace -2")
    player = send(narrator, Narrator())
    gear(player).tap("Mace").tap("Throw away")
    assert magic_of(send(player, narrator)) == ["Mace -2"]


def test_a_new_secret_is_not_taken_for_the_players_old_weapon(narrator):
    player = send(paste(narrator, "mace +1"), Narrator())
    gear(narrator).tap("Mace +1").tap("Throw away")
    assert magic_of(send(paste(narrator, "unidentified mace +3"), player)) == ["Mace"]


def test_paper_holds_only_the_look(narrator):
    with_secrets(narrator).go(f"#/party/{first(narrator).id}")
    assert "Frostbite" in narrator.text
    for hidden in narrator.page.select(".party-unprinted, .party-result"):
        hidden.decompose()
    paper = narrator.page.select_one(".party-banner").parent.parent
    printed = " ".join(part.get_text(" ") for part in paper.select(".party-printed"))
    assert "A cold blade" in printed
    assert not [secret for secret in SECRETS if secret in printed]


def test_identifying_tells_all(narrator):
    gear(with_secrets(narrator)).tap("Frostbite").tap("Identify it")
    assert "Frostbite" in encode(parcels.of_characters(narrator.game, [first(narrator)]))


def test_an_own_spell_on_a_scroll_travels_with_its_bearer(narrator):
    narrator.game.spells.append(own_spell("own_mage_zephyr", "Zephyr"))
    give_scrolls(narrator.game, first(narrator), "own_mage_zephyr")
    other = Narrator()
    other.game.spells.append(own_spell("own_mage_zephyr", "Another"))
    code = links.pack(parcels.of_characters(narrator.game, [first(narrator)]))
    assert other.app.use({"do": "sharing.accept"}, {"code": code})
    assert [s.name for s in spells_of(other.game, scroll_spells(first(other)))] == ["Zephyr"]


def test_an_own_spell_in_a_hoard_travels_with_its_encounter():
    narrator, other = Narrator(), Narrator()
    narrator.game.spells.append(own_spell("own_mage_zephyr", "Zephyr"))
    other.game.spells.append(own_spell("own_mage_zephyr", "Another"))
    narrator.app.use({"do": "prepared.add_band"}, {"encounter": 0, "kind": "ogre"})
    narrator.go("#/encounter").tap("Hoard").fill("Type it as", "scroll of zephyr, wand of Zephyr")
    narrator.tap("Add to the hoard")
    code = links.pack(parcels.of_encounter(narrator.game, narrator.game.prepared[0]))
    assert other.app.use({"do": "sharing.accept"}, {"code": code})
    held = [spell for item in other.game.prepared[0].hoard.items for spell in item.magic.spell_ids]
    assert [spell.name for spell in spells_of(other.game, held)] == ["Zephyr", "Zephyr"]


def test_a_scroll_on_a_mule_is_not_offered_under_cast(narrator):
    narrator.game.party.sort(key=lambda character: character.class_id != "mage")
    paste(narrator, "mule, scroll of Fireball")
    assert "Fireball" in narrator.go("#/encounter").tap(first(narrator).name).tap("Cast").text
    gear(narrator).tap("Scroll of Fireball").tap("Mule").go("#/encounter")
    assert "Fireball" not in narrator.tap("Cast").text


def test_a_scroll_is_named_for_the_spells_that_are_left_on_it(narrator):
    narrator.game.party.sort(key=lambda character: character.class_id != "mage")
    assert magic_of(paste(narrator, "scroll (Fly, Shield x2)")) == [
        "Scroll of Fly, Shield and Shield"
    ]
    narrator.tap("Scroll of Fly").tap("Shield")
    assert magic_of(narrator) == ["Scroll of Fly and Shield"]


def test_a_mage_who_cannot_read_a_scroll_is_told_why(narrator):
    narrator.game.party.sort(key=lambda character: character.class_id != "mage")
    paste(narrator.go("#/settings/rules").tap("House"), "scroll of Web").tap("Scroll of Web")
    assert "must first learn Read Magic" in narrator.text


def test_a_better_shield_in_a_pasted_list_is_taken_up(narrator):
    paste(narrator, "shield +1")
    assert [item.label for item in first(narrator).items if item.place == "off_hand"] == [
        "Shield +1"
    ]


def test_paper_says_what_gems_are_worth(narrator):
    assert "Pearl × 3 (250 gp each)" in paste(narrator, "3 pearls (250 gp each)").text


def test_the_shop_and_the_search_find_an_item_by_either_name(narrator):
    assert "Ring of swimming" in narrator.go("#/shop").tap("Magic").text
    assert "Sack of Fistan" in narrator.fill("Find an item", "bag of holding").text
    narrator.app.type("search", "anillo de nadar")
    assert narrator.draw().find("Ring of swimming")["href"] == "#/shop/ring_swimming"


@pytest.mark.parametrize(
    ("name", "kind"), [("healing potion", "potion_healing"), ("Staff of Power", "staff_power")]
)
def test_a_typed_name_gives_the_working_item(narrator, name, kind):
    gear(narrator).tap("Add an item").fill("Name", name).tap("Add")
    item = next(item for item in first(narrator).items if item.magic)
    assert (item.magic.kind, item.plus) == (kind, magic_kinds()[kind].plus)


def test_a_thing_in_the_treasury_can_be_kept_secret(narrator):
    narrator.go("#/shop/treasury").tap("Add treasure").fill("Type it as", "mace +2").tap("Put it")
    narrator.tap("Mace +2").tap("Keep it secret").tap(first(narrator).name)
    assert '"plus":2' not in encode(parcels.of_characters(narrator.game, [first(narrator)]))


def test_a_thing_is_edited_in_the_treasury(narrator):
    narrator.go("#/shop/treasury").tap("Add treasure")
    narrator.fill("Type it as", "a ruby, unidentified mace +2").tap("Put it")
    narrator.tap("Ruby").tap("Edit").fill("Value of one", "300 gp").tap("Save")
    narrator.tap("Mace +2").tap("Edit").fill("What the players see", "A black club").tap("Save")
    ruby, mace = narrator.game.treasury.items
    assert (ruby.value_cp, ruby.valuable) == (30_000, "gem")
    assert (mace.plus, mace.magic.look) == (2, "A black club")


def test_deleting_a_spell_names_the_things_that_lose_it(narrator):
    narrator.game.spells.append(own_spell("own_mage_zephyr", "Zephyr"))
    new_item(narrator, "Gust", Casts_the_spell="Zephyr", It_is_used="charges", Charges=2)
    narrator.go("#/shop/treasury").tap("Add treasure")
    narrator.fill("Type it as", "scroll of Zephyr").tap("Put it")
    things = f"Gust ({first(narrator).name}) and Scroll of Zephyr ("
    assert f"takes its magic out of {things}" in narrator.go("#/spells/own_mage_zephyr").text
    assert f"Its magic is gone from {things}" in narrator.tap("Delete").go("#/journey/log").text


@pytest.mark.parametrize("taps", [("Mace", "Throw away"), ("Long sword", "Main hand")])
def test_a_curse_that_the_player_knows_nothing_of_stays_on(narrator, taps):
    paste(narrator, "unidentified cursed mace -2").tap("Mace -2").tap("Main hand")
    player = gear(send(narrator, Narrator()))
    assert "Mace" not in in_hand(player.tap(taps[0]).tap(taps[1]))
    assert in_hand(send(player, narrator)) == ["Mace -2"]
    assert magic_of(narrator) == ["Mace -2"]


def test_a_link_hides_how_much_a_magic_sack_holds(narrator):
    player = send(take(narrator, "sack_of_fistan", "Take it unidentified"), Narrator())
    assert [item.capacity_grams for item in first(player).items if item.magic] == [30_000]
    send(player, narrator)
    assert [item.capacity_grams for item in first(narrator).items if item.magic] == [500_000]
