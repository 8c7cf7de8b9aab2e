"""The campaign's journal: what is worth remembering, which unlike the log is never trimmed."""

from dataclasses import dataclass

from eastmark.rules.results import Event
from eastmark.rules.schema import Count, Notes

NOTE = "journal.note"


@dataclass
class JournalEntry:
    """`note` is the Narrator's own: added to an event, or the whole entry if its key is `NOTE`."""

    clock: Count
    event: Event
    note: Notes = ""
