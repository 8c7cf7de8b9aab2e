"""A level's map: a plan that the app draws, or the Narrator's own picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Literal

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Label

Key = Annotated[str, Between(1, 20)]
# Empty for the outside, or for what is no room's.
KeyOrNone = Annotated[str, Between(0, 20)]
Place = Annotated[int, Between(-9_999, 9_999)]
Size = Annotated[int, Between(1, 9_999)]
Spot = tuple[Place, Place]
DoorwayKind = Literal["open", "door", "narrow", "portcullis", "double", "secret", "steel", "stairs"]
MOST_SQUARES = 100_000
_MANY = Between(0, 5_000)


@dataclass(frozen=True)
class Floor:
    """In squares. It is part of a `room`, or else of the passage `between` two."""

    x: Place
    y: Place
    w: Size = 1
    h: Size = 1
    round: bool = False
    room: KeyOrNone = ""
    between: tuple[KeyOrNone, KeyOrNone] | None = None

    def squares(self) -> Iterator[Spot]:
        return product(range(self.x, self.x + self.w), range(self.y, self.y + self.h))


@dataclass(frozen=True)
class Doorway:
    """A square of floor, crossed by going `towards` (1, 0), (0, -1) and so on."""

    x: Place
    y: Place
    towards: Spot
    between: tuple[KeyOrNone, KeyOrNone]
    kind: DoorwayKind = "door"


@dataclass(frozen=True)
class Plan:
    """Water fills squares. A column stands at the top left corner of its square."""

    floors: Annotated[tuple[Floor, ...], _MANY]
    doorways: Annotated[tuple[Doorway, ...], _MANY] = ()
    columns: Annotated[tuple[Spot, ...], _MANY] = ()
    water: Annotated[tuple[Spot, ...], _MANY] = ()

    def check(self) -> None:
        if sum(floor.w * floor.h for floor in self.floors) > MOST_SQUARES:
            raise RuleError("a plan can have up to {most:,} squares of floor", most=MOST_SQUARES)


@dataclass(frozen=True)
class Picture:
    """The image itself is kept apart from the campaign, under this id. Sizes are in pixels."""

    id: Label
    width: Size
    height: Size
