"""The preview of what came by link or file. Nothing changes until it is accepted."""

import htpy as h

from eastmark.campaign.arrivals import namesake
from eastmark.campaign.commands.sharing import accept
from eastmark.campaign.links import code_in, unpack
from eastmark.campaign.parcels import Parcel
from eastmark.campaign.storage.free_space import has_room_for
from eastmark.campaign.table_rules import are_news
from eastmark.language.phrases import _, ngettext
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.catalogues.places import places
from eastmark.rules.catalogues.switches import switches
from eastmark.rules.records.adventure import Adventure
from eastmark.rules.records.fight import Band, PreparedEncounter
from eastmark.rules.records.game import Game
from eastmark.views.bestiary.stat_block import stat_block
from eastmark.views.controls import CLOSE, do
from eastmark.views.encounter.labels import band_name
from eastmark.views.fields import check_field
from eastmark.views.own_sheet.offer import first_choice, play_button
from eastmark.views.screen import Screen
from eastmark.views.sharing.characters import characters_in
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, sheet, tag
from eastmark.views.wording import refusal

_OPENING = 300
_FITS = Slot[bool]("dialog.fits", True)


def preview_sheet(screen: Screen, link: str) -> h.Node:
    game = screen.game
    try:
        code = code_in(link)
        parcel = unpack(code)
    except RuleError as error:
        return sheet(
            _("This link cannot be opened"),
            h.p(role="alert")[refusal(error)],
            h.p(".muted")[_("Nothing was changed.")],
        )
    if parcel.adventure and not _fits(screen, parcel, parcel.adventure):
        text = _(
            "This browser’s storage has no room for {name}. Delete an adventure or a campaign "
            "that you have exported, and open it again.",
            name=parcel.adventure.name,
        )
        return sheet(_("Shared with you"), h.p(role="alert")[text])
    first = bool(parcel.characters) and first_choice(screen)
    return sheet(
        _("Shared with you"),
        first and play_button(code, parcel, first=True),
        h.form(".stack", do(accept, code=code, go="#/{}"))[
            h.p(".muted")[
                _("For a Narrator: accept to add it to “{campaign}”.", campaign=game.name)
                if first
                else _("Nothing changes in “{campaign}” until you accept.", campaign=game.name)
            ],
            characters_in(screen, parcel),
            _with_monsters(screen, parcel),
            _spells_along(parcel),
            parcel.switches is not None and _switches(game, parcel.switches),
            _place(game, parcel),
            are_news(game, parcel.table_rules)
            and h.p[_("The Narrator’s rules or prices have changed, and yours will follow.")],
            not (first or screen.for_a_player or parcel.is_sent_back) and play_button(code, parcel),
            footer(
                button(_("Not now"), CLOSE),
                button(_("Accept"), kind="" if first else "primary", submit=True),
            ),
        ],
    )


def _fits(screen: Screen, parcel: Parcel, adventure: Adventure) -> bool:
    """An update needs only what it adds. Storage is tried once, not at each drawing."""
    if _FITS not in screen.ui:
        old = namesake(adventure, screen.game.dungeons.adventures)
        growth = len(encode(parcel)) - (len(encode(old)) if old else 0)
        screen.ui[_FITS] = has_room_for(screen.keeper.shelf, growth)
    return screen.ui[_FITS]


def _spells_along(parcel: Parcel) -> h.Node:
    names = [spell.name for spell in parcel.spells]
    return bool(names) and h.p(".muted")[_("Spells that come along: {names}.", names=names)]


def _with_monsters(screen: Screen, parcel: Parcel) -> h.Node:
    if parcel.adventure:
        return _adventure(screen.game, parcel, parcel.adventure)
    if parcel.encounter:
        return _encounter(screen.game, parcel, parcel.encounter)
    return _monsters(screen, parcel)


def _adventure(game: Game, parcel: Parcel, adventure: Adventure) -> h.Node:
    rooms, levels, tables = map(len, (adventure.rooms, adventure.levels, adventure.tables))
    facts = [
        ngettext("{number} room", "{number} rooms", rooms),
        ngettext("{number} level", "{number} levels", levels) if levels > 1 else "",
        ngettext("{number} table", "{number} tables", tables) if tables else "",
        str(places()[adventure.place].name) if adventure.place else "",
    ]
    notes = str(adventure.notes)
    return h.section(".sharing-entry")[
        h.h3[adventure.name, " ", tag(_("adventure"))],
        h.p[" · ".join(filter(None, facts))],
        h.p(".prose.muted")[notes if len(notes) <= _OPENING else notes[:_OPENING] + "…"],
        bool(parcel.people)
        and h.p[_("With cards for {names:and}.", names=[each.name for each in parcel.people])],
        _monsters_along(parcel.monsters),
        bool(namesake(adventure, game.dungeons.adventures))
        and check_field(
            _("Update my adventure of this name"),
            "update",
            hint=_("The marks of play that still fit are kept. Otherwise you have both."),
        ),
    ]


def _encounter(game: Game, parcel: Parcel, encounter: PreparedEncounter) -> h.Node:
    sent = {kind.id: kind for kind in parcel.monsters}
    bands = [_band(b, sent.get(b.kind) or game.monster_kind(b.kind)) for b in encounter.bands]
    return h.section(".sharing-entry")[
        h.h3[encounter.name, " ", tag(_("prepared encounter"))],
        h.p[", ".join(bands)],
        h.p(".prose.muted")[encounter.notes],
        _monsters_along(parcel.monsters),
        bool(namesake(encounter, game.prepared))
        and _update_field(_("Update my encounter of this name")),
    ]


def _band(band: Band, kind: MonsterKind) -> str:
    return _("{number} × {monster}", number=band.number, monster=band_name(kind, band))


def _monsters(screen: Screen, parcel: Parcel) -> h.Node:
    return [
        (stat_block(screen, kind, arriving=parcel.spells) for kind in parcel.monsters[:1]),
        _monsters_along(parcel.monsters[1:]),
        any(namesake(k, screen.game.bestiary) for k in parcel.monsters)
        and _update_field(_("Update my monster of this name")),
    ]


def _switches(game: Game, theirs: dict[str, bool]) -> h.Node:
    changes = [
        h.li[
            h.span[switch.name, h.small[switch.summary]],
            tag(_("turns on") if on else _("turns off")),
        ]
        for switch in switches().values()
        if (on := theirs.get(switch.id, False)) != game.switches.get(switch.id, False)
    ]
    return h.section(".sharing-entry")[
        h.h3[_("A set of rules")],
        h.ul(".list")[changes] if changes else h.p[_("They are the same as yours.")],
    ]


def _place(game: Game, parcel: Parcel) -> h.Node:
    pin, place = parcel.pin, parcel.place
    return [
        place
        and h.section(".sharing-entry")[
            h.h3[_("Notes on {place}", place=places()[place].name)],
            h.p(".prose")[parcel.place_notes],
            place in game.marks.notes
            and check_field(
                _("Replace my notes"), "update", hint=_("Otherwise these go after yours.")
            ),
        ],
        pin is not None
        and h.section(".sharing-entry")[
            h.h3[pin.name, " ", tag(_("pin"))],
            h.p(".prose")[pin.notes],
            bool(namesake(pin, game.marks.pins)) and _update_field(_("Update my pin of this name")),
        ],
    ]


def _monsters_along(monsters: list[MonsterKind]) -> h.Node:
    names = [kind.name for kind in monsters]
    return bool(names) and h.p(".muted")[_("Monsters that come along: {names}.", names=names)]


def _update_field(label: str) -> h.Node:
    return check_field(label, "update", hint=_("Otherwise both are kept."))
