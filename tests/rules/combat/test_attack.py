"""A first-level fighter needs 13 against an orc (AC 6); an orc needs 10 against no armour."""

import pytest

from eastmark.rules.combat import actions
from eastmark.rules.combat.attack import attack, attacks_left
from eastmark.rules.combat.conditions import inflict
from eastmark.rules.combat.figures import armor_class
from eastmark.rules.combat.odds import Situation, odds
from eastmark.rules.combat.strikes import find_strike, strikes
from eastmark.rules.combat.tactics import group_attack
from eastmark.rules.monsters.kinds import Attack, MonsterKind
from tests.rules.combat.fights import advance, duel, needed
from tests.support import ScriptedTable


def test_the_books_warrior_needs_10_and_deals_9():
    table = ScriptedTable()
    warrior, orc = table.hero(level=5, str=16), table.monster("orc", 8)
    table.give(warrior, "sword_long", "main_hand", plus=1, damage_plus=2)
    attack(table.script(9, 5), warrior, orc)
    to_hit, damage = table.events[0].rolls
    assert (to_hit.target, to_hit.total, damage.total) == (10, 12, 9)
    assert to_hit.modifiers == [("Strength", 2), ("Magic weapon", 1)]
    assert orc.dead


def test_the_books_orc_needs_16_against_plate():
    table, hero, orc = duel()
    table.give(hero, "platemail", "worn")
    attack(table.script(15), orc, hero)
    attack(table.script(16, 4), orc, hero)
    assert hero.hp == 26


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({}, 13),
        ({"manner": "charge"}, 11),
        ({"manner": "defensive"}, 17),
        ({"behind": True}, 11),
        ({"other": -3}, 16),
        ({"cover": 4}, 13),
    ],
)
def test_melee_situations(situation, expected):
    assert needed(*duel(), **situation) == expected


@pytest.mark.parametrize(("manner", "worn"), [("charge", 13), ("defensive", 7)])
def test_a_stance_lasts_until_the_next_action(manner, worn):
    table, hero, orc = duel()
    advance(table)
    attack(table.script(2), hero, orc, situation=Situation(manner))
    advance(table)
    assert armor_class(table, hero) == worn
    attack(table.script(2), hero, orc)
    assert armor_class(table, hero) == 9


@pytest.mark.parametrize(("dexterity", "front", "rear"), [(16, 13, 8), (5, 9, 6)])
def test_from_behind_takes_the_shield_and_only_a_good_dexterity(dexterity, front, rear):
    table, hero, orc = duel()
    hero.scores["dex"] = dexterity
    table.give(hero, "shield", "off_hand")
    assert (needed(table, orc, hero), needed(table, orc, hero, behind=True)) == (front, rear)


def test_a_thief_backstabs_at_plus_4_for_double():
    table, thief, orc = duel(hero="thief", weapon="dagger")
    attack(table.script(9, 3), thief, orc, situation=Situation(behind=True))
    assert orc.hp == 24


@pytest.mark.parametrize(("metres", "expected"), [(15, 12), (16, 13), (30, 13), (50, 14)])
def test_range_bands_follow_the_distance(metres, expected):
    table, hero, orc = duel(weapon="bow_short")
    table.give(hero, "arrows", quantity=2)
    table.fight.distance_m = metres
    assert needed(table, hero, orc) == expected
    assert needed(table, hero, orc, cover=2, band="long") == 16


def test_beyond_long_range_nothing_hits():
    table, hero, orc = duel(weapon="sling")
    table.fight.distance_m = 51
    with pytest.raises(ValueError, match="out of range"):
        attack(table, hero, orc)


def test_missiles_use_dexterity_and_spend_ammunition():
    table, hero, orc = duel(weapon="bow_long")
    hero.scores |= {"dex": 16, "str": 18}
    table.give(hero, "arrows")
    attack(table.script(11, 4), hero, orc)
    assert orc.hp == 26
    assert next(strikes(table, hero)).problem == "no arrows left"


def test_a_magic_bow_aids_the_aim_and_a_magic_arrow_the_damage():
    table, hero, orc = duel(weapon=None)
    table.give(hero, "bow_long", "both_hands", plus=1)
    table.give(hero, "arrows", quantity=5, plus=2)
    attack(table.script(12, 4), hero, orc)
    assert orc.hp == 24


