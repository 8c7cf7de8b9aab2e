"""The dialogs in which a hoard is typed or rolled."""

from typing import Any

import htpy as h

from eastmark.campaign.commands import treasure as commands
from eastmark.language.phrases import _, phrase
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.text import alphabetical
from eastmark.rules.combat.prepared import prepared_encounter
from eastmark.rules.combat.spoils import book_gold
from eastmark.rules.records.fight import Band
from eastmark.rules.records.hoard import Hoard
from eastmark.rules.treasure.hoards import THE_FIGHT, site_of
from eastmark.views.controls import CLOSE, Control, bound, dialog, do, set_ui, show
from eastmark.views.fields import check_field, select_field, text_field
from eastmark.views.numbers import money
from eastmark.views.screen import Screen
from eastmark.views.steady import Leave, steady_rows
from eastmark.views.treasure.things import COINS_ICON, described, thing
from eastmark.views.treasure.typed_list import TypedList
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, chip, footer, icon_button, sheet

_EXAMPLE = phrase("120 sp, 3 pearls (250 gp each), a potion of healing")
_GOLD = Slot[str]("dialog.hoard.gold", "")
_LAIR_OF = Slot[str]("dialog.hoard.lair", "")
_IS_HAUL = Slot[bool]("dialog.hoard.is_haul", True)
# Each site keeps its own text, which outlasts a dialog closed by a slip of the finger.
_TEXT = Slot[str]("treasure.text", "")


@dialog
def add_treasure(screen: Screen) -> h.Node:
    """Found outside a fight. It goes straight to the treasury."""
    ui, slot = screen.ui, _TEXT.of("found")
    typed = TypedList(screen, slot)
    found: dict[str, Any] = {"is_haul": ui[_IS_HAUL], "go": "#/shop/treasury"}
    lairs = {kind.id: kind for kind in screen.game.all_kinds() if kind.treasure_lair_gp}
    options = [(key, kind.name) for key, kind in lairs.items()]
    options = [
        ("", _("Any: type the value")),
        *sorted(options, key=lambda pair: alphabetical(pair[1])),
    ]
    lair = lairs.get(ui[_LAIR_OF])
    is_haul = check_field(_("It is part of the haul"), "", ui[_IS_HAUL], bound(_IS_HAUL))
    return sheet(
        _("Treasure found"),
        _typing(
            typed,
            do(commands.add_typed, ui=slot.to(""), **found),
            bool(typed.text) and [is_haul, _submit(_("Put it in the treasury"))],
        ),
        not typed.text
        and _rolling(
            screen,
            do(commands.add_rolled, **found),
            _GOLD.of(ui[_LAIR_OF]),
            lair.treasure_lair_gp if lair else 0,
            select_field(_("Or roll the lair of"), "", options, ui[_LAIR_OF], bound(_LAIR_OF)),
        ),
        not typed.text and is_haul,
    )


@dialog
def hoard_sheet(screen: Screen, site: Count, ending: bool = False) -> h.Node:
    """With `ending`, it leads back to the end of the fight."""
    hoard, slot = site_of(screen.game, site).hoard, _TEXT.of(site)
    typed = TypedList(screen, slot)
    carried, in_lair, at_home = _book_gold(screen, site)
    usual = (carried + in_lair * at_home) or in_lair
    gold = screen.ui.get(_GOLD, str(usual))
    values = {}
    if carried and in_lair:
        values[carried] = _("Carried: {gold} gp", gold=carried)
        values[carried + in_lair] = _("With the lair: {gold} gp", gold=carried + in_lair)
    done = show("encounter.ending.ending") if ending else CLOSE
    return sheet(
        _("The hoard"),
        _contents(screen, site, hoard)
        if hoard
        else h.p(".muted")[_("The end of the fight offers it, in place of the book’s gold.")],
        _typing(
            typed,
            do(commands.add_typed, site=site, ui=slot.to(""), stay=True),
            bool(typed.text) and _submit(_("Add to the hoard")),
        ),
        not (typed.text or hoard)
        and _rolling(
            screen,
            do(commands.add_rolled, site=site, stay=True),
            _GOLD,
            usual,
            bool(values)
            and h.div(".row.treasure-values")[
                (chip(name, set_ui(_GOLD.to(str(n))), gold == str(n)) for n, name in values.items())
            ],
        ),
        not typed.text
        and footer(
            bool(hoard)
            and button(_("Clear"), do(commands.clear, site=site, stay=True), kind="quiet"),
            button(_("Done"), done, kind="primary"),
        ),
    )


def _book_gold(screen: Screen, site: int) -> tuple[int, int, bool]:
    """What the foes carry, what lies in their lair, and whether they are met there."""
    if site != THE_FIGHT:
        encounter = prepared_encounter(screen.game, site)
        return *book_gold(screen.game, encounter.bands), "lair" in encounter.settings
    fight = screen.table.fight
    bands = [Band(m.kind, 1, m.variant, m.side, group=m.group) for m in fight.monsters]
    return *book_gold(screen.game, bands), "lair" in fight.settings


def _typing(typed: TypedList, add: Control, ending: h.Node) -> h.Element:
    return h.form("#treasure-typed.stack", add, data_keeps_text=True)[
        typed.field(_("Type it as the module prints it"), _EXAMPLE), typed.preview(), ending
    ]


def _submit(label: str) -> h.Element:
    return footer(button(label, kind="primary", submit=True))


def _rolling(screen: Screen, roll: Control, slot: Slot[str], usual: int, more: h.Node) -> h.Element:
    gold = screen.ui.get(slot, str(usual or ""))
    return h.form("#treasure-rolled.treasure-roll", roll, data_keeps_text=True)[
        h.div(".row.end")[
            more,
            text_field(_("Worth, in gp"), "gold", gold, bound(slot)),
            button(_("Roll a hoard"), submit=True, symbol="game-icons:rolling-dices"),
        ],
    ]


def _contents(screen: Screen, site: int, hoard: Hoard) -> h.Element:
    def row(place: int | None, leave: Leave) -> h.Element:
        if place is None:
            name, what = str(hoard.coins), described(COINS_ICON, str(hoard.coins))
        else:
            name, what = hoard.items[place].label, thing(screen.rules, hoard.items[place])
        gap = leave(_("{name} is taken out.", name=name))
        remove = do(commands.remove, site=site, thing=place, stay=True, ui=gap)
        return h.li(".row")[what, icon_button(_("Remove {name}", name=name), "lucide:x", remove)]

    places: list[int | None] = [None] if hoard.coins.value_cp else []
    places += range(len(hoard.items))
    return h.div(".treasure-preview")[
        h.ul(".treasure-list", aria_label=_("In the hoard"))[
            steady_rows(screen, "hoard", places, row)
        ],
        hoard.worth_cp > 0
        and h.p(".muted")[_("Coins and valuables worth {worth}.", worth=money(hoard.worth_cp))],
    ]
