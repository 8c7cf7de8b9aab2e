"""What an annotation can say of a record's field, and the kinds of field that recur."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Any

LARGEST_NUMBER = 10**15
LONGEST_NAME = 60
LONGEST_TEXT = 2_000
LONGEST_NOTES = 20_000
LONGEST_LIST = 1_000


@dataclass(frozen=True)
class Between:
    """The bounds of a number, or of the length of a text, list or table."""

    low: int
    high: int


@dataclass(frozen=True)
class Verify:
    """A function that raises RuleError for a bad value, such as an unknown id."""

    test: Callable[[Any], object]


class Typed(Enum):
    """What else a form's text may be, where the annotation is a whole number."""

    GOLD = auto()  # any price that comes to whole gold pieces: "8,000 gp", "50 sp"
    PRICE = auto()  # any price, kept as copper; a bare number is gold
    DICE = auto()  # dice, which the command then rolls


class Saved(Enum):
    BY_ID = auto()  # text that may be a term, which is saved as its id and facts


@dataclass(frozen=True)
class Unit:
    """A pattern for what a typed number may end with: `Unit("km|kilomet(re|er)s?")`."""

    pattern: str


Name = Annotated[str, Between(1, LONGEST_NAME)]
Label = Annotated[str, Between(0, 120)]
Notes = Annotated[str, Between(0, LONGEST_NOTES)]
# A user's own text, or a term.
Words = Annotated[str, Saved.BY_ID]
Title = Annotated[Name, Saved.BY_ID]
Caption = Annotated[Label, Saved.BY_ID]
Fact = Words | int | tuple[Words | int, ...]
Count = Annotated[int, Between(0, LARGEST_NUMBER)]
Adjustment = Annotated[int, Between(-99, 99)]
Gold = Annotated[int, Between(0, 100_000_000), Typed.GOLD]
Price = Annotated[int, Between(0, LARGEST_NUMBER), Typed.PRICE]
