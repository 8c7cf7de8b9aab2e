"""One search over everything."""

import htpy as h

from eastmark.views.screen import Screen


def results(screen: Screen, query: str) -> h.Node:
    return None
