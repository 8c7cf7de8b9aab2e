"""The Bestiary panel."""

import htpy as h

from eastmark.views.bestiary.stat_block import stat_block
from eastmark.views.screen import Screen


def render(screen: Screen) -> h.Node:
    return stat_block(screen, screen.game.monster_kind(screen.entry or "goblin"))
