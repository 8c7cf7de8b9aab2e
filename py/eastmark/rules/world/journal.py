"""The campaign's journal: what is worth remembering, which unlike the log is never trimmed."""

from dataclasses import dataclass

from eastmark.rules.results import Event
from eastmark.rules.schema import Count


@dataclass
class JournalEntry:
    clock: Count
    event: Event
