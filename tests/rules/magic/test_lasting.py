"""Spells that outlast the assault, or the fight: light and darkness, and Charm Person."""

import pytest

from eastmark.rules.characters.rest import rest_days
from eastmark.rules.combat.attack import attack
from eastmark.rules.combat.fight import Band, PreparedEncounter
from eastmark.rules.combat.figures import fights_for
from eastmark.rules.combat.lighting import natural_settings, set_setting
from eastmark.rules.combat.prepared import bring_on
from eastmark.rules.combat.spoils import close_fight, spoils_of
from eastmark.rules.world.clock import pass_time
from eastmark.rules.world.time import TURN, WEEK
from tests.rules.magic.support import cast_now
from tests.support import ScriptedTable


def scene(*settings):
    table = ScriptedTable()
    mage, orc = table.hero("mage"), table.monster("orc")
    table.fight.settings = [*settings]
    return table, mage, orc


@pytest.mark.parametrize(
    ("spell", "before", "during"),
    [
        ("mage_light", ["darkness"], []),
        ("mage_light", ["daylight"], ["daylight"]),
        ("mage_darkness", ["forest", "daylight"], ["forest", "darkness"]),
        ("mage_darkness", ["darkness"], ["darkness"]),
    ],
)
def test_the_light_is_as_it_was_when_the_spell_runs_out(spell, before, during):
    table, mage, _ = scene(*before)
    cast_now(table, mage, spell)
    # Six turns, and one for the caster's level.
    pass_time(table, 7 * TURN - 1)
    assert (table.fight.settings, natural_settings(table.fight)) == (during, before)
    pass_time(table, 1)
    assert table.fight.settings == before


@pytest.mark.parametrize("before", [[], ["darkness"], ["daylight"]])
@pytest.mark.parametrize("order", [1, -1])
def test_light_and_darkness_together_leave_the_place_as_it_was(before, order):
    table, mage, _ = scene(*before)
    for spell in ("mage_light", "mage_darkness")[::order]:
        cast_now(table, mage, spell)
    assert table.fight.settings == before


def test_the_narrators_word_on_the_light_outranks_the_spell():
    table, mage, _ = scene()
    cast_now(table, mage, "mage_darkness")
    set_setting(table.fight, "daylight", True)
    pass_time(table, 1)
    assert table.fight.settings == ["daylight"]


def test_light_cast_beforehand_shines_in_a_dark_encounter():
    table = ScriptedTable()
    cast_now(table, table.hero("cleric"), "cleric_light")
    bring_on(table, PreparedEncounter(99, "Crypt", [Band("orc", hit_points=(4,))], ["darkness"]))
    assert table.fight.settings == []
    pass_time(table, 12 * TURN)
    assert table.fight.settings == ["darkness"]


def charmed_orc():
    table, mage, orc = scene()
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
