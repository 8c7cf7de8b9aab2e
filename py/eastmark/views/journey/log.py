"""The Log page: every result with its dice."""

import htpy as h

from eastmark.views.controls import act, action
from eastmark.views.journey.days import by_day
from eastmark.views.results import event_lines
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, empty, link_button

_OLDEST = "journey.oldest_entry"


def page(screen: Screen, entry: str) -> h.Node:
    if not (log := screen.session.log):
        text = "Every roll and result will be listed here."
        start = link_button("Start a fight", "#/encounter")
        return empty("game-icons:scroll-unfurled", "Nothing has happened yet", text, start)
    return [
        by_day(screen, "journey.log_page", log, lambda _, e: h.div[event_lines(e.events)]),
        log[0].number > screen.ui.get(_OLDEST, 1)
        and h.div(".row")[button("Show older entries", act(read_older))],
    ]


@action
def read_older(screen: Screen) -> None:
    """A start reads only the latest entries."""
    screen.session.log = screen.keeper.whole_log()
    screen.ui[_OLDEST] = screen.session.log[0].number
