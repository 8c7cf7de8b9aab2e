"""The keys that hold one campaign in storage."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, NamedTuple

from eastmark.campaign.formats import CampaignFile, read, read_squeezed
from eastmark.campaign.storage.changes import with_changes
from eastmark.campaign.storage.store import Storage
from eastmark.language.phrases import phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Caption, Count, Label, Name
from eastmark.rules.records.game import Game

PREFIX = "eastmark:campaign:"

END_OF_TIME = 10**10

Seconds = Annotated[int, Between(0, END_OF_TIME)]
# Play makes a "point" now and then; "left" is the campaign as Go back found it.
Series = Literal["point", "left"]


@dataclass
class Card:
    """What is known of a campaign without opening it. `stamp` differs after every save.

    The journal last grew at `chronicled_at`, in the evening numbered `evening`.
    """

    FORMAT: ClassVar[str] = "eastmark-card"

    name: Name = field(default_factory=lambda: str(phrase("Unnamed campaign")))
    origin: Caption = ""
    stamp: Label = ""
    saved_at: Seconds = 0
    exported_at: Seconds = 0
    changes_since_export: Count = 0
    no_reminder_until: Seconds = 0
    begun_at: Seconds = 0
    chronicled_at: Seconds = 0
    evening: Count = 0
    for_a_player: bool = False


class Point(NamedTuple):
    """A restore point."""

    time: int
    series: Series

    @property
    def part(self) -> str:
        return f"{self.series}:{self.time}"


class GoodCopy(NamedTuple):
    """`time` is 0 if it is not known."""

    game: Game
    time: int


class Shelf(NamedTuple):
    storage: Storage
    id: str

    def key(self, part: str) -> str:
        return f"{PREFIX}{self.id}:{part}"

    def get(self, part: str) -> str | None:
        return self.storage.get(self.key(part))

    def numbers(self, series: str) -> list[int]:
        """Those of the keys "log:0", "log:1" and so on, rising."""
        prefix = self.key(f"{series}:")
        endings = (key.removeprefix(prefix) for key in self.storage.keys_from(prefix))
        return sorted(int(end) for end in endings if end.isdecimal() and len(end) < 17)

    def points(self) -> list[Point]:
        """The oldest first."""
        both: tuple[Series, ...] = ("point", "left")
        found = (Point(time, series) for series in both for time in self.numbers(series))
        return sorted(point for point in found if point.time < END_OF_TIME)

    def card(self) -> Card:
        try:
            return read(Card, self.get("card") or "")
        except RuleError:
            return Card()

    def save_and_changes(self) -> tuple[str, str]:
        return self.get("save") or "", self.get("changes") or ""

    def text(self) -> str:
        """The campaign as it is stored, unchecked, with its changes if they can be read."""
        save, changes = self.save_and_changes()
        try:
            return with_changes(save, changes)
        except RuleError:
            return save

    def game(self) -> Game:
        return _game(*self.save_and_changes())

    def fault(self) -> RuleError | None:
        """Why the campaign cannot be read."""
        return _fault(*self.save_and_changes())

    def copy(self, part: str) -> Game | None:
        document = read_squeezed(CampaignFile, self.get(part))
        return document.campaign if document else None

    def last_good(self) -> GoodCopy | None:
        """The spare copy, the newest restore point that can be read, or the save alone."""
        dated = [("spare", self._spare_time()), *((p.part, p.time) for p in self.points()[::-1])]
        for part, time in dated:
            if game := self.copy(part):
                return GoodCopy(game, time)
        with suppress(RuleError):
            return GoodCopy(_game(self.get("save") or "", ""), 0)
        return None

    def _spare_time(self) -> int:
        """Version 1 did not note it, but made the spare within moments of the save."""
        noted = self.get("spare_at") or ""
        return int(noted) if noted.isdecimal() and len(noted) <= 10 else self.card().saved_at

    def clear(self) -> None:
        # The card goes last, because other tabs look when it changes.
        for key in sorted(self.storage.keys_from(self.key("")), key=self.key("card").__eq__):
            self.storage.remove(key)


def _game(save: str, changes: str) -> Game:
    return read(CampaignFile, with_changes(save, changes)).campaign


@lru_cache(maxsize=32)
def _fault(save: str, changes: str) -> RuleError | None:
    """Remembered, because the list of campaigns asks each time that it is drawn."""
    try:
        _game(save, changes)
    except RuleError as error:
        return error.with_traceback(None)
    return None


def shelves(storage: Storage) -> list[Shelf]:
    """Every campaign, the latest played first. There is no index that could be lost."""
    keys = (key.removeprefix(PREFIX).partition(":") for key in storage.keys_from(PREFIX))
    ids = sorted({name for name, _, part in keys if part in ("save", "spare")})
    return sorted((Shelf(storage, name) for name in ids), key=lambda s: -s.card().saved_at)
