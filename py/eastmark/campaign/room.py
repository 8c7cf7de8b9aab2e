"""Making room in full storage. A campaign wins over everything that is kept beside one."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from eastmark.campaign.shelf import Shelf, shelves
from eastmark.campaign.storage import Storage, StorageFull
from eastmark.campaign.stored_log import RECENT_PAGES
from eastmark.rules.errors import RuleError


class Worth(IntEnum):
    OLD_LOG = 1
    RESTORE_POINT = 2
    STEPS = 3
    SPARE = 4
    RECENT_LOG = 5
    CAMPAIGN = 6


def write_making_room(shelf: Shelf, part: str, text: str, worth: Worth) -> bool:
    """Drop what is worth less until it fits, or drop nothing and raise.

    Returns whether anything was dropped.
    """
    storage = shelf.storage
    expendable = _expendable(shelf, worth)
    dropped: dict[str, str] = {}
    while True:
        try:
            storage.set(shelf.key(part), text)
        except StorageFull:
            keys = list(islice(expendable, len(dropped) + 1))
            if not keys:
                for key, value in dropped.items():
                    storage.set(key, value)
                raise
            dropped |= {key: _take_out(storage, key) for key in keys}
        else:
            return bool(dropped)


def _take_out(storage: Storage, key: str) -> str:
    value = storage.get(key) or ""
    # Storage that refuses even this would refuse to take the value back.
    storage.set(key, "")
    storage.remove(key)
    return value


def _expendable(own: Shelf, below: Worth) -> Iterator[str]:
    others = [shelf for shelf in shelves(own.storage) if shelf.id != own.id and _is_sound(shelf)]
    for worth in range(Worth.OLD_LOG, below):
        for shelf in (*reversed(others), own):
            yield from (shelf.key(part) for part in _parts(shelf, worth) if shelf.get(part))


def _is_sound(shelf: Shelf) -> bool:
    """The copies beside a damaged save may be all that is left of it."""
    try:
        shelf.game()
    except RuleError:
        return False
    return True


def _parts(shelf: Shelf, worth: int) -> list[str]:
    if worth == Worth.RESTORE_POINT:
        return [f"point:{time}" for time in shelf.numbers("point")]
    if worth in (Worth.STEPS, Worth.SPARE):
        return ["steps" if worth == Worth.STEPS else "spare"]
    pages = [f"log:{page}" for page in shelf.numbers("log")]
    return pages[:-RECENT_PAGES] if worth == Worth.OLD_LOG else pages[-RECENT_PAGES:]
