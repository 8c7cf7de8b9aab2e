"""The Settings panel."""

import htpy as h

from eastmark.views.screen import Screen
from eastmark.views.settings.switches import switches_page
from eastmark.views.sharing import share_button
from eastmark.views.widgets import page_head


def render(screen: Screen) -> h.Node:
    return [page_head("Settings"), switches_page(screen, tools=share_button("switches"))]
