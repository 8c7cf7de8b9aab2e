"""What the Narrator has put on the map."""

from dataclasses import dataclass, field
from typing import Annotated

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Name, Notes
from eastmark.rules.base.schema import FieldError
from eastmark.rules.catalogues.places import HOME, SHEET_HEIGHT, SHEET_WIDTH, PlaceId, Sheet

MOST_PINS = 200

Across = Annotated[int, Between(0, SHEET_WIDTH)]
Down = Annotated[int, Between(0, SHEET_HEIGHT)]


@dataclass
class Pin:
    id: Count
    name: Name
    sheet: Sheet
    x: Across
    y: Down
    notes: Notes = ""


@dataclass
class MapMarks:
    """While the party stands at `party_pin`, `party_place` is Robleda or the Mark at large."""

    party_place: PlaceId = HOME
    notes: dict[PlaceId, Notes] = field(default_factory=dict)
    pins: Annotated[list[Pin], Between(0, MOST_PINS)] = field(default_factory=list)
    party_pin: Count | None = None

    def find_pin(self, pin_id: int | None) -> Pin | None:
        return next((pin for pin in self.pins if pin.id == pin_id), None)

    def pin(self, pin_id: int) -> Pin:
        found = self.find_pin(pin_id)
        if found is None:
            raise RuleError("that pin is no longer on the map")
        return found

    def check(self) -> None:
        if len({pin.id for pin in self.pins}) < len(self.pins):
            raise FieldError("two pins have the same id", ("pins",))
