"""The cards of prepared encounters, and their forms."""

from collections.abc import Iterator
from typing import Any

import htpy as h

from eastmark.campaign.commands import prepared as commands
from eastmark.language.phrases import _, phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count
from eastmark.rules.catalogues.wares import wares
from eastmark.rules.combat.prepared import prepared_encounter
from eastmark.rules.records.fight import Band, PreparedEncounter
from eastmark.views.controls import act, dialog, do, show
from eastmark.views.encounter.adding import pick_kind
from eastmark.views.encounter.labels import OUTFLANKED, band_name, distance_text, weapon_options
from eastmark.views.encounter.scene import SETTINGS
from eastmark.views.fields import (
    check_field,
    choice_field,
    number_field,
    select_field,
    text_area,
    text_field,
)
from eastmark.views.screen import Screen
from eastmark.views.sharing import share_button
from eastmark.views.treasure.things import HOARD_ICON, described, in_brief
from eastmark.views.widgets import button, card, footer, icon_button, sheet, tag

_SURPRISE = {
    "roll": phrase("To be rolled"),
    "none": phrase("Nobody surprised"),
    "party": phrase("Party surprised"),
    "foes": phrase("Foes surprised"),
    "both": phrase("Both surprised"),
}


def prepared_card(screen: Screen, encounter: PreparedEncounter) -> h.Node:
    verb = _("Bring on") if screen.game.fight else _("Start")
    return card(
        encounter.name,
        h.ul(".list")[(_band(screen, encounter, *entry) for entry in enumerate(encounter.bands))],
        h.p[([tag(fact), " "] for fact in _scene_of(encounter))],
        _hoard(screen, encounter),
        encounter.notes and h.p(".prose.muted")[encounter.notes],
        h.div(".row")[
            button(
                verb, do(commands.start, go="#/encounter", encounter=encounter.id), kind="primary"
            ),
            button(_("How deadly is this?"), act("forecast.open_forecast", encounter=encounter.id)),
            button(
                _("More monsters"),
                show(pick_kind, encounter=encounter.id),
                kind="quiet",
                symbol="lucide:plus",
            ),
            share_button("encounter", str(encounter.id)),
        ],
        tools=icon_button(
            _("Edit {name}", name=encounter.name),
            "lucide:pencil",
            show(edit, encounter=encounter.id),
        ),
    )


def _hoard(screen: Screen, encounter: PreparedEncounter) -> h.Element:
    hoard, opens = encounter.hoard, show("treasure.hoard.hoard_sheet", site=encounter.id)
    return h.button(opens, class_="treasure-line", type="button")[
        described(HOARD_ICON, _("Hoard"), in_brief(screen.rules, hoard) if hoard else _("none yet"))
    ]


def _surprise(encounter: PreparedEncounter) -> str:
    if (sides := encounter.surprised) is None:
        return "roll"
    return sides[0] if len(sides) == 1 else "both" if sides else "none"


def _scene_of(encounter: PreparedEncounter) -> Iterator[str]:
    yield from (SETTINGS[setting][0] for setting in encounter.settings)
    if encounter.distance_m is not None:
        yield distance_text(encounter.distance_m)
    if encounter.surprised is not None:
        yield _SURPRISE[_surprise(encounter)]
    yield from (OUTFLANKED[side] for side in encounter.outflanked)


def _about(band: Band) -> str:
    points = band.hit_points[: band.number]
    facts = [
        band.arms and wares()[band.arms].name,
        points and _("{points} hp", points=points),
        band.distance_m is not None and distance_text(band.distance_m),
        band.in_front is not None and (_("front") if band.in_front else _("behind")),
    ]
    return " · ".join(str(fact) for fact in facts if fact)


def _band(screen: Screen, encounter: PreparedEncounter, index: int, band: Band) -> h.Node:
    name = band_name(screen.game.monster_kind(band.kind), band)
    which: dict[str, Any] = {"encounter": encounter.id, "band": index}
    return h.li(".prepared-band")[
        h.button(show(edit_band, **which), type="button")[
            h.b[name], " ", band.side == "party" and tag(_("ally"), "good"), h.small[_about(band)]
        ],
        number_field(
            _("Number of {monster}", monster=name),
            "number",
            band.number,
            do(commands.set_number, **which),
            dice=True,
        ),
        icon_button(_("Remove {name}", name=name), "lucide:x", do(commands.remove_band, **which)),
    ]


@dialog
def edit(screen: Screen, encounter: int) -> h.Node:
    prepared = prepared_encounter(screen.game, encounter)
    return sheet(
        prepared.name,
        h.form(".stack", do(commands.describe, encounter=encounter))[
            text_field(_("Name"), "name", prepared.name),
            h.div(".grid.narrow.tight")[
                (
                    check_field(name, "settings", setting in prepared.settings, value=setting)
                    for setting, (name, _hint) in SETTINGS.items()
                )
            ],
            h.div(".row")[
                number_field(_("Metres apart"), "distance", prepared.distance_m, dice=True),
                select_field(_("Surprise"), "surprise", _SURPRISE.items(), _surprise(prepared)),
            ],
            h.div(".row")[
                (
                    check_field(label, "outflanked", side in prepared.outflanked, value=side)
                    for side, label in OUTFLANKED.items()
                )
            ],
            text_area(_("Notes"), "notes", prepared.notes),
            footer(
                button(_("Discard"), do(commands.discard, encounter=encounter), kind="quiet"),
                button(_("Save"), kind="primary", submit=True),
            ),
        ],
    )


@dialog
def edit_band(screen: Screen, encounter: int, band: Count) -> h.Node:
    prepared = prepared_encounter(screen.game, encounter)
    if band >= len(prepared.bands):
        raise RuleError("those monsters are no longer here")
    old = prepared.bands[band]
    kind = screen.game.monster_kind(old.kind)
    ranks = [("usual", _("As usual")), ("front", _("In front")), ("behind", _("Behind"))]
    rank = "usual" if old.in_front is None else "front" if old.in_front else "behind"
    points = ", ".join(map(str, old.hit_points[: old.number]))
    return sheet(
        band_name(kind, old),
        h.form(".stack", do(commands.edit_band, encounter=encounter, band=band))[
            h.div(".row")[
                text_field(_("Called"), "title", old.title, placeholder=str(kind.name)),
                any(attack.armed for attack in kind.attacks)
                and select_field(_("Weapon"), "arms", weapon_options(), old.arms),
            ],
            h.div(".row")[
                text_field(_("Hit points of each"), "hit_points", points, placeholder=_("rolled")),
                number_field(_("Metres away"), "distance", old.distance_m, dice=True),
            ],
            choice_field(_("Rank"), "rank", ranks, rank),
            footer(button(_("Save"), kind="primary", submit=True)),
        ],
    )