@pytest.mark.parametrize(
    ("weapon", "ammunition", "aimed"), [("bow_long", "arrows", 9), ("crossbow_light", "bolts", 5)]
)
def test_aiming(weapon, ammunition, aimed):
    table, hero, orc = duel(weapon=weapon)
    table.give(hero, ammunition, quantity=5)
    actions.aim(table, hero)
    assert needed(table, hero, orc) == aimed
    attack(table.script(2), hero, orc)
    assert needed(table, hero, orc) == 13


def test_aiming_costs_the_dexterity_bonus_to_armor():
    table, hero, _ = duel()
    hero.scores["dex"] = 18
    actions.aim(table, hero)
    assert armor_class(table, hero) == 9


def test_a_thrown_axe_is_gone_until_picked_up():
    table, hero, orc = duel(weapon="axe_hand")
    axe = hero.items[0]
    axe.plus = 1
    attack(table.script(12, 3), hero, orc, f"missile:{axe.id}")
    assert (orc.hp, find_strike(table, hero).key) == (26, "unarmed")
    actions.pick_up(table, hero, axe)
    assert find_strike(table, hero).item is axe


@pytest.mark.parametrize(
    ("flask", "kind", "left"),
    [("oil_jar", "orc", 23), ("holy_water_vial", "orc", 30), ("holy_water_vial", "zombie", 23)],
)
def test_flasks(flask, kind, left):
    table, hero, monster = duel(kind, weapon=None)
    item = table.give(hero, flask, "belt")
    attack(table.script(15, *([7] if left < 30 else [])), hero, monster, f"missile:{item.id}")
    assert (monster.hp, hero.items) == (left, [])


@pytest.mark.parametrize(
    ("scores", "dealt"), [({"str": 16, "con": 13}, 4), ({"str": 3, "con": 3}, 1)]
)
def test_unarmed(scores, dealt):
    table, hero, orc = duel(weapon=None)
    hero.scores |= scores
    attack(table.script(19), hero, orc)
    assert orc.hp == 30 - dealt


def test_changing_weapons_costs_2_for_that_assault():
    table, hero, orc = duel()
    mace = table.give(hero, "mace", "belt")
    advance(table)
    assert needed(table, hero, orc, f"melee:{mace.id}") == 15
    attack(table.script(14), hero, orc, f"melee:{mace.id}")
    assert (mace.place, hero.items[0].place, needed(table, hero, orc)) == ("main_hand", "belt", 15)
    advance(table)
    assert needed(table, hero, orc) == 13


def test_digging_in_the_pack():
    table, hero, orc = duel()
    oil = table.give(hero, "oil_jar")
    advance(table)
    actions.dig_out(table.script(2), hero, oil)
    advance(table)
    assert (hero.able, oil.place, needed(table, orc, hero)) == (False, "pack", 8)
    advance(table)
    assert (hero.able, oil.place) == (True, "belt")


@pytest.mark.parametrize(
    ("rules", "second", "expected"),
    [("book", "dagger", 13), ("house", "dagger", 12), ("house", "scimitar", 13)],
)
def test_two_weapons(rules, second, expected):
    table, hero, orc = duel(rules=rules)
    item = table.give(hero, second, "off_hand")
    assert needed(table, hero, orc) == needed(table, hero, orc, f"melee:{item.id}") == expected


@pytest.mark.parametrize(
    ("rules", "weapon", "dice"),
    [
        ("book", "sword_bastard", ["2d4"]),
        ("house", "sword_bastard", ["1d8", "2d4"]),
        ("house", "axe_battle", ["1d8", "1d10"]),
        ("house", "warhammer", ["1d6", "1d8"]),
        ("house", "morning_star", ["1d6", "1d8"]),
    ],
)
def test_grips(rules, weapon, dice):
    table, hero, _ = duel(weapon=weapon, rules=rules)
    assert [strike.damage for strike in strikes(table, hero) if strike.item] == dice


