"""A route in figures, stages and a picture, and the assumptions behind its days."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import htpy as h
from markupsafe import Markup

from eastmark.campaign.commands import travel as commands
from eastmark.language.phrases import _, ngettext, phrase
from eastmark.rules.catalogues.geography import Going, Terrain, regions
from eastmark.rules.catalogues.vessels import MILE_M
from eastmark.rules.creatures.figures import movement_range
from eastmark.rules.records.journey import Stretch, Trip
from eastmark.rules.records.ship import Ship
from eastmark.rules.table import Table
from eastmark.rules.world.distances import gained
from eastmark.rules.world.pace import pace_km, slowest
from eastmark.rules.world.travel import HOURS_TRAVEL, days_for, hours_begun
from eastmark.views.controls import do
from eastmark.views.fields import check_field, number_field
from eastmark.views.gear.burden import lightening
from eastmark.views.widgets import card, data_table, ours, stat, warning

WATERS: dict[Going, str] = {
    "coast": phrase("Along the coast"),
    "open_sea": phrase("Open sea"),
    "downstream": phrase("Downstream"),
    "upstream": phrase("Upstream"),
}
_GOINGS: dict[Going, str] = {"road": phrase("Road"), "path": phrase("Path"), **WATERS}
_TERRAINS: dict[Terrain, str] = {
    "plains": phrase("Plains"),
    "forest": phrase("Forest"),
    "hills": phrase("Hills"),
    "mountains": phrase("Mountains"),
    "swamp": phrase("Swamp"),
    "moor": phrase("Moor"),
    "river": phrase("River"),
    "sea": phrase("Sea"),
}


def distance(metres: int, afloat: bool, beyond_m: int = 0) -> str:
    """Of a part of a trip that has `beyond_m` after it, so that the parts add up to the whole.

    The book measures the sea in miles and the land in metres.
    """
    number = gained(metres + beyond_m, beyond_m, MILE_M if afloat else 1000)
    if metres and not number:
        return _("A short way")
    return (
        ngettext("{number} mile", "{number} miles", number) if afloat else _("{km} km", km=number)
    )


def duration(
    table: Table,
    stretches: Sequence[Stretch],
    ship: Ship | None,
    afloat: bool,
    before: Sequence[Stretch] = (),
) -> str:
    """In days of travel and hours of the last. Winds are too fickle for hours to mean much.

    A part of a trip is given what comes `before` it, so that the parts add up to the whole.
    """
    days = None if afloat and ship is None else days_for(table, stretches, ship)
    if days is None:
        return _("No headway")
    if 0 < days * HOURS_TRAVEL < 1:
        return _("Under an hour")
    earlier = days_for(table, before, ship) or 0
    whole, hours = divmod(hours_begun(earlier + days) - hours_begun(earlier), HOURS_TRAVEL)
    if afloat and whole:
        return ngettext("about {number} day", "about {number} days", round(days))
    parts = (
        whole and ngettext("{number} day", "{number} days", whole),
        hours and ngettext("{number} hour", "{number} hours", hours),
    )
    return ", ".join(part for part in parts if part)


def figures(
    table: Table, stretches: Sequence[Stretch], ship: Ship | None, afloat: bool, label: str
) -> h.Node:
    return [
        stat(label, distance(sum(stretch.metres for stretch in stretches), afloat)),
        stat(_("Time"), duration(table, stretches, ship, afloat)),
    ]


def standstill(table: Table) -> h.Node:
    """Why a party on foot makes no headway."""
    stuck = [c for c in table.game.on_their_feet() if not movement_range(table, c)]
    return not pace_km(table) and [
        warning(
            ngettext(
                "{names:and} cannot move. Lighten the load, or type your own pace below.",
                "{names:and} cannot move. Lighten the load, or type your own pace below.",
                len(stuck),
                names=[c.name for c in stuck],
            )
        ),
        [lightening(table.rules, character, named=True) for character in stuck],
    ]


def stages(table: Table, stretches: Sequence[Stretch], ship: Ship | None, afloat: bool) -> h.Node:
    def rows() -> Iterator[list[h.Node]]:
        beyond_m = sum(stretch.metres for stretch in stretches)
        before: list[Stretch] = []
        for (name, going), alike in groupby(stretches, _described):
            stage = list(alike)
            metres = sum(stretch.metres for stretch in stage)
            beyond_m -= metres
            length = distance(metres, afloat, beyond_m)
            time = duration(table, stage, ship, afloat, before)
            yield [[name, " ", h.small[going]], length, time]
            before += stage

    return h.div(".stages")[data_table(_("Stages"), (_("Stage"), _("Length"), _("Time")), rows())]


def _described(stretch: Stretch) -> tuple[str, str]:
    region = regions()[stretch.region]
    return stretch.way or region.name, _GOINGS.get(stretch.going, _TERRAINS[region.terrain])


def ribbon(trip: Trip) -> Markup:
    """The route laid straight, in the colours of its country, with the party's place on it."""
    bands, start, length = [], 0.0, trip.length_m
    for stretch in trip.stretches:
        share = 100 * stretch.metres / length
        ground = "open-sea" if stretch.going == "open_sea" else regions()[stretch.region].terrain
        bands.append(f'<rect class="{ground}" x="{start:.2f}%" width="{share:.2f}%"/>')
        start += share
    done = f"{100 * trip.covered_m / length:.2f}%"
    return Markup(
        f'<svg class="ribbon" aria-hidden="true">{"".join(bands)}'
        f'<line class="ahead" x1="{done}" x2="100%" y1="50%" y2="50%"/>'
        f'<line x2="{done}" y1="50%" y2="50%"/><circle cx="100%" cy="50%" r="6"/>'
        f'<circle class="party" cx="{done}" cy="50%" r="9"/></svg>'
    )


def assumptions(table: Table, afloat: bool) -> h.Node:
    journey = table.game.journey
    checks = check_field(
        _("Wandering checks"),
        "on",
        journey.checks_on_trips,
        do(commands.set_checks),
        hint=_("From the table of each region on the way."),
    )
    if afloat:
        text = _("A day is eight hours under way. Times are for average winds and currents.")
        return card(_("Assumptions"), h.p(".muted")[text, ours()], checks)
    return card(
        _("Pace: {km} km a day", km=pace_km(table)),
        h.p(".muted")[_pace_ruling(table), ours()],
        h.div(".journey-pair")[
            number_field(
                _("Your own pace, km a day"),
                "pace",
                journey.pace_km,
                do(commands.set_pace),
                placeholder=_("for mounts or haste"),
            ),
            check_field(
                _("Rough country slows"),
                "on",
                journey.terrain_slows,
                do(commands.set_terrain_slows),
                hint=_("Off the road: ⅔ in forest, hills and moor, ½ in mountains and swamp."),
            ),
        ],
        checks,
    )


def _pace_ruling(table: Table) -> str:
    last = slowest(table)
    ranges = {movement_range(table, walker) for walker in table.game.on_their_feet()}
    if last and len(ranges) > 1:
        return _(
            "Eight hours’ march covers a kilometre for each metre of movement range. "
            "{who} is the slowest.",
            who=last.name,
        )
    return _("Eight hours’ march covers a kilometre for each metre of movement range.")
