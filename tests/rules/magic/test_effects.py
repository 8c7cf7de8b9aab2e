import pytest

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.results import sum_of
from eastmark.rules.base.time import DAY, TURN, WEEK
from eastmark.rules.catalogues.spells import printed_spells
from eastmark.rules.clock.passing import pass_time
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.creatures.figures import armor_class, armor_class_parts, fights_for, modifiers
from eastmark.rules.creatures.harm import suffer, wound
from eastmark.rules.creatures.saves import roll_save
from tests.rules.magic.support import cast_now, time_left
from tests.support import ScriptedTable


@pytest.fixture
def table():
    return ScriptedTable()


def asleep(creatures):
    return [bool(creature.condition("asleep")) for creature in creatures]


def test_the_book_has_twelve_mage_spells_eight_prayers_and_six_reverses():
    spells = printed_spells().values()
    plain = [spell.spell_list for spell in spells if not spell.reverse_of]
    assert (plain.count("mage"), plain.count("cleric")) == (12, 8)
    assert [(printed_spells()[s.reverse_of].name, s.name) for s in spells if s.reverse_of] == [
        ("Light", "Darkness"),
        ("Cure Minor Wounds", "Cause Minor Wounds"),
        ("Light", "Darkness"),
        ("Protection against Evil", "Protection against Good"),
        ("Purify Food and Water", "Spoil Water and Food"),
        ("Remove Fear", "Cause Fear"),
    ]


@pytest.mark.parametrize(
    ("spell", "dice", "turns"),
    [
        ("mage_close_portal", [7], 7),
        ("mage_detect_magic", [], 2),
        ("mage_floating_disc_of_nebula", [], 6),
        ("mage_light", [], 9),
        ("mage_darkness", [], 9),
        ("mage_protection_against_evil", [], 6),
        ("mage_read_languages", [], 2),
        ("mage_read_magic", [], 1),
        ("mage_shield", [], 2),
        ("mage_ventriloquist", [], 2),
        ("cleric_detect_evil", [], 6),
        ("cleric_detect_magic", [], 1),
        ("cleric_light", [], 12),
        ("cleric_darkness", [], 12),
        ("cleric_protection_against_evil", [], 12),
        ("cleric_protection_against_good", [], 12),
        ("cleric_remove_fear", [], 2),
        ("cleric_resistance_to_cold", [], 6),
    ],
)
def test_a_third_level_casters_spell_runs_out_on_time(table, spell, dice, turns):
    caster = table.hero(spell.split("_")[0], level=3)
    cast_now(table, caster, spell, caster, dice=dice)
    pass_time(table, turns * TURN - 1)
    assert [c.label for c in caster.conditions] == [printed_spells()[spell].name]
    pass_time(table, 1)
    assert not caster.conditions


@pytest.mark.parametrize("spell", ["cleric_purify_food_and_water", "cleric_spoil_water_and_food"])
def test_a_permanent_change_to_food_leaves_no_timer(table, spell):
    cleric = table.hero("cleric")
    cast_now(table, cleric, spell)
    assert (table.keys, cleric.conditions) == (["magic.casts"], [])


@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (4, 1), (5, 3), (10, 5), (15, 7)])
def test_missiles_grow_with_level(table, level, missiles):
    ogre = table.monster("ogre", hp=50)
    cast_now(table, table.hero("mage", level), "mage_magic_missile", ogre, dice=[3] * missiles)
    assert ogre.hp == 50 - 4 * missiles


def test_missiles_split_as_aimed(table):
    first, second = table.monsters("ogre", 2, hp=20)
    mage = table.hero("mage", 5)
    cast_now(table, mage, "mage_magic_missile", first, second, second, dice=[1, 2, 6])
    assert (first.hp, second.hp) == (18, 10)
    with pytest.raises(RuleError, match="no more than 3"):
        cast_now(table, mage, "mage_magic_missile", first, first, first, second)


def test_shield_saves_against_each_missile_and_protection_does_not(table):
    mage, shielded, warded = table.hero("mage", 5), table.hero("mage"), table.hero("mage", hp=20)
    cast_now(table, shielded, "mage_shield")
    cast_now(table, warded, "mage_protection_against_evil")
    cast_now(table, mage, "mage_magic_missile", shielded, dice=[20, 1, 4, 20])
    cast_now(table, mage, "mage_magic_missile", warded, dice=[1, 1, 1])
    assert (shielded.hp, warded.hp) == (5, 14)


def test_spells_hurt_what_only_magic_hurts_but_not_a_lich_or_a_ghost(table):
    mage = table.hero("mage")
    gargoyle, lich, ghost = (table.monster(kind) for kind in ("gargoyle", "lich", "ghost"))
    cast_now(table, mage, "mage_magic_missile", gargoyle, dice=[2])
    cast_now(table, mage, "mage_magic_missile", lich)
    cast_now(table, mage, "mage_magic_missile", ghost)
    assert (gargoyle.hp, lich.hp, ghost.hp) == (5, 8, 8)


