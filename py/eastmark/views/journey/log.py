"""The Log page: every result with its dice."""

import htpy as h

from eastmark.views.journey.days import by_day
from eastmark.views.results import event_lines
from eastmark.views.screen import Screen
from eastmark.views.widgets import empty, link_button


def page(screen: Screen, entry: str) -> h.Node:
    if not (log := screen.session.log):
        text = "Every roll and result will be listed here."
        start = link_button("Start a fight", "#/encounter")
        return empty("game-icons:scroll-unfurled", "Nothing has happened yet", text, start)
    return by_day(screen, "journey.log_page", log, lambda _, e: h.div[event_lines(e.events)])
