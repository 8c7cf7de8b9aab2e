"""The forms for an adventure's title page, its levels and its rumours."""

import htpy as h

from eastmark.campaign.commands import adventures
from eastmark.language.phrases import _, ngettext
from eastmark.rules.base.field_types import Count
from eastmark.rules.catalogues.places import places
from eastmark.rules.records.adventure import Adventure, DungeonLevel
from eastmark.rules.records.game import Game
from eastmark.rules.world.stops import site_of
from eastmark.views.adventure.routes import LIBRARY
from eastmark.views.controls import Control, dialog, do
from eastmark.views.fields import select_field, text_area, text_field
from eastmark.views.map.choices import by_name, grouped_select
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, sheet

OPEN_LEVEL = Slot[Count]("library.level", 0)


def level_name(adventure: Adventure, level: int) -> str:
    return adventure.levels[level].name or _("Level {number}", number=level + 1)


def save_button() -> h.Element:
    return button(_("Save"), kind="primary", submit=True)


def delete_button(label: str, control: Control) -> h.Element:
    return button(label, control, kind="quiet library-delete", symbol="lucide:trash-2")


@dialog
def adventure_form(screen: Screen, adventure: Count | None = None) -> h.Node:
    if adventure is None:
        return sheet(
            _("New adventure"),
            h.form(".stack", do(adventures.create, go="#/adventure/{}"))[
                _title_fields(screen.game, Adventure(name="")), footer(save_button())
            ],
            wide=True,
        )
    old = screen.game.dungeons.adventure(adventure)
    reset = do(adventures.reset, adventure=adventure)
    return sheet(
        _("Edit the adventure"),
        h.form(".stack", do(adventures.describe, adventure=adventure))[
            _title_fields(screen.game, old),
            footer(
                delete_button(_("Delete"), do(adventures.delete, adventure=adventure, go=LIBRARY)),
                bool(screen.game.dungeons.marks_in(adventure))
                and button(_("Reset play"), reset, kind="quiet", symbol="lucide:rotate-ccw"),
                save_button(),
            ),
        ],
        wide=True,
    )


def _title_fields(game: Game, adventure: Adventure) -> h.Node:
    site = site_of(game, adventure)
    spots = [
        ("", [("", _("Not on the map"))]),
        (_("Your pins"), by_name((f"pin-{pin.id}", pin.name) for pin in game.marks.pins)),
        (_("Places"), by_name((place.id, place.name) for place in places().values())),
    ]
    return [
        h.div(".row")[
            text_field(_("Name"), "name", adventure.name),
            grouped_select(_("Place"), "place", spots, site.key if site else ""),
        ],
        text_area(_("Introduction"), "notes", adventure.notes, rows=9),
    ]


@dialog
def level_form(screen: Screen, adventure: Count, level: Count) -> h.Node:
    """A level past the last is a new one."""
    book = screen.game.dungeons.adventure(adventure)
    is_new = level >= len(book.levels)
    old = DungeonLevel() if is_new else book.levels[level]
    tables = [("", _("Nothing wanders here")), *((t.id, t.name) for t in book.tables)]
    shown = OPEN_LEVEL.of(adventure)
    save = do(adventures.save_level, adventure=adventure, level=level, ui=shown.to(level))
    delete = do(adventures.delete_level, adventure=adventure, level=level, ui=shown.to(0))
    rooms = sum(room.level == level for room in book.rooms)
    label = ngettext("Delete, with {number} room", "Delete, with {number} rooms", rooms)
    usual = _("Level {number}", number=level + 1)
    return sheet(
        _("New level") if is_new else _("Edit the level"),
        h.form(".stack", save)[
            h.div(".row")[
                text_field(_("Name"), "name", old.name, placeholder=usual),
                bool(book.tables)
                and select_field(_("Wandering monsters"), "wandering", tables, old.wandering),
            ],
            text_area(_("Notes"), "notes", old.notes, rows=6),
            footer(
                not is_new
                and len(book.levels) > 1
                and delete_button(label if rooms else _("Delete"), delete),
                save_button(),
            ),
        ],
    )


@dialog
def rumours_form(screen: Screen, adventure: Count) -> h.Node:
    rumours = screen.game.dungeons.adventure(adventure).rumours
    return sheet(
        _("Rumours"),
        h.form(".stack", do(adventures.save_rumours, adventure=adventure))[
            text_area(_("One to a line"), "text", "\n".join(map(str, rumours)), rows=10),
            footer(save_button()),
        ],
        wide=True,
    )
