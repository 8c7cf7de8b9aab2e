"""The window on a map, and what a campaign lays over it. static/js/features/map.js moves it."""

import htpy as h

from eastmark.rules.game import Game
from eastmark.rules.world.geometry import Point
from eastmark.rules.world.marks import Pin
from eastmark.rules.world.places import (
    HOME,
    SHEET_HEIGHT,
    SHEET_WIDTH,
    Place,
    Sheet,
    in_region,
    places,
)
from eastmark.views.controls import Control
from eastmark.views.memo import remembered
from eastmark.views.widgets import icon_button

SHEET_ROUTES: dict[Sheet, str] = {"region": "#/map", "robleda": f"#/map/{HOME}/plan"}
_TITLES: dict[Sheet, str] = {"region": "Map of the East Mark", "robleda": "Map of Robleda"}
_ZOOMS = (
    ("Zoom in", "lucide:plus", "in"),
    ("Zoom out", "lucide:minus", "out"),
    ("Show the whole map", "lucide:scan", "whole"),
)
_SQUARE = "central_square"


def narrators_map(game: Game, sheet: Sheet, chosen: Place | Pin | None, prompt: h.Node) -> h.Node:
    pins = [
        _pin(p.id, p.name, (p.x, p.y), p is chosen) for p in game.marks.pins if p.sheet == sheet
    ]
    if isinstance(chosen, Pin):
        state = {"data-focus": f"{chosen.x} {chosen.y}"}
    elif chosen:
        x, y = _on_sheet(chosen, sheet)
        state = {"data-focus": f"{x:g} {y:g}", "data-place": chosen.id}
    else:
        state = {}
    return _stage(sheet, state, [_party(game, sheet), pins], prompt)


def players_map(game: Game) -> h.Node:
    """The sheet that the party is on, with no pins and no way into an entry."""
    sheet = places()[game.marks.party_place].sheet
    return _stage(sheet, {"data-read-only": ""}, _party(game, sheet))


def _stage(sheet: Sheet, state: dict[str, str], overlay: h.Node, prompt: h.Node = None) -> h.Node:
    return h.div("#map-stage.map-stage")[
        h.map_view(
            "#map-view",
            state,
            data_sheet=sheet,
            role="group",
            aria_label=_TITLES[sheet],
            tabindex=0,
        )[h.svg(".map-overlay", viewBox=f"0 0 {SHEET_WIDTH} {SHEET_HEIGHT}")[overlay]],
        _zoom_buttons(),
        prompt,
    ]


@remembered
def _zoom_buttons() -> h.Node:
    return h.div(".map-zoom")[
        (icon_button(label, symbol, Control({"data-zoom": how})) for label, symbol, how in _ZOOMS)
    ]


def _on_sheet(place: Place, sheet: Sheet) -> Point:
    """On its own plan, Robleda is its square. What lies off the sheet is put at the edge."""
    if sheet == "region":
        x, y = in_region(place.id).at
        return x, min(y, SHEET_HEIGHT - 45)
    return places()[_SQUARE].at if place.id == HOME else place.at


def _party(game: Game, sheet: Sheet) -> h.Node:
    place = places()[game.marks.party_place]
    if sheet == "robleda" and in_region(place.id).id != HOME:
        return None
    return _banner(_on_sheet(place, sheet), f"The party: {place.name}")


@remembered
def _banner(at: Point, label: str) -> h.Node:
    return h.g(".map-party", role="img", aria_label=label, transform=_moved(at))[
        h.g(".map-token")[
            h.circle(r=4),
            h.path(".pole", d="M0 0V-44"),
            h.path(".flag", d="M1-43h50l-7 10 7 10H1z"),
            h.text(x=5, y=-29)["Party"],
        ]
    ]


@remembered
def _pin(pin_id: int, name: str, at: Point, chosen: bool) -> h.Node:
    route = f"#/map/pin-{pin_id}"
    return h.a(
        ".map-pin", href=route, aria_label=f"Pin: {name}", aria_current=chosen and "location"
    )[
        h.g(transform=_moved(at))[
            h.g(".map-token")[
                h.circle(".reach", cy=-16, r=23),
                h.path(d="M0 0c-3-8-10-13-10-20a10 10 0 0 1 20 0c0 7-7 12-10 20z"),
                h.circle(".eye", cy=-20, r=4),
                chosen and h.text(y=-37)[name],
            ]
        ]
    ]


def _moved(at: Point) -> str:
    return f"translate({at[0]:.0f} {at[1]:.0f})"
