"""What items and spells share: stated levels, lasting conditions, resistance and summoning."""

import json

import pytest

from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.schema import decode
from eastmark.rules.base.time import TURN
from eastmark.rules.catalogues.bonus import Bonus
from eastmark.rules.catalogues.hazard import Hazard
from eastmark.rules.clock.passing import pass_time
from eastmark.rules.combat.hazards import expose, fall
from eastmark.rules.combat.spoils import close_fight
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.creatures.figures import armor_class, in_the_dark, movement_range, out_of_depth
from eastmark.rules.creatures.saves import roll_save
from eastmark.rules.magic.casting import take_effect
from eastmark.rules.magic.library import spell_by_id
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Condition
from eastmark.rules.records.game import Game
from tests.support import ScriptedTable, own_spell


@pytest.fixture
def table():
    return ScriptedTable()


@pytest.mark.parametrize("attribute", ["str", "dex", "con", "int", "wis", "cha"])
def test_a_bonus_changes_any_attribute(table, attribute):
    hero = table.hero()
    lay_condition(table, hero, "custom", bonuses=(Bonus(attribute, 6),))
    assert (hero.score(attribute), hero.modifier(attribute)) == (16, 2)


@pytest.mark.parametrize(
    ("element", "damage", "taken"), [("sound", 15, 0), ("sound", 26, 6), ("fire", 15, 15)]
)
def test_resistance_can_stop_all_damage_of_its_element(table, element, damage, taken):
    hero = table.hero(hp=30)
    lay_condition(table, hero, "custom", bonuses=(Bonus("damage_taken", -20, when="sound"),))
    expose(table, [hero], Hazard(damage=str(damage), element=element))
    assert hero.hp == 30 - taken


def test_a_spell_takes_effect_at_a_stated_level_and_spends_nothing(table):
    warrior, ogre = table.hero(), table.monster("ogre", hp=30)
    missile = spell_by_id(table.game, "mage_magic_missile")
    take_effect(table.script(1, 2, 3), missile, warrior, [ogre], at_level=5)
    assert (ogre.hp, warrior.magic.spent, table.fight.blows) == (21, [], [])


def test_the_most_targets_grow_by_level(table):
    party = [table.hero() for _ in range(3)]
    spell = own_spell("own_x", "X", duration="1", target="friends", levels_a_target=2)
    with pytest.raises(RuleError, match="no more than 2"):
        take_effect(table, spell, party[0], party, at_level=5)
    take_effect(table, spell, party[0], party, at_level=6)
    assert all(hero.conditions for hero in party)


def test_lasting_conditions_count_as_laid_ones_do(table, monkeypatch):
    hero = table.hero()
    table.monster("orc")
    table.fight.settings = ["darkness", "underwater"]
    walk = movement_range(ScriptedTable(), hero)
    bonuses = (Bonus("armor_class", -2), Bonus("save", 2), Bonus("str", 3))
    worn = [Condition(kind) for kind in ("feather_fall", "infravision", "swimming", "triple_speed")]
    worn.append(Condition("custom", bonuses=bonuses))
    monkeypatch.setattr(Character, "lasting_conditions", lambda _self: worn)
    fall(table, hero, 30)
    assert (hero.hp, armor_class(table, hero), hero.score("str")) == (10, 7, 13)
    assert not (in_the_dark(table, hero) or out_of_depth(table, hero))
    assert movement_range(table, hero) == 3 * walk
    assert roll_save(table.script(10), hero, "spells").total == 12


@pytest.mark.parametrize("kind", ["water_elemental", "fire_elemental", "riding_dog", "lion"])
def test_the_summoned_follow_through_a_fight_until_their_time_is_up(table, kind):
    spell = own_spell("own_x", "X", "summon", monster=kind, dice="2", duration="6")
    take_effect(table.script(12, 12), spell, table.hero())
    assert table.game.fight is None
    assert decode(Game, json.loads(encode(table.game))) == table.game
    table.monster("orc")
    close_fight(table)
    assert [(m.kind, m.side, m.summoned) for m in table.game.followers] == [
        (kind, "party", True)
    ] * 2
    pass_time(table, 6 * TURN)
    assert not table.game.followers
