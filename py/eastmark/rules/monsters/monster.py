"""One monster in a fight."""

from dataclasses import dataclass

from eastmark.rules.creature import Creature
from eastmark.rules.dice import DiceText
from eastmark.rules.monsters.kinds import ArmorClass
from eastmark.rules.schema import Count, Label


@dataclass(kw_only=True)
class Monster(Creature):
    """`weapon` arms it in place of the usual die; `armor_class` overrules its entry."""

    kind: Label
    variant: Label = ""
    group: Count = 0
    weapon: DiceText | None = None
    armor_class: ArmorClass | None = None
    first_wounded: Count | None = None
    burnt: Count = 0
    summoned: bool = False
