import json
from pathlib import Path

import pytest

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.time import DAY
from eastmark.rules.characters import gifts
from eastmark.rules.characters.turning import (
    can_turn_undead,
    needed_to_turn,
    turn_undead_in_fight,
    turn_undead_of,
    turning_level,
)
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.creatures.turns import finished
from eastmark.rules.records.creature import Condition
from tests.support import ScriptedTable


def test_every_cell_of_the_turning_table():
    printed = json.loads(Path(__file__).with_name("turning_table.json").read_text())
    cells = [[needed_to_turn(level, dice) for level in range(1, 16)] for dice in range(1, 11)]
    assert cells == printed


@pytest.mark.parametrize(
    ("class_id", "level", "turns_as"),
    [("cleric", 4, 4), ("paladin", 2, 0), ("paladin", 3, 1), ("warrior", 20, 0)],
)
def test_who_turns(class_id, level, turns_as):
    assert turning_level(ScriptedTable().hero(class_id, level)) == turns_as


def test_turning_takes_the_weakest_first_and_spends_the_action():
    table = ScriptedTable()
    cleric = table.hero("cleric")
    foes = [table.monster("orc"), *table.monsters("zombie", 2), *table.monsters("skeleton", 2)]
    turn_undead_in_fight(table.script(9, 5), cleric)
    assert [bool(foe.condition("turned")) for foe in foes] == [False, True, False, True, True]
    assert cleric.id in finished(table.fight)


def test_a_roll_may_be_enough_for_one_kind_only_or_for_none():
    table = ScriptedTable()
    cleric, zombie, skeleton = (
        table.hero("cleric"),
        table.monster("zombie"),
        table.monster("skeleton"),
    )
    turn_undead_in_fight(table.script(6), cleric)
    assert table.keys == ["party.turning_fails"]
    turn_undead_in_fight(table.script(8, 12), cleric)
    assert zombie.standing and not skeleton.standing


def test_a_great_cleric_destroys_a_ghost_but_only_turns_a_lich():
    table = ScriptedTable()
    cleric, ghost = table.hero("cleric", 15), table.monster("ghost")
    turn_undead_in_fight(table.script(2), cleric)
    lich = table.monster("lich")
    turn_undead_in_fight(table.script(2), cleric)
    assert ghost.dead
    assert lich.condition("turned") and not lich.dead


def test_shadows_are_not_undead():
    table = ScriptedTable()
    table.monster("shadow")
    with pytest.raises(RuleError, match="no undead"):
        turn_undead_in_fight(table, table.hero("cleric"))


def test_turning_outside_a_fight():
    table = ScriptedTable()
    turn_undead_of(table.script(11, 7), table.hero("cleric"), 3)
    assert (table.keys, table.events[0].facts["hit_dice"]) == (["party.turns"], 7)
    with pytest.raises(RuleError, match="no power"):
        turn_undead_of(table, table.hero("mage"), 1)


def test_laying_on_hands_heals_two_a_level_once_a_day():
    table = ScriptedTable()
    paladin, friend = table.hero("paladin", 3), table.hero(hp=20)
    friend.hp = 1
    gifts.lay_on_hands(table, paladin, friend)
    assert friend.hp == 7
    with pytest.raises(RuleError, match="again today"):
        gifts.lay_on_hands(table, paladin, friend)
    table.game.clock += DAY
    gifts.lay_on_hands(table, paladin, friend)
    assert friend.hp == 13


def test_laying_on_hands_is_refused_with_the_cause_and_not_used_up():
    table = ScriptedTable()
    paladin, friend = table.hero("paladin", 3), table.hero(hp=20)
    friend.hp, friend.conditions = 1, [Condition("diseased")]
    with pytest.raises(RuleError, match="cannot be healed: Diseased"):
        gifts.lay_on_hands(table, paladin, friend)
    assert gifts.uses_left(table, paladin, "lay_on_hands") == 1


def test_a_paladin_cures_disease_but_not_mummy_rot():
    table = ScriptedTable()
    paladin, friend = table.hero("paladin", 6), table.hero()
    lay_condition(table, friend, "diseased")
    lay_condition(table, friend, "rotting")
    gifts.cure_disease(table, paladin, friend)
    assert [condition.kind for condition in friend.conditions] == ["rotting"]
    assert gifts.uses_left(table, paladin, "cure_disease") == 1
    with pytest.raises(RuleError, match="no disease"):
        gifts.cure_disease(table, paladin, friend)


def test_detecting_evil_counts_the_chaotic():
    table = ScriptedTable()
    paladin = table.hero("paladin")
    table.monsters("zombie", 2)
    gifts.detect_evil(table.script(), paladin)
    assert table.events[0].facts["number"] == 2


def test_a_lich_is_turned_on_the_last_row():
    table = ScriptedTable()
    cleric, lich = table.hero("cleric", 10), table.monster("lich")
    turn_undead_in_fight(table.script(6), cleric)
    assert lich.standing
    turn_undead_in_fight(table.script(7, 2), cleric)
    assert lich.condition("turned")


@pytest.mark.parametrize(
    ("class_id", "kind", "can"),
    [("cleric", "skeleton", True), ("cleric", "orc", False), ("warrior", "skeleton", False)],
)
def test_turning_is_open_to_a_first_level_cleric_who_faces_undead(class_id, kind, can):
    table = ScriptedTable()
    table.monster(kind)
    assert can_turn_undead(table, table.hero(class_id)) == can


@pytest.mark.parametrize(
    ("kind", "told"), [("orc", "party.senses_evil"), ("black_bear", "party.senses_nothing")]
)
def test_a_paladin_senses_only_the_chaotic(kind, told):
    table = ScriptedTable()
    paladin = table.hero("paladin")
    table.monster(kind)
    gifts.detect_evil(table.script(), paladin)
    assert table.keys == [told]
