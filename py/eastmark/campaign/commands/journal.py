"""The Narrator's notes in the journal. `entry` is a place in it, from 0."""

from dataclasses import replace

from eastmark.campaign.commands import command
from eastmark.rules.adventures.recap import recap
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Notes
from eastmark.rules.base.results import Event
from eastmark.rules.records.expedition import Shown
from eastmark.rules.records.game import Game
from eastmark.rules.records.journal import NOTE, JournalEntry
from eastmark.rules.table import Table


@command
def write(table: Table, note: Notes) -> None:
    if not note:
        raise RuleError("write something first")
    table.write_in_journal(Event(NOTE, {}), note)
    table.report(NOTE)


@command
def annotate(table: Table, entry: Count, note: Notes) -> None:
    found = entry_at(table.game, entry)
    if not note and found.event.key == NOTE:
        strike_out(table, entry)
        return
    table.game.journal[entry] = replace(found, note=note)
    table.report("journal.changed")


@command
def strike_out(table: Table, entry: Count) -> None:
    entry_at(table.game, entry)
    del table.game.journal[entry]
    table.report("journal.removed")


@command
def begin_evening(table: Table, entry: Count) -> None:
    """The latest evening is this entry and all that follow it."""
    journal, first = table.game.journal, entry_at(table.game, entry)
    number = max(table.evening, journal[entry - 1].evening + 1 if entry else 0)
    journal[entry:] = [replace(later, evening=number) for later in journal[entry:]]
    table.report("journal.evening_begins", clock=first.clock)


@command
def show_recap(table: Table, start: Count, stop: Count, up_to_date: bool = True) -> None:
    entry_at(table.game, max(start, stop - 1))
    table.game.dungeons.shown = Shown(recap(table.game, range(start, stop), up_to_date))
    table.report("players.shown_text")


def entry_at(game: Game, index: int) -> JournalEntry:
    if index >= len(game.journal):
        raise RuleError("that entry is no longer in the journal")
    return game.journal[index]
