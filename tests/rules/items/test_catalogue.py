"""The catalogue against the Spanish edition's figures, and every item in use."""

import json
from random import Random

import pytest

from eastmark.rules.base.encoding import encode
from eastmark.rules.base.rolling import RandomRoller
from eastmark.rules.base.schema import decode
from eastmark.rules.catalogues.magic_items import enchantments, magic_kinds
from eastmark.rules.equipment.magic_items import magic_value_cp
from eastmark.rules.equipment.trade import value_of
from eastmark.rules.magic.item_powers import find_use, problem_with, use_item, uses_of
from eastmark.rules.magic.targets import likely_targets
from eastmark.rules.records.game import Game
from eastmark.rules.records.item import Item
from eastmark.rules.records.item_magic import ItemMagic
from tests.support import ScriptedTable

PRICES_GP = {
    "potion_healing": 300, "potion_cure_disease": 750, "potion_invisibility": 300,
    "potion_slow_poison": 300, "potion_levitation": 300, "potion_remove_fear": 50,
    "potion_water_breathing": 750, "potion_resurrection": 25_000, "potion_full_healing": 10_000,
    "potion_flying": 750, "ring_spell_storing": 50_000, "ring_feather_falling": 2_200,
    "ring_water_elemental": 200_000, "ring_invisibility": 20_000, "ring_swimming": 2_500,
    "ring_protection_1": 2_000, "ring_protection_2": 8_000, "ring_protection_3": 18_000,
    "ring_fire_resistance": 44_000, "ring_three_wishes": 97_950, "rod_rulership": 60_000,
    "rod_wonder": 12_000, "rod_thunder_and_lightning": 33_000, "scroll_1": 50, "scroll_2": 200,
    "scroll_3": 400, "scroll_4": 800, "scroll_5": 1_500, "scroll_6": 2_500, "scroll_7": 4_000,
    "scroll_8": 6_000, "scroll_9": 9_000, "scroll_resurrection": 25_000, "scroll_wish": 50_000,
    "staff_defence": 58_250, "staff_light": 48_250, "staff_power": 211_000, "wand_healing": 21_000,
    "wand_hold_person": 4_500, "wand_magic_missiles": 6_750, "wand_lightning": 13_500,
    "elven_boots": 12_000, "folding_boat": 7_200, "brazier_fire_elementals": 100_000,
    "bracers_4": 16_000, "bracers_8": 64_000, "quiver_of_esmeril": 1_800,
    "rope_entanglement": 21_000, "circlet_intellect": 4_000, "figurine_lions": 20_000,
    "night_goggles": 12_000, "gloves_dexterity": 4_000, "gauntlets_strength": 4_000,
    "luckstone": 20_000, "periapt_wisdom": 4_000, "sack_of_fistan": 2_000,
    "mantle_spell_resistance": 90_000, "robe_archmage_white": 75_000,
    "robe_hypnotic_colours": 27_000, "helm_teleportation": 73_500,
}  # fmt: skip
# The spell, the caster's level if the source gives one, the charges it takes, and uses a day.
POWERS = {
    "ring_invisibility": [("mage_invisibility", None, 1, 3)],
    "ring_three_wishes": [("mage_wish", None, 1, None)],
    "staff_defence": [
        ("mage_shield", 12, 1, None),
        ("mage_wall_of_stone", 12, 1, None),
        ("mage_anti_magic_shell", 12, 3, None),
    ],
    "staff_light": [
        ("mage_continual_light", 8, 1, None),
        ("mage_light", 8, 1, None),
        ("mage_dispel_magic", 8, 3, None),
    ],
    "staff_power": [
        ("mage_magic_missile", 15, 1, None),
        ("mage_levitate", 15, 1, None),
        ("mage_lightning_bolt", 15, 1, None),
        ("mage_fireball", 15, 2, None),
        ("cleric_resistance_to_cold", 15, 3, None),
    ],
    "wand_hold_person": [("mage_hold_person", 7, 1, None)],
    "wand_magic_missiles": [("mage_magic_missile", 12, 1, None)],
    "wand_lightning": [("mage_lightning_bolt", 15, 1, None)],
    "rope_entanglement": [("mage_web", 12, 1, None)],
    "helm_teleportation": [("mage_teleport", None, 1, 2)],
    "elven_boots": [(None, None, 1, 3)],
    "ring_water_elemental": [(None, None, 1, 1)],
    "brazier_fire_elementals": [(None, None, 1, 1)],
    "figurine_lions": [(None, None, 1, 1)],
    "figurine_dog": [(None, None, 1, 1)],
}


