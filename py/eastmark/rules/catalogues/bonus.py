"""The one form that classes, monsters, conditions and situations use to change a number."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from eastmark.rules.base.field_types import Adjustment, Label
from eastmark.rules.base.results import Modifier
from eastmark.rules.catalogues.tags import TagOrNone

# "attacked" changes the rolls of those who attack the bearer. A lower armour class is better.
Figure = Literal[
    "attack", "attacked", "armor_class", "damage", "damage_taken", "save", "initiative",
    "str", "dex", "con", "int", "wis", "cha",
]  # fmt: skip


@dataclass(frozen=True)
class Bonus:
    """`when` and `unless` are tags: "missile", "daylight", "fire", the foe's "chaotic"."""

    to: Figure
    value: Adjustment
    when: TagOrNone = ""
    unless: TagOrNone = ""
    per_level: bool = False
    label: Label = ""

    def at(self, level: int) -> int:
        return self.value * level if self.per_level else self.value


def applying(
    bonuses: Iterable[Bonus], to: Figure, tags: Container[str], label: str, level: int = 1
) -> list[Modifier]:
    return [
        (bonus.label or label, bonus.at(level))
        for bonus in bonuses
        if bonus.to == to and (not bonus.when or bonus.when in tags) and bonus.unless not in tags
    ]
