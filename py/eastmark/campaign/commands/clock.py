"""Passing time, and the lights and rations that it uses up."""

from typing import Annotated, Literal

from eastmark.campaign.commands import command
from eastmark.language.phrases import counted_phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Label, Typed, Unit
from eastmark.rules.base.time import ASSAULTS_IN, DAY, TURN, TimeUnit
from eastmark.rules.clock import supplies
from eastmark.rules.clock.passing import correct_clock, read_time
from eastmark.rules.records.character import Character
from eastmark.rules.records.journey import Light, LightId
from eastmark.rules.table import Table
from eastmark.rules.world import exploring, rations

LONGEST_WAIT_DAYS = 365

TurnsLeft = Annotated[int, Between(1, 144), Typed.DICE, Unit("turns?")]

_WAYS = {"wait": exploring.wait, "rest": exploring.rest, "run": exploring.run}


@command
def spend(
    table: Table,
    amount: Annotated[int, Between(1, 9_999), Typed.DICE],
    unit: TimeUnit,
    way: Literal["wait", "rest", "run"] = "wait",
) -> None:
    assaults = amount * ASSAULTS_IN[unit]
    if assaults > LONGEST_WAIT_DAYS * DAY:
        raise RuleError(
            counted_phrase(
                "at most {number} day can pass at once",
                "at most {number} days can pass at once",
                LONGEST_WAIT_DAYS,
            )
        )
    _WAYS[way](table, assaults)


@command
def set_clock(table: Table, day: Annotated[int, Between(1, 999_999)], time: Label) -> None:
    correct_clock(table, (day - 1) * DAY + read_time(time))


@command
def kindle(table: Table, kind: LightId, bearer: Character | None = None) -> None:
    supplies.kindle(table, kind, bearer)


@command
def set_lit(table: Table, light: Count, lit: bool) -> None:
    supplies.set_lit(table, light_at(table, light), lit)


@command
def set_burning_time(table: Table, light: Count, turns: TurnsLeft) -> None:
    found = light_at(table, light)
    found.left = turns * TURN
    supplies.tell_of_light(table, "light.changed", found)


@command
def discard_light(table: Table, light: Count) -> None:
    supplies.discard_light(table, light_at(table, light))


@command
def set_eating(table: Table, on: bool) -> None:
    table.game.journey.eats_rations = on
    table.report("rations.on" if on else "rations.off")


@command
def share_rations(table: Table) -> None:
    rations.share_rations(table)


def light_at(table: Table, index: int) -> Light:
    if index >= len(table.game.journey.lights):
        raise RuleError("that light is no longer here")
    return table.game.journey.lights[index]
