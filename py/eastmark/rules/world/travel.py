"""Marches and voyages, day by day: eight hours under way by daylight, then a halt until morning."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from math import ceil, dist

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.time import DAY, DUSK, HOUR, is_daytime, until_morning
from eastmark.rules.catalogues.vessels import MILE_M
from eastmark.rules.clock.passing import pass_time, require_peace
from eastmark.rules.records.game import Game
from eastmark.rules.records.journey import Stretch, Trip
from eastmark.rules.records.ship import Ship
from eastmark.rules.sea.fleet import own_ships
from eastmark.rules.sea.sailing import (
    known_speed,
    mean_speed,
    require_seaworthy,
    sailing_speed,
    weigh_anchor,
)
from eastmark.rules.sea.sighting import sights_land_m
from eastmark.rules.table import Table
from eastmark.rules.world.distances import gained, rounded
from eastmark.rules.world.itinerary import destination, nearest_stop, party_point
from eastmark.rules.world.pace import marching_speed, pace_km, refresh, slowest
from eastmark.rules.world.planning import goal_of, is_on_course, turn_towards
from eastmark.rules.world.stops import Stop, as_region_knows, party_stop, place_stop, stand_at
from eastmark.rules.world.wandering import Watch, leave_watched_table, table_on_trip

HOURS_TRAVEL = 8
DAYS_TRAVEL = HOURS_TRAVEL * HOUR
# Ours: nobody camps this near to the end of a trip without being asked.
LAST_STRETCH = 2 * HOUR


def days_for(table: Table, stretches: Iterable[Stretch], ship: Ship | None) -> float | None:
    """At the party's pace, or in average winds. None if some stretch cannot be covered."""
    days = 0.0
    for stretch in stretches:
        speed = mean_speed(ship, stretch.going) if ship else marching_speed(table, stretch)
        if not speed:
            return None
        days += stretch.metres / speed
    return days


def hours_begun(days: float) -> int:
    """Of travel, not counting the nights between."""
    return ceil(round(days * HOURS_TRAVEL, 6))


def can_set_out(game: Game) -> bool:
    return game.journey.trip is None


def set_out(table: Table, trip: Trip, start: Stop | None = None) -> None:
    """`start` is needed only if it is a pin."""
    game = table.game
    if game.journey.trip:
        raise RuleError("the party is already bound for {place}", place=game.journey.trip.bound_for)
    game.journey.trip = trip
    if trip.ends:
        stand_at(game, as_region_knows(start or place_stop(trip.ends[0])))
    if ship := ship_under_way(game):
        table.chronicle("trip.sets_sail", ship=ship.name, to=trip.bound_for)
    else:
        name = as_region_knows(party_stop(game)).name
        table.chronicle("trip.sets_out", start=name, to=trip.bound_for)
    leave_watched_table(table)


def ship_under_way(game: Game) -> Ship | None:
    trip = game.journey.trip
    return next((ship for ship in game.fleet if trip and ship.id == trip.ship), None)


def is_wrecked(trip: Trip, ship: Ship | None) -> bool:
    return trip.ship is not None and not (ship and ship.standing)


def time_left_today(game: Game, trip: Trip) -> int:
    if not is_daytime(game.clock):
        return 0
    travelled = trip.travelled if trip.is_begun(game.clock) else 0
    return max(0, min(DAYS_TRAVEL - travelled, DUSK - game.clock % DAY))


def can_press_on(table: Table, trip: Trip) -> bool:
    """Whether the day's travel is over with only the last stretch to go."""
    game, ship = table.game, ship_under_way(table.game)
    if time_left_today(game, trip) or is_wrecked(trip, ship):
        return False
    if ship:
        return _hours_suffice(trip, lambda stretch: known_speed(game, trip, ship, stretch))
    return _hours_suffice(trip, lambda stretch: marching_speed(table, stretch))


