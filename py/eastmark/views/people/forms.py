"""The forms that change a card."""

import htpy as h

from eastmark.campaign.commands import people as commands
from eastmark.language.phrases import _
from eastmark.rules.adventures.whereabouts import kind_of, title_of
from eastmark.rules.base.field_types import Label
from eastmark.rules.base.text import alphabetical
from eastmark.rules.catalogues.classes import classes
from eastmark.rules.catalogues.places import places, places_on
from eastmark.rules.people.cards import as_printed, person_with
from eastmark.rules.people.whereabouts import where_is
from eastmark.rules.records.dungeon_map import KeyOrNone
from eastmark.rules.records.game import Game
from eastmark.rules.records.person import Person
from eastmark.views.adventure.book_forms import delete_button, save_button
from eastmark.views.adventure.part_forms import figures
from eastmark.views.controls import bound, dialog, do
from eastmark.views.encounter.labels import REACTIONS
from eastmark.views.fields import filter_field, number_field, select_field, text_area, text_field
from eastmark.views.found_by import monsters_to_pick
from eastmark.views.people.routes import NEW_CARD, PEOPLE
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, chip, footer, sheet
from eastmark.views.wording import capitalised

_WHERE = Slot[str]("dialog.where", "")
_FILTER = Slot[str]("dialog.filter", "")
_MOST_KINDS = 60


def whereabouts_names(game: Game) -> dict[str, str]:
    """All that `where_is` can give."""
    return {
        "": _("Nowhere in particular"),
        **{f"adventure-{each.id}": each.name for each in game.dungeons.adventures},
        **{f"pin-{pin.id}": pin.name for pin in game.marks.pins},
        **{place.id: place.name for place in places().values()},
    }


@dialog
def person_form(
    screen: Screen, person: Label = "", where: Label = "", room: KeyOrNone = ""
) -> h.Node:
    """With no `person`, it is for a new card, of someone who is `where`."""
    game = screen.game
    old = person_with(game, person) if person else Person(name="", room=room)
    where = screen.ui.get(_WHERE, where_is(old) or where)
    adventure = next((a for a in game.dungeons.adventures if where == f"adventure-{a.id}"), None)
    rooms = [(each.key, title_of(each)) for each in adventure.rooms] if adventure else []
    save = do(commands.save, person=person, go="" if person else NEW_CARD)
    return sheet(
        old.name or _("New person"),
        h.form(".stack", save)[
            h.div(".row.people-names")[
                text_field(_("Name"), "name", str(old.name)),
                text_field(_("Trade or title"), "role", str(old.role)),
            ],
            text_area(_("Looks and manner"), "manner", str(old.manner), rows=2),
            text_field(_("Wants"), "wants", str(old.wants)),
            h.div(".row")[
                _where_field(game, where),
                bool(rooms)
                and select_field(_("Room"), "room", [("", _("No one room")), *rooms], old.room),
            ],
            footer(bool(person) and _removal(old), save_button()),
        ],
        wide=True,
    )


def _where_field(game: Game, where: str) -> h.Element:
    names = whereabouts_names(game)
    groups = {
        _("Adventures"): [key for key in names if key.startswith("adventure-")],
        _("Your pins"): [key for key in names if key.startswith("pin-")],
        _("In Robleda"): [place.id for place in places_on("robleda")],
        _("The East Mark"): [place.id for place in places_on("region")],
    }

    def option(key: str) -> h.Element:
        return h.option(value=key, selected=key == where)[names[key]]

    return h.label(".field")[
        h.span[_("Where")],
        h.select(bound(_WHERE), name="where", aria_label=_("Where"))[
            option(""),
            (
                h.optgroup(label=label)[
                    map(option, sorted(keys, key=lambda k: alphabetical(names[k])))
                ]
                for label, keys in groups.items()
                if keys
            ),
        ],
    ]


def _removal(person: Person) -> h.Node:
    if not person.printed:
        return delete_button(_("Delete"), do(commands.delete, person=person.key, go=PEOPLE))
    restore = do(commands.delete, person=person.key)
    changed = person != as_printed().get(person.printed)
    return changed and delete_button(_("Discard all my changes"), restore)


@dialog
def reaction_form(screen: Screen, person: Label) -> h.Node:
    old = person_with(screen.game, person)
    now = old.impression and old.impression.reaction
    return sheet(
        _("The reaction of {name}", name=old.name),
        h.div(".row")[
            (
                chip(
                    capitalised(str(name)),
                    do(commands.set_reaction, person=person, reaction=reaction),
                    reaction == now,
                )
                for reaction, name in REACTIONS.items()
            )
        ],
        now is not None
        and footer(button(_("Forget it"), do(commands.set_reaction, person=person), kind="quiet")),
    )


@dialog
def figures_form(screen: Screen, person: Label) -> h.Node:
    game, typed = screen.game, screen.ui[_FILTER]
    old = person_with(game, person)
    kind = kind_of(game, old.kind)
    class_id, level = (kind.class_id, kind.save_level) if kind and kind.class_id else ("", 1)
    found = monsters_to_pick(game, typed)
    how_many = do(commands.set_number, person=person, stay=True)
    return sheet(
        _("Stats for {name}", name=old.name),
        h.form(".row.end", do(commands.set_class, person=person))[
            select_field(
                _("Class"), "class_id", [(k.id, k.name) for k in classes().values()], class_id
            ),
            select_field(_("Level"), "level", [(n, str(n)) for n in range(1, 21)], level),
            button(_("Use this class"), kind="primary", submit=True),
        ],
        h.div(".row.end")[
            filter_field(_("Or a monster"), _FILTER, typed),
            number_field(_("How many"), "number", old.number, how_many),
        ],
        h.div(".monster-picks")[
            (
                button(
                    [each.name, " ", h.small[figures(each)]],
                    do(commands.set_figures, person=person, kind=each.id),
                )
                for each in found[:_MOST_KINDS]
            ),
            not found and h.p(".muted")[_("No monster has that name.")],
        ],
        kind is not None
        and footer(button(_("No stats"), do(commands.set_figures, person=person), kind="quiet")),
        wide=True,
    )
