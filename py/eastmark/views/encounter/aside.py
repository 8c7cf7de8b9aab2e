"""Beside the cards: the state of the scene, this fight's results, and what to bear in mind."""

from collections.abc import Iterator
from itertools import islice, takewhile

import htpy as h

from eastmark.campaign.log import LogEntry
from eastmark.language.phrases import _, listed
from eastmark.rules.combat.morale import morale_of
from eastmark.rules.creatures.distances import foe_groups
from eastmark.rules.creatures.lighting import shines
from eastmark.rules.creatures.roster import called
from eastmark.rules.records.fight import Fight
from eastmark.rules.records.game import Game
from eastmark.rules.records.monster import Monster
from eastmark.rules.table import Table
from eastmark.views.controls import show
from eastmark.views.encounter.labels import distance_text
from eastmark.views.encounter.overruling import overrule_button
from eastmark.views.encounter.selection import Selection
from eastmark.views.memo import remembered
from eastmark.views.numbers import time_span
from eastmark.views.results import headline, log_list
from eastmark.views.screen import Screen
from eastmark.views.widgets import link_button

EARLIER_ENTRIES = 12
# Results of other panels, by how their keys begin.
_ELSEWHERE = (
    "bestiary.", "campaign.", "gear.", "journal.", "marks.", "money.", "prepared.", "shop.",
    "party.attributes_rolled", "party.joins", "party.edited", "magic.saved", "magic.deleted",
)  # fmt: skip


def aside(screen: Screen, table: Table, selection: Selection | None) -> h.Node:
    log = screen.session.log
    entries = [*islice(_of_this_fight(log), EARLIER_ENTRIES + 1)]
    return h.div(".fight-aside")[
        _scene(table, table.fight),
        h.section(".fight-results.shows-result", aria_label=_("Results"), tabindex="0")[
            bool(entries)
            and h.div(".fight-latest")[
                headline(entries[0]), entries[0] is log[-1] and overrule_button(screen)
            ],
            log_list(entries[1:]),
            len(entries) > EARLIER_ENTRIES
            and link_button(_("The whole log"), "#/journey/log", kind="quiet"),
        ],
        _reminders(table, selection),
    ]


def _of_this_fight(log: list[LogEntry]) -> Iterator[LogEntry]:
    """The latest first."""
    for entry in takewhile(lambda entry: entry.in_fight, reversed(log)):
        if not entry.events[0].key.startswith(_ELSEWHERE):
            yield entry


def _scene(table: Table, fight: Fight) -> h.Node:
    groups = foe_groups(fight)
    known = sorted({metres for g in groups if (metres := fight.distance_of(g)) is not None})
    if fight.ships and fight.distance_m is not None:
        known = sorted({*known, fight.distance_m})
    any_unset = any(fight.distance_of(group) is None for group in groups)
    scores = dict.fromkeys(str(morale_of(table, group)) for group in groups)
    whose = listed(
        _("{group}: {morale}", group=called(table.fight, group), morale=morale_of(table, group))
        for group in groups
    )
    return h.div(".fight-scene")[
        _figure(_("Distance"), _distances(known, any_unset), "encounter.distances.distances"),
        _figure(_("Light"), _light(table.game, fight), "encounter.scene.surroundings"),
        _figure(_("Morale"), " · ".join(scores) or "–", "encounter.scene.morale", whose),
    ]


def _distances(metres: list[int], any_unset: bool) -> str:
    if any_unset and metres:
        return _("not set · {metres} m", metres=metres[-1])
    if len(metres) > 1:
        return _("{least}–{most} m", least=metres[0], most=metres[-1])
    return distance_text(metres[0]) if metres else _("not set")


def _light(game: Game, fight: Fight) -> str:
    if "darkness" in fight.settings:
        return _("dark")
    if "daylight" in fight.settings:
        return _("daylight")
    flames = [light.left for light in game.journey.lights if shines(game, light)]
    return time_span(max(flames)) if flames and fight.light_from == "flame" else _("lit")


@remembered
def _figure(label: str, value: str, opens: str, in_full: str = "") -> h.Node:
    return h.button(show(opens), type="button", title=in_full or None)[
        h.small[label], " ", h.b[value]
    ]


def _reminders(table: Table, selection: Selection | None) -> h.Node:
    """The chosen monster's powers, or else the encounter's notes."""
    if selection and isinstance(selection.actor, Monster):
        from eastmark.views.encounter.powers import powers  # Not needed for the first screen.

        if lines := powers(table, selection.actor):
            return h.section(".fight-notes", aria_label=_("Powers"), tabindex="0")[lines]
    if not table.fight.notes:
        return None
    from eastmark.views.adventure.markdown import paragraphs  # Not needed for the first screen.

    return h.section(".fight-notes", aria_label=_("Notes"), tabindex="0")[
        (h.p(".prose")[each.styled(0, len(each.text))] for each in paragraphs(table.fight.notes))
    ]
