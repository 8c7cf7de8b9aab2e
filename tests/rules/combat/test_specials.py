"""Monsters' tricks. The hero has AC 9 and saves on 12 (poison), 14 (paralysis), 16 (spells)."""

import pytest

from eastmark.rules.combat import actions
from eastmark.rules.combat.attack import attack
from eastmark.rules.combat.fight import Band
from eastmark.rules.combat.figures import is_immune, kind_of
from eastmark.rules.combat.harm import heal, kill, suffer, wound
from eastmark.rules.combat.initiative import next_assault
from eastmark.rules.combat.morale import morale_of
from eastmark.rules.combat.roster import add_monsters, enemies_of
from eastmark.rules.combat.saves import roll_save
from eastmark.rules.combat.specials import actions_of, use_special
from eastmark.rules.combat.tactics import group_attack
from eastmark.rules.combat.turns import waiting
from eastmark.rules.monsters.kinds import Attack, MonsterKind, Special
from eastmark.rules.world.clock import pass_time
from tests.rules.combat.fights import FOES_FIRST, advance, duel, lasts, needed
from tests.support import ScriptedTable

HIT, MISS = 19, 1


def morale(table):
    return morale_of(table, table.fight.groups[0])


@pytest.mark.parametrize("kind", ["black_bear", "brown_bear", "polar_bear", "cavern_bear"])
def test_a_bear_hugs_only_when_both_claws_hit(kind):
    table, hero, bear = duel(kind)
    attack(table.script(HIT, 2, MISS, MISS), bear, hero)
    assert hero.hp == 28
    advance(table)
    attack(table.script(HIT, 2, HIT, 2, 9, MISS), bear, hero)
    assert hero.hp == 28 - 4 - 9


def test_a_cornered_black_bear_fights_to_the_death():
    table, _, _ = duel("black_bear")
    assert morale(table) == 7
    table.fight.settings = ["cornered"]
    assert morale(table) == 12


def test_a_berserker_adds_2_against_humanoids_and_ends_on_his_friends():
    table, hero, berserker = duel("berserker")
    wolf = table.monster("common_wolf", 10)
    attack(table.script(HIT, 3), berserker, hero)
    assert hero.hp == 25
    kill(table, hero)
    advance(table)
    group_attack(table.script(HIT, 3), table.fight.groups[0])
    assert wolf.hp == 7


@pytest.mark.parametrize(
    ("kind", "dealt"), [("gnoll", 4), ("bugbear", 4), ("lizard_man", 4), ("ogre", 5), ("kobold", 2)]
)
def test_strong_and_feeble_arms(kind, dealt):
    table, hero, monster = duel(kind)
    attack(table.script(HIT, 3), monster, hero)
    assert hero.hp == 30 - dealt


def test_a_monster_can_be_armed():
    table, hero, orc = duel()
    orc.weapon = "1d8"
    attack(table.script(HIT, 8), orc, hero)
    assert hero.hp == 22


def test_ghoul_paralysis_makes_later_blows_automatic_and_wears_off():
    table, hero, ghoul = duel("ghoul")
    advance(table, order=FOES_FIRST)
    attack(table.script(HIT, 1, 13, 2, 1, 14, 1, 14), ghoul, hero)
    assert (hero.hp, hero.able, table.spent) == (27, False, True)
    advance(table)
    assert not hero.able
    advance(table)
    assert hero.able


def test_elves_are_immune_to_ghouls_but_not_to_ghosts():
    table, elf, ghoul = duel("ghoul", "elf")
    attack(table.script(HIT, 1), ghoul, elf, "attack:0")
    assert elf.able
    attack(table.script(2, 5), table.monster("ghost"), elf, "attack:1")
    assert lasts(table, elf, "paralysed") == 5


def test_black_widow_venom_kills_in_a_turn():
    table, hero, spider = duel("black_widow")
    attack(table.script(HIT, 2, 11), spider, hero)
    pass_time(table, 59)
    assert not hero.dead
    pass_time(table, 1)
    assert hero.dead


