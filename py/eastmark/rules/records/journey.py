"""The saved state of travel: lights, weather, random tables and the trip under way."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from eastmark.language.phrases import phrase
from eastmark.rules.base.field_types import Between, Caption, Count, Label, Title, Unit
from eastmark.rules.base.geometry import Line
from eastmark.rules.base.loading import known
from eastmark.rules.base.schema import FieldError
from eastmark.rules.base.time import DAY
from eastmark.rules.catalogues.geography import Going, regions
from eastmark.rules.catalogues.places import PlaceId
from eastmark.rules.records.random_table import RandomTable

MOST_TABLES = 100
MOST_LIGHTS = 50
MOST_STRETCHES = 200
MOST_POINTS = 1_000

LightId = Literal["torch", "lamp", "candle"]
Drift = Literal["ahead", "aside", "astern"]
RegionId = Annotated[str, known(regions, phrase("there is no region {id}"))]
WindRoll = Annotated[int, Between(2, 12)]
Pace = Annotated[int, Between(1, 999), Unit("(kms?|kilomet(re|er)s?)( ?(/|a|per) ?days?)?")]


@dataclass
class Light:
    """`left` is in assaults. A light that is put out keeps it."""

    kind: LightId
    left: Annotated[int, Between(1, DAY)]
    bearer: Count | None = None
    lit: bool = True


@dataclass(frozen=True)
class Stretch:
    """Part of a trip that has one speed and one wandering table. `way` names its road or water."""

    metres: Annotated[int, Between(1, 100_000_000)]
    going: Going
    region: RegionId
    way: Caption = ""


@dataclass
class Trip:
    """A march, or with a `ship` a voyage. One that leaves the map has no `ends`.

    `travelled` (in assaults), `current_miles` and `drift` belong to the campaign's day `today`.
    One to a `pin` or an `adventure`, or from one, keeps its own `course` on the region's sheet,
    and its `ends` are the nearest places.
    """

    bound_for: Title
    stretches: Annotated[list[Stretch], Between(1, MOST_STRETCHES)]
    ends: tuple[PlaceId, PlaceId] | None = None
    ship: Count | None = None
    covered_m: Count = 0
    days: Count = 0
    today: Count | None = None
    travelled: Count = 0
    current_miles: Annotated[int, Between(5, 12)] | None = None
    drift: Drift = "ahead"
    pin: Count | None = None
    adventure: Count | None = None
    course: Annotated[Line, Between(0, MOST_POINTS)] = ()

    @property
    def length_m(self) -> int:
        return sum(stretch.metres for stretch in self.stretches)

    @property
    def left_m(self) -> int:
        return self.length_m - self.covered_m

    @property
    def percent_done(self) -> int:
        return 100 * self.covered_m // self.length_m

    def is_begun(self, clock: int) -> bool:
        """Whether the party has already been under way on the day of `clock`."""
        return self.today == clock // DAY

    def ahead(self) -> list[Stretch]:
        """What is still to go, beginning with the rest of the present stretch."""
        found, end = [], 0
        for stretch in self.stretches:
            end += stretch.metres
            if end > self.covered_m:
                metres = min(stretch.metres, end - self.covered_m)
                found.append(Stretch(metres, stretch.going, stretch.region, stretch.way))
        return found

    def behind(self) -> list[Stretch]:
        found, left = [], self.covered_m
        for stretch in self.stretches:
            if left > 0:
                found.append(replace(stretch, metres=min(stretch.metres, left)))
            left -= stretch.metres
        return found

    def check(self) -> None:
        if self.left_m <= 0:
            raise FieldError("must be less than the length of the trip", ("covered_m",))


@dataclass
class Journey:
    """`tables` holds the tables that the Narrator wrote or changed, but for the adventures'.

    `watching` is the one that is checked as time passes, until the party moves on. `wind` is the
    last day for which the wind was rolled, and the roll. `has_arrived` is whether the last trip
    to reach its end did so on the map.
    """

    lights: Annotated[list[Light], Between(0, MOST_LIGHTS)] = field(default_factory=list)
    eats_rations: bool = True
    tables: Annotated[list[RandomTable], Between(0, MOST_TABLES)] = field(default_factory=list)
    watching: Label = ""
    checks_on_trips: bool = True
    pace_km: Pace | None = None
    terrain_slows: bool = True
    trip: Trip | None = None
    wind: tuple[Count, WindRoll] | None = None
    fog: bool = False
    has_arrived: bool = False
