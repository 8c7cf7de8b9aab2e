"""What happened, as data. Views put it into words."""

from dataclasses import dataclass, field
from typing import Literal

from eastmark.rules.base.field_types import Fact, Words

Modifier = tuple[Words, int]
Goal = Literal["at_least", "at_most", "under"]


@dataclass
class Roll:
    """Dice as they fell, each modifier with its label, and the number to reach.

    `natural` marks a natural 1 or 20 that overturns what the total would say, and `overruled` a
    verdict that the Narrator has reversed.
    """

    purpose: Words
    dice: str
    faces: tuple[int, ...]
    rolled: int
    modifiers: list[Modifier] = field(default_factory=list)
    target: int | None = None
    goal: Goal = "at_least"
    target_from: list[Modifier] = field(default_factory=list)
    natural: bool = False
    overruled: bool = False

    @property
    def total(self) -> int:
        return self.rolled + sum_of(self.modifiers)

    @property
    def passed(self) -> bool:
        if self.target is None:
            return True
        if self.goal == "at_least":
            reached = self.total >= self.target
        else:
            reached = self.total < self.target + (self.goal == "at_most")
        return reached ^ self.natural ^ self.overruled

    def adjust_to(self, total: int, label: str) -> None:
        """Record a halving, doubling or floor as one more modifier, so the sum still adds up."""
        if change := total - self.total:
            self.modifiers.append((label, change))


@dataclass
class Event:
    key: str
    facts: dict[str, Fact] = field(default_factory=dict)
    rolls: tuple[Roll, ...] = ()


def sum_of(modifiers: list[Modifier]) -> int:
    total = 0
    for _, value in modifiers:
        total += value
    return total
