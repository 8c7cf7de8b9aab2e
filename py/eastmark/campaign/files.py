"""Reading a file that the Narrator picked, whichever of ours it is."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from eastmark.campaign.formats import PICTURES, CampaignFile, LongText, build, format_of, parse
from eastmark.campaign.parcels import Parcel
from eastmark.campaign.picture_files import is_picture, picture_ids
from eastmark.campaign.storage.shelf import Shelf, shelves
from eastmark.campaign.storage.store import MemoryStorage
from eastmark.campaign.storage.stored_log import StoredLog
from eastmark.language.phrases import Phrase, counted_phrase, phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between
from eastmark.rules.base.schema import decode
from eastmark.rules.records.game import Game

MOST_RESCUED = 100


@dataclass
class Rescue:
    """Storage as it stood, from the failure screen. Each item has a version of its own."""

    FORMAT: ClassVar[str] = "eastmark-storage"

    format: str
    items: Annotated[dict[str, LongText], Between(0, 20_000)]


@dataclass
class Found:
    """The campaigns of a file, the latest played last, and a word on each that was damaged.

    A shared file has a `parcel` instead. `pictures` are those that it uses and holds, by id.
    """

    campaigns: list[CampaignFile]
    faults: list[Phrase]
    parcel: Parcel | None = None
    pictures: dict[str, str] = field(default_factory=dict)
    damaged_pictures: int = 0


def read_file(data: bytes) -> Found:
    """A damaged picture is left out, and costs nothing else."""
    parsed = parse(data)
    sent = parsed.pop(PICTURES, {}) if isinstance(parsed, dict) else {}
    found = _documents(parsed)
    for picture_id in picture_ids([found.parcel] if found.parcel else found.campaigns):
        if isinstance(sent, dict) and picture_id not in sent:
            continue
        if isinstance(sent, dict) and is_picture(sent[picture_id]):
            found.pictures[picture_id] = sent[picture_id]
        else:
            found.damaged_pictures += 1
    return found


def _documents(parsed: Any) -> Found:
    match format_of(parsed):
        case CampaignFile.FORMAT:
            return Found([build(CampaignFile, parsed)], [])
        case Parcel.FORMAT:
            return Found([], [], build(Parcel, parsed))
        case Rescue.FORMAT:
            return _rescued(shelves(MemoryStorage(decode(Rescue, parsed).items)))
    raise RuleError("it is not a file from East Mark: its “format” is missing or unknown")


def _rescued(stored: list[Shelf]) -> Found:
    if len(stored) > MOST_RESCUED:
        raise RuleError(
            counted_phrase(
                "it holds more than {number} campaign",
                "it holds more than {number} campaigns",
                MOST_RESCUED,
            )
        )
    found = Found([], [])
    for shelf in reversed(stored):
        game: Game | None
        try:
            game = shelf.game()
        except RuleError as error:
            game = copy.game if (copy := shelf.last_good()) else None
            found.faults.append(_fault(shelf.card().name, error, recovered=game is not None))
        if game:
            found.campaigns.append(CampaignFile(game, StoredLog(shelf).read_whole()))
    if not found.campaigns:
        raise RuleError(found.faults[0] if found.faults else phrase("it holds no campaign"))
    return found


def _fault(name: str, error: RuleError, recovered: bool) -> Phrase:
    facts = {"name": name, "reason": error.reason}
    if recovered:
        return phrase("“{name}” cannot be read ({reason}), so its last good copy was used", **facts)
    return phrase("“{name}” cannot be read ({reason}), so it was left out", **facts)
