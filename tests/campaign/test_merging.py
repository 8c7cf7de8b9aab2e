"""What two copies of a sheet become."""

from dataclasses import fields, replace

import pytest

from eastmark.campaign import links
from eastmark.campaign.merging.history import lines_in
from eastmark.campaign.merging.notes import merged_notes
from eastmark.campaign.merging.sheets import SINGLE, TABLES
from eastmark.campaign.merging.values import Judge
from eastmark.rules.base.encoding import encode
from eastmark.rules.catalogues.magic_items import magic_kinds
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.characters.levels import level_up
from eastmark.rules.creatures.harm import kill
from eastmark.rules.equipment.stock import add_item, move
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Condition
from eastmark.rules.records.spellcraft import Spellcraft
from tests.campaign.devices import gear, tablet_and_phone
from tests.support import ScriptedTable, own_spell


@pytest.fixture
def table():
    table = ScriptedTable()
    hero = table.hero(name="Aldara")
    hero.purse, hero.xp, hero.notes = Purse(gp=30), 2_500, "Born in Robleda."
    pack = table.give(hero, "backpack_empty")
    table.give(hero, "food_ration", quantity=7, inside=pack.id)
    table.give(hero, "dagger", "belt", quantity=3)
    table.give(hero, None, name="Old key")
    return table


def item(hero, name):
    return next(each for each in hero.items if name in (each.ware, each.name))


def edit(name, /, **values):
    return lambda _table, hero: vars(item(hero, name)).update(values)


def lose(name):
    return lambda _table, hero: hero.items.remove(item(hero, name))


def test_every_field_of_a_sheet_has_a_way_to_be_merged():
    apart = "id hp max_hp conditions daily_uses magic class_id level xp hp_gains lost_hp gifts_used"
    known = {*SINGLE, *TABLES, *apart.split(), "purse", "in_town", "items", "notes"}
    assert {field.name for field in fields(Character)} == known


def test_amounts_merge_by_difference_and_ask_nothing(table):
    tablet, phone = tablet_and_phone(table)
    tablet.set(hp=7, xp=2_600, purse=Purse(gp=50))
    tablet.change(edit("food_ration", quantity=5))
    phone.set(hp=8, xp=2_510, purse=Purse(gp=22, sp=5))
    phone.change(edit("food_ration", quantity=10))
    assert tablet.questions(phone.send()) == []
    hero = tablet.take(phone.send())
    assert (hero.hp, hero.xp, hero.purse) == (5, 2_610, Purse(gp=42, sp=5))
    assert gear(hero)["food_ration"] == 8


@pytest.mark.parametrize(("in_town", "left"), [(None, None), (Purse(gp=25), Purse(gp=10))])
def test_coins_spent_twice_come_from_town_and_never_leave_a_debt(table, in_town, left):
    table.game.party[0].in_town = in_town
    tablet, phone = tablet_and_phone(table)
    tablet.set(purse=Purse(gp=10))
    phone.set(purse=Purse(gp=5))
    hero = tablet.take(phone.send())
    assert (hero.purse, hero.in_town) == (Purse(), left)


@pytest.mark.parametrize(("answer", "name"), [("mine", "Alda"), ("theirs", "Dara")])
def test_two_new_names_are_a_conflict_which_is_asked_once(table, answer, name):
    tablet, phone = tablet_and_phone(table)
    tablet.set(name="Alda")
    phone.set(name="Dara", scores=phone.hero.scores | {"str": 11})
    assert tablet.questions(phone.send()) == ["name"]
    assert tablet.take(phone.send(), name=answer).name == name
    assert phone.questions(tablet.send()) == []
    assert (phone.take(tablet.send()).name, len(phone.game.party)) == (name, 1)


@pytest.mark.parametrize(("roll", "asked"), [(3, []), (6, ["level"])])
def test_a_level_that_both_gained_is_gained_once(table, roll, asked):
    tablet, phone = tablet_and_phone(table)
    tablet.change(lambda table, hero: level_up(table.script(3), hero))
    tablet.set(hp=9)
    phone.change(lambda table, hero: level_up(table.script(roll), hero))
    assert tablet.questions(phone.send()) == asked
    hero = tablet.take(phone.send())
    assert (hero.level, hero.hp_gains, hero.max_hp, hero.hp) == (2, [roll], 10 + roll, 6 + roll)