def test_a_web_holds_until_a_5():
    table, hero, spider = duel("black_widow")
    hero.scores["dex"] = 13
    use_special(table, spider, "Web", hero)
    actions.break_free(table.script(3), hero)
    assert hero.condition("held")
    actions.break_free(table.script(4), hero)
    assert not hero.conditions


def test_crab_spider_venom_is_saved_at_plus_2():
    table, hero, spider = duel("crab_spider")
    attack(table.script(HIT, 1, 10), spider, hero)
    assert not hero.conditions
    attack(table.script(HIT, 1, 9, 3), spider, hero)
    assert lasts(table, hero, "poisoned") == 3


def test_the_tarantulas_dance_spreads_and_then_immobilises():
    table, hero, spider = duel("tarantula")
    weak, strong = table.hero(name="Weak"), table.hero(name="Strong")
    attack(table.script(HIT, 1, 11, 7, 15, 3, 16), spider, hero)
    assert [bool(c.condition("frenzied")) for c in (hero, weak, strong)] == [True, True, False]
    assert (needed(table, hero, spider), needed(table, spider, hero)) == (18, 3)
    for _ in range(5):
        assert hero.able
        pass_time(table, 1)
    assert not hero.able
    pass_time(table, 2)
    assert not hero.conditions


def test_the_drakes_tail_kills_without_damage():
    table, hero, drake = duel("drake")
    attack(table.script(MISS, HIT, 12), drake, hero)
    assert hero.hp == 30
    attack(table.script(MISS, HIT, 11), drake, hero)
    assert hero.dead


def test_a_stirge_drinks_until_killed():
    table, hero, stirge = duel("stirge")
    advance(table)
    attack(table.script(HIT, 2), stirge, hero)
    advance(table, order=FOES_FIRST)
    assert (hero.hp, waiting(table)) == (28, [hero])
    advance(table, 3)
    assert hero.hp == 25
    kill(table, stirge)
    assert not hero.conditions


def test_a_troll_regenerates_from_the_third_assault_after_its_wound():
    table, _, troll = duel("troll")
    advance(table)
    wound(table, troll, 10)
    seen = []
    for _ in range(4):
        advance(table)
        seen.append(troll.hp)
    assert seen == [20, 20, 23, 26]


def test_a_troll_keeps_its_burns_and_loses_heart():
    table, _, troll = duel("troll")
    wound(table, troll, 5)
    assert morale(table) == 10
    wound(table, troll, 7, ["acid"])
    pass_time(table, 60)
    assert (troll.hp, morale(table)) == (23, 8)


def test_a_troll_rises_unless_fire_finishes_it():
    table, hero, troll = duel("troll")
    wound(table, troll, 99)
    pass_time(table, 3)
    assert troll.hp == 3
    wound(table, troll, 99)
    oil = table.give(hero, "oil_jar", "belt")
    attack(table.script(1), hero, troll, f"missile:{oil.id}")
    assert troll.dead


def test_a_shadow_drains_strength_for_8_assaults():
    table, hero, shadow = duel("shadow")
    hero.scores["str"] = 13
    attack(table.script(HIT, 1), shadow, hero)
    pass_time(table, 7)
    assert (hero.score("str"), hero.modifier("str")) == (12, 0)
    pass_time(table, 1)
    assert hero.score("str") == 13


def test_at_no_strength_the_victim_becomes_a_shadow():
    table, hero, shadow = duel("shadow")
    hero.scores["str"] = 2
    attack(table.script(HIT, 1), shadow, hero)
    attack(table.script(HIT, 1, 9), shadow, hero)
    assert hero.dead
    assert [m.name for m in table.fight.monsters] == ["Shadow 1", "Shadow 2"]


def test_mummy_terror_is_faced_once_and_ends_with_it():
    table, hero, mummy = duel("mummy")
    table.monster("mummy")
    advance(table, 13)
    advance(table)
    assert not hero.able
    kill(table, mummy)
    assert hero.able


def test_mummy_rot_blocks_healing_but_spares_paladins():
    table, hero, mummy = duel("mummy")
    paladin = table.hero("paladin")
    attack(table.script(HIT, 5), mummy, hero)
    attack(table.script(HIT, 5), mummy, paladin)
    assert (heal(table, hero, 3, "Rest"), heal(table, paladin, 3, "Rest")) == (0, 3)


