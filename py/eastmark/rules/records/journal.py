"""The campaign's journal: what is worth remembering, which unlike the log is never trimmed."""

from dataclasses import dataclass

from eastmark.rules.base.field_types import Count, Notes
from eastmark.rules.base.results import Event

NOTE = "journal.note"


@dataclass(frozen=True)
class JournalEntry:
    """`note` is the Narrator's own: added to an event, or the whole entry if its key is `NOTE`.

    Entries of one sitting at the table have the same number for their `evening`.
    """

    clock: Count
    event: Event
    note: Notes = ""
    evening: Count = 0


def latest_evening(journal: list[JournalEntry]) -> int:
    return journal[-1].evening if journal else 0


def strike_out(journal: list[JournalEntry], event: Event, since: int) -> bool:
    """Remove the latest entry of `event`, unless it is older than `since` or bears a note."""
    for index in reversed(range(len(journal))):
        entry = journal[index]
        if (entry.event.key, entry.event.facts) == (event.key, event.facts):
            if entry.clock < since or entry.note:
                return False
            del journal[index]
            return True
    return False