def test_sleep_takes_the_weakest_first(table):
    foes = [table.monster(kind) for kind in ("bugbear", "gnoll", "orc", "kobold")]
    cast_now(table, table.hero("mage"), "mage_sleep", *foes, dice=[3, 10])
    assert asleep(foes) == [False, True, True, True]
    assert time_left(table, foes[1], "asleep") == 10 * TURN


def test_sleep_spares_the_undead_the_immune_and_those_over_four_hit_dice(table):
    foes = [table.monster(kind) for kind in ("skeleton", "gargoyle", "giant_wolf", "panther")]
    cast_now(table, table.hero("mage"), "mage_sleep", *foes, dice=[16, 4])
    assert asleep(foes) == [False, False, False, True]


def test_sleep_may_count_hit_dice_with_the_least_as_one():
    table = ScriptedTable(sleep_by_hit_dice=True)
    foes = [*table.monsters("kobold", 2), *table.monsters("gnoll", 2)]
    cast_now(table, table.hero("mage"), "mage_sleep", *foes, dice=[5, 4])
    assert asleep(foes) == [True, True, True, False]


def test_a_second_sleep_passes_over_sleepers_and_a_wound_wakes(table):
    mage, orcs = table.hero("mage"), table.monsters("orc", 5)
    cast_now(table, mage, "mage_sleep", *orcs, dice=[2, 4])
    cast_now(table, mage, "mage_sleep", *orcs, dice=[2, 4])
    wound(table, orcs[0], 1)
    assert asleep(orcs) == [False, True, True, True, False]


def test_with_nobody_listed_the_dice_are_rolled_and_the_time_is_kept(table):
    mage = table.hero("mage")
    cast_now(table, mage, "mage_sleep", dice=[9, 6])
    assert table.events[1].facts["total"] == 9
    assert time_left(table, mage, "spell") == 6 * TURN


def test_the_time_kept_of_a_blessing_on_others_is_no_blessing_and_blocks_none(table):
    cleric = table.hero("cleric", 4)
    cast_now(table, cleric, "cleric_bless")
    assert [condition.label for condition in cleric.conditions] == ["Bless on others"]
    assert sum_of(modifiers(table, cleric, "attack")) == 0
    cast_now(table, cleric, "cleric_bless", cleric)
    assert sum_of(modifiers(table, cleric, "attack")) == 1


def test_shield_is_four_better_or_two_against_missiles_and_does_not_stack(table):
    mage = table.hero("mage")
    cast_now(table, mage, "mage_shield")
    pass_time(table, TURN)
    cast_now(table, mage, "mage_shield")
    assert armor_class(table, mage) == 9 - 4
    assert sum_of(armor_class_parts(table, mage, ["missile"])) == 9 - 2
    assert time_left(table, mage, "shielded") == 2 * TURN
    assert "magic.renewed" in table.keys


def test_the_mages_protection_hinders_the_chaotic_and_helps_every_save(table):
    mage = table.hero("mage")
    cast_now(table, mage, "mage_protection_against_evil")
    assert sum_of(modifiers(table, mage, "attacked", ["chaotic"])) == -1
    assert sum_of(modifiers(table, mage, "attacked", ["neutral"])) == 0
    assert sum_of(modifiers(table, mage, "save")) == 1
    assert mage.has("wards_charmed")


@pytest.mark.parametrize(
    ("spell", "against", "other"), [("evil", "chaotic", "lawful"), ("good", "lawful", "chaotic")]
)
def test_the_clerics_protection_works_against_one_alignment(table, spell, against, other):
    friend = table.hero()
    cast_now(table, table.hero("cleric"), f"cleric_protection_against_{spell}", friend)
    assert [sum_of(armor_class_parts(table, friend, [foe])) for foe in (against, other)] == [8, 9]
    assert [sum_of(modifiers(table, friend, "save", [foe])) for foe in (against, other)] == [1, 0]
    assert friend.has("wards_summoned")


def test_cure_heals_no_further_than_the_maximum(table):
    cleric, friend = table.hero("cleric"), table.hero()
    friend.hp = 1
    cast_now(table, cleric, "cleric_cure_minor_wounds", friend, dice=[5])
    assert friend.hp == 6
    cast_now(table, cleric, "cleric_cure_minor_wounds", friend, dice=[8])
    assert friend.hp == 10


@pytest.mark.parametrize(
    ("hp", "answers", "outcome"),
    [(10, [], (10, False)), (2, ["free"], (2, False)), (2, ["heal", 4], (6, True))],
)
def test_cure_frees_or_heals_but_never_both(table, hp, answers, outcome):
    friend = table.hero()
    friend.hp = hp
    lay_condition(table, friend, "paralysed")
    cast_now(table, table.hero("cleric"), "cleric_cure_minor_wounds", friend, dice=answers)
    assert (friend.hp, bool(friend.condition("paralysed"))) == outcome


