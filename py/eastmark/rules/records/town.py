"""What is going on in Robleda. A day is a count of midnights on the campaign's clock."""

from dataclasses import dataclass, field
from typing import Annotated

from eastmark.rules.base.field_types import Between, Count, Label, Title, Typed, Words
from eastmark.rules.catalogues.places import PlaceId
from eastmark.rules.records.character import Character

MOST_APPLICANTS = 6
MOST_RUMOURS = 1_000

Fee = Annotated[int, Between(0, 10**10), Typed.PRICE]
Offer = Annotated[int, Between(-2, 2)]
PriestLevel = Annotated[int, Between(1, 20)]


@dataclass
class Contract:
    """A retainer's terms, in copper. `arrears_cp` were already owed on `day`.

    It is apart from the sheet, which travels to players and to other campaigns without it.
    """

    retainer: Count
    employer: Count | None = None
    wage_cp: Fee = 0
    day: Count = 0
    arrears_cp: Count = 0


@dataclass
class Applicant:
    """At the inn from `came` until `leaves`. `refused` pairs employers with their best offers."""

    sheet: Character
    came: Count = 0
    leaves: Count = 0
    refused: list[tuple[Count, Offer]] = field(default_factory=list)


@dataclass(frozen=True)
class Rumour:
    """About an adventure, a pin or a place, which was called `subject` when it was heard."""

    subject: Title
    text: Words
    place: PlaceId | None = None
    pin: Count | None = None
    adventure: Count | None = None


@dataclass
class Town:
    """`prices` are the Narrator's, in place of the usual ones.

    `scorned` has an employer once for each offer that was scorned. `fed` pairs characters with the
    days of meals that they have bought, counting today.
    """

    contracts: list[Contract] = field(default_factory=list)
    applicants: Annotated[list[Applicant], Between(0, MOST_APPLICANTS)] = field(
        default_factory=list
    )
    scorned: list[Count] = field(default_factory=list)
    heard: Annotated[list[Rumour], Between(0, MOST_RUMOURS)] = field(default_factory=list)
    fed: list[tuple[Count, Count]] = field(default_factory=list)
    prices: dict[Label, Fee] = field(default_factory=dict)
    priest_level: PriestLevel = 10
