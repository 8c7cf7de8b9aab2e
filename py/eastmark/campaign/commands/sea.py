"""The fleet, the weather and meeting other ships."""

from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Name, Price, Typed, Unit
from eastmark.rules.base.text import edited
from eastmark.rules.catalogues.vessels import VesselId
from eastmark.rules.combat import flight
from eastmark.rules.creatures import turns
from eastmark.rules.equipment.trade import charge, owner_name
from eastmark.rules.records.character import Character
from eastmark.rules.records.fight import Metres
from eastmark.rules.records.journey import WindRoll
from eastmark.rules.records.ship import CatapultCrew, Ship
from eastmark.rules.sea import battle, fleet, repairs, weather
from eastmark.rules.table import Table

HullPoints = Annotated[int, Between(1, 9_999), Typed.DICE, Unit("points?")]
Hands = Annotated[int, Between(1, 9_999), Typed.DICE]


@command
def add_ship(table: Table, vessel: VesselId | None = None, name: Name | None = None) -> None:
    if vessel is None:
        raise RuleError("tap the kind of vessel")
    fleet.launch_ship(table, vessel, name or "")


@command
def remove_ship(table: Table, ship: Ship) -> None:
    fleet.give_up_ship(table.game, ship)
    table.report("sea.removed", name=ship.name)


@command
def fit_out(
    table: Table,
    ship: Ship,
    name: Name,
    hull: Annotated[HullPoints, Between(0, 9_999)],
    whole_hull: HullPoints,
    catapult_crew: CatapultCrew,
    ram: bool,
    ballista: DiceText | None,
    flooded: bool,
    price: Price | None = None,
    payer: Character | None = None,
) -> None:
    ship.name, ship.flooded = edited(ship.name, name), flooded
    ship.catapult_crew, ship.ram, ship.ballista = catapult_crew, ram, ballista
    table.report("sea.changed", name=ship.name)
    fleet.set_whole_hull(ship, whole_hull)
    fleet.set_hull(table, ship, hull)
    turns.settle(table)
    _pay(table, payer, price)


@command
def mend_at_sea(table: Table, ship: Ship, points: HullPoints, hands: Hands) -> None:
    repairs.mend_at_sea(table, ship, points, hands)


@command
def mend_in_yard(
    table: Table,
    ship: Ship,
    hands: Hands,
    price: Price | None = None,
    payer: Character | None = None,
) -> None:
    repairs.mend_in_yard(table, ship, hands)
    _pay(table, payer, price)


@command
def bail_out(table: Table, ship: Ship) -> None:
    repairs.bail_out(table, ship)


@command
def douse_fire(table: Table, ship: Ship) -> None:
    repairs.fight_fire(table, ship)
    turns.spend_action(table, ship)


@command
def roll_wind(table: Table) -> None:
    weather.roll_wind(table)


@command
def set_wind(table: Table, wind: WindRoll) -> None:
    weather.set_wind(table, wind)


@command
def set_fog(table: Table, on: bool) -> None:
    table.game.journey.fog = on
    table.report("sea.fog_on" if on else "sea.fog_off")


@command
def meet_ships(
    table: Table,
    vessel: VesselId,
    number: Annotated[int, Between(1, 20), Typed.DICE] = 1,
    aboard: list[Ship] | None = None,
) -> None:
    battle.meet_ships(table, vessel, number, aboard or [])


@command
def close_to(table: Table, distance: Annotated[Metres, Unit("m|met(re|er)s?")]) -> None:
    battle.close_to(table, distance)


@command
def wait_for_catapult(table: Table) -> None:
    battle.wait_for_catapult(table)


@command
def surrender(table: Table, ship: Ship) -> None:
    """It changes hands when the fight ends."""
    flight.surrender(table, [ship], ship.name)
    turns.settle(table)


def _pay(table: Table, payer: Character | None, price: int | None) -> None:
    """The book prices neither arms nor repairs, so the Narrator may name a sum."""
    if price:
        charge(table, payer, price)
        table.report("sea.paid", who=owner_name(payer), price=price)
