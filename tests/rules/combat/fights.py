"""Set pieces for the combat tests."""

from eastmark.rules.combat.initiative import next_assault
from eastmark.rules.combat.odds import Situation, odds
from eastmark.rules.combat.strikes import find_strike
from tests.support import ScriptedTable

HIT, MISS = 19, 1
PARTY_FIRST, FOES_FIRST, TIE = (6, 1), (1, 6), (4, 4)


def duel(kind="orc", hero="warrior", weapon="sword_long", rules="book", hp=30, **switches):
    """An unarmoured first-level hero of 30 hit points, and one monster."""
    table = ScriptedTable(rules, **switches)
    character = table.hero(hero, hp=30)
    if weapon:
        table.give(character, weapon, "main_hand")
    return table, character, table.monster(kind, hp)


def advance(table, *before, order=PARTY_FIRST):
    """The next assault; `before` are the rolls that come ahead of its initiative."""
    next_assault(table.script(*before, *order))
    assert table.spent


def needed(table, attacker, target, key="", **situation):
    strike = find_strike(table, attacker, key)
    return odds(table, attacker, target, strike, Situation(**situation)).needed


def lasts(table, creature, kind):
    return creature.condition(kind).until - table.game.clock


def band(kind="goblin", number=6, **switches):
    table = ScriptedTable(**switches)
    hero = table.hero(hp=30)
    return table, hero, table.monsters(kind, number, 3), table.fight.groups[0]
