"""One ship. The same record sails and fights."""

from dataclasses import dataclass
from typing import Annotated

from eastmark.rules.catalogue import known
from eastmark.rules.dice import DiceText
from eastmark.rules.monsters.monster import Monster
from eastmark.rules.schema import Between, Count
from eastmark.rules.sea.vessels import HP_PER_HULL_POINT, vessels


@dataclass(kw_only=True)
class Ship(Monster):
    """The hull is kept in hit points, so that a sword's damage is not lost to rounding."""

    kind: Annotated[str, known(vessels, "vessel")]
    catapult_crew: Annotated[int, Between(0, 4)] = 0
    ram: bool = False
    ballista: DiceText | None = None
    mended_at_sea: Count = 0

    @property
    def hull(self) -> int:
        return -(-self.hp // HP_PER_HULL_POINT)

    @property
    def max_hull(self) -> int:
        return -(-self.max_hp // HP_PER_HULL_POINT)
