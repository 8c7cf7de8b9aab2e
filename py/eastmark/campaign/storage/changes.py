"""The changes to a large campaign since its save was written, which a tap stores in its place."""

from dataclasses import dataclass
from typing import Annotated, ClassVar
from zlib import crc32

from eastmark.campaign.formats import campaign_text, label_and_snapshot, read
from eastmark.campaign.parts import text_of
from eastmark.campaign.patches import Patch, patched
from eastmark.rules.base.field_types import Between, Count

LONGEST_CHANGES = 16_000


@dataclass
class Changes:
    """`checksum` is that of the save which the patch fits."""

    FORMAT: ClassVar[str] = "eastmark-changes"

    checksum: Count
    patch: Annotated[Patch, Between(0, LONGEST_CHANGES // len('[[],0,0,""]'))]


def checksum_of(text: str, earlier: int = 0) -> int:
    """With `earlier`, that of two texts together."""
    return crc32(text.encode(errors="replace"), earlier)


def with_changes(save: str, changes: str) -> str:
    """The text of the campaign as it stands. Changes to another save are older than this one."""
    if not changes:
        return save
    stored = read(Changes, changes)
    if stored.checksum != checksum_of(save):
        return save
    label, snapshot = label_and_snapshot(save)
    return campaign_text(text_of(patched(snapshot, stored.patch)), label)
