"""What combatants do in an assault."""

from dataclasses import replace
from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Label
from eastmark.rules.base.rolling import Side
from eastmark.rules.characters.turning import turn_undead_in_fight
from eastmark.rules.combat import actions, flight, movement, specials
from eastmark.rules.combat import attack as attacks
from eastmark.rules.combat.odds import PLAIN, Situation
from eastmark.rules.creatures import turns
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Creature
from eastmark.rules.table import Table
from eastmark.rules.tactics import monsters, parting


@command
def attack(
    table: Table,
    attacker: Creature,
    target: Creature,
    strike: Label = "",
    situation: Situation = PLAIN,
) -> None:
    attacks.attack(table, attacker, target, strike, situation)


@command
def hit_for(
    table: Table,
    attacker: Creature,
    target: Creature,
    damage: Annotated[int, Between(0, 9_999)],
    strike: Label = "",
    situation: Situation = PLAIN,
) -> None:
    """A player says how it went, so the distance does not stop it. 0 is a miss."""
    attacks.attack(table, attacker, target, strike, replace(situation, anyway=True), damage)


@command
def close_in(table: Table, mover: Creature, enemy: Creature, running: bool = False) -> None:
    movement.close_in(table, mover, enemy, running)


@command
def turn_undead(table: Table, cleric: Creature) -> None:
    turn_undead_in_fight(table, cleric)


@command
def group_attack(table: Table, group: int) -> None:
    monsters.group_attack(table, table.fight.group(group))


@command
def parting_blows(table: Table, quarry: Side) -> None:
    parting.parting_blows(table, quarry)


@command
def use_special(
    table: Table, monster: Creature, special: Label, target: Creature | None = None
) -> None:
    specials.use_special(table, monster, special, [target] if target else [])


@command
def catch_in_special(
    table: Table, monster: Creature, special: Label, targets: list[Creature]
) -> None:
    if not targets:
        raise RuleError("choose who is caught in it")
    specials.use_special(table, monster, special, targets)


@command
def aim(table: Table, creature: Creature) -> None:
    actions.aim(table, creature)


@command
def dig_out(table: Table, character: Character, item: int) -> None:
    actions.dig_out(table, character, item_of(character, item))


@command
def pick_up(table: Table, character: Character, item: int) -> None:
    actions.pick_up(table, character, item_of(character, item))


@command
def break_free(table: Table, creature: Creature) -> None:
    actions.break_free(table, creature)


@command
def bind_wounds(table: Table, patient: Character, helper: Creature | None = None) -> None:
    actions.bind_wounds(table, patient, helper)


@command
def declare_retreat(table: Table, creature: Creature) -> None:
    lay_condition(table, creature, "retreating")
    table.report("flight.declared", who=creature.name)


@command
def flee(table: Table, creature: Creature) -> None:
    flight.flee(table, [creature], creature.name)
    turns.settle(table)


@command
def wait(table: Table, creature: Creature) -> None:
    table.report("action.waits", who=creature.name)
    turns.spend_action(table, creature)