def test_a_mummy_takes_half_from_fire_and_magic():
    table, hero, mummy = duel("mummy")
    hero.items[0].plus = 1
    attack(table.script(HIT, 7), hero, mummy)
    suffer(table, mummy, table.script(6).roll("1d8", "Fire"), "fire", ["fire", "weapon"])
    assert mummy.hp == 30 - 4 - 3


@pytest.mark.parametrize(
    ("kind", "least"),
    [
        ("ghost", 2),
        *((kind, 1) for kind in ("gargoyle", "shadow", "mummy", "lich")),
        *((f"{stuff}_golem", 1) for stuff in ("wood", "flesh", "amber", "brass")),
    ],
)
def test_only_magic_weapons_harm_them(kind, least):
    table, hero, monster = duel(kind, weapon="mace")
    hero.items[0].plus = least - 1
    attack(table.script(20), hero, monster)
    assert (monster.hp, table.keys) == (30, ["attack.harmless"])
    hero.items[0].plus = least
    attack(table.script(20, 3), hero, monster)
    assert monster.hp < 30


@pytest.mark.parametrize(
    "kind", ["gargoyle", "ghoul", "wood_golem", "lich", "mummy", "shadow", "skeleton", "zombie"]
)
def test_they_neither_sleep_nor_are_charmed(kind):
    table, _, monster = duel(kind)
    assert is_immune(table, monster, ["sleep"])
    assert is_immune(table, monster, ["charm"])


def test_silver_and_level_drain_serve_the_narrators_own_monsters():
    table = ScriptedTable()
    drain = Special("Drain", "hit", "drain_level")
    touch = Attack("touch", "1d4")
    table.game.bestiary.append(
        MonsterKind(
            "wight",
            "Wight",
            5,
            "3",
            (touch,),
            needs_plus=1,
            also_harmed_by=("silver",),
            specials=(drain,),
        )
    )
    hero, wight = table.hero(level=2, hp=20), table.monster("wight", 10)
    table.give(hero, "silver_dagger", "main_hand")
    attack(table.script(HIT, 3), hero, wight)
    attack(table.script(HIT, 1), wight, hero)
    assert (wight.hp, hero.level) == (7, 1)
    attack(table.script(HIT, 1), wight, hero)
    assert hero.dead


def test_the_ghost_frightens_chills_and_possesses():
    table, hero, ghost = duel("ghost")
    friend = table.hero("cleric")
    advance(table, 15, 1, 15)
    assert (lasts(table, hero, "afraid"), friend.able) == (1, True)
    advance(table)
    attack(table.script(HIT, 4, 15), ghost, friend, "attack:0")
    assert friend.hp == 6
    use_special(table.script(1, 15, 3), ghost, "Lesser spirits")
    assert (enemies_of(table, hero), actions_of(table, ghost)) == ([friend], [])
    advance(table, 16)
    assert not hero.conditions


def test_the_harpys_song_is_heard_once_and_dies_with_her():
    table, hero, harpy = duel("harpy")
    deaf = table.hero(name="Steady")
    use_special(table.script(15, 16), harpy, "Song")
    use_special(table.script(), harpy, "Song")
    assert (hero.has("changes_side"), deaf.conditions) == (True, [])
    kill(table, harpy)
    assert not hero.conditions


def test_a_dryad_charms_at_will():
    table, hero, dryad = duel("dryad")
    use_special(table.script(16), dryad, "Charm", hero)
    group = table.fight.groups[0]
    advance(table)
    group_attack(table.script(15), group)
    assert hero.condition("charmed")


def test_it_takes_five_fairies_to_curse():
    table, hero, fairy = duel("fairy")
    table.monsters("fairy", 3)
    with pytest.raises(ValueError, match="takes 5"):
        use_special(table, fairy, "Curse", hero)
    table.monster("fairy")
    use_special(table, fairy, "Curse", hero)
    assert hero.condition("cursed")


