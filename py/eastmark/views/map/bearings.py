"""How far a spot is, and which way, in words."""

import htpy as h

from eastmark.rules.game import Game
from eastmark.rules.world.geography import bearing, distance_km
from eastmark.rules.world.geometry import Point
from eastmark.rules.world.places import HOME, in_region, places
from eastmark.views.widgets import stat


def way_to(start: Point, end: Point) -> str:
    """In a straight line."""
    km = round(distance_km(start, end))
    return f"{km:,} km {bearing(start, end)}" if km else "here"


def distances(game: Game, point: Point) -> h.Element:
    """From Robleda and from the party, to a point of the region."""
    return h.div(".map-distances")[
        stat("From Robleda", way_to(places()[HOME].at, point)),
        stat("From the party", way_to(in_region(game.marks.party_place).at, point)),
    ]
