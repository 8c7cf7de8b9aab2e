"""The day's wind."""

from dataclasses import dataclass
from functools import cache

from eastmark.rules.catalogue import load
from eastmark.rules.game import Game
from eastmark.rules.results import Roll
from eastmark.rules.table import Table
from eastmark.rules.world.time import DAY


@dataclass(frozen=True)
class Wind:
    """`rolls` is a range of 2d6. `sail` and `row` are fractions of a vessel's listed speeds."""

    rolls: tuple[int, int]
    name: str
    sail: tuple[int, int]
    row: tuple[int, int]
    floods: bool = False
    storm: bool = False

    @property
    def chance(self) -> float:
        low, high = self.rolls
        return sum(6 - abs(total - 7) for total in range(low, high + 1)) / 36


@cache
def winds() -> tuple[Wind, ...]:
    return load("winds", tuple[Wind, ...])


def wind_for(roll: int) -> Wind:
    return next(wind for wind in winds() if roll <= wind.rolls[1])


def todays_wind(game: Game) -> Wind | None:
    known = game.journey.wind
    return wind_for(known[1]) if known and known[0] == game.clock // DAY else None


def set_wind(table: Table, total: int, *rolls: Roll) -> Wind:
    table.game.journey.wind = (table.game.clock // DAY, total)
    wind = wind_for(total)
    table.report("sea.wind", *rolls, wind=wind.name.lower())
    return wind


def roll_wind(table: Table) -> Wind:
    roll = table.roll("2d6", "Wind")
    return set_wind(table, roll.total, roll)
