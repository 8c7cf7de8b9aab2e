import htpy as h

from eastmark.views.screen import Screen
from eastmark.views.widgets import empty


def render(screen: Screen) -> h.Node:
    return empty("game-icons:crossed-swords", "No fight", "Add monsters to begin.")
