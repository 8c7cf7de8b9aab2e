"""The module that waits on the paste page, from when it is read until it is added."""

from dataclasses import dataclass
from typing import Annotated
from zlib import crc32

from eastmark.campaign.storage.free_space import has_room_for
from eastmark.language.phrases import phrase
from eastmark.readers.adventures import draft_of, is_json, read_text, text_of_file
from eastmark.readers.draft import Draft
from eastmark.readers.modules import LONGEST_MODULE, Module
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LARGEST_NUMBER, Between, Count
from eastmark.rules.records.dungeon_map import Key
from eastmark.views.controls import action
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot

ROUTE = "#/adventure/paste"
ROOMS_A_PAGE = 20

_NO_ROOM = phrase(
    "this browser’s storage has no room for it; "
    "paste part of it, or delete an adventure or a campaign that you have exported"
)


@dataclass
class Pasted:
    """`ticket` stands for the draft as it is now."""

    text: str
    reading: Module | Draft
    ticket: int

    @property
    def draft(self) -> Draft:
        return draft_of(self.reading)


PASTED = Slot[Pasted | None]("import.pasted", None)
PREVIEWING = Slot[bool]("import.previewing", False)
IS_ADDED = Slot[bool]("import.added", False)
ONLY_DOUBTS = Slot[bool]("import.only_doubts", False)
LEFT_OUT = Slot[list[str]]("import.left_out", [])
FIRST = Slot[Count]("import.first", 0)


@action
def read(screen: Screen, text: Annotated[str, Between(0, LARGEST_NUMBER)]) -> None:
    """The reader has its own limit, and its own words for it."""
    shelf = screen.keeper.shelf
    # Before the long work of reading, and again once its true size is known.
    if (
        len(text) <= LONGEST_MODULE
        and not is_json(text)
        and not has_room_for(shelf, len(text) // 2)
    ):
        raise RuleError(_NO_ROOM)
    reading = read_text(text)
    draft = draft_of(reading)
    saved = encode([draft.adventure, draft.kinds, draft.people])
    if not has_room_for(shelf, len(saved)):
        raise RuleError(_NO_ROOM)
    screen.ui[PASTED] = Pasted(text, reading, crc32(saved.encode(errors="replace")))
    screen.ui[PREVIEWING], screen.ui[IS_ADDED] = True, False
    screen.ui[ONLY_DOUBTS], screen.ui[FIRST], screen.ui[LEFT_OUT] = False, 0, []


def open_adventure_file(screen: Screen, data: bytes) -> None:
    read(screen, text_of_file(data))
    screen.close_dialog()
    screen.route = ("adventure", "paste")
    screen.platform.navigate(ROUTE)


def module_of(screen: Screen) -> Module:
    pasted = screen.ui[PASTED]
    if not (pasted and isinstance(pasted.reading, Module)):
        raise RuleError("the text that was pasted is no longer here")
    return pasted.reading


@action
def split(screen: Screen, key: Key, piece: Count) -> None:
    _show_changed(screen, module_of(screen).split(key, piece), f"{key} {piece}")


@action
def join(screen: Screen, key: Key) -> None:
    _show_changed(screen, module_of(screen).join(key), key)


def _show_changed(screen: Screen, key: str, change: str) -> None:
    pasted = screen.ui[PASTED]
    assert pasted
    pasted.ticket = crc32(change.encode(), pasted.ticket)
    at = [room.key for room in pasted.draft.adventure.rooms].index(key)
    screen.ui[ONLY_DOUBTS], screen.ui[FIRST] = False, at - at % ROOMS_A_PAGE
    screen.close_dialog()
