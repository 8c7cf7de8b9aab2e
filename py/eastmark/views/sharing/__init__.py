"""Sharing part of a campaign by link, code or file, and taking in what others share."""

from typing import Literal

import htpy as h

from eastmark.views.controls import dialog, show
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, sheet

Kind = Literal["character", "party", "encounter", "monster", "switches", "place"]


def share_button(kind: Kind, key: str | int = "", **attributes: h.Attribute) -> h.Element:
    """`key` is the id of the character, prepared encounter, monster or place."""
    control = show(share, kind=kind, key=str(key))
    return button(
        "Share", control, kind="quiet", symbol="lucide:share-2", submit=False, **attributes
    )


@dialog
def share(screen: Screen, kind: Kind, key: str = "") -> h.Node:
    return sheet("Share")
