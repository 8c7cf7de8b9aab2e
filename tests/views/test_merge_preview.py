"""The preview of a sheet that comes back."""

import pytest

from eastmark.campaign.formats import readable
from eastmark.rules.base.results import Event
from eastmark.rules.base.schema import copy_of
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.records.creature import Condition
from eastmark.rules.records.item import Item
from eastmark.views.sharing.changes import changes
from eastmark.views.sharing.sending import DENSE_CODE
from tests.narrator import Narrator


def link_from(device, route="#/party/1"):
    device.go(route).tap("Send back" if device.screen.for_a_player else "Share").tap("Copy link")
    device.tap("Close")
    return device.platform.clipboard[device.platform.clipboard.index("#") :]


def listed(device, title):
    return [entry.get_text() for entry in device.page.select(f'ul[aria-label="{title}"] li')]


def write(device, notes):
    device.go(f"#/party/{device.game.party[0].id}/notes")
    device.fill("Notes on Aldara", notes).tap("Save notes")


@pytest.fixture
def narrator():
    return Narrator().tap("Try the sample party")


@pytest.fixture
def player(narrator):
    return Narrator().go(link_from(narrator)).tap("Play this character")


def test_aldara_keeps_her_disease_and_the_note_when_she_comes_back_with_an_axe(narrator, player):
    # Share Aldara, mark her Diseased and write a note; the player buys an axe and sends her back.
    gold = narrator.game.party[0].purse.gp
    narrator.go("#/party/1").tap("Hit points").tap("Conditions").tap("Diseased")
    write(narrator, "Bitten by a rat.")
    player.tap("Shop").tap("Battle axe").tap("Buy for")
    narrator.go(link_from(player))
    assert listed(narrator, "Their changes") == ["New gear: Battle axe", "6 gp less in the purse"]
    assert listed(narrator, "Your changes, which stay")[:2] == [
        "Diseased",
        "Note: “Bitten by a rat.”",
    ]
    assert "Which is right?" not in narrator.text
    narrator.tap("Accept")
    player.go(link_from(narrator)).tap("Accept")
    for aldara, *_others in (narrator.game.party, player.game.party):
        assert aldara.condition("diseased")
        assert (aldara.notes, aldara.purse.gp) == ("Bitten by a rat.", gold - 6)
        assert [item.ware for item in aldara.items].count("axe_battle") == 1


def test_sharing_is_no_step_and_is_remembered_through_undo_and_a_reload(narrator):
    narrator.go("#/party/1").tap("Lose 1 hit point")
    session = narrator.screen.session
    before = len(session.log), len(session.undo_steps)
    player = Narrator().go(link_from(narrator)).tap("Play this character").tap("Hurt").tap("3")
    assert (len(session.log), len(session.undo_steps)) == before
    again = Narrator(narrator.storage).tap("Undo")
    assert again.game.party[0].hp == 9
    assert again.go(link_from(player)).tap("Accept").game.party[0].hp == 6
    assert not again.tap("Undo").tap("Undo").game.party
    assert again.tap("Redo").tap("Redo").game.party[0].hp == 6


def test_a_link_that_was_accepted_says_so(narrator, player):
    link = link_from(player.tap("Hurt").tap("3"))
    assert "Nothing new" in narrator.go(link).tap("Accept").go(link).text
    assert narrator.tap("Accept").game.party[0].hp == 6


@pytest.mark.parametrize(
    ("answer", "notes"), [("Mine", "Rich."), ("Theirs", "Poor."), ("Keep both", "Rich.\nPoor.")]
)
def test_a_line_that_both_rewrote_is_asked_about(narrator, answer, notes):
    write(narrator, "Tall.")
    player = Narrator().go(link_from(narrator)).tap("Play this character")
    write(narrator, "Rich.")
    write(player, "Poor.")
    narrator.go(link_from(player)).fill(answer, True).tap("Accept")
    assert narrator.game.party[0].notes == notes


@pytest.mark.parametrize(("choice", "hp"), [("Replace mine", [6]), ("Add a copy", [8, 6])])
def test_replacing_and_copying_are_one_level_down(narrator, player, choice, hp):
    narrator.go("#/party/1").tap("Lose 1 hit point").go(link_from(player.tap("Hurt").tap("3")))
    assert narrator.find(choice, "label").find_parent("details")
    party = narrator.fill(choice, True).tap("Accept").game.party
    assert [c.hp for c in party if c.name.startswith("Aldara")] == hp


