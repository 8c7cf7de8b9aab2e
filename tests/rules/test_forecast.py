"""The forecast against exact arithmetic, and against every monster."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from eastmark.campaign.sample import set_up_sample
from eastmark.rules.base.encoding import encode
from eastmark.rules.catalogues.adventurers import adventurer_id
from eastmark.rules.catalogues.classes import classes
from eastmark.rules.catalogues.monsters import monster_kinds
from eastmark.rules.catalogues.switches import switches
from eastmark.rules.forecast.tally import Tally, margin
from eastmark.rules.records.fight import Band, PreparedEncounter
from eastmark.rules.tactics.spells import best_spell
from tests.rules.combat.fights import duel
from tests.support import ScriptedTable


def exact_victory(hero_hp, hero_needs, hero_die, foe_hp, foe_needs, foe_die):
    """Initiative is 15, 15 and 6 in 36: hero first, foe first, a tie. A double knockout is lost."""

    def blows(needs, die):
        hit = Fraction(21 - needs, 20)
        return [(0, 1 - hit), *((damage, hit / die) for damage in range(1, die + 1))]

    @cache
    def win(mine, theirs):
        total = stalemate = 0
        for dealt, p in blows(hero_needs, hero_die):
            for taken, q in blows(foe_needs, foe_die):
                if not dealt and not taken:
                    stalemate = p * q
                elif dealt >= theirs:
                    total += p * q * (Fraction(15, 36) if taken >= mine else 1)
                elif taken < mine:
                    total += p * q * win(mine - taken, theirs - dealt)
        return total / (1 - stalemate)

    return float(win(hero_hp, foe_hp))


@pytest.mark.parametrize(
    ("kind", "weapon", "armor", "figures"),
    [
        ("orc", "sword_long", "chainmail", (8, 13, 8, 6, 14, 6)),
        ("skeleton", "dagger", None, (4, 12, 4, 5, 10, 6)),
        ("giant_wolf", "mace", "platemail", (12, 13, 6, 14, 12, 8)),
    ],
)
def test_a_duel_falls_within_the_stated_margin(kind, weapon, armor, figures):
    table, hero, _ = duel(kind, weapon=weapon, hp=figures[3])
    hero.hp = hero.max_hp = figures[0]
    if armor:
        table.give(hero, armor, "worn")
    table.fight.surprised = []
    tally = Tally(table.game, seed=1)
    tally.play(1500)
    won = tally.results["victory"]
    assert abs(won / 1500 - exact_victory(*figures)) <= margin(won, 1500)
    assert tally.all_lost == tally.lost[hero.id] == 1500 - won


def test_the_margin_is_wilsons():
    assert margin(500, 1000) == pytest.approx(0.0309, abs=1e-4)
    assert margin(0, 100) == pytest.approx(0.0370, abs=1e-4)


def sample():
    table = ScriptedTable()
    set_up_sample(table)
    return table.game


def deaths(game, **options):
    tally = Tally(game, seed=2, **options)
    tally.play(100)
    return tally.any_lost


def test_more_goblins_and_no_spells_are_deadlier_and_the_campaign_is_untouched():
    game = sample()
    before = encode(game)
    few, usual = (deaths(game, numbers={0: n}, use_spells=False) for n in (1, 6))
    assert few < usual < deaths(game, numbers={0: 20}, use_spells=False)
    assert deaths(game) < usual
    assert encode(game) == before


def test_a_party_that_cannot_hurt_a_gargoyle_never_beats_it():
    encounter = PreparedEncounter(99, "Roof", [Band("gargoyle", hit_points=(20,))])
    tally = Tally(sample(), encounter, use_spells=False, seed=3)
    tally.play(20)
    assert tally.results["victory"] == 0


@pytest.mark.parametrize("kind", monster_kinds())
def test_every_monster_plays_out_under_random_switches(kind):
    random, game = Random(kind), sample()
    for character in game.party:
        character.level, character.hp, character.max_hp = random.randint(1, 9), 25, 25
        character.items[0].plus = 2
    for _ in range(3):
        values = {switch: random.random() < 0.5 for switch in switches()}
        encounter = PreparedEncounter(99, kind, [Band(kind, random.randint(1, 6))])
        tally = Tally(game, encounter, switches=values, seed=random.random())
        tally.play(5)
        assert sum(tally.results.values()) == sum(tally.lengths.values()) == 5
        assert tally.all_lost <= tally.any_lost <= 5


def victories(game, band, trials=300, **scene):
    tally = Tally(game, PreparedEncounter(99, "Test", [band], **scene), seed=1)
    tally.play(trials)
    return tally.results["victory"]


@cache
def victories_of_a_mage(*extra):
    table = ScriptedTable()
    mage = table.hero("mage", 5, hp=13)
    table.give(mage, "dagger", "main_hand")
    mage.magic.prepared = [*extra, *["mage_sleep"] * 3]
    return victories(table.game, Band("orc", 5))


@pytest.mark.parametrize(
    "extra", ["mage_magic_missile", "mage_charm_person", "mage_light", "mage_shield"]
)
def test_another_spell_does_not_lower_the_odds(extra):
    without = victories_of_a_mage()
    assert victories_of_a_mage(extra, extra) >= without - 300 * margin(without, 300)


def test_a_cure_is_kept_for_curing():
    table, cleric, _ = duel(hero="cleric", weapon=None)
    cleric.magic.prepared = ["cleric_cure_minor_wounds"]
    assert best_spell(table, cleric) is None
    cleric.hp = 10
    assert best_spell(table, cleric).id == "cleric_cure_minor_wounds"


def test_a_mage_is_safer_behind_the_front_rank():
    table, _, _ = duel(hp=8)
    mage, deaths = table.hero("mage", hp=3), []
    for mage.in_front in (False, True):
        tally = Tally(table.game, seed=1)
        tally.play(200)
        deaths.append(tally.lost[mage.id])
    assert deaths[0] < 10 < 20 < deaths[1]


@pytest.mark.parametrize("seed", range(40))
def test_random_fights_with_ranks_distances_and_casters_never_stick(seed):
    random, table = Random(seed), ScriptedTable()
    set_up_sample(table)
    table.game.fight = None
    for hero in table.game.party:
        hero.in_front = random.choice((None, True, False))
    # Those that plain steel can kill, so that every fight has an end.
    kinds = ["goblin", "orc", "ogre", "common_wolf", "ghoul", "harpy", "stirge", "black_widow"]
    kinds += [adventurer_id(klass, random.randint(1, 6)) for klass in classes()]
    bands = [
        Band(
            random.choice(kinds),
            random.randint(1, 4),
            side=side,
            arms=random.choice((None, None, "bow_long", "spear", "dart")),
            in_front=random.choice((None, True, False)),
            distance_m=random.choice((None, 0, 2, 12, 90)),
        )
        for side in ("foes", "foes", random.choice(("foes", "party")))
    ]
    flanked = random.sample(["party", "foes"], random.randint(0, 1))
    tally = Tally(table.game, PreparedEncounter(99, "Test", bands, outflanked=flanked), seed=seed)
    tally.play(5)
    assert not tally.results["undecided"]