def test_a_warrior_of_level_15_attacks_twice():
    table, hero, orc = duel()
    hero.level = 15
    advance(table)
    attack(table.script(2, 1), hero, orc)
    assert (attacks_left(table, hero), table.fight.phase.sides) == (1, ["party"])
    attack(table.script(2, 1), hero, orc)
    assert table.fight.phase.sides == ["foes"]


@pytest.mark.parametrize(
    ("condition", "weapon", "expected"),
    [
        ("mounted", "lance", 12),
        ("mounted", "dagger", 13),
        ("mounted", "sling", 15),
        ("flying", "lance", 15),
        ("flying", "sling", 17),
        ("blind", "lance", 17),
        ("tired", "lance", 15),
    ],
)
def test_the_attackers_condition(condition, weapon, expected):
    table, hero, orc = duel(weapon=weapon)
    inflict(table, hero, condition)
    assert needed(table, hero, orc) == expected


def test_a_rider_is_harder_to_hit_only_from_the_ground():
    table, hero, orc = duel()
    inflict(table, hero, "mounted")
    assert needed(table, orc, hero) == 11
    inflict(table, orc, "mounted")
    assert needed(table, orc, hero) == 9


def test_damage_is_doubled_once_at_most():
    table, hero, orc = duel(critical_hits=True)
    attack(table.script(11, 3), hero, orc, situation=Situation("mounted_charge"))
    attack(table.script(20, 4), hero, orc, situation=Situation("mounted_charge"))
    assert orc.hp == 30 - 6 - 8


def test_a_dive_doubles_damage():
    table, hero, drake = duel("drake")
    attack(table.script(15, 4), drake, hero, "attack:0", Situation("dive"))
    assert hero.hp == 22


def test_darkness_blinds_only_those_without_infravision():
    table, human, goblin = duel("goblin")
    dwarf = table.hero("dwarf")
    table.fight.settings = ["darkness"]
    assert [needed(table, human, goblin), needed(table, dwarf, goblin)] == [17, 13]
    assert [needed(table, goblin, human), needed(table, goblin, dwarf)] == [6, 10]


def test_under_water_spares_swimmers():
    table, hero, lizard = duel("lizard_man")
    table.fight.settings = ["underwater"]
    assert (needed(table, hero, lizard), needed(table, lizard, hero)) == (18, 6)


def test_class_bonuses():
    table, halfling, ogre = duel("ogre", "halfling", "sling")
    assert (needed(table, halfling, ogre), needed(table, ogre, halfling)) == (13, 7)
    explorer = table.hero("explorer", level=3)
    attack(table.script(19), explorer, ogre)
    assert ogre.hp == 30 - 1 - 3


def test_naturals_mean_nothing_without_the_optional_rules():
    table, hero, orc = duel()
    attack(table.script(20), hero, orc, situation=Situation(other=-10))
    attack(table.script(1, 2), hero, orc, situation=Situation(other=12))
    assert orc.hp == 28


@pytest.mark.parametrize(("kind", "dealt"), [("orc", 10), ("zombie", 5)])
def test_a_book_critical_doubles_the_total_except_on_the_undead(kind, dealt):
    table, hero, monster = duel(kind, critical_hits=True)
    hero.scores["str"] = 13
    attack(table.script(20, 4), hero, monster, situation=Situation(other=-15))
    assert monster.hp == 30 - dealt
    assert table.events[0].rolls[0].passed


@pytest.mark.parametrize(("rolls", "dealt"), [((20, 12), 9), ((20, 11, 2), 3)])
def test_a_house_critical_is_confirmed_for_maximum_damage(rolls, dealt):
    table, hero, orc = duel(rules="house")
    hero.scores["str"] = 13
    attack(table.script(*rolls), hero, orc)
    assert (orc.hp, table.spent) == (30 - dealt, True)


