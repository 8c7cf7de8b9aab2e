"""The ships afloat: the party's, and those that it meets."""

from eastmark.rules.rolling import Side
from eastmark.rules.sea.ship import Ship
from eastmark.rules.sea.vessels import HP_PER_HULL_POINT, vessels
from eastmark.rules.table import Table
from eastmark.rules.text import look_up


def launch_ship(table: Table, vessel_id: str, name: str = "", side: Side = "party") -> Ship:
    """Add a ship to the fleet, with hull points rolled evenly over its vessel's range."""
    vessel = look_up(vessels(), vessel_id, "vessel")
    fewest, most = vessel.hull_points
    # No real die has these sides, so the app rolls.
    hull = table.roll(f"1d{most - fewest + 1}+{fewest - 1}", "Hull points", by=None)
    ship = Ship(
        id=table.game.new_id(),
        name=name or _unused_name(table, vessel.name),
        hp=hull.total * HP_PER_HULL_POINT,
        max_hp=hull.total * HP_PER_HULL_POINT,
        side=side,
        kind=vessel.id,
    )
    table.game.fleet.append(ship)
    tell = table.chronicle if side == "party" else table.report
    tell(f"sea.launched_{side}", hull, name=ship.name, hull=ship.hull)
    return ship


def _unused_name(table: Table, title: str) -> str:
    taken = {ship.name for ship in table.game.fleet}
    names = [title, *(f"{title} {number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)
