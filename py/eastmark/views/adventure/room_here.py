"""The room that the party is in: what to read out, what is in it, and the Narrator's notes."""

from collections.abc import Iterator, Sequence

import htpy as h

from eastmark.campaign.commands import exploring as commands
from eastmark.campaign.commands import show_players
from eastmark.language.phrases import _, listed, phrase
from eastmark.readers.treasure import read_treasure
from eastmark.rules.adventures.traps import armed
from eastmark.rules.adventures.whereabouts import (
    Whereabouts,
    kind_of,
    mention_of,
    title_of,
    whereabouts,
)
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count
from eastmark.rules.catalogues.conditions import condition_kinds
from eastmark.rules.catalogues.tables import SAVES
from eastmark.rules.creatures.ranks import is_in_front
from eastmark.rules.people.cards import in_adventure
from eastmark.rules.records.adventure import Occupants, Trap
from eastmark.rules.records.expedition import TrapState
from eastmark.views.adventure.prose import prose
from eastmark.views.adventure.room_list import peek_at
from eastmark.views.controls import dialog, do, show
from eastmark.views.fields import check_field, select_field
from eastmark.views.people.here import PERSON_ICON, reaction_tag
from eastmark.views.people.routes import person_route
from eastmark.views.screen import Screen
from eastmark.views.treasure.things import HOARD_ICON
from eastmark.views.treasure.typed_list import entry_row
from eastmark.views.widgets import button, chip, footer, icon, icon_button, sheet, tag, warning

_TRAP_STATES: dict[TrapState, str] = {
    "hidden": phrase("not yet found"),
    "found": phrase("found, and avoided"),
    "spent": phrase("sprung"),
}


def room_here(screen: Screen, here: Whereabouts) -> h.Element:
    room, adventure = here.room, here.adventure
    things = [*_things(screen, here)]
    return h.section(".delve-room", id=f"room-{room.key}", aria_label=_("The room"), tabindex="0")[
        h.header[h.h2[title_of(room)], room.read_aloud and _showing(screen, room.read_aloud)],
        room.read_aloud
        and h.div(".delve-aloud")[prose(screen, room.read_aloud, adventure, peek_at)],
        bool(things) and h.ul(".delve-things")[things],
        room.notes and h.div(".delve-notes")[prose(screen, room.notes, adventure, peek_at)],
        not (room.read_aloud or room.notes or things) and h.p(".muted")[_("An empty room.")],
    ]


def _showing(screen: Screen, text: str) -> h.Element:
    shown = screen.game.dungeons.shown
    on = shown is not None and shown.text == text
    return chip(
        _("Show the players"), do(show_players.nothing) if on else do(commands.show_room), on
    )


def _thing(symbol: str, name: h.Node, note: h.Node, *buttons: h.Node, done: bool = False) -> h.Node:
    return h.li(class_=[done and "done"])[
        icon(symbol), h.span[h.b[name], " ", note and h.small[note]], buttons
    ]


def _things(screen: Screen, here: Whereabouts) -> Iterator[h.Node]:
    room, marks, at_peace = here.room, here.marks, screen.game.fight is None
    for person in in_adventure(screen.game, here.adventure.id, room.key):
        label = _("Card: {name}", name=person.name)
        opens = h.a(".button", href=person_route(person), aria_label=label)[_("Card")]
        yield _thing(PERSON_ICON, person.name, person.role, reaction_tag(person), opens)
    if room.monsters or marks.survivors:
        yield _monsters(screen, here)
    for index, (trap, state) in enumerate(zip(room.traps, here.trap_states(), strict=True)):
        opens = button(
            _("Trap…"), show(trap_sheet, trap=index), aria_label=_("Trap: {name}", name=trap.name)
        )
        yield _thing(
            "game-icons:wolf-trap",
            trap.name,
            _trap_note(trap, state),
            opens,
            done=state != "hidden",
        )
    for index, secret in enumerate(room.secrets):
        found = index in marks.secrets_found
        reveal = not found and button(_("Reveal"), do(commands.find_secret, secret=index))
        note = _("found") if found else _("a search can find it")
        yield _thing(
            "game-icons:magnifying-glass", h.span(".delve-secret")[secret], note, reveal, done=found
        )
    if room.treasure:
        kind = "" if here.occupants(room) else "primary"
        take = (
            at_peace and not marks.looted and button(_("Take it"), show(treasure_sheet), kind=kind)
        )
        note = _("taken") if marks.looted else ""
        lines = "; ".join(filter(None, map(str.strip, str(room.treasure).splitlines())))
        yield _thing(HOARD_ICON, h.span(".delve-secret")[lines], note, take, done=marks.looted)


