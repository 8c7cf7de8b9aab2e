"""The Settings panel."""

from collections.abc import Callable

import htpy as h

from eastmark.views.screen import Screen
from eastmark.views.settings.about import about_page
from eastmark.views.settings.campaigns import campaigns_page
from eastmark.views.settings.device import display_page, installing_page
from eastmark.views.settings.inbox import sharing_page
from eastmark.views.settings.switches import switches_page
from eastmark.views.sharing import share_button
from eastmark.views.widgets import page_head, tabs


def _rules_page(screen: Screen) -> h.Node:
    return switches_page(screen, tools=share_button("switches"))


_PAGES: dict[str, Callable[[Screen], h.Node]] = {
    "rules": _rules_page,
    "campaigns": campaigns_page,
    "sharing": sharing_page,
    "display": display_page,
    "installing": installing_page,
    "about": about_page,
}


def render(screen: Screen) -> h.Node:
    current = screen.entry if screen.entry in _PAGES else "rules"
    routes = ((page.title(), f"#/settings/{page}") for page in _PAGES)
    return [
        page_head("Settings"),
        tabs("Settings", routes, f"#/settings/{current}"),
        _PAGES[current](screen),
    ]
