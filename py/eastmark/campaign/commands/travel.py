"""Marches and voyages."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Between, Label, Name, Unit
from eastmark.rules.catalogues.geography import Going
from eastmark.rules.records.journey import Pace, RegionId
from eastmark.rules.records.ship import Ship
from eastmark.rules.records.treasury import PER_CENT
from eastmark.rules.table import Table
from eastmark.rules.world import pins, planning, travel
from eastmark.rules.world.pace import pace_km
from eastmark.rules.world.stops import stop_called

Kilometres = Annotated[int, Between(1, 9_999), Unit("kms?|kilomet(re|er)s?")]
Miles = Annotated[int, Between(1, 9_999), Unit("mi|miles?")]


@command
def set_out(table: Table, start: Label, end: Label, ship: Ship | None = None) -> None:
    """Each end is a place, or as "pin-12" or "adventure-3" one of the Narrator's own."""
    here, there = stop_called(table.game, start), stop_called(table.game, end)
    travel.set_out(table, planning.plan_between(here, there, ship), here)


@command
def march_off_map(
    table: Table, destination: Name, km: Kilometres, region: RegionId, by_road: bool
) -> None:
    travel.set_out(table, planning.plan_march(destination, km, region, by_road))


@command
def sail_off_map(table: Table, destination: Name, miles: Miles, waters: Going, ship: Ship) -> None:
    travel.set_out(table, planning.plan_voyage(destination, miles, waters, ship))


@command
def travel_day(table: Table) -> None:
    travel.travel_day(table)


@command
def press_on(table: Table) -> None:
    travel.press_on(table)


@command
def stop_here(table: Table, name: Name) -> None:
    pins.stop_here(table, name)


@command
def set_progress(table: Table, percent: Annotated[int, Between(0, 100), PER_CENT]) -> None:
    travel.set_progress(table, percent)


@command
def change_ship(table: Table, ship: Ship) -> None:
    travel.change_ship(table, ship)


@command
def break_off(table: Table) -> None:
    travel.break_off(table)


@command
def set_pace(table: Table, pace: Pace | None) -> None:
    table.game.journey.pace_km = pace
    table.report("trip.pace", km=pace_km(table))


@command
def set_terrain_slows(table: Table, on: bool) -> None:
    table.game.journey.terrain_slows = on
    table.report("trip.terrain_on" if on else "trip.terrain_off")


@command
def set_checks(table: Table, on: bool) -> None:
    table.game.journey.checks_on_trips = on
    table.report("wandering.on_trips" if on else "wandering.not_on_trips")
