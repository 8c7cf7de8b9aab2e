"""What befalls characters over time: experience, levels, losses, rest and remedies."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Gold, Label, Name, Typed, Unit
from eastmark.rules.catalogues.classes import Attribute
from eastmark.rules.characters import attributes, experience, gains, levels, remedies
from eastmark.rules.characters.experience import Source
from eastmark.rules.characters.rest import rest_days
from eastmark.rules.creatures.harm import kill
from eastmark.rules.creatures.turns import settle
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.table import Table
from eastmark.rules.treasure.haul import bring_home

MOST_XP = 10**9
Experience = Annotated[int, Between(0, MOST_XP), Unit("xp")]
Defeated = Annotated[int, Between(0, 100_000), Typed.DICE]
Days = Annotated[int, Between(1, 365), Typed.DICE, Unit("days?")]


@command
def award_xp(
    table: Table,
    source: Source,
    characters: list[Character],
    amount: Experience = 0,
    gold: Gold = 0,
    number: Defeated = 0,
    reason: Label = "",
    monster: Label = "",
) -> None:
    """The form sends one of `amount`, `gold` and `number`, as the source calls for."""
    if not characters:
        raise RuleError("tick at least one character to take a share")
    xp = experience.xp_for(table, source, amount or gold or number, monster)
    if source == "owed":
        bring_home(table)
    experience.award_experience(table, xp, characters, reason or term(f"xp_for.{source}"))


@command
def level_up(table: Table, character: Character) -> None:
    levels.level_up(table, character)
    table.events.extend(gains.level_gains(table, character))


@command
def regain_point(table: Table, character: Character, attribute: Attribute) -> None:
    attributes.lose_attribute(table, character, attribute, -1)


@command
def rest(table: Table, days: Days, interrupted: bool = False) -> None:
    rest_days(table, days, interrupted)


@command
def die(table: Table, character: Character) -> None:
    kill(table, character)
    settle(table)


@command
def restore_to_life(
    table: Table, character: Character, spell: Name, hp: Annotated[MostHitPoints, Typed.DICE] = 1
) -> None:
    remedies.restore_to_life(table, character, spell, hp)


@command
def lift_curse(table: Table, character: Character, spell: Name) -> None:
    remedies.lift_curse(table, character, spell)