def _hours_suffice(trip: Trip, speed_on: Callable[[Stretch], int]) -> bool:
    legs = [(stretch.metres, speed_on(stretch)) for stretch in trip.ahead()]
    return all(speed > 0 for _, speed in legs) and (
        sum(-(-metres * DAYS_TRAVEL // speed) for metres, speed in legs) <= LAST_STRETCH
    )


def travel_day(table: Table) -> None:
    """Go on until the next morning, the end of the trip or an encounter, whichever is first.

    With only the last stretch to go, stop short of the camp, so that the party can choose.
    """
    game, trip = table.game, current_trip(table.game)
    ship = _ready_to_travel(table, trip)
    watch = Watch(table)
    if assaults := time_left_today(game, trip):
        _travel_for(table, trip, ship, watch, assaults)
    if not trip.left_m:
        _arrive(table, trip)
    elif not watch.alarm:
        if assaults and can_press_on(table, trip):
            table.report("trip.nearly_there", place=trip.bound_for)
        else:
            table.report("trip.anchors" if ship else "trip.camps")
            refresh(table, watch.wait(table_on_trip(game), until_morning(game.clock)))
    watch.conclude(ship if ship and ship.standing else None)


def press_on(table: Table) -> None:
    """Cover the last stretch, after the day's eight hours or in the dark."""
    trip = current_trip(table.game)
    ship = _ready_to_travel(table, trip)
    if not can_press_on(table, trip):
        raise RuleError("the party can press on only at the day’s end, and near its goal")
    watch = Watch(table)
    _travel_for(table, trip, ship, watch, LAST_STRETCH)
    if not trip.left_m:
        _arrive(table, trip)
    watch.conclude(ship if ship and ship.standing else None)


def keep_course(table: Table) -> None:
    """After a pin or an adventure has changed: a party bound for it follows it, if it can."""
    game, trip = table.game, table.game.journey.trip
    if not (trip and trip.ends and trip.course and (goal := goal_of(game, trip))):
        return
    if not is_on_course(trip, goal):
        if dist(goal.at, party_point(game)) < 0.1:
            break_off_at(table, goal)
            return
        if not turn_towards(game, trip, goal, ship_under_way(game)):
            table.report("trip.cut_off", to=goal.name)
            break_off(table)
            return
        table.report("trip.turns", to=goal.name)
    trip.bound_for, trip.ends = goal.name, (trip.ends[0], goal.place)
    trip.pin, trip.adventure = goal.pin, goal.adventure


def set_progress(table: Table, percent: int) -> None:
    """The Narrator's word on how far the party has come. No time passes."""
    trip = current_trip(table.game)
    if percent == 100:
        _arrive(table, trip)
    else:
        # Rounded up, so that it reads back as the figure typed.
        trip.covered_m = min(ceil(trip.length_m * percent / 100), trip.length_m - 1)
        table.report("trip.moved", to=trip.bound_for, percent=percent)
    leave_watched_table(table)


def spare_ships(game: Game, trip: Trip) -> list[Ship]:
    """Those in which a voyage could go on."""
    return [ship for ship in own_ships(game) if trip.ship not in (None, ship.id)]


def change_ship(table: Table, ship: Ship) -> None:
    """Go on in a prize or a lifeboat. Castaways have no choice, so any craft will do."""
    trip = current_trip(table.game)
    if trip.ship is None:
        raise RuleError("the party is travelling by land")
    require_seaworthy(ship)
    trip.ship = ship.id
    table.chronicle("trip.new_ship", ship=ship.name)


def break_off(table: Table) -> None:
    break_off_at(table, nearest_stop(table.game))


def break_off_at(table: Table, stop: Stop | None) -> None:
    game, trip = table.game, current_trip(table.game)
    if stop:
        stand_at(game, stop)
        table.chronicle("trip.broken_off_near", to=trip.bound_for, place=stop.name)
    else:
        table.chronicle("trip.broken_off", to=trip.bound_for)
    game.journey.trip = None


def current_trip(game: Game) -> Trip:
    if game.journey.trip is None:
        raise RuleError("no journey is under way")
    return game.journey.trip


def _ready_to_travel(table: Table, trip: Trip) -> Ship | None:
    """Refuse if the party cannot go on. Returns its ship."""
    require_peace(table)
    ship = ship_under_way(table.game)
    if is_wrecked(trip, ship):
        raise RuleError("the ship is lost; break off the voyage")
    if ship:
        if ship.condition("burning"):
            raise RuleError("put out the fire first")
    elif not pace_km(table) and (last := slowest(table)):
        raise RuleError(
            "{who} cannot move; lighten the load, or set a pace of your own", who=last.name
        )
    return ship


def _travel_for(table: Table, trip: Trip, ship: Ship | None, watch: Watch, assaults: int) -> None:
    game, began_at = table.game, trip.covered_m
    if not trip.is_begun(game.clock):
        trip.today, trip.travelled = game.clock // DAY, 0
        trip.days += 1
        if ship:
            weigh_anchor(table, trip, ship)
    saw_land = land_in_sight(game, trip)
    halt = game.clock + assaults
    while game.clock < halt and trip.left_m and not watch.alarm:
        stretch, source = trip.ahead()[0], table_on_trip(game)
        speed = (
            sailing_speed(table, trip, ship, stretch) if ship else marching_speed(table, stretch)
        )
        step = watch.until_check(source, halt - game.clock)
        if speed > 0:
            step = min(step, -(-stretch.metres * DAYS_TRAVEL // speed))
        # Rounded up, or a march of exactly one day would fall a metre short.
        metres = min(stretch.metres, -(-speed * step // DAYS_TRAVEL))
        trip.covered_m = max(0, trip.covered_m + metres)
        trip.travelled += step
        pass_time(table, step)
        if trip.left_m:
            watch.check_if_due(source)
    _report_progress(table, trip, ship, trip.covered_m - began_at)
    leave_watched_table(table)
    if trip.left_m and not saw_land and land_in_sight(game, trip):
        table.report("sea.land_in_sight")


def _report_progress(table: Table, trip: Trip, ship: Ship | None, metres: int) -> None:
    unit_m = MILE_M if ship else 1000
    made, left = gained(trip.left_m + metres, trip.left_m, unit_m), rounded(trip.left_m, unit_m)
    if ship:
        key = "trip.sailed" if made > 0 else "trip.lost_way" if made else "trip.no_way"
        table.headline(
            key if left else "trip.last_sail", ship=ship.name, miles=abs(made), left=left
        )
    elif made:
        table.headline("trip.marched" if left else "trip.last_march", km=made, left=left)
    else:
        table.headline("trip.crept", left=left)


def land_in_sight(game: Game, trip: Trip) -> bool:
    """The shore ahead: always inshore, and from the open sea once near enough."""
    open_water = takewhile(lambda stretch: stretch.going == "open_sea", trip.ahead())
    return sum(stretch.metres for stretch in open_water) <= sights_land_m(game)


def _arrive(table: Table, trip: Trip) -> None:
    game, stop = table.game, destination(table.game, trip)
    game.journey.trip, game.journey.has_arrived = None, stop is not None
    if stop:
        stand_at(game, stop)
    table.chronicle(
        "trip.arrives" if trip.days else "trip.is_there", place=trip.bound_for, days=trip.days
    )
