"""The Journal page: the campaign's story, with the Narrator's notes."""

import htpy as h

from eastmark.campaign.commands import journal as commands
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Count
from eastmark.rules.records.journal import JournalEntry
from eastmark.views.controls import act, action, dialog, do, set_ui, show
from eastmark.views.fields import text_area
from eastmark.views.journey.days import by_day
from eastmark.views.journey.markdown import event_text, journal_as_markdown
from eastmark.views.journey.recap import EVENING, recap_card
from eastmark.views.memo import remembered
from eastmark.views.numbers import clock_time
from eastmark.views.screen import Screen
from eastmark.views.shell.backups import download
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, empty, footer, icon_button, sheet

_PAGE = Slot[int]("journey.journal_page", 0)
# Like a dialog's, it is forgotten whenever a route is opened.
_SOUGHT_PAGE = Slot[int]("dialog.journal_page", 0)
_WRITE = do(commands.write, ui=_PAGE.to(0))


def page(screen: Screen, entry: str) -> h.Node:
    """`entry` is the place of one to open at."""
    game = screen.game
    sought = int(entry) if entry.isdecimal() and len(entry) < 9 else len(game.journal)
    text = _(
        "Fights, journeys, deaths and new levels are written here as they happen. Add your own."
    )
    return h.div(".journal")[
        h.div(".stack.journal-note")[
            # Any tap, or leaving the page, writes the note down; a new id then empties the field.
            h.div(id=f"note-{len(game.journal)}")[
                text_area(_("A note for {time}", time=clock_time(game.clock)), "note", "", _WRITE)
            ],
            h.div(".row")[
                button(_("Write it down"), set_ui(_PAGE.to(0)), kind="primary"),
                bool(game.journal)
                and button(_("Export as Markdown"), act(export), symbol="lucide:download"),
            ],
        ],
        h.div(".stack")[recap_card(screen), _entries(screen, sought)]
        if game.journal
        else empty("game-icons:quill-ink", _("A blank page"), text),
    ]


def _entries(screen: Screen, sought: int) -> h.Node:
    journal = screen.game.journal
    if sought >= len(journal):
        return by_day(screen, _PAGE, journal, _line)

    def line(index: int, entry: JournalEntry) -> h.Node:
        return _drawn_line(index, event_text(entry), entry.note, index == sought)

    return by_day(screen, _SOUGHT_PAGE, journal, line, sought)


def _line(index: int, entry: JournalEntry) -> h.Node:
    return _drawn_line(index, event_text(entry), entry.note)


@remembered
def _drawn_line(index: int, event: str, note: str, sought: bool = False) -> h.Node:
    return [
        h.div(data_sought=sought)[event and h.p[event], note and h.p(".prose.note")[note]],
        icon_button(
            _("Edit entry {entry}", entry=str(index + 1)), "lucide:pencil", show(edit, entry=index)
        ),
    ]


@dialog
def edit(screen: Screen, entry: Count) -> h.Node:
    found = commands.entry_at(screen.game, entry)
    return sheet(
        clock_time(found.clock),
        h.form(".stack", do(commands.annotate, entry=entry))[
            event_text(found) and h.p[event_text(found)],
            text_area(_("Your note"), "note", found.note),
            h.div(".row")[
                button(
                    _("The last evening began here"),
                    do(commands.begin_evening, entry=entry, ui=EVENING.to(0)),
                    kind="quiet",
                )
            ],
            footer(
                button(
                    _("Strike out the entry"), do(commands.strike_out, entry=entry), kind="quiet"
                ),
                button(_("Save"), kind="primary", submit=True),
            ),
        ],
    )


@action
def export(screen: Screen) -> None:
    text = journal_as_markdown(screen.game)
    download(
        screen, _("{campaign} journal", campaign=screen.game.name), text, "md", "text/markdown"
    )