def test_a_wood_golem_burns_and_is_slow():
    table, hero, golem = duel("wood_golem")
    oil = table.give(hero, "oil_jar", "belt")
    attack(table.script(HIT, 4), hero, golem, f"missile:{oil.id}")
    suffer(table, golem, table.script(6).roll("1d6", "Frost"), "frost", ["cold"])
    assert golem.hp == 25
    assert roll_save(table.script(10), golem, "breath", ["fire"]).total == 8
    advance(table, order=(3, 4))
    assert table.fight.simultaneous


def test_a_flesh_golem_fights_two_at_most():
    table, first, golem = duel("flesh_golem")
    second, third = table.hero(), table.hero()
    attack(table.script(MISS), golem, first, "attack:0")
    attack(table.script(MISS), golem, second, "attack:1")
    with pytest.raises(ValueError, match="only 2 opponents"):
        attack(table, golem, third)
    attack(table.script(MISS, MISS), golem, first)
    assert table.spent


def test_a_brass_golem_burns_those_it_hits_and_those_who_cut_it():
    table, hero, golem = duel("brass_golem")
    hero.items[0].plus = 1
    attack(table.script(HIT, 3, 6), golem, hero)
    attack(table.script(HIT, 1, 14, 7), hero, golem)
    suffer(table, golem, table.script(6).roll("1d6", "Fire"), "fire", ["fire"])
    assert (hero.hp, golem.hp) == (30 - 9 - 7, 28)


@pytest.mark.parametrize(
    ("kind", "expected"), [("goblin", 11), ("orc", 11), ("hobgoblin", 9), ("bugbear", 7)]
)
def test_daylight(kind, expected):
    table, hero, monster = duel(kind)
    table.fight.settings = ["daylight"]
    assert needed(table, monster, hero) == expected


@pytest.mark.parametrize(
    ("kind", "scores"), [("gnome", [8, 10, 8]), ("kobold", [6, 8, 6]), ("orc", [8, 8, 6])]
)
def test_morale_without_with_and_after_a_leader(kind, scores):
    table, _, _ = duel(kind)
    seen = [morale(table)]
    leader = table.monster(kind, variant="leader")
    seen.append(morale(table))
    kill(table, leader)
    assert [*seen, morale(table)] == scores


def test_a_gnoll_leader_has_16_hit_points_and_fights_as_3_hit_dice():
    table, hero, _ = duel("gnoll")
    [leader] = add_monsters(table.script(5), Band("gnoll", variant="leader"))
    assert (leader.name, leader.hp, needed(table, leader, hero)) == ("Gnoll leader", 16, 8)


def test_zombies_act_last_even_when_their_side_wins():
    table, _, zombie = duel("zombie")
    table.monster("skeleton")
    advance(table, order=FOES_FIRST)
    assert [phase.sides for phase in table.fight.order] == [["foes"], ["party"], ["foes"]]
    assert table.fight.order[-1].members == [zombie.id]


def test_a_lich_by_level():
    table = ScriptedTable()
    [lich] = add_monsters(table.script(30), Band("lich", variant="level 25"))
    kind = kind_of(table, lich)
    assert (lich.hp, kind.xp, kind.treasure_lair_gp) == (46, 15_500, 155_000)
    kill(table, lich)
    assert "phylactery" in table.events[-1].facts["text"]


def test_a_lichs_fear_and_touch():
    table, novice, lich = duel("lich")
    novice.level = 5
    veteran = table.hero(level=6, hp=30)
    advance(table, 11, 4)
    assert novice.condition("afraid")
    assert lasts(table, veteran, "paralysed") == 4
    attack(table.script(HIT, 2, 3, 40), lich, novice)
    assert lasts(table, novice, "paralysed") == 40 * 8640


def test_a_lich_summons_only_before_the_fight():
    table, _, lich = duel("lich")
    use_special(table.script(50, 18, 10, 2, 9, 9), lich, "Summon the dead")
    assert [(m.kind, m.summoned) for m in table.fight.monsters[1:]] == [("ghoul", True)] * 2
    next_assault(table.script(6, 1))
    assert actions_of(table, lich) == []
