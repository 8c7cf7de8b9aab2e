"""Ranks, distances and the fight's screen, by the names on it."""

from dataclasses import replace

import pytest

from eastmark.rules.catalogues.monsters import monster_kinds
from tests.narrator import Narrator, name_of


def run(narrator, command, **arguments):
    assert narrator.app.use({"do": command, "args": arguments}, {}), narrator.error
    return narrator.draw()


@pytest.fixture
def narrator():
    narrator = Narrator().tap("Try the sample party")
    narrator.tap("Add").tap("Goblin").fill("Weapon", "bow_short").fill("Metres away", "30").tap("2")
    narrator.dice.next = [6, 1]
    return narrator.tap("Roll initiative")


def card(narrator, name):
    return name_of(narrator.find(name))


def region(narrator, name):
    return " ".join(narrator.page.select_one(f"[aria-label={name}]").get_text(" ").split())


def test_two_groups_of_goblins_are_told_apart_and_the_bows_show(narrator):
    assert "Goblin A 6 m" in narrator.text
    assert "Goblin B 30 m Goblin 7 AC 6 · short bow" in narrator.text
    narrator.tap("Pass the turn")
    assert "Every goblin A attacks Every goblin B attacks" in narrator.text


def test_a_rank_changes_with_one_tap(narrator):
    narrator.tap("Behind: put Ilduara in front").tap("In front: put Aldara behind").tap("Goblin 1")
    assert "screened" in card(narrator, "Aldara")
    assert "%" in card(narrator, "Ilduara")
    narrator.go("#/party").tap("Marching order")
    assert [name_of(e) for e in narrator.page.select("[aria-pressed=true]")] == [
        "Behind", "In front", "In front", "Behind",
    ]  # fmt: skip


def test_an_attack_on_someone_screened_is_still_two_taps(narrator):
    narrator.dice.next = [20, 1]
    assert "Goblin 1 hits Ilduara" in narrator.tap("Goblin 1").tap("Ilduara").text


def test_a_tap_on_a_far_target_closes_in_unless_overruled(narrator):
    assert "close in too far" in card(narrator.tap("Aldara"), "Goblin 7")
    assert "Aldara closes in" in narrator.tap("Goblin 7").text
    narrator.dice.next = [1]
    assert "Bermudo misses" in narrator.tap("Bermudo").tap("Any target").tap("Goblin 7").text


def test_a_group_that_cannot_reach_says_that_it_closes_in(narrator):
    run(narrator, "encounter.meet", kind="orc", number=2, distance=40).tap("Pass the turn")
    assert "Orc: 27 m closer at a run" in narrator.tap("Every orc closes in").text


def test_a_players_hit_for_7_is_three_taps(narrator):
    narrator.tap("Aldara").tap("4/4 hit points of Goblin 1").tap("7")
    assert "Aldara hits Goblin 1 for 7" in narrator.text
    assert "done" in card(narrator, "Aldara")


def test_the_results_are_this_fights_alone(narrator):
    narrator.tap("End").tap("Apply and end").tap("Add monsters").tap("Orc").tap("2")
    run(narrator, "party.create_at_random")
    assert region(narrator, "Results").startswith("Orc × 2")
    assert "Goblin" not in region(narrator, "Results")


def test_the_notes_stay_in_view_until_a_monster_with_powers_is_chosen():
    narrator = Narrator().tap("Prepare an encounter").tap("Ghoul").tap("1")
    narrator.tap("Edit Ghoul").fill("Notes", "It fears the bell.").fill("Metres apart", "9")
    narrator.fill("Surprise", "party").tap("Save").tap("Ghoul")
    narrator.fill("Hit points of each", "11").tap("Save").tap("Start")
    assert region(narrator, "Notes") == "It fears the bell."
    assert "Distance 9 m" in narrator.text
    assert (narrator.game.fight.surprised, narrator.game.fight.monsters[0].hp) == (["party"], 11)
    assert region(narrator.tap("Ghoul 1"), "Powers").startswith("Paralysis")


@pytest.mark.parametrize("typed", ["4, 5, 6", "four", "0"])
def test_bad_hit_points_are_refused_and_change_nothing(typed):
    narrator = Narrator().tap("Prepare an encounter").tap("Orc").tap("2").tap("Orc")
    assert narrator.fill("Hit points of each", typed).tap("Save").error
    assert narrator.game.prepared[0].bands[0].hit_points == ()


def test_real_dice_are_asked_for_with_who_strikes_whom_and_the_results_so_far(narrator):
    run(narrator, "table.use_real_dice", side="foes", real=True).tap("Pass the turn")
    narrator.dice.next = [1, 2]
    assert "Goblin 1 attacks Aldara (weapon)." in narrator.tap("Every goblin A").text
    narrator = Narrator(narrator.tap("2").storage)
    assert "Goblin 2 attacks Bermudo (weapon)." in narrator.text
    assert "So far Goblin A: now in melee. Goblin 1 misses Aldara" in narrator.text


@pytest.mark.parametrize("route", ["#/encounter", "#/shop"])
def test_a_save_or_die_is_two_taps_away(narrator, route):
    narrator.go(route).tap("Dice").tap("Saves, traps").tap("The whole party")
    narrator.dice.next = [1, 20, 20, 1]
    narrator.fill("Save or die", True).tap("Roll")
    assert [hero.dead for hero in narrator.game.party] == [True, False, False, True]


