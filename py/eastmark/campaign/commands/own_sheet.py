"""What a player does on their own device, where there is no fight to act in."""

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.characters.called_attack import call_attack
from eastmark.rules.combat.actions import pick_up
from eastmark.rules.combat.odds import PLAIN, Situation
from eastmark.rules.equipment.stock import item_of
from eastmark.rules.records.character import Character
from eastmark.rules.table import Table


@command
def attack(table: Table, character: Character, strike: Label, situation: Situation = PLAIN) -> None:
    call_attack(table, character, strike, situation)


@command
def retrieve(table: Table, character: Character, item: Count) -> None:
    pick_up(table, character, item_of(character, item))