def test_it_has_all_61_items_some_of_them_in_several_sorts():
    assert len({kind.spanish_name for kind in magic_kinds().values()}) == 61


def test_prices():
    assert {kind: magic_kinds()[kind].cost_gp for kind in PRICES_GP} == PRICES_GP
    assert [e.cost_gp for e in enchantments().values()] == [2_000, 40_000, 20_000, 10_000, 80_000]


@pytest.mark.parametrize("kind", POWERS)
def test_powers(kind):
    powers = magic_kinds()[kind].powers
    assert [(p.spell, p.level, p.charges, p.uses_a_day) for p in powers] == POWERS[kind]


@pytest.mark.parametrize(
    ("ware", "prices"),
    [
        ("sword_long", [2_000, 10_000, 20_000, 40_000, 80_000]),
        ("chainmail", [2_000, 6_000, 12_000, 24_000, 48_000]),
        ("shield", [2_000, 6_000, 12_000, 24_000, 48_000]),
    ],
)
def test_a_plus_adds_to_the_price(ware, prices):
    game = Game()
    added = [
        value_of(game, Item(0, ware, plus=plus)) - value_of(game, Item(0, ware))
        for plus in range(1, 6)
    ]
    assert added == [gold * 100 for gold in prices]


def test_a_vorpal_sword_plus_4_adds_120_000_gp():
    sword = Item(0, "sword_long", plus=4, magic=ItemMagic(enchantments=("vorpal",)))
    assert magic_value_cp(sword) == 120_000 * 100


def test_charges_count_in_the_price_and_curses_and_secrets_do_not():
    table = ScriptedTable()
    hero = table.hero()
    worth = [
        value_of(table.game, table.give_magic(hero, "ring_three_wishes", **changes))
        for changes in ({"charges": 1}, {"cursed": True}, {"identified": False})
    ]
    assert worth == [32_650 * 100, 0, 0]


def scene(kind, in_a_fight):
    table = ScriptedTable()
    table._dice = RandomRoller(Random(kind))
    readers = [table.hero(klass, 9, 40) for klass in ("mage", "cleric")]
    if in_a_fight:
        table.monsters("orc", 3)
    return table, [(reader, table.give_magic(reader, kind)) for reader in readers]


@pytest.mark.parametrize("in_a_fight", [False, True])
@pytest.mark.parametrize("kind", magic_kinds())
def test_every_item_is_worn_and_used_and_the_game_still_saves(kind, in_a_fight):
    table, owned = scene(kind, in_a_fight)
    printed, used = magic_kinds()[kind], 0
    for owner, item in owned:
        for key in [use.key for use in uses_of(table, owner, item)]:
            use = find_use(table, owner, item, key)
            if not problem_with(table, owner, use):
                targets = likely_targets(table, owner, use.spell)[:1]
                use_item(table, owner, use, targets)
                used += 1
        if not (printed.powers or printed.form == "scroll"):
            assert item.in_use or item.holder
    if any(power.when in ("used", "free") for power in printed.powers):
        assert used == 2 * (1 if printed.traits == ("at_random",) else len(printed.powers))
    assert decode(Game, json.loads(encode(table.game))) == table.game
