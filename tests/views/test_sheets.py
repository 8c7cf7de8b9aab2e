"""Levelling up, a Thief's points, the printed sheet, and saves on the overview."""

import pytest

from eastmark.campaign.session import Call
from eastmark.rules.records.item import Item
from tests.narrator import Narrator, name_of
from tests.views.test_party import hero, house, type_in


@pytest.fixture
def narrator():
    return Narrator().go("#/party")


def shown(narrator, selector):
    return [name_of(element) for element in narrator.page.select(selector)]


def give(narrator, ware, **fields):
    hero(narrator).items.append(Item(narrator.game.new_id(), ware, **fields))
    return hero(narrator).items[-1]


@pytest.mark.parametrize("from_overview", [True, False])
def test_levelling_up_lists_what_improved(narrator, from_overview):
    type_in(narrator, "Vela", "cleric", Level=4, XP=12_500)
    if from_overview:
        narrator.go("#/party")
    narrator.dice.next = [5]
    assert "reaches level 5, and gains 5 hit points" in narrator.tap("Level up Vela").text
    saves, *others = gains = shown(narrator, ".party-level li")
    assert "Poison 11 → 9" in saves and "Spells 15 → 12" in saves
    assert others == ["Slots for level 3 spells: 0 → 1.", "Level for turning undead: 4 → 5."]
    assert not shown(narrator.tap("Close"), ".party-level")
    later = Narrator(narrator.storage).go(f"#/party/{hero(narrator).id}/career")
    assert "Gained at level 5" in later.text and shown(later, ".party-gains li") == gains


def test_a_level_rolled_with_real_dice_is_reported_and_can_be_undone(narrator):
    type_in(narrator, "Tello", XP=2000)
    narrator.screen.session.run(Call("table.use_real_dice", {"side": "party", "real": True}))
    assert "Nothing else changes" in narrator.tap("Level up").tap("7").text
    assert not shown(narrator.tap("Undo"), ".party-level") and hero(narrator).level == 1


def test_a_thief_typed_in_at_level_4_is_asked_for_ten_points(narrator):
    type_in(house(narrator), "Yago", "thief", Level=4)
    assert "level 4 has 10 skill points in all. Where do they go?" in narrator.text
    for skill in ("pick locks", "hear noise") * 5:
        narrator.tap(f"Raise {skill}")
    assert hero(narrator).ranks == {"pick_locks": 6, "hear_noise": 6}
    assert "No points are left to spend" in narrator.text
    assert not shown(narrator.tap("Done"), ".party-question")
    assert narrator.find("Pick locks 35 in 36")


def test_later_keeps_the_points_and_the_next_level_asks_again(narrator):
    type_in(house(narrator), "Yago", "thief", Level=4, XP=10_000).tap("Later")
    assert not shown(narrator.tap("Raise pick locks"), ".party-question")
    narrator.go("#/party").tap("Level up")
    assert "11 skill points to spend." in shown(narrator, ".party-level li")
    assert "level 5 has 12 skill points" in narrator.tap("Raise skills").text


def test_free_ranks_are_asked_for_until_one_is_set(narrator):
    type_in(narrator, "Yago", "thief", Level=4)
    assert "the house rule gives 10 points by level 4" in narrator.text
    assert shown(narrator.tap("Raise climb walls"), ".party-question")
    later = Narrator(narrator.storage).go(f"#/party/{hero(narrator).id}")
    assert "Climb walls" in later.text and not shown(later, ".party-question")


def test_only_a_living_thief_is_asked(narrator):
    assert not shown(type_in(house(narrator), "Tello", Level=4), ".party-question")
    type_in(narrator, "Yago", "thief", Level=4).tap("Career").tap("Mark as dead")
    assert not shown(narrator.tap("Rolls"), ".party-question")


def test_a_clerics_printed_sheet_has_the_spells_cast_and_the_row_for_turning():
    narrator = Narrator().tap("Try the sample party")
    bermudo = narrator.game.party[1]
    bermudo.magic.spent = ["cleric_cure_minor_wounds"]
    lines = shown(narrator.go(f"#/party/{bermudo.id}"), ".party-printed p")
    assert "Already cast. Cure Minor Wounds" in lines
    assert "Turn undead. 1 HD: 7 or more; 2 HD: 9 or more; 3 HD: 11 or more" in lines


def test_the_printed_sheet_keeps_notes_and_lists_an_animals_load_apart(narrator):
    type_in(narrator, "Tello")
    give(narrator, "sword_long", place="main_hand", notes="Glows near <orcs>.\nNever sell.")
    mule = give(narrator, "mule", name="Pepa", notes="Bites")
    sack = give(narrator, "big_sack", inside=mule.id)
    give(narrator, None, name="Idol", grams=2000, inside=sack.id, notes="Jade")
    give(narrator, "cart")
    lines = shown(narrator.draw(), ".party-printed p")
    assert any(line.endswith("(Glows near <orcs>. Never sell.)") for line in lines)
    assert [line for line in lines if "Idol" in line or "Pepa" in line] == [
        "Pepa (Bites). Carries 2.5 kg of 100 kg: Big sack; Idol (Jade)"
    ]
    assert "Cart. Carries nothing" in lines


def test_a_paladins_true_saves_show_everywhere_and_roll_from_the_overview(narrator):
    type_in(narrator, "Ramiro", "paladin")
    assert shown(narrator, ".party-fives b") == ["10", "11", "12", "13", "14"]
    assert "Already counted: Paladin +2" in narrator.text
    assert shown(narrator.go("#/party"), ".party-saves b") == ["10", "11", "12", "13", "14"]
    assert "Spells left" not in narrator.text
    narrator.dice.next = [10, 9]
    assert "Ramiro saves against poison" in narrator.tap("Poison 10").text
    assert "Ramiro fails to save against poison" in narrator.tap("Poison 10").text
    assert narrator.screen.route == ("party",)


def test_the_dead_make_no_saves(narrator):
    type_in(narrator, "Tello").tap("Career").tap("Mark as dead")
    assert narrator.go("#/party").find("Poison").has_attr("disabled")


def test_the_overview_says_who_is_held_back_by_a_load(narrator):
    type_in(narrator, "Tello", Gold=8000)
    assert "Too laden to move" in narrator.go("#/party").text