def test_any_natural_20_damages_armor_down_to_ac_9():
    table, hero, orc = duel(rules="house")
    table.give(hero, "studded_leather", "worn")
    seen = []
    for _ in range(3):
        attack(table.script(20, 2, 1), orc, hero)
        seen.append(armor_class(table, hero))
    assert (seen, hero.items[1].wear) == ([8, 9, 9], 2)


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        (["drop"], lambda table, hero, friend: hero.items[0].dropped == 1),
        (["break"], lambda table, hero, friend: hero.items[0].broken),
        (["exposed"], lambda table, hero, friend: armor_class(table, hero) == 11),
        (["self", 5], lambda table, hero, friend: hero.hp == 25),
        (["companion", 5], lambda table, hero, friend: friend.hp == 5),
        (["nothing"], lambda table, hero, friend: table.keys[-1] == "fumble.nothing"),
    ],
)
def test_fumbles(answers, outcome):
    table, hero, orc = duel(fumbles=True)
    friend = table.hero("cleric")
    attack(table.script(1, *answers), hero, orc, situation=Situation(other=15))
    assert orc.hp == 30
    assert outcome(table, hero, friend)


def test_the_house_breaks_no_weapons():
    table, hero, orc = duel(rules="house")
    with pytest.raises(ValueError, match="drop, exposed, self, nothing"):
        attack(table.script(1, "break"), hero, orc)


@pytest.mark.parametrize("rules", ["book", "house"])
@pytest.mark.parametrize("other", [-12, -7, 0, 5, 11, 14])
def test_the_chance_shown_is_the_count_over_twenty_faces(rules, other):
    hits = 0
    for face in range(1, 21):
        table, hero, orc = duel(rules=rules)
        chance = odds(table, orc, hero, find_strike(table, orc), Situation(other=other))
        attack(table.script(face, 1, 1), orc, hero, situation=Situation(other=other))
        hits += hero.hp < 30
    assert chance.percent(table.rules) == hits * 5


@pytest.mark.parametrize(("metres", "die"), [(15, 9), (30, 10), (50, 11)])
def test_an_orc_with_a_short_bow_has_its_range_bands(metres, die):
    table, hero, orc = duel()
    orc.arms, table.fight.distance_m = "bow_short", metres
    assert needed(table, orc, hero) == die
    attack(table.script(die, 6), orc, hero)
    assert (hero.hp, table.fight.distance_m) == (24, metres)


def test_archers_out_of_range_hold_their_arrows():
    table, _, orc = duel()
    orc.arms, table.fight.distance_m = "bow_short", 51
    group_attack(table.script(), table.fight.groups[0])
    assert table.keys == ["action.waits"]


def test_a_monsters_spear_is_thrown_only_within_its_ranges():
    table, hero, orc = duel()
    orc.arms, dice = "spear", []
    for table.fight.distance_m in (1, 3, 20, 21):
        dice.append(needed(table, orc, hero))
    assert dice == [10, 9, 11, 10]


@pytest.mark.parametrize(
    ("name", "ranges"),
    [("Longbow", (25, 45, 70)), ("crossbow", (25, 50, 80)), ("quills", (15, 30, 50))],
)
def test_a_missile_of_the_narrators_own_takes_the_ranges_of_its_namesake(name, ranges):
    table = ScriptedTable()
    shot = Attack(name, "1d6", tags=("missile",))
    table.game.bestiary.append(MonsterKind("own", "Archer", 7, "1", (shot,)))
    assert find_strike(table, table.monster("own")).ranges_m == ranges


def test_the_shield_comes_back_when_the_bow_is_put_away():
    table, hero, orc = duel()
    sword, bow = hero.items[0], table.give(hero, "bow_short", "belt")
    table.give(hero, "shield", "off_hand")
    arrows = table.give(hero, "arrows", "belt", quantity=5)
    attack(table.script(2), hero, orc, f"missile:{bow.id}:{arrows.id}")
    assert needed(table, orc, hero) == 10
    attack(table.script(2), hero, orc, f"melee:{sword.id}")
    assert needed(table, orc, hero) == 11


def test_armour_wrecked_by_a_blast_protects_no_more():
    table, hero, orc = duel()
    table.give(hero, "chainmail", "worn", broken=True)
    assert needed(table, orc, hero) == 10


@pytest.mark.parametrize("kind", ["shadow", "stirge", "orc", "crab_spider"])
def test_what_hunts_in_the_dark_is_not_blinded_by_it(kind):
    table, dwarf, hunter = duel(kind, "dwarf")
    by_day = needed(table, hunter, dwarf)
    table.fight.settings = ["darkness"]
    assert needed(table, hunter, dwarf) == by_day
