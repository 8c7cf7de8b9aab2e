"""Keeping campaigns in storage, so that no fault of the browser or of a second tab loses one."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from eastmark.campaign.formats import CampaignFile, campaign_text, compact, read, squeeze
from eastmark.campaign.log import LogEntry
from eastmark.campaign.room import Worth, write_making_room
from eastmark.campaign.session import Session
from eastmark.campaign.shelf import Card, Shelf, shelves
from eastmark.campaign.storage import Storage, StorageError, StorageFull
from eastmark.campaign.stored_log import RECENT_PAGES, StoredLog
from eastmark.campaign.stored_steps import restore_steps, steps_text
from eastmark.rules.errors import RuleError
from eastmark.rules.game import Game
from eastmark.rules.results import Event
from eastmark.rules.rolling import Roller

OPEN_KEY = "eastmark:open"

DAY_S = 24 * 60 * 60
POINT_EVERY_S = 30 * 60
POINTS_OF_EACH_KIND = 3
REMIND_AFTER_CHANGES = 100
REMIND_EVERY_S = 6 * DAY_S

Problem = Literal["full", "blocked", "deleted"]
Remark = Literal["cramped", "forked", "log_damaged"]


@dataclass
class Unreadable:
    """A campaign that would not open. Nothing of it is written to or dropped."""

    shelf: Shelf
    name: str
    error: RuleError
    last_good: Game | None


class Keeper:
    """`problem` is why the open campaign is not in storage; `remarks` are lesser mishaps.

    Opening a campaign only reads, so a tab that follows another never writes.
    """

    def __init__(
        self, storage: Storage, dice: Roller | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.storage = storage
        self.unreadable: Unreadable | None = None
        self._dice = dice
        self._clock = clock
        self._begin(self._new_shelf(), Session(dice=dice), Card())
        if shelf := self._last_played():
            self._load(shelf)

    def _begin(self, shelf: Shelf, session: Session, card: Card) -> None:
        self.shelf, self.session, self.card = shelf, session, card
        self.problem: Problem | None = None
        self.remarks: set[Remark] = set()
        self._log = StoredLog(shelf)
        self._stamp: str | None = None
        self._snapshot = self._copied = session.snapshot
        self._exported = ""
        self._saved = self._progress()

    @property
    def now(self) -> int:
        return int(self._clock())

    @property
    def stored(self) -> bool:
        """An untouched new campaign takes no room."""
        return self._stamp is not None

    @property
    def at_risk(self) -> bool:
        """Closing the page now would lose something."""
        return self.problem is not None and self._exported != self.session.snapshot

    @property
    def backup_due(self) -> bool:
        card = self.card
        return (
            card.changes_since_export >= REMIND_AFTER_CHANGES and self.now >= card.no_reminder_until
        )

    def save(self) -> None:
        """Called after every event on the page. It writes only what changed, and never raises."""
        if self._progress() == self._saved:
            return
        if (stamp := self.shelf.get("card")) != self._stamp:
            self._part_ways(deleted=stamp is None)
        try:
            self._write()
        except StorageError as error:
            self.problem = "full" if isinstance(error, StorageFull) else "blocked"
        else:
            self.problem = None

    def save_copies(self) -> None:
        """For a quiet moment: the spare copy, and now and then a restore point."""
        if self._copied == self._snapshot or self.problem or self.shelf.get("card") != self._stamp:
            return
        self._copied = self._snapshot
        text = squeeze(campaign_text(self._snapshot))
        self._write_extra("spare", text, Worth.SPARE)
        if self.now - max(self.shelf.numbers("point"), default=0) >= POINT_EVERY_S:
            self._add_point(text)

    def catch_up(self, follow: bool = False) -> bool:
        """Take in what another tab saved; with `follow`, also the campaign that it turned to."""
        if self._progress() != self._saved:
            return False
        if (follow or not self.stored) and not self.unreadable and not self.at_risk:
            shelf = self._last_played()
            if shelf and shelf.id != self.shelf.id:
                return self._load(shelf)
        stamp = self.shelf.get("card")
        if stamp == self._stamp:
            return False
        if stamp is None:
            self.problem = "deleted"
            return False
        if not self._load(self.shelf):
            self._begin(self._new_shelf(), Session(dice=self._dice), Card())
        return True

    def open(self, shelf: Shelf) -> bool:
        """Returns False, and sets `unreadable`, if it cannot be read."""
        self._require_safe()
        if opened := self._load(shelf):
            self.note(OPEN_KEY, shelf.id)
        return opened

    def add(self, game: Game, log: list[LogEntry] | None = None, origin: str = "") -> None:
        """Open a game as a new campaign, beside the others."""
        self._require_safe()
        self._begin(self._new_shelf(), Session(game, log, self._dice), Card(origin=origin))
        self._saved, self._snapshot, self._copied = (), "", ""
        # It came from a file, or is empty: leaving it before it changes loses nothing.
        self._exported = self.session.snapshot
        self.save()

    def delete(self, shelf: Shelf) -> None:
        shelf.clear()
        if self.unreadable and self.unreadable.shelf.id == shelf.id:
            self.unreadable = None
        if shelf.id == self.shelf.id:
            self._begin(self._new_shelf(), Session(dice=self._dice), Card())
            self.catch_up()

    def restore(self, point: int) -> None:
        """Go back to a restore point, as a step that can be undone."""
        game = self.shelf.copy(f"point:{point}")
        if game is None:
            raise RuleError("that restore point cannot be read")
        self._add_point(squeeze(campaign_text(self.session.snapshot)))
        self.session.replace(game, Event("campaign.restored"))

    def whole_log(self) -> list[LogEntry]:
        """After a start `session.log` holds only the latest entries."""
        return self._log.read_whole(self.session.log) if self.session.log else []

    def export(self) -> CampaignFile:
        self._exported = self.session.snapshot
        self.card = replace(self.card, exported_at=self.now, changes_since_export=0)
        self.put_off_reminder()
        return CampaignFile(self.session.game, self.whole_log())

    def put_off_reminder(self) -> None:
        self.card = replace(self.card, no_reminder_until=self.now + REMIND_EVERY_S)

    def note(self, key: str, value: str) -> None:
        """Store a small thing that can be done without."""
        if self.storage.get(key) != value:
            with suppress(StorageError):
                self.storage.set(key, value)

    def _new_shelf(self) -> Shelf:
        return Shelf(self.storage, os.urandom(4).hex())

    def _last_played(self) -> Shelf | None:
        named = Shelf(self.storage, self.storage.get(OPEN_KEY) or "")
        return named if named.get("card") else next(iter(shelves(self.storage)), None)

    def _load(self, shelf: Shelf) -> bool:
        # The stamp first: if another tab saves meanwhile, this one will know that it is behind.
        stamp, card, save = shelf.get("card"), shelf.card(), shelf.get("save") or ""
        try:
            game = read(CampaignFile, save).campaign
        except RuleError as error:
            self.unreadable = Unreadable(shelf, card.name, error, shelf.last_good())
            return False
        log = StoredLog(shelf)
        session = Session(game, log.read_recent(), self._dice)
        restore_steps(session, shelf.get("steps"), save)
        self._begin(shelf, session, card)
        self._log, self._stamp = log, stamp
        if save != campaign_text(session.snapshot):
            # Another release wrote it. The next steps to be stored will not fit that text.
            self._snapshot = self._copied = ""
        self.remarks = {"log_damaged"} if log.damaged else set()
        return True

    def _progress(self) -> tuple[object, ...]:
        session = self.session
        return session.snapshot, session.log[-1:], session.prompt, self.card

    def _require_safe(self) -> None:
        if self.at_risk:
            raise RuleError("the open campaign is not saved; export it before you leave it")

    def _part_ways(self, deleted: bool) -> None:
        """Another tab changed the campaign too. Its save stands, and this one becomes a copy."""
        self.session.log = self.whole_log()
        if not deleted:
            self.shelf = self._new_shelf()
            self.card = replace(self.card, origin="Copy from a second tab")
            self.remarks.add("forked")
        self._log, self._stamp, self._snapshot = StoredLog(self.shelf), None, ""

    def _write(self) -> None:
        session = self.session
        changed = session.snapshot != self._snapshot
        if changed or not self.stored:
            self._put("save", campaign_text(session.snapshot), Worth.CAMPAIGN)
            self._snapshot = session.snapshot
        for index, (part, text) in enumerate(self._log.changed_pages(session.log)):
            worth = Worth.RECENT_LOG if index < RECENT_PAGES else Worth.OLD_LOG
            if not self._write_extra(part, text, worth):
                break
        if not self._write_extra("steps", steps_text(session), Worth.STEPS):
            self.storage.remove(self.shelf.key("steps"))
        card = replace(
            self.card,
            name=session.game.name,
            stamp=os.urandom(4).hex(),
            saved_at=self.now,
            changes_since_export=self.card.changes_since_export
            + (changed and session.snapshot != self._exported),
        )
        # The card comes last: it tells other tabs that the save is complete.
        stamp = compact(card)
        self._put("card", stamp, Worth.CAMPAIGN)
        self.card, self._stamp = card, stamp
        self._saved = self._progress()
        self.note(OPEN_KEY, self.shelf.id)

    def _put(self, part: str, text: str, worth: Worth) -> None:
        if write_making_room(self.shelf, part, text, worth):
            self.remarks.add("cramped")

    def _write_extra(self, part: str, text: str, worth: Worth) -> bool:
        try:
            self._put(part, text, worth)
        except StorageError:
            self.remarks.add("cramped")
            return False
        return True

    def _add_point(self, text: str) -> None:
        """Keeps the newest few, and the last of each of a few earlier days of play."""
        newest = max(self.shelf.numbers("point"), default=0)
        self._write_extra(f"point:{max(self.now, newest + 1)}", text, Worth.RESTORE_POINT)
        points, few = self.shelf.numbers("point"), POINTS_OF_EACH_KIND
        older = points[:-few]
        evenings = [a for a, b in zip(older, points[1:], strict=False) if b - a > DAY_S // 3]
        for point in set(older) - set(evenings[-few:]):
            self.storage.remove(self.shelf.key(f"point:{point}"))