def test_causing_wounds_needs_a_touch_unless_the_victim_is_helpless(table):
    cleric, ogre = table.hero("cleric"), table.monster("ogre", hp=20)
    cast_now(table, cleric, "cleric_cause_minor_wounds", ogre, dice=[2])
    assert (ogre.hp, cleric.magic.prepared) == (20, [])
    cast_now(table, cleric, "cleric_cause_minor_wounds", ogre, dice=[19, 6])
    lay_condition(table, ogre, "paralysed")
    cast_now(table, cleric, "cleric_cause_minor_wounds", ogre, dice=[3])
    assert ogre.hp == 11


@pytest.mark.parametrize("spell", ["mage_light", "cleric_light", "cleric_darkness"])
def test_light_in_the_eyes_blinds_for_twelve_turns(table, spell):
    caster, orc = table.hero(spell.split("_")[0]), table.monster("orc")
    cast_now(table, caster, spell, orc, dice=[20])
    assert not orc.conditions
    cast_now(table, caster, spell, orc, dice=[2])
    assert time_left(table, orc, "blind") == 12 * TURN


def test_light_and_darkness_cancel_each_other(table):
    mage, cleric = table.hero("mage"), table.hero("cleric")
    table.monster("orc")
    cast_now(table, mage, "mage_darkness")
    assert table.fight.settings == ["darkness"]
    cast_now(table, cleric, "cleric_light")
    assert (table.fight.settings, mage.conditions, cleric.conditions) == ([], [], [])


@pytest.mark.parametrize("kind", ["common_wolf", "dryad", "zombie", "troll"])
def test_charm_fails_on_animals_the_magical_the_undead_and_the_huge(table, kind):
    cast_now(table, table.hero("mage"), "mage_charm_person", table.monster(kind))
    assert table.keys[-1] == "harm.immune"


def test_a_charmed_ogre_changes_side_until_the_caster_harms_it(table):
    mage, ogre = table.hero("mage"), table.monster("ogre")
    cast_now(table, mage, "mage_charm_person", ogre, dice=[20])
    assert fights_for(ogre) == "foes"
    cast_now(table, mage, "mage_charm_person", ogre, dice=[2])
    assert fights_for(ogre) == "party"
    assert time_left(table, ogre, "befriended") == WEEK
    cast_now(table, mage, "mage_magic_missile", ogre, dice=[1])
    assert (fights_for(ogre), mage.conditions) == ("foes", [])


@pytest.mark.parametrize(("intelligence", "days"), [(8, 30), (9, 7), (12, 7), (13, 1)])
def test_the_charmed_save_again_by_intelligence(table, intelligence, days):
    victim = table.hero(int=intelligence)
    cast_now(table, table.hero("mage"), "mage_charm_person", victim, dice=[2])
    pass_time(table.script(2), days * DAY)
    assert time_left(table, victim, "befriended") == days * DAY
    pass_time(table.script(20), days * DAY)
    assert not victim.conditions


def test_remove_fear_gives_a_new_save_with_the_casters_level(table):
    cleric, friend = table.hero("cleric", 3), table.hero()
    lay_condition(table, friend, "afraid")
    # A first-level Warrior saves against spells on 16.
    cast_now(table, cleric, "cleric_remove_fear", friend, dice=[12])
    assert friend.condition("afraid")
    cast_now(table, cleric, "cleric_remove_fear", friend, dice=[13])
    assert not friend.condition("afraid")


def test_cause_fear_routs_the_living_until_it_is_countered(table):
    cleric, orc, zombie = table.hero("cleric"), table.monster("orc"), table.monster("zombie")
    cast_now(table, cleric, "cleric_cause_fear", zombie)
    cast_now(table, cleric, "cleric_cause_fear", orc, dice=[2, 3])
    assert (zombie.able, orc.able, time_left(table, orc, "panicked")) == (True, False, 3)
    cast_now(table, cleric, "cleric_remove_fear", orc)
    assert not orc.conditions
    cast_now(table, cleric, "cleric_remove_fear", orc)
    cast_now(table, cleric, "cleric_cause_fear", orc)
    assert not orc.conditions


@pytest.mark.parametrize(("faces", "damage"), [((2, 3, 4, 4, 5, 6), 18), ((1, 1, 1, 2, 2, 6), 10)])
def test_resistance_to_cold_takes_one_from_each_die_of_a_dragons_breath(table, faces, damage):
    friend = table.hero(hp=30)
    cast_now(table, table.hero("cleric"), "cleric_resistance_to_cold", friend)
    assert roll_save(table.script(5), friend, "breath", ["cold"]).total == 7
    suffer(table, friend, table.script(faces).roll("6d6", "Breath"), "Breath", ["cold"])
    assert friend.hp == 30 - damage


def test_detection_names_those_it_shows(table):
    cleric = table.hero("cleric")
    for kind in ("orc", "lion", "dryad"):
        table.monster(kind)
    cast_now(table, cleric, "cleric_detect_evil")
    assert table.events[-1].facts["who"] == ("Orc 1",)
    cast_now(table, cleric, "cleric_detect_magic")
    assert table.events[-1].facts["who"] == ("Dryad 1",)
