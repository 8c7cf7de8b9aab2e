"""Every cell of the printed attack and save tables, and the public API over them."""

import json
from pathlib import Path

import pytest

from eastmark import Rules

PRINTED = json.loads((Path(__file__).parent / "printed_tables.json").read_text())
ARMOR_CLASSES = range(-6, 10)
GROUPS = {
    "cleric_thief": ["cleric", "thief"],
    "fighters": ["dwarf", "elf", "explorer", "halfling", "paladin", "warrior"],
    "mage": ["mage"],
}
RULES = Rules.book()


def levels(band):
    return range(band[0], (band[0] + 5 if band[1] is None else band[1]) + 1)


@pytest.mark.parametrize("row", PRINTED["adventurer_attack"])
def test_adventurer_attack_table(row):
    who = [("normal_human", 0), ("warrior", 0)] if row["normal_human"] else []
    for group, classes in GROUPS.items():
        who += [(c, level) for c in classes for level in (levels(row[group]) if row[group] else ())]
    assert who
    for class_id, level in who:
        assert [RULES.to_hit(class_id, level, ac) for ac in ARMOR_CLASSES] == row["targets"]


@pytest.mark.parametrize("row", PRINTED["monster_attack"])
def test_monster_attack_table(row):
    lowest = [f"{row['hd_over']}+1"] if row["hd_over"] else ["1/2", "1-1"]
    for hit_dice in [*lowest, str(row["hd_up_to"] or 22)]:
        assert [RULES.monster_to_hit(hit_dice, ac) for ac in ARMOR_CLASSES] == row["targets"]


@pytest.mark.parametrize("row", PRINTED["saving_throws"])
def test_saving_throw_table(row):
    for level in levels(row["levels"]):
        for save in ("poison_death", "wands", "petrify_paralysis", "breath", "spells"):
            assert RULES.save_target(row["class_id"], level, save) == row[save]


def test_all_42_monsters_are_as_printed():
    assert len(RULES.monsters) == len(PRINTED["monsters"]) == 42
    for printed in PRINTED["monsters"]:
        # The lich's hit dice and XP go by level; its entry is the table's first row.
        expected = [printed["name"], printed["ac"], printed["hd"] or "9+12", printed["morale"]]
        kind = RULES.monsters[printed["id"]]
        assert [kind.name, kind.armor_class, str(kind.hit_dice), kind.morale] == expected
        assert kind.xp == (printed["xp"] or 10_500)


def test_the_worked_examples():
    assert RULES.to_hit("warrior", level=5, armor_class=6) == 10
    assert RULES.monster_to_hit("1", armor_class=3) == 16
    assert Rules.house().save_target("cleric", 1, "poison_death") == 11


def test_the_tables_extend_past_their_edges():
    assert RULES.to_hit("warrior", 1, 13) == 6
    assert RULES.to_hit("warrior", 19, -9) == 13


def test_names_and_hit_dice_as_people_type_them():
    assert RULES.to_hit(" Warrior ", 5, 6) == 10
    assert RULES.save_target("CLERIC", 1, "Poison Death") == 11
    assert {RULES.monster_to_hit(hd, 0) for hd in ("1 – 1", "½", "1−1", " 1 ")} == {19}
    assert RULES.monster_to_hit("3 + 1*", 0) == 16


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: RULES.to_hit("bard", 1, 5), "no class called “bard”"),
        (lambda: RULES.to_hit(None, 1, 5), "no class"),
        (lambda: RULES.to_hit("mage", -1, 5), "level"),
        (lambda: RULES.to_hit("mage", 1.5, 5), "level"),
        (lambda: RULES.to_hit("mage", 1, "five"), "armour class"),
        (lambda: RULES.monster_to_hit("lots", 5), "not hit dice"),
        (lambda: RULES.monster_to_hit("0", 5), "from 1/2"),
        (lambda: RULES.save_target("mage", 1, "fear"), "no saving throw called “fear”"),
        (lambda: RULES.monsters["dragon"], "no monster called “dragon”"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
