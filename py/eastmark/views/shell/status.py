"""Whether the campaign is saved and the app works offline."""

import htpy as h

from eastmark.views.screen import Screen


def status(screen: Screen) -> h.Node:
    """In the bar: at most 170 px wide on a tablet, and 44 px on a phone."""
    return None


def banners(screen: Screen) -> h.Node:
    """Lasting warnings and offers, above the panel."""
    return None
