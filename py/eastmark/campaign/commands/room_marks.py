"""Setting and clearing by hand what play has marked on a room."""

from dataclasses import replace
from typing import Annotated

from eastmark.campaign.commands import command
from eastmark.rules.adventures import remarking
from eastmark.rules.adventures.remarking import ExitMark, Mark
from eastmark.rules.adventures.upkeep import marks_of, set_marks, trap_states
from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.records.adventure import Room
from eastmark.rules.records.dungeon_map import Key, KeyOrNone
from eastmark.rules.records.expedition import RoomMarks, TrapState
from eastmark.rules.records.fight import MOST_MONSTERS
from eastmark.rules.table import Table

Left = Annotated[int, Between(0, MOST_MONSTERS)]


def _find(table: Table, adventure: int, key: str) -> tuple[Room, RoomMarks]:
    book = table.game.dungeons.adventure(adventure)
    return book.room(key), marks_of(table.game, book, key)


def _keep(table: Table, adventure: int, key: str, marks: RoomMarks) -> None:
    set_marks(table.game, table.game.dungeons.adventure(adventure), key, marks)
    table.report("library.marked", key=key)


@command
def mark_room(table: Table, adventure: Count, room: Key, mark: Mark, on: bool) -> None:
    _room, marks = _find(table, adventure, room)
    _keep(table, adventure, room, remarking.with_mark(table.game, marks, mark, on))


@command
def mark_trap(table: Table, adventure: Count, room: Key, index: Count, state: TrapState) -> None:
    found, marks = _find(table, adventure, room)
    traps = tuple(state if at == index else old for at, old in enumerate(trap_states(found, marks)))
    untouched = set(traps) <= {"hidden"}
    _keep(table, adventure, room, replace(marks, traps=() if untouched else traps))


@command
def mark_secret(table: Table, adventure: Count, room: Key, index: Count, on: bool) -> None:
    _room, marks = _find(table, adventure, room)
    found = {*marks.secrets_found, index} if on else set(marks.secrets_found) - {index}
    _keep(table, adventure, room, replace(marks, secrets_found=tuple(sorted(found))))


@command
def mark_exit(
    table: Table, adventure: Count, room: Key, to: KeyOrNone, mark: ExitMark, on: bool
) -> None:
    book = table.game.dungeons.adventure(adventure)
    remarking.mark_exit(table.game, book, book.room(room).key, to, mark, on)
    table.report("library.marked", key=room)


@command
def set_survivors(table: Table, adventure: Count, room: Key, left: dict[str, Left | None]) -> None:
    """`left` goes by place among the `possible_survivors`."""
    found, marks = _find(table, adventure, room)
    bands = remarking.possible_survivors(table.game, found, marks)
    numbers = [left.get(str(at)) or 0 for at in range(len(bands))]
    _keep(table, adventure, room, remarking.with_survivors(marks, bands, numbers))
