"""The Map panel: #/map, #/map/robleda/plan, #/map/<place id> and #/map/pin-<id>."""

import htpy as h

from eastmark.views.screen import Screen


def render(screen: Screen) -> h.Node:
    # Imported here, so that the player view can show the map without the gazetteer.
    from eastmark.views.map.page import map_page

    return map_page(screen)
