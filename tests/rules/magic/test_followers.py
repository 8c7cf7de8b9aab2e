"""Charmed monsters that go on with the party."""

import pytest

from eastmark.rules.base.encoding import encode
from eastmark.rules.base.time import HOUR, WEEK
from eastmark.rules.characters.rest import rest_days
from eastmark.rules.clock.passing import pass_time
from eastmark.rules.combat.attack import attack
from eastmark.rules.combat.flight import flee
from eastmark.rules.combat.spoils import close_fight, spoils_of
from eastmark.rules.creatures.figures import fights_for
from eastmark.rules.creatures.harm import wound
from eastmark.rules.forecast.tally import Tally
from eastmark.rules.records.fight import Band, PreparedEncounter
from eastmark.rules.world.pace import refresh
from tests.rules.combat.fights import advance
from tests.rules.magic.support import cast_now
from tests.support import ScriptedTable, own_spell


def charmed_orc():
    table = ScriptedTable()
    mage, orc = table.hero("mage"), table.monster("orc")
    cast_now(table, mage, "mage_charm_person", orc, dice=[2])
    assert spoils_of(table).xp == 10
    close_fight(table)
    return table, mage, orc


def test_a_charmed_monster_follows_into_the_next_fight_and_is_worth_no_more_xp():
    table, _, orc = charmed_orc()
    assert table.game.followers == [orc]
    foe = table.monster("orc")
    assert (orc.name, fights_for(orc), foe.name) == ("Mage’s Orc 1", "party", "Orc 1")
    assert (table.fight.monsters, spoils_of(table).xp) == ([orc, foe], 0)
    table.game.check()
    close_fight(table)
    assert (table.game.followers, orc.name) == ([orc], "Mage’s Orc 1")


@pytest.mark.parametrize(
    ("rest", "ready"),
    [
        (lambda table: refresh(table, 9 * HOUR), ["mage_shield", "mage_sleep"]),
        (lambda table: rest_days(table, 1), ["mage_shield", "mage_sleep"]),
        (lambda table: refresh(table, HOUR), ["mage_shield"]),
    ],
)
def test_a_followers_spells_come_back_after_a_nights_rest(rest, ready):
    table, _, orc = charmed_orc()
    orc.magic.prepared, orc.magic.spent = ["mage_shield"], ["mage_sleep"]
    rest(table)
    assert orc.magic.prepared == ready
    assert len(orc.magic.prepared + orc.magic.spent) == 2


def test_a_follower_saves_weekly_and_leaves_once_it_passes():
    table, _, orc = charmed_orc()
    # An orc saves as a first-level Warrior: 16 against spells.
    pass_time(table.script(15), WEEK)
    assert table.game.followers == [orc]
    pass_time(table.script(16), WEEK)
    assert table.game.followers == []
    assert "magic.follower_leaves" in table.keys


def test_a_follower_that_its_caster_strikes_at_is_a_foe_again():
    table, mage, orc = charmed_orc()
    table.monster("goblin")
    attack(table.script(2), mage, orc)
    assert fights_for(orc) == "foes"
    close_fight(table)
    assert table.game.followers == []


def test_a_follower_heals_with_the_party():
    table, _, orc = charmed_orc()
    orc.hp = 2
    rest_days(table.script(3), 1)
    assert orc.hp == 5


def test_a_follower_that_dies_between_fights_follows_no_longer():
    table, _, orc = charmed_orc()
    wound(table, orc, 8)
    assert table.game.followers == []


def test_a_follower_leaves_when_a_spell_ends_its_charm():
    table, mage, orc = charmed_orc()
    table.game.spells.append(
        own_spell("own", "Wake", effect="heal", target="friend", cures="charm")
    )
    cast_now(table, mage, "own", orc)
    assert table.game.followers == []


@pytest.mark.parametrize("with_the_party", [True, False])
def test_a_follower_that_flees_stays_only_if_the_party_fled_too(with_the_party):
    table, mage, orc = charmed_orc()
    table.monster("goblin")
    advance(table)
    flee(table, [orc, mage] if with_the_party else [orc], "They")
    advance(table)
    close_fight(table)
    assert table.game.followers == [orc] * with_the_party
    assert orc.standing == with_the_party


def test_the_forecast_of_a_prepared_encounter_counts_on_followers():
    table, mage, orc = charmed_orc()
    orc.hp = orc.max_hp = 9_999
    mage.hp = 1
    before = encode(table.game)
    tally = Tally(
        table.game, PreparedEncounter(99, "Den", [Band("skeleton", hit_points=(6,))]), seed=1
    )
    tally.play(20)
    assert (tally.results["victory"], encode(table.game)) == (20, before)
