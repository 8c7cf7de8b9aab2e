"""Which of a power's targets it takes, and which of its effects each one meets."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.field_types import Between, Label
from eastmark.rules.catalogues.tags import Tags

_Bound = Annotated[int, Between(0, 99_999)]
Span = tuple[_Bound, _Bound]
Option = Literal[
    "air", "earth", "fire", "water", "skeletons", "zombies", "blindness", "deafness",
    "mild", "grave", "near", "far", "through", "wolves", "bears", "lions",
    "discord", "death", "despair", "fear", "madness", "pain", "sleep", "stunning", "persuasion",
]  # fmt: skip
Outcome = Literal[
    "failed",  # its save, or it had none
    "passed",
    "either",  # and this effect calls for no save
    "missed",  # by the attack roll that the power needs
    "raised",  # from the dead, by this power
]


@dataclass(frozen=True)
class When:
    """All that must be so for an effect to fall on a creature. A span includes both its ends.

    `lot` is what the power's own die must show, and `option` what its user must choose. `kinds`
    are ids of classes or monsters. With `otherwise`, no earlier effect may have fallen on it.
    """

    outcome: Outcome = "failed"
    hit_points: Span | None = None
    hit_dice: Span | None = None
    only: Tags = ()
    spares: Tags = ()
    kinds: Annotated[tuple[Label, ...], Between(0, 10)] = ()
    lot: Span | None = None
    option: Option | None = None
    alone: bool | None = None
    otherwise: bool = False


ALWAYS = When()


@dataclass(frozen=True)
class Quota:
    """How much a power takes of those it is aimed at, the weakest first. Rays fall by lot.

    With `most_each`, a lone target is taken whatever it is, and among several none is that has
    more hit dice than that (or hit points, where those are counted).
    """

    counts: Literal["creatures", "hit_dice", "hit_points", "rays"] = "creatures"
    dice: DiceText | None = None
    per_level: Annotated[int, Between(0, 10)] = 0
    most_each: _Bound | None = None


def within(number: int, span: Span | None) -> bool:
    return span is None or span[0] <= number <= span[1]