def test_wounds_that_would_kill_only_together_are_asked_about(table):
    tablet, phone = tablet_and_phone(table)
    tablet.set(hp=2)
    phone.set(hp=3)
    assert tablet.questions(phone.send()) == ["hp"]
    hero = tablet.take(phone.send(), hp="mine")
    assert (hero.hp, hero.dead) == (2, False)


def test_healing_there_does_not_undo_a_death_here(table):
    table.game.party[0].hp = 2
    tablet, phone = tablet_and_phone(table)
    tablet.change(kill)
    phone.set(hp=10)
    for hero in (tablet.take(phone.send()), phone.take(tablet.send())):
        assert (hero.hp, hero.dead) == (0, True)


def test_conditions_keep_their_time_left_by_whichever_clock_has_run_further(table):
    now = table.game.clock
    table.game.party[0].conditions = [Condition("paralysed", now, now + 60), Condition("diseased")]
    tablet, phone = tablet_and_phone(table)
    tablet.change(lambda table, _hero: setattr(table.game, "clock", now + 20))
    phone.change(lambda _table, hero: hero.conditions.pop())
    for _again in range(2):
        for device, other in ((tablet, phone), (phone, tablet)):
            conditions = device.take(other.send()).conditions
            assert [(c.kind, c.left(device.game.clock)) for c in conditions] == [("paralysed", 40)]


def test_an_item_is_followed_through_a_new_name_and_a_move(table):
    tablet, phone = tablet_and_phone(table)
    tablet.change(lose("dagger"))
    tablet.change(edit("Old key", name="Key to the crypt"))
    phone.change(edit("Old key", place="belt"))
    hero = tablet.take(phone.send())
    assert gear(hero) == {"backpack_empty": 1, "food_ration": 7, "Key to the crypt": 1}
    assert item(hero, "Key to the crypt").place == "belt"


@pytest.mark.parametrize(("answer", "kept"), [("mine", False), ("theirs", True)])
def test_an_item_that_one_removed_and_the_other_wrote_on_is_asked_about(table, answer, kept):
    tablet, phone = tablet_and_phone(table)
    tablet.change(lose("Old key"))
    phone.change(edit("Old key", notes="Opens the crypt."))
    assert tablet.questions(phone.send()) == ["items"]
    key = "items-at3"
    assert ("Old key" in gear(tablet.take(phone.send(), **{key: answer}))) == kept


def test_a_stack_that_was_split_there_is_still_lost_here(table):
    tablet, phone = tablet_and_phone(table)
    tablet.change(lose("dagger"))
    phone.change(lambda table, hero: move(table, hero, item(hero, "dagger"), "main_hand"))
    assert "dagger" not in gear(tablet.take(phone.send()))


def test_there_is_one_suit_one_thing_a_hand_and_nothing_in_a_bag_that_is_gone(table):
    tablet, phone = tablet_and_phone(table)
    for device, wares in ((tablet, "sword_long leather"), (phone, "mace chainmail mirror")):
        for ware in wares.split():
            device.change(lambda table, hero, ware=ware: add_item(table, hero, ware))
    tablet.change(lose("backpack_empty"))
    hero = tablet.take(phone.send())
    assert {i.ware: i.place for i in hero.items if i.in_use} == {
        "mace": "main_hand",
        "chainmail": "worn",
    }
    assert {"sword_long", "leather", "mirror"} <= gear(hero).keys()
    assert not any(each.inside for each in hero.items)


def test_spells_cast_and_learnt_on_both_sides_add_up():
    table, sleep, light = ScriptedTable(), "mage_sleep", "mage_light"
    table.hero("mage", level=2).magic = Spellcraft([sleep, light], [sleep, light])
    tablet, phone = tablet_and_phone(table)
    tablet.set(magic=Spellcraft([sleep, light, "mage_shield"], [light], [sleep]))
    phone.set(magic=Spellcraft([sleep, light, "mage_read_magic"], [sleep], [light]))
    magic = tablet.take(phone.send()).magic
    assert magic.book == [sleep, light, "mage_shield", "mage_read_magic"]
    assert (magic.prepared, sorted(magic.spent)) == ([], [light, sleep])


