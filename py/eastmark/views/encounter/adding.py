"""Picking monsters, for the fight or for a prepared encounter."""

from typing import Any

import htpy as h

from eastmark.campaign.commands.encounter import meet, meet_rivals
from eastmark.campaign.commands.prepared import add_band, add_rivals
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Label
from eastmark.rules.base.rolling import OTHER_SIDE, Side
from eastmark.rules.base.text import whole_number
from eastmark.rules.catalogues.adventurers import adventurer_id
from eastmark.rules.catalogues.classes import ClassId, classes
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.catalogues.wares import wares
from eastmark.rules.monsters.own import is_own
from eastmark.views.controls import Control, bound, dialog, do, set_ui, show, without
from eastmark.views.encounter.labels import kind_name, weapon_options
from eastmark.views.fields import filter_field, number_field, select_field, text_field
from eastmark.views.found_by import monsters_to_pick
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, chip, footer, link_button, sheet
from eastmark.views.wording import capitalised

_FILTER = Slot[str]("dialog.filter", "")
_VARIANT = Slot[str]("dialog.variant", "")
_SIDE = Slot[Side]("dialog.side", "foes")
_CLASS = Slot[ClassId]("dialog.class", "warrior")
_LEVEL = Slot[str]("dialog.level", "1")
MOST_SHOWN = 80


@dialog
def pick_kind(screen: Screen, encounter: int | None = None) -> h.Node:
    """With `encounter`, for that prepared one; 0 makes a new one."""
    typed = screen.ui[_FILTER]
    found = monsters_to_pick(screen.game, typed)
    return sheet(
        _("Add monsters"),
        filter_field(_("Monster"), _FILTER, typed),
        h.div(".monster-picks")[
            (
                button(
                    [kind.name, " ", h.small[_hit_dice_and_source(kind)]],
                    show(how_many, kind=kind.id, encounter=encounter),
                )
                for kind in found[:MOST_SHOWN]
            ),
            not found and h.p(".muted")[_("No monster has that name.")],
        ],
        footer(
            button(_("By class and level"), show(by_class, encounter=encounter)),
            link_button(_("Paste a stat block"), "#/bestiary/paste", kind="quiet"),
            encounter is None
            and button(_("Ships…"), show("encounter.ships.sighting"), kind="quiet"),
            encounter is None and link_button(_("Prepared encounters"), "#/encounter/prepared"),
        ),
        wide=True,
    )


def _hit_dice_and_source(kind: MonsterKind) -> str:
    if is_own(kind):
        return _("yours · HD {hit_dice}", hit_dice=kind.hit_dice)
    return _("HD {hit_dice}", hit_dice=kind.hit_dice)


@dialog
def how_many(screen: Screen, kind: Label, encounter: int | None = None) -> h.Node:
    entry, variant = screen.game.monster_kind(kind), screen.ui[_VARIANT]
    return sheet(
        _("{monster}: how many?", monster=entry.name),
        _figures(entry.as_variant(variant)),
        h.div(".row")[
            (
                chip(
                    capitalised(str(v.name)),
                    set_ui(_VARIANT.to("" if v.id == variant else v.id)),
                    v.id == variant,
                )
                for v in entry.variants
            ),
            _allies(screen),
        ],
        _numbers(screen, entry, encounter, variant),
    )


@dialog
def by_class(screen: Screen, encounter: int | None = None) -> h.Node:
    class_id, level, side = screen.ui[_CLASS], whole_number(screen.ui[_LEVEL]), screen.ui[_SIDE]
    kind = screen.game.monster_kind(adventurer_id(class_id, level))
    rivals: dict[str, Any] = {"level": level, "side": side}
    party = (
        do(meet_rivals, **rivals)
        if encounter is None
        else do(add_rivals, encounter=encounter, **rivals)
    )
    whole_party = button(
        _("A whole party"),
        without(party, "number", "arms"),
        submit=True,
        symbol="game-icons:three-friends",
    )
    return sheet(
        _("A foe or an ally, by class"),
        h.div(".row")[
            (chip(k.name, set_ui(_CLASS.to(k.id)), k.id == class_id) for k in classes().values())
        ],
        h.div(".row.end")[
            select_field(_("Level"), "", [(n, str(n)) for n in range(1, 21)], level, bound(_LEVEL)),
            _allies(screen),
        ],
        _figures(kind),
        _numbers(screen, kind, encounter, beside=whole_party),
    )


def _figures(kind: MonsterKind) -> h.Node:
    facts = {"armor_class": kind.armor_class, "xp": kind.xp}
    if kind.class_id:
        gear = [wares()[ware].name for ware in kind.gear]
        text = _(
            "{who}: AC {armor_class}, {xp} XP. {gear}.", who=kind_name(kind, ""), gear=gear, **facts
        )
    else:
        text = _("AC {armor_class}, HD {hit_dice}, {xp} XP each.", hit_dice=kind.hit_dice, **facts)
    return h.p(".muted")[text]


def _allies(screen: Screen) -> h.Node:
    side = screen.ui[_SIDE]
    return chip(_("Allies of the party"), set_ui(_SIDE.to(OTHER_SIDE[side])), side == "party")


def _numbers(
    screen: Screen,
    kind: MonsterKind,
    encounter: int | None,
    variant: str = "",
    beside: h.Node = None,
) -> h.Node:
    def add(**number: int) -> Control:
        band: dict[str, Any] = {
            "kind": kind.id,
            "variant": variant,
            "side": screen.ui[_SIDE],
            **number,
        }
        return do(meet, **band) if encounter is None else do(add_band, encounter=encounter, **band)

    fight = screen.game.fight if encounter is None else None
    usual = str(fight.distance_m) if fight and fight.distance_m is not None else ""
    return h.form(".stack", add())[
        h.div(".row")[
            text_field(_("Called"), "title", placeholder=str(kind.name)),
            any(attack.armed for attack in kind.attacks)
            and select_field(_("Weapon"), "arms", weapon_options()),
            # Allies keep with the party.
            screen.ui[_SIDE] == "foes"
            and number_field(_("Metres away"), "distance", dice=True, placeholder=usual),
        ],
        h.div(".adding-numbers")[
            # First in the form, so that Enter adds what is typed.
            h.div(".row.end")[
                number_field(
                    _("Another number, or dice"),
                    "number",
                    dice=True,
                    placeholder=_("12 or 2d4"),
                    autocapitalize="off",
                ),
                button(_("Add"), kind="primary", submit=True),
                beside,
            ],
            h.div(".pad")[
                (button(n, without(add(number=n), "number"), submit=True) for n in range(1, 11))
            ],
        ],
    ]
