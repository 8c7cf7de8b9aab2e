"""What play has done to the adventures, and where the party is in one."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Title, Unit
from eastmark.rules.records.adventure import MOST_ROOMS, Adventure, Prose
from eastmark.rules.records.creature import MostHitPoints
from eastmark.rules.records.dungeon_map import Key, KeyOrNone, Picture
from eastmark.rules.records.fight import Band
from eastmark.rules.records.random_table import ChanceIn6

MOST_ADVENTURES = 100

TrapState = Literal["hidden", "found", "spent"]


@dataclass(frozen=True)
class RoomMarks:
    """Exits go by the key of the room beyond, and traps and secrets by their place in the room.

    `survivors` take the place of the room's monsters, and `unhurt` has the full hit points of the
    wounded among them, by name. An `alerted` room cannot be surprised.
    `listened` and `picked` pair a character with an exit that they have tried.
    """

    visited: bool = False
    cleared: bool = False
    looted: bool = False
    alerted: bool = False
    survivors: tuple[Band, ...] = ()
    unhurt: tuple[tuple[Title, MostHitPoints], ...] = ()
    searched_by: tuple[Count, ...] = ()
    listened: tuple[tuple[Count, KeyOrNone], ...] = ()
    picked: tuple[tuple[Count, KeyOrNone], ...] = ()
    exits_found: tuple[KeyOrNone, ...] = ()
    exits_opened: tuple[KeyOrNone, ...] = ()
    exits_walked: tuple[Key, ...] = ()
    secrets_found: tuple[Count, ...] = ()
    traps: tuple[TrapState, ...] = ()


@dataclass
class Progress:
    adventure: Count
    rooms: Annotated[dict[Key, RoomMarks], Between(0, MOST_ROOMS)] = field(default_factory=dict)


@dataclass
class Expedition:
    """`began` and `rested` are readings of the clock. `fighting` is the room whose fight is on."""

    adventure: Count
    room: Key
    began: Count = 0
    rested: Count = 0
    came_from: KeyOrNone = ""
    fighting: KeyOrNone = ""


@dataclass(frozen=True)
class Shown:
    """What the Narrator has put on the player view."""

    text: Prose = ""
    picture: Picture | None = None


@dataclass(frozen=True)
class Procedures:
    """The Narrator's figures for exploring. With no `rest_every`, nobody grows weary."""

    search_in_6: ChanceIn6 = 1
    listen_in_6: ChanceIn6 = 1
    force_bonus: Annotated[int, Between(-5, 5)] = 0
    rest_every: Annotated[int, Between(2, 144), Unit("turns?")] | None = 6
    known_pace: Annotated[int, Between(1, 20)] = 3
    keeps_light: bool = True


@dataclass
class Dungeons:
    adventures: Annotated[list[Adventure], Between(0, MOST_ADVENTURES)] = field(
        default_factory=list
    )
    progress: list[Progress] = field(default_factory=list)
    expedition: Expedition | None = None
    shown: Shown | None = None
    procedures: Procedures = field(default_factory=Procedures)

    def adventure(self, adventure_id: int) -> Adventure:
        for adventure in self.adventures:
            if adventure.id == adventure_id:
                return adventure
        raise RuleError("that adventure is no longer here")

    def marks_in(self, adventure_id: int) -> dict[str, RoomMarks]:
        """By key, for the rooms that play has touched. For reading only."""
        return next((p.rooms for p in self.progress if p.adventure == adventure_id), {})
