"""One monster in a fight."""

from dataclasses import dataclass

from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.catalogues.wares import WeaponId
from eastmark.rules.records.non_player import NonPlayer


@dataclass(kw_only=True)
class Monster(NonPlayer):
    """`arms` is the weapon it holds, if its entry just says "weapon"; `weapon` overrules its dice.

    `burnt` is the damage by fire or acid, which does not regenerate. `in_hand` is the routine that
    it last used, and `target` the creature that it last attacked.
    """

    kind: Label
    variant: Label = ""
    arms: WeaponId | None = None
    weapon: DiceText | None = None
    burnt: Count = 0
    summoned: bool = False
    in_hand: Count | None = None
    target: Count | None = None