def test_an_imported_campaign_merges_what_the_exported_one_sent(narrator, player):
    narrator.go("#/party/1").tap("Lose 1 hit point")
    other = Narrator()
    other.app.receive(readable(narrator.screen.keeper.export()).encode())
    assert other.go(link_from(player.tap("Hurt").tap("3"))).tap("Accept").game.party[0].hp == 5


def test_one_character_is_an_easy_qr_code_after_going_to_and_fro(narrator, player):
    for _round in range(3):
        narrator.go(link_from(player.tap("Hurt").tap("1"))).tap("Accept")
        player.go(link_from(narrator)).tap("Accept")
    assert max(len(device.platform.clipboard) for device in (narrator, player)) <= DENSE_CODE


def test_each_kind_of_change_is_put_into_words(narrator):
    game = narrator.game
    before = next(character for character in game.party if character.class_id == "mage")
    after = copy_of(before)
    after.level, after.xp, after.max_hp = 2, before.xp + 50, before.max_hp + 3
    after.hp, after.away, after.in_town = before.hp + 1, True, Purse(gp=4)
    after.scores["str"] += 1
    after.magic.prepared, after.magic.spent = [], ["mage_sleep"]
    after.conditions = [Condition("paralysed", game.clock, game.clock + 3)]
    next(item for item in after.items if item.ware == "dagger").broken = True
    assert changes(narrator.screen, game, before, after) == [
        "Now Mage 2",
        "Gained 50 XP",
        f"Hit points at full health: {after.max_hp}, was {before.max_hp}",
        "Lost 2 hp",
        "Paralysed, for 3 assaults",
        "Dagger: broken",
        "Now has 4 gp in town",
        "Has cast Sleep",
        "Sitting out: yes, was no",
        f"Strength: {after.scores['str']}, was {before.scores['str']}",
    ]


def test_the_preview_gives_the_hit_points_that_will_result_and_warns_of_a_fall(narrator, player):
    narrator.go("#/party/1").tap("Lose 1 hit point").go(link_from(player.tap("Hurt").tap("3")))
    merged = narrator.page.select_one(".sharing-merge").get_text()
    assert "Afterwards: Warrior 1, 5 of 9 hp" in merged and "knock" not in merged
    assert "hp" not in narrator.page.select_one(".sharing-entry h3").get_text()

    narrator.tap("Not now").go(link_from(player.tap("Hurt").tap("5")))
    assert "Afterwards: Warrior 1, 0 of 9 hp" in narrator.text
    assert "Both wounds together knock Aldara out." in narrator.text
    assert narrator.tap("Accept").game.party[0].hp == 0


def test_one_arrow_spent_is_not_all_of_them_gone(narrator):
    before = narrator.game.party[0]
    before.items.append(Item(900, "arrows", quantity=20, place="belt"))
    after = copy_of(before)
    after.items[-1].quantity = 19
    next(item for item in after.items if item.place == "main_hand").place = "belt"
    assert changes(narrator.screen, narrator.game, before, after) == [
        "Arrows: 19, was 20",
        "Long sword: now on the belt",
    ]


def test_a_narrator_is_not_offered_a_players_view_of_a_sheet_that_comes_back(narrator, player):
    link = link_from(player)
    assert "Play this character" not in narrator.go(link).text
    assert "Play this character" in Narrator().go(link).text


def edit(device, change):
    game = copy_of(device.game)
    change(game.party[0])
    device.screen.session.replace(game, Event("campaign.restored"))


def test_an_item_that_both_parted_with_is_named(narrator, player):
    for device in (narrator, player):
        edit(device, lambda aldara: aldara.items.pop(0))
    edit(player, lambda aldara: setattr(aldara, "purse", Purse(gp=500)))
    assert "Gone from both sheets: Long sword." in narrator.go(link_from(player)).text


def test_wounds_that_would_kill_only_together_say_so(narrator, player):
    # Aldara has 9 hit points, and by the book dies at −3.
    edit(narrator, lambda aldara: setattr(aldara, "hp", 2))
    edit(player, lambda aldara: setattr(aldara, "hp", 1))
    assert "Both wounds together would kill Aldara" in narrator.go(link_from(player)).text


def test_a_skill_that_was_never_raised_was_at_the_first_rank(narrator, player):
    edit(player, lambda aldara: aldara.ranks.update(pick_pockets=2))
    assert "Pick pockets: rank 2, was rank 1" in narrator.go(link_from(player)).text
