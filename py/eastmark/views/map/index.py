"""The list of places and pins."""

from functools import cache

import htpy as h

from eastmark.rules.text import slug
from eastmark.rules.world.places import Sheet, places, places_on
from eastmark.views.controls import set_ui
from eastmark.views.memo import remembered
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, empty, ours

QUERY, LISTING = "map.query", "map.listing"
_HEADINGS: dict[Sheet, str] = {"region": "The East Mark", "robleda": "In Robleda"}


def place_index(screen: Screen, sheet: Sheet, message: str) -> h.Element:
    """The open sheet's places come first."""
    terms = tuple(slug(screen.ui.get(QUERY, "")).split("_"))
    pins = [
        _row(f"pin-{pin.id}", pin.name, "pin")
        for pin in screen.game.marks.pins
        if _mentions(_letters(pin.name), terms)
    ]
    groups = [("Your pins", pins)] + [
        (_HEADINGS[listed], _rows(listed, terms))
        for listed in sorted(_HEADINGS, key=lambda other: other != sheet)
    ]
    found = [[h.h2[title], h.div(".map-list")[rows]] for title, rows in groups if rows]
    return h.section("#map-index.map-side", aria_label="Places")[
        message and h.p(".muted")[message],
        found
        or empty(
            "game-icons:treasure-map",
            "No such place",
            "Try another of its names, or add a pin for it.",
            button("Show all", set_ui({QUERY: "", LISTING: True})),
        ),
        h.p[ours("Where the book gives no position or distance, the layout is ours.")],
    ]


def _rows(sheet: Sheet, terms: tuple[str, ...]) -> list[h.Element]:
    return [
        _row(place.id, place.name, place.kind)
        for place in sorted(places_on(sheet), key=lambda place: place.name.removeprefix("The "))
        if _mentions(_searched(place.id), terms)
    ]


def _letters(text: str) -> str:
    return slug(text).replace("_", "")


@cache
def _searched(place_id: str) -> str:
    place = places()[place_id]
    others = [other.name for other in place.names] + [person.name for person in place.people]
    return " ".join(map(_letters, (place.name, place.kind, *others)))


def _mentions(text: str, terms: tuple[str, ...]) -> bool:
    return all(term in text for term in terms)


@remembered
def _row(step: str, name: str, kind: str) -> h.Element:
    return h.a(href=f"#/map/{step}")[h.span[name], h.small[kind]]
