"""The keys that hold one campaign in storage."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

from eastmark.campaign.formats import CampaignFile, read, read_squeezed
from eastmark.campaign.storage import Storage
from eastmark.rules.errors import RuleError
from eastmark.rules.game import Game
from eastmark.rules.schema import Between, Count, Label, Name

PREFIX = "eastmark:campaign:"

Seconds = Annotated[int, Between(0, 10**10)]


@dataclass
class Card:
    """What is known of a campaign without opening it. `stamp` differs after every save."""

    FORMAT: ClassVar[str] = "eastmark-card"

    name: Name = "Unnamed campaign"
    origin: Label = ""
    stamp: Label = ""
    saved_at: Seconds = 0
    exported_at: Seconds = 0
    changes_since_export: Count = 0
    no_reminder_until: Seconds = 0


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

    def card(self) -> Card:
        try:
            return read(Card, self.get("card") or "")
        except RuleError:
            return Card()

    def game(self) -> Game:
        return read(CampaignFile, self.get("save") or "").campaign

    def copy(self, part: str) -> Game | None:
        document = read_squeezed(CampaignFile, self.get(part))
        return document.campaign if document else None

    def last_good(self) -> Game | None:
        """The spare copy, or else the newest restore point that can be read."""
        parts = ["spare", *(f"point:{time}" for time in reversed(self.numbers("point")))]
        return next(filter(None, map(self.copy, parts)), None)

    def clear(self) -> None:
        for key in self.storage.keys_from(self.key("")):
            self.storage.remove(key)


def shelves(storage: Storage) -> list[Shelf]:
    """Every campaign, the latest played first. There is no index that could be lost."""
    keys = (key.removeprefix(PREFIX).partition(":") for key in storage.keys_from(PREFIX))
    ids = sorted({name for name, _, part in keys if part in ("save", "spare")})
    return sorted((Shelf(storage, name) for name in ids), key=lambda s: -s.card().saved_at)
