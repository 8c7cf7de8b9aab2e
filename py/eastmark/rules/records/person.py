"""The people of the campaign who are not in the party."""

from dataclasses import dataclass

from eastmark.rules.base.field_types import Adjustment, Caption, Count, Label, Notes, Title
from eastmark.rules.catalogues.places import PlaceId
from eastmark.rules.records.adventure import Prose
from eastmark.rules.records.dungeon_map import KeyOrNone
from eastmark.rules.records.fight import HowMany, Reaction

MOST_PEOPLE = 2_000


@dataclass(frozen=True)
class Impression:
    """How they took to the party, when, and who spoke. With no `total`, it was not rolled."""

    reaction: Reaction
    clock: Count
    speaker: Label = ""
    total: Adjustment | None = None


@dataclass(frozen=True, kw_only=True)
class Person:
    """They are at a `place`, at a `pin`, or in an `adventure` and perhaps one `room` of it.

    `kind` is the entry of the bestiary that they fight as, and `number` how many, for a group.
    One of the gazetteer's has its id there in `printed`, and is saved only once it is changed.
    """

    id: Count = 0
    name: Title
    role: Caption = ""
    manner: Prose = ""
    wants: Prose = ""
    notes: Notes = ""
    place: PlaceId | None = None
    pin: Count | None = None
    adventure: Count | None = None
    room: KeyOrNone = ""
    kind: Label = ""
    number: HowMany = 1
    impression: Impression | None = None
    printed: Label = ""

    @property
    def key(self) -> str:
        """What routes and commands know the card by."""
        return self.printed or str(self.id)
