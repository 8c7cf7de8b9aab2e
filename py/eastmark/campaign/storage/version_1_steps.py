"""Undo steps as version 1 stored them: pieces of text, and runs of the next snapshot's pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from eastmark.campaign.formats import LARGEST_FILE, LongText, migrated
from eastmark.campaign.log import LogEntry
from eastmark.campaign.storage.stored_call import StoredCall
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.base.schema import decode

# Snapshots were cut between the records of every list.
_JOINT = '},{"'


@dataclass
class OldStep:
    patch: Annotated[list[LongText | tuple[Count, Count]], Between(1, 1_000_000)]
    entry: LogEntry


@dataclass
class OldSteps:
    """The nearest step comes first. `checksum` is that of the snapshot which they start from."""

    FORMAT: ClassVar[str] = "eastmark-steps"

    checksum: Count
    undo: Annotated[list[OldStep], Between(0, 10)]
    redo: Annotated[list[OldStep], Between(0, 10)]
    prompt: StoredCall | None


def build_steps(parsed: Any) -> OldSteps:
    """The migrations see the document as it was written. Only its layout is changed here."""
    fields = migrated(OldSteps, parsed)
    match fields:
        case {"undo": [*undo], "redo": [*redo]}:
            for step in undo + redo:
                if isinstance(step, dict):
                    step.pop("call", None)
    return decode(OldSteps, fields)


def snapshots(steps: list[OldStep], snapshot: str) -> Iterator[tuple[str, LogEntry]]:
    """The snapshot on the far side of each step, still in the words of version 1."""
    for step in steps:
        pieces = snapshot.split(_JOINT)
        texts, size = [], 0
        for run in step.patch:
            texts.append(run if isinstance(run, str) else _JOINT.join(pieces[run[0] : run[1]]))
            if (size := size + len(texts[-1])) > LARGEST_FILE:
                raise RuleError("the stored changes do not fit the campaign")
        snapshot = _JOINT.join(texts)
        yield snapshot, step.entry
