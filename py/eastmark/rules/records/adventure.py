"""An adventure as it was written. What play does to it is in `expedition`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import (
    Between,
    Caption,
    Count,
    Label,
    Notes,
    Saved,
    Title,
    Words,
)
from eastmark.rules.base.text import quoted
from eastmark.rules.catalogues.hazard import Hazard
from eastmark.rules.catalogues.places import PlaceId
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.dungeon_map import Key, KeyOrNone, Picture, Plan, Spot
from eastmark.rules.records.random_table import ChanceIn6, RandomTable

MOST_ROOMS = 1_000
MOST_LEVELS = 50
MOST_TABLES = 200
LONGEST_PROSE = 200_000
_SOME = Between(0, 50)

Prose = Annotated[str, Between(0, LONGEST_PROSE), Saved.BY_ID]
Door = Literal["open", "door", "stuck", "locked"]


@dataclass(frozen=True)
class Exit:
    """It can be taken both ways, whichever room lists it. With no `to`, it leads outside.

    `way` says where it is: "north", "down the well".
    """

    to: KeyOrNone = ""
    way: Caption = ""
    door: Door = "open"
    secret: bool = False


@dataclass(frozen=True)
class Occupants:
    """`kind` is an id in the bestiary. Without one, or if it is deleted, they have no figures."""

    name: Title
    number: DiceText = "1"
    kind: Label = ""
    hit_points: tuple[MostHitPoints, ...] = ()


@dataclass(frozen=True)
class Trap:
    """Each who crosses may set off one in the "room"; whoever takes it, one on the "treasure".

    It falls on those who set it off, or on "all". A `hazard` that does nothing is the Narrator's
    to play out.
    """

    name: Title
    hazard: Hazard = Hazard()  # noqa: RUF009 (it is frozen)
    guards: Literal["room", "treasure"] = "room"
    chance_in_6: ChanceIn6 = 2
    falls_on: Literal["one", "all"] = "one"


@dataclass(frozen=True)
class Room:
    """`treasure` is a list as a module prints it, which is read when it is shown or taken.

    `secrets` are what a search can find, besides secret exits and traps. `outline` is where the
    room is on its level's picture: a point, or the corners of a shape.
    """

    key: Key
    name: Caption = ""
    level: Count = 0
    read_aloud: Prose = ""
    notes: Prose = ""
    exits: Annotated[tuple[Exit, ...], _SOME] = ()
    monsters: Annotated[tuple[Occupants, ...], _SOME] = ()
    traps: Annotated[tuple[Trap, ...], _SOME] = ()
    secrets: Annotated[tuple[Words, ...], _SOME] = ()
    treasure: Annotated[Notes, Saved.BY_ID] = ""
    outline: Annotated[tuple[Spot, ...], Between(0, 100)] = ()


@dataclass(frozen=True)
class DungeonLevel:
    """`wandering` is the id of one of the adventure's tables."""

    name: Caption = ""
    notes: Prose = ""
    wandering: Label = ""
    plan: Plan | None = None
    picture: Picture | None = None


@dataclass(frozen=True, kw_only=True)
class Adventure:
    """It is entered by its first room. `notes` are all that belongs to no room or level.

    It lies at its `pin`, whose id means nothing in another campaign, or else at its `place`.
    """

    id: Count = 0
    name: Title
    notes: Prose = ""
    place: PlaceId | None = None
    pin: Count | None = None
    rumours: Annotated[tuple[Words, ...], Between(0, 200)] = ()
    levels: Annotated[tuple[DungeonLevel, ...], Between(1, MOST_LEVELS)] = (DungeonLevel(),)
    rooms: Annotated[tuple[Room, ...], Between(0, MOST_ROOMS)] = ()
    tables: Annotated[tuple[RandomTable, ...], Between(0, MOST_TABLES)] = ()

    def room(self, key: str) -> Room:
        for room in self.rooms:
            if room.key == key:
                return room
        raise RuleError("there is no room {key}", key=quoted(key))

    def check(self) -> None:
        seen = set()
        for room in self.rooms:
            if room.key in seen:
                raise RuleError("two rooms have the key {key}", key=quoted(room.key))
            if room.level >= len(self.levels):
                raise RuleError("room {key} is on a level that does not exist", key=room.key)
            seen.add(room.key)