def test_a_spell_of_ones_own_that_was_edited_meanwhile_is_not_doubled(table):
    table.game.spells = [own_spell("own_hush", "Hush", level=1)]
    table.game.party[0].magic.book = ["own_hush"]
    tablet, phone = tablet_and_phone(table)
    edited = [own_spell("own_hush", "Hush", level=2)]
    tablet.change(lambda table, _hero: setattr(table.game, "spells", edited))
    for _again in range(2):
        assert tablet.take(phone.send()).magic.book == ["own_hush"]
        assert tablet.game.spells == edited
        phone.take(tablet.send())


def test_charges_spent_on_both_sides_add_up(table):
    wand = next(kind for kind in magic_kinds().values() if (kind.charges or 0) > 5)
    table.give_magic(table.game.party[0], wand.id)
    tablet, phone = tablet_and_phone(table)
    for device, used in ((tablet, 2), (phone, 3)):
        magic = replace(device.hero.items[-1].magic, charges=wand.charges - used)
        device.change(edit(wand.name, magic=magic))
    assert tablet.take(phone.send()).items[-1].magic.charges == wand.charges - 5


def test_a_secret_is_in_no_link_or_ancestor_and_a_hidden_curse_stays_on(table):
    kind = next(k for k in magic_kinds().values() if k.form == "ring")
    ring = table.give_magic(table.game.party[0], kind.id, identified=False, cursed=True)
    ring.place, ring.notes = "worn", "It whispers."
    tablet, phone = tablet_and_phone(table)
    phone.change(lambda _table, hero: hero.items.pop())
    assert tablet.take(phone.send()).items[-1] == ring
    assert phone.take(tablet.send()).items[-1].place == "worn"
    kept = [v for game in (tablet.game, phone.game) for v in (*game.sent, *game.taken_in)]
    texts = [encode(phone.game), encode(links.unpack(tablet.send()))]
    for text in (*texts, *(line for versions in kept for line in lines_in(versions))):
        assert not any(secret in text for secret in (kind.id, kind.name, "whispers"))
        assert '"cursed":true' not in text
        assert '"cursed":[0,[true' not in text


def test_what_was_identified_meanwhile_is_moved_or_drunk_as_the_player_says(table):
    kind = next(k for k in magic_kinds().values() if k.form == "potion")
    potion = table.give_magic(table.game.party[0], kind.id, identified=False)
    potion.quantity = 2
    tablet, phone = tablet_and_phone(table)
    tablet.change(edit(kind.name, magic=replace(potion.magic, identified=True)))
    phone.change(lambda _table, hero: vars(hero.items[-1]).update(quantity=1, place="pack"))
    assert tablet.questions(phone.send()) == []
    for hero in (tablet.take(phone.send()), phone.take(tablet.send())):
        assert [(i.magic.kind, i.quantity, i.place) for i in hero.items if i.magic] == [
            (kind.id, 1, "pack")
        ]


@pytest.mark.parametrize(
    ("mine", "theirs", "merged", "asks"),
    [
        ("a b c m", "a b c t", "a b c m t", False),
        ("a c", "t a b c", "t a c", False),
        ("A b c", "a b C", "A b C", False),
        ("a b c n", "a c n", "a c n", False),
        ("a c", "a B c", "a B c", False),
        ("a m c", "a t c", "a m t c", True),
    ],
)
def test_notes_merge_by_lines(mine, theirs, merged, asks):
    judge = Judge()
    texts = (text.replace(" ", "\n") for text in ("a b c", mine, theirs))
    assert merged_notes(judge, *texts).split() == merged.split()
    assert bool(judge.conflicts) == asks


@pytest.mark.parametrize("answer", ["mine", "theirs"])
def test_a_new_line_beside_a_disputed_one_stays_whatever_the_answer(answer):
    judge = Judge({"notes": answer})
    mine, theirs = "Owes Tello nothing", "Bishop wants the relic\nOwes Tello 50 gp"
    merged = merged_notes(judge, "Owes Tello 5 gp", mine, theirs)
    assert set(merged.splitlines()) == {
        "Bishop wants the relic",
        mine if answer == "mine" else "Owes Tello 50 gp",
    }


def test_a_disputed_line_is_told_from_a_new_one_by_its_letters_too():
    judge = Judge()
    merged_notes(judge, "Roblda", "Robleda?", "Buy rope\nRobleda")
    assert [(each.mine, each.theirs) for each in judge.conflicts] == [("Robleda?", "Robleda")]
