"""One ship. The same record sails and fights."""

from dataclasses import dataclass
from typing import Annotated

from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.catalogues.vessels import HP_PER_HULL_POINT, Vessel, VesselId, vessels
from eastmark.rules.records.non_player import NonPlayer

CatapultCrew = Annotated[int, Between(0, 4)]


@dataclass(kw_only=True)
class Ship(NonPlayer):
    """The hull is kept in hit points, so that a sword's damage is not lost to rounding.

    `mended_at_sea` counts hull points since the last visit to a yard.
    """

    kind: VesselId
    catapult_crew: CatapultCrew = 0
    ram: bool = False
    ballista: DiceText | None = None
    mended_at_sea: Count = 0
    flooded: bool = False

    @property
    def vessel(self) -> Vessel:
        return vessels()[self.kind]

    @property
    def hull(self) -> int:
        return -(-self.hp // HP_PER_HULL_POINT)

    @property
    def max_hull(self) -> int:
        return -(-self.max_hp // HP_PER_HULL_POINT)
