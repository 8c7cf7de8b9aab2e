"""The Encounter panel."""

import htpy as h

from eastmark.views.encounter.tracker import tracker
from eastmark.views.screen import Screen


def render(screen: Screen) -> h.Node:
    if screen.game.fight and screen.entry != "prepared":
        return tracker(screen, screen.game.fight)
    from eastmark.views.encounter.lobby import lobby  # Not needed to resume a fight.

    return lobby(screen)
