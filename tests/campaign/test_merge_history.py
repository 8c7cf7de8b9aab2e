"""Links that are repeated, lost, late and crossed, and links from version 1."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from eastmark.campaign import links
from eastmark.campaign.formats import CampaignFile, read, readable
from eastmark.campaign.merging.history import VERSIONS_KEPT
from eastmark.campaign.sample import add_sample_party
from eastmark.rules.base.encoding import encode
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.equipment.stock import add_item, move, part_with
from eastmark.rules.records.creature import Condition
from eastmark.rules.records.item import HANDS
from tests.campaign.devices import Device, gear, tablet_and_phone
from tests.support import ScriptedTable

FROZEN = json.loads((Path(__file__).parent / "frozen/1/links.json").read_text())
OLD_LINK = links.code_in(
    next(s["link"] for s in FROZEN.values() if len(s["holds"]["characters"]) == 1)
)


@pytest.fixture
def table():
    table = ScriptedTable()
    add_sample_party(table)
    del table.game.party[1:]
    table.game.party[0].xp = 0
    return table


def earn(device, xp):
    device.set(xp=device.hero.xp + xp)
    return device.send()


def test_a_link_taken_twice_or_after_a_newer_one_changes_nothing(table):
    tablet, phone = tablet_and_phone(table)
    older, newer = earn(phone, 1), earn(phone, 10)
    tablet.take(newer)
    earn(tablet, 100)
    before = tablet.session.snapshot, len(tablet.session.log)
    for code in (newer, older, tablet.send()):
        assert tablet.take(code).xp == 111
    assert (tablet.session.snapshot, len(tablet.session.log)) == before


def test_links_that_cross_again_and_again_count_each_change_once(table):
    tablet, phone = tablet_and_phone(table)
    for turn in range(1, 6):
        there, back = earn(tablet, 100), earn(phone, 1)
        assert tablet.take(back).xp == phone.take(there).xp == 101 * turn


def test_an_undone_merge_can_be_made_again_and_an_undo_after_sharing_stays_undone(table):
    tablet, phone = tablet_and_phone(table)
    tablet.take(code := earn(phone, 1))
    tablet.session.undo()
    assert (tablet.hero.xp, tablet.take(code).xp) == (0, 1)
    phone.take(earn(tablet, 100))
    tablet.session.undo()
    assert tablet.take(earn(phone, 10)).xp == 11


def test_ancestors_stay_small_and_the_first_outlasts_many_links_that_nobody_opened(table):
    tablet, phone = tablet_and_phone(table)
    for _unopened in range(3 * VERSIONS_KEPT):
        earn(tablet, 100)
    assert tablet.take(earn(phone, 1)).xp == 300 * VERSIONS_KEPT + 1
    for _round in range(2 * VERSIONS_KEPT):
        phone.take(earn(tablet, 1))
        tablet.take(earn(phone, 1))
    assert len(encode([tablet.game.sent, tablet.game.taken_in])) < 5_000


def test_ancestors_survive_export_and_both_copies_of_the_campaign_may_go_on(table):
    tablet, phone = tablet_and_phone(table)
    laptop = Device(read(CampaignFile, readable(CampaignFile(tablet.game))).campaign)
    phone.take(earn(tablet, 100))
    phone.take(earn(laptop, 10))
    assert laptop.take(earn(phone, 1)).xp == 111


def test_without_its_ancestor_a_sheet_is_asked_about_and_never_guessed_at(table):
    tablet, phone = tablet_and_phone(table)
    tablet.session.note_sent((replace(tablet.game.sent[0], sheets="damaged"),))
    tablet.set(xp=5)
    assert tablet.questions(earn(phone, 1)) == ["xp"]


def test_a_whole_party_merges_each_with_their_own_though_two_swap_names():
    table = ScriptedTable()
    add_sample_party(table)
    tablet, laptop = tablet_and_phone(table)
    names = [character.name for character in tablet.game.party]

    def swap(table, hero):
        other = table.game.party[1]
        hero.name, other.name = other.name, hero.name

    laptop.change(swap)
    tablet.set(hp=1)
    tablet.take(laptop.send())
    assert [c.name for c in tablet.game.party] == [names[1], names[0], *names[2:]]
    assert tablet.hero.hp == 1


def test_a_copy_is_another_person(table):
    tablet, phone = tablet_and_phone(table)
    tablet.take(code := earn(phone, 1), "copy")
    tablet.take(code)
    assert [(c.name, c.xp) for c in tablet.game.party] == [("Aldara", 1), ("Aldara 2", 1)]


def at_version_1():
    """The campaign that made the link, which kept no note of it."""
    device = Device()
    device.take(OLD_LINK)
    device.change(lambda table, _hero: setattr(table.game, "taken_in", ()))
    return device


def test_a_link_of_version_1_erases_nothing_and_asks_where_the_sheets_differ():
    tablet = at_version_1()
    had = gear(tablet.hero)
    assert tablet.questions(OLD_LINK) == []
    tablet.change(lambda table, hero: (hero.items.pop(), add_item(table, hero, "whip")))
    tablet.set(xp=4_321, conditions=[Condition("diseased")], notes="Bitten.")
    assert tablet.questions(OLD_LINK) == ["xp"]
    hero = tablet.take(OLD_LINK, xp="mine")
    assert (hero.xp, gear(hero)) == (4_321, had | {"whip": 1})
    assert hero.condition("diseased")
    assert hero.notes.startswith("Bitten.")
    assert tablet.questions(OLD_LINK) == []


def test_a_link_of_version_1_that_a_phone_sends_back_merges_with_no_question():
    tablet, phone = at_version_1(), Device()
    xp, had = phone.take(OLD_LINK).xp, gear(phone.hero)
    tablet.set(xp=xp + 100)
    phone.change(lambda table, hero: add_item(table, hero, "whip"))
    for total in (101, 102):
        assert tablet.questions(code := earn(phone, 1)) == []
        assert (tablet.take(code).xp, gear(tablet.hero)) == (xp + total, had | {"whip": 1})
    assert phone.take(tablet.send()).xp == xp + 102
    assert links.unpack(phone.send()).origin is None


@pytest.mark.parametrize("seed", range(8))
def test_random_changes_all_arrive_once_whatever_becomes_of_the_links(table, seed):
    random, hero = Random(seed), table.game.party[0]
    hero.purse, hero.notes, hero.hp, hero.max_hp = Purse(gp=1_000), "", 500, 900
    add_item(table, hero, "arrows", 500)
    devices, mail = tablet_and_phone(table), ([], [])
    totals, wares, notes = Counter(xp=0, gp=1_000, hp=500), Counter(gear(hero)), set()

    def change(table, hero):
        number = random.randint(-9, 9)
        match random.choice(("xp", "gp", "hp", "buy", "shoot", "draw", "note", "wait")):
            case "xp":
                hero.xp += abs(number)
                totals["xp"] += abs(number)
            case "gp":
                hero.purse = Purse(gp=hero.purse.gp + number)
                totals["gp"] += number
            case "hp":
                hero.hp += number
                totals["hp"] += number
            case "buy":
                ware = random.choice(("dagger", "mace", "mirror", "chainmail", "small_sack"))
                add_item(table, hero, ware)
                wares[ware] += 1
            case "shoot":
                part_with(table, hero, next(i for i in hero.items if i.ware == "arrows"), 2)
                wares["arrows"] -= 2
            case "draw":
                move(table, hero, random.choice([i for i in hero.items if i.weapon]), "main_hand")
            case "note":
                notes.add(line := f"Note {len(notes)}")
                hero.notes = f"{hero.notes}\n{line}".strip()
            case "wait":
                table.game.clock += random.randint(1, 20_000)

    for _step in range(60):
        side = random.randrange(2)
        device, luck = devices[side], random.random()
        if luck < 0.5:
            device.change(change)
        elif luck < 0.75:
            mail[1 - side].append(device.send())
        elif mail[side]:
            # Any of the last few: one may be lost, late or opened twice.
            hero = device.take(random.choice(mail[side][-3:]))
            hands = [item.place for item in hero.items if item.place in HANDS]
            assert len(hands) == len(set(hands))
            assert sum(i.place == "worn" and bool(i.armor) for i in hero.items) == 1
    tablet, phone = devices
    for hero in (tablet.take(phone.send()), phone.take(tablet.send())):
        assert {"xp": hero.xp, "gp": hero.purse.gp, "hp": hero.hp} == totals
        assert gear(hero) == wares
        assert sorted(hero.notes.splitlines()) == sorted(notes)
