"""The party's marker, and the Narrator's notes and pins."""

from eastmark.campaign.commands import command
from eastmark.rules.base.field_types import Label, Name, Notes
from eastmark.rules.catalogues.places import PlaceId, Sheet, places
from eastmark.rules.records.map_marks import Across, Down
from eastmark.rules.table import Table
from eastmark.rules.world import pins
from eastmark.rules.world.stops import stand_at, stop_called
from eastmark.rules.world.travel import break_off_at, keep_course
from eastmark.rules.world.wandering import leave_watched_table


@command
def move_party(table: Table, place: Label) -> None:
    """To a place, or a pin as "pin-12". No time passes, and any trip under way ends."""
    game, stop = table.game, stop_called(table.game, place)
    if game.journey.trip:
        break_off_at(table, stop)
    stand_at(game, stop)
    table.report("map.party_moved", name=stop.name)
    leave_watched_table(table)


@command
def note_place(table: Table, place: PlaceId, notes: Notes) -> None:
    if notes:
        table.game.marks.notes[place] = notes
    else:
        table.game.marks.notes.pop(place, None)
    table.report("map.noted", name=places()[place].name)


@command
def add_pin(table: Table, name: Name, sheet: Sheet, x: Across, y: Down, notes: Notes = "") -> int:
    added = pins.add_pin(table.game, name, sheet, x, y, notes)
    table.report("map.pinned", name=name)
    return added.id


@command
def rename_pin(table: Table, pin: int, name: Name) -> None:
    table.game.marks.pin(pin).name = name
    table.report("map.pin_renamed", name=name)
    keep_course(table)


@command
def note_pin(table: Table, pin: int, notes: Notes) -> None:
    found = table.game.marks.pin(pin)
    found.notes = notes
    table.report("map.noted", name=found.name)


@command
def move_pin(table: Table, pin: int, x: Across, y: Down) -> None:
    pins.move_pin(table, table.game.marks.pin(pin), x, y)


@command
def remove_pin(table: Table, pin: int) -> None:
    pins.remove_pin(table, table.game.marks.pin(pin))