def test_three_acolytes_cast_and_leave_their_gear(narrator):
    narrator.tap("Add").tap("By class").tap("Cleric").fill("Called", "Acolyte").tap("3")
    acolytes = narrator.game.fight.monsters[-3:]
    assert [acolyte.name for acolyte in acolytes] == ["Acolyte 1", "Acolyte 2", "Acolyte 3"]
    narrator.tap("Acolyte 1").tap("Cast").tap("Cure Minor Wounds").tap("Acolyte 2")
    assert "Acolyte 1 casts Cure Minor Wounds" in narrator.text
    run(narrator, "encounter.give_up", how="surrender", group=acolytes[0].group)
    narrator.tap("End").fill("Mace", narrator.game.party[0].id).tap("Apply and end")
    assert sum(item.quantity for item in narrator.game.party[0].items if item.ware == "mace") == 3


def test_a_foes_spells_can_be_changed(narrator):
    run(narrator, "encounter.meet", kind="class:mage:1")
    mage = narrator.game.fight.monsters[-1]
    narrator.tap(f"{mage.hp}/{mage.hp} hit points of Mage").tap("Spells").tap("One Sleep fewer")
    narrator.fill("Add a spell", "shield").tap("Shield")
    assert narrator.game.fight.monsters[-1].magic.prepared == ["mage_shield"]


def test_the_picker_tells_an_own_ghoul_from_the_books(narrator):
    narrator.game.bestiary.append(replace(monster_kinds()["ghoul"], id="own_ghoul"))
    picks = narrator.tap("Add").fill("Monster", "ghoul").page.select(".monster-picks button")
    assert sorted(map(name_of, picks))[:2] == ["Ghoul HD 2", "Ghoul yours · HD 2"]


def met(kind, number, **fields):
    """A fight of the sample party against these alone."""
    narrator = Narrator().tap("Try the sample party").tap("End").tap("Apply and end")
    return run(narrator, "encounter.meet", kind=kind, number=number, **fields)


def distances(narrator):
    fight = narrator.game.fight
    return [fight.distance_of(group) for group in fight.groups]


def test_reinforcements_close_in_from_where_the_archers_were_placed():
    narrator = met("goblin", 3, arms="bow_short", distance=30)
    narrator.dice.next = [1, 6]
    narrator.tap("Roll initiative").tap("Add").tap("Goblin").tap("2")
    narrator.tap("Every goblin B closes in")
    assert distances(narrator) == [30, 3]


def test_reinforcements_start_at_the_farthest_of_distances_set_one_by_one():
    narrator = run(met("orc", 2), "encounter.meet", kind="kobold", number=2).tap("Distance")
    narrator.fill("Orc: metres away", 6).fill("Kobold: metres away", 20)
    assert distances(run(narrator, "encounter.meet", kind="goblin")) == [6, 20, 20]


def test_a_distance_for_later_comers_leaves_the_first_groups_open():
    narrator = run(met("orc", 2), "encounter.meet", kind="kobold", distance=20)
    assert distances(narrator) == [None, 20]


def test_a_lich_is_not_immune_to_its_own_shield():
    narrator = met("lich", 1)
    narrator.dice.next = [1, 6]
    narrator.tap("Roll initiative").tap("Lich attacks")
    assert "Lich casts Shield" in narrator.text
    assert "unaffected" not in narrator.text
    assert "Shield" in card(narrator, "Lich")


def test_all_who_close_in_together_may_charge():
    narrator = met("ogre", 2, distance=6)
    narrator.dice.next = [6, 1, 2]
    narrator.tap("Roll initiative").tap("Aldara").tap("Charge").tap("Ogre 1")
    assert "Charge" in region(narrator.tap("Bermudo"), "Situation")
    assert "Charge" not in region(narrator.tap("Next assault").tap("Bermudo"), "Situation")


def test_a_whole_party_takes_the_name_and_distance_that_were_typed(narrator):
    narrator.tap("Add").tap("By class").fill("Called", "Red Hand").fill("Metres away", "25")
    assert "Red Hand 25 m" in region(narrator.tap("A whole party"), "Foes")


def test_a_prepared_party_keeps_its_name_and_distance():
    narrator = Narrator().tap("Prepare an encounter").tap("By class").fill("Called", "Red Hand")
    narrator.fill("Metres away", "25").tap("A whole party").tap("Start")
    assert (narrator.game.fight.groups[0].name, distances(narrator)) == ("Red Hand", [25])


def test_allies_are_not_asked_for_a_distance(narrator):
    assert "Metres away" not in narrator.tap("Add").tap("Orc").tap("Allies").text


def test_the_keypad_warns_of_a_blow_from_too_far(narrator):
    far = narrator.game.fight.monsters[-1]
    narrator.tap("Aldara").tap(f"{far.hp}/{far.hp} hit points of Goblin 8")
    assert "Goblin 8 is 30 m away" in narrator.text
    assert "away" not in narrator.tap("Close").tap("4/4 hit points of Goblin 1").text


def test_a_lone_monster_is_not_counted():
    assert region(met("ogre", 1, title="Grak"), "Results").startswith("Grak, with ")


def test_a_card_shows_a_bow_that_is_its_second_choice():
    narrator = Narrator().go("#/bestiary/paste")
    block = "Bandit: AC 6, HD 1, Att 1 × sword (1d8) or 1 × short bow (1d6), ML 8"
    narrator.enter(narrator.page.select_one("textarea"), block)
    assert "short bow" in card(narrator.tap("Read them").tap("Straight into"), "Bandit AC")


def test_the_distance_says_when_some_groups_have_none():
    narrator = run(met("orc", 2), "encounter.meet", kind="kobold", distance=20)
    assert card(narrator, "Distance") == "Distance not set · 20 m"
