"""A table to roll on: wandering monsters, rumours, weather, anything."""

from dataclasses import dataclass
from typing import Annotated, Literal

from eastmark.rules.base.dice import DiceText, parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Label, Title, Unit, Verify, Words

MOST_APPEARING = 100
MOST_ROWS = 1_000
# Dice with more results than this are taken to give every number between their ends.
_MOST_RESULTS = 10_000

Span = tuple[int, int]
Ground = Literal["open", "forest", "underground", "water"]
ChanceIn6 = Annotated[int, Between(0, 6), Unit("(in|/) ?6")]
CheckTurns = Annotated[int, Between(1, 144), Unit("turns?")]


def check_appearing(text: str) -> None:
    dice = parse_dice(text)
    if dice.minimum < 1 or dice.maximum > MOST_APPEARING:
        raise RuleError("the number of monsters must be from 1 to {most}", most=MOST_APPEARING)


@dataclass(frozen=True)
class Row:
    """Any text; or, in its place, a `number` of the monster or vessel whose id is `kind`."""

    low: Count
    high: Count
    text: Words = ""
    kind: Label = ""
    number: Annotated[DiceText, Verify(check_appearing)] = "1"

    @property
    def rolls(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class RandomTable:
    """Where it is watched for wandering monsters, it is checked once in `every_turns`."""

    id: Label
    name: Title
    dice: DiceText = "1d6"
    rows: Annotated[tuple[Row, ...], Between(0, MOST_ROWS)] = ()
    ground: Ground = "underground"
    chance_in_6: ChanceIn6 = 1
    every_turns: CheckTurns = 2

    @property
    def missing(self) -> list[Span]:
        """The rolls that have no row, each run of them as its first and last."""
        dice = parse_dice(self.dice)
        gaps, covered = [], dice.minimum - 1
        for low, high in sorted((row.low, row.high) for row in self.rows):
            gaps.append((covered + 1, min(low - 1, dice.maximum)))
            covered = max(covered, high)
        gaps.append((covered + 1, dice.maximum))
        gaps = [(low, high) for low, high in gaps if low <= high]
        if not gaps or dice.maximum - dice.minimum > _MOST_RESULTS:
            return gaps
        results = _results(self.dice)
        rolled = ([n for n in range(low, high + 1) if n in results] for low, high in gaps)
        return [(run[0], run[-1]) for run in rolled if run]

    @property
    def doubled(self) -> list[Span]:
        """The rolls that have more than one row."""
        found: list[Span] = []
        covered = -1
        for low, high in sorted((row.low, row.high) for row in self.rows):
            if low <= covered:
                first, last = found.pop() if found and low <= found[-1][1] + 1 else (low, low)
                found.append((first, max(last, min(high, covered))))
            covered = max(covered, high)
        return found


def _results(text: str) -> set[int]:
    """A d66, which is 1d6×10+1d6, never gives 17."""
    dice = parse_dice(text)
    above_least = 1  # a bit for each result
    for handful in dice.handfuls:
        before = above_least
        for step in range(1, handful.counted * (handful.sides - 1) + 1):
            above_least |= before << step * abs(handful.factor)
    return {dice.minimum + at for at, bit in enumerate(f"{above_least:b}"[::-1]) if bit == "1"}
