"""The log in storage: in pages, so that a tap writes one and a start reads a few."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Annotated, ClassVar

from eastmark.campaign.formats import compact, read_squeezed, squeeze
from eastmark.campaign.log import LONGEST_LOG, LogEntry
from eastmark.campaign.storage.shelf import Shelf
from eastmark.rules.base.field_types import Between

PAGE = 25
RECENT_PAGES = 5


@dataclass
class LogPage:
    FORMAT: ClassVar[str] = "eastmark-log"

    log: Annotated[list[LogEntry], Between(1, PAGE)]


class StoredLog:
    def __init__(self, shelf: Shelf) -> None:
        self.damaged = False
        self._shelf = shelf
        self._seen: dict[int, LogEntry] = {}
        self._last = 0
        self._owed: set[int] = set()

    def read_recent(self) -> list[LogEntry]:
        log = self._read(self._shelf.numbers("log")[-RECENT_PAGES:])
        self._seen = {entry.number: entry for entry in log}
        self._last = max(self._seen, default=0)
        return log

    def read_whole(self, recent: list[LogEntry] | None = None) -> list[LogEntry]:
        """What is stored, with `recent` in place of its end."""
        pages = self._shelf.numbers("log")
        if recent:
            pages = [page for page in pages if page < recent[0].number // PAGE]
        return (self._read(pages) + (recent or []))[-LONGEST_LOG:]

    def write(self, log: list[LogEntry], put: Callable[[str, str, bool], bool]) -> None:
        """Hand `put` each changed page, newest first: its part, its text and whether it is recent.

        A page that `put` fails to store, and those before it, are offered again the next time.
        """
        self._note_changes(log)
        for page, entries in groupby(reversed(log), lambda entry: entry.number // PAGE):
            if not self._owed:
                return
            if page in self._owed:
                text = squeeze(compact(LogPage(list(entries)[::-1])))
                if not put(f"log:{page}", text, self._last // PAGE - page < RECENT_PAGES):
                    return
                self._owed.remove(page)
        # Whatever is still owed has left the log.
        self._owed.clear()

    def _note_changes(self, log: list[LogEntry]) -> None:
        """Also drops the pages left behind."""
        fresh = list(takewhile(self._is_fresh, reversed(log)))
        last, before = log[-1].number if log else 0, self._last
        if not fresh and last == before:
            return
        self._seen |= {entry.number: entry for entry in fresh}
        self._last = last
        self._owed |= {last // PAGE, *(entry.number // PAGE for entry in fresh)}
        if not log or last // PAGE != before // PAGE:
            for page in self._shelf.numbers("log"):
                if not log or not (last - LONGEST_LOG) // PAGE <= page <= last // PAGE:
                    self._shelf.storage.remove(self._shelf.key(f"log:{page}"))

    def _is_fresh(self, entry: LogEntry) -> bool:
        return entry.number > self._last or self._seen.get(entry.number) is not entry

    def _read(self, pages: Iterable[int]) -> list[LogEntry]:
        entries: dict[int, LogEntry] = {}
        for page in pages:
            found = read_squeezed(LogPage, self._shelf.get(f"log:{page}"))
            self.damaged |= found is None
            entries |= {entry.number: entry for entry in found.log} if found else {}
        return [entries[number] for number in sorted(entries)]