def _monsters(screen: Screen, here: Whereabouts) -> h.Node:
    game, bands, symbol = screen.game, here.occupants(here.room), "game-icons:dragon-head"
    if not bands:
        return _thing(symbol, _named(here.room.monsters), _("cleared"), done=True)
    blank = [band.name for band in bands if not kind_of(game, band.kind)]
    note = _("no stats for {names:and}", names=blank) if blank else None
    if game.fight and here.expedition.fighting == here.room.key:
        return _thing(symbol, _named(bands), _("fighting"))
    return _thing(
        symbol,
        _named(bands),
        note or (_("survivors") if here.marks.survivors else here.marks.alerted and _("alerted")),
        icon_button(_("Mark the room as cleared"), "lucide:check", do(commands.clear_room)),
        len(blank) < len(bands)
        and button(
            _("Join the fight") if game.fight else _("Fight"),
            do(commands.fight, go="#/encounter"),
            kind="primary",
            symbol="game-icons:crossed-swords",
        ),
    )


def _named(bands: Sequence[Occupants]) -> str:
    names = (
        band.name
        if band.number == "1"
        else _("{name} × {number}", name=band.name, number=band.number)
        for band in bands
    )
    return listed(names, "")


def _trap_note(trap: Trap, state: TrapState) -> str:
    if state != "hidden":
        return _TRAP_STATES[state]
    if trap.chance_in_6 == 6:
        on_treasure = trap.guards == "treasure"
        return (
            _("springs on whoever takes the treasure")
            if on_treasure
            else _("springs as they go on")
        )
    if not trap.chance_in_6:
        return _("springs only when you say")
    if trap.guards == "treasure":
        return _("{chance} in 6, for whoever takes the treasure", chance=trap.chance_in_6)
    return _("{chance} in 6 for each, as they go on", chance=trap.chance_in_6)


def _harm(trap: Trap) -> str:
    hazard = trap.hazard
    parts = (
        hazard.save and _("Save: {save}", save=SAVES[hazard.save]),
        hazard.damage and _("{dice} damage", dice=hazard.damage),
        hazard.condition and condition_kinds()[hazard.condition].name,
        hazard.kills and _("death"),
    )
    return " · ".join(str(part) for part in parts if part) or _(
        "What it does is yours to play out."
    )


@dialog
def trap_sheet(screen: Screen, trap: Count) -> h.Node:
    here = whereabouts(screen.game)
    if trap >= len(here.room.traps):
        raise RuleError("that trap is no longer here")
    set_trap, state = here.room.traps[trap], here.trap_states()[trap]
    walkers = sorted(screen.game.travellers(), key=lambda c: not is_in_front(screen.table, c))
    caught = walkers if set_trap.falls_on == "all" else walkers[:1]
    return sheet(
        set_trap.name,
        h.p[_harm(set_trap), " ", tag(_TRAP_STATES[state])],
        h.form(".stack", do(commands.spring_trap, trap=trap))[
            h.div(".spells-targets", role="group", aria_label=_("Who is caught"))[
                (check_field(c.name, "victims", c in caught, value=c.id) for c in walkers)
            ],
            footer(
                state == "hidden"
                and button(_("They find it"), do(commands.find_trap, trap=trap), kind="quiet"),
                0 < set_trap.chance_in_6 < 6
                and button(
                    _("Roll {chance} in 6", chance=set_trap.chance_in_6),
                    do(commands.risk_trap, trap=trap),
                    submit=True,
                ),
                button(_("Spring it"), kind="primary", submit=True),
            ),
        ],
    )


@dialog
def treasure_sheet(screen: Screen) -> h.Node:
    here = whereabouts(screen.game)
    if here.marks.looted:
        raise RuleError("there is no treasure left here")
    entries = read_treasure(here.room.treasure, screen.game.spells)
    living = screen.game.travellers()
    people = [(character.id, character.name) for character in living]
    takers = [("treasury", _("The treasury")), *people]
    rows = (
        h.li(".row")[
            h.div[entry_row(screen.rules, entry)],
            entry.item is not None
            and h.label(".field")[
                h.select(
                    name=f"things.{place}", aria_label=_("Who takes {item}", item=entry.item.label)
                )[(h.option(value=str(key))[name] for key, name in takers)]
            ],
        ]
        for place, entry in enumerate(entries)
        if entry.coins or entry.item
    )
    trapped = [here.room.traps[index].name for index in armed(here, "treasure")]
    thief = next((character.id for character in living if character.klass.trains_skills), None)
    return sheet(
        _("The treasure of {room}", room=mention_of(here.room)),
        h.form(".stack", do(commands.take_treasure))[
            h.div(".treasure-preview")[h.ul(".treasure-list")[rows]],
            any(entry.coins for entry in entries)
            and check_field(
                _("Share the coins out now"),
                "shares_coins",
                hint=_("Otherwise they go to the treasury."),
            ),
            bool(trapped)
            and [
                warning(_("It is trapped: {traps:and}.", traps=trapped)),
                select_field(_("Who reaches for it"), "opener", people, thief),
            ],
            footer(button(_("Take it"), kind="primary", submit=True)),
        ],
    )
