"""Pasting or editing a table, with what is read from it as it is typed."""

import htpy as h

from eastmark.campaign.commands import random_tables as commands
from eastmark.language.phrases import _, ngettext, phrase
from eastmark.readers.tables import TableReading
from eastmark.readers.tables.editing import has_usual_dice, read_edited_table, rows_as_text
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Label
from eastmark.rules.base.text import quoted
from eastmark.rules.monsters.mentions import MonsterNames
from eastmark.rules.records.adventure import Adventure
from eastmark.rules.records.game import Game
from eastmark.rules.records.random_table import Ground, RandomTable, Row
from eastmark.rules.world.random_tables import (
    find_table,
    monster_names,
    owner,
    row_text,
    usual_tables,
    wanderer_name,
)
from eastmark.rules.world.row_parts import monsters_met
from eastmark.rules.world.wandering import usual_turns
from eastmark.views.adventure.markdown import emphasised
from eastmark.views.controls import bound, dialog, do
from eastmark.views.fields import check_field, choice_field, number_field, text_area, text_field
from eastmark.views.screen import Screen
from eastmark.views.ui_state import Slot
from eastmark.views.widgets import button, footer, sheet, warning
from eastmark.views.wording import refusal

_TEXT = Slot[str]("dialog.table_text", "")
_DICE = Slot[str]("dialog.table_dice", "")
_GROUND = Slot[Ground]("dialog.table_ground", "open")
_MOST_PREVIEWED = 100
_GROUNDS: dict[Ground, str] = {
    "open": phrase("In the open"),
    "forest": phrase("Forest"),
    "underground": phrase("Underground"),
    "water": phrase("On water"),
}
_EXAMPLE = phrase("In the well (d6)\n1-2 A drowned rat\n3-5 2d6 silver coins\n6 1d3 stirges")


@dialog
def table_form(
    screen: Screen,
    source: Label = "",
    adventure: Count | None = None,
    opens: Label = "",
    wandering: bool = False,
    copy: bool = False,
) -> h.Node:
    """A new table's page is `opens` and its id. It is `wandering` if that is why it is edited."""
    game, module = screen.game, owner(screen.game, adventure)
    old = find_table(game, source, module) if source else None
    text = screen.ui.get(_TEXT, rows_as_text(game, old) if old else "")
    dice = screen.ui.get(_DICE, old.dice if old and not has_usual_dice(old) else "")
    ground = screen.ui.get(_GROUND, old.ground if old else "underground" if module else "open")
    reading, problem = None, ""
    try:
        if text.strip():
            reading = read_edited_table(game, text, old, dice.strip(), binds=module is None)
    except RuleError as error:
        problem = refusal(error)
    read = reading.table if reading else None
    save = do(
        commands.save, source=source, adventure=adventure, as_copy=copy, go=opens and opens + "/{}"
    )
    return sheet(
        old.name if old and not copy else _("New table"),
        h.form(".stack", save)[
            h.div(".table-form")[
                h.div(".stack")[
                    text_area(
                        _("Rows, one to a line") if old else _("Paste or type a table"),
                        "text",
                        text,
                        bound(_TEXT),
                        placeholder=_EXAMPLE,
                        spellcheck="false",
                        translate="no",
                    ),
                    h.div(".row.end")[
                        text_field(
                            _("Name"),
                            "name",
                            old.name if old else "",
                            placeholder=read.name if read else None,
                        ),
                        text_field(
                            _("Dice"),
                            "dice",
                            dice,
                            bound(_DICE),
                            placeholder=read.dice if read else None,
                            autocapitalize="off",
                            class_="number",
                        ),
                    ],
                ],
                h.div(".table-preview", role="group", aria_label=_("What was read"), tabindex="0")[
                    warning(problem) if problem else _preview(game, reading, module, ground)
                ],
            ],
            _wandering(screen, old, reading, module, ground, wandering),
            footer(
                old is not None and not copy and _discard_button(old, module),
                button(
                    _("Save") if old and not copy else _("Add the table"),
                    kind="primary",
                    submit=True,
                ),
            ),
        ],
        wide=True,
    )


def _preview(
    game: Game, reading: TableReading | None, adventure: Adventure | None, ground: Ground
) -> h.Node:
    if not reading:
        return h.p(".muted")[
            _(
                "Rows can have numbers or none. Dice in a row are rolled, monsters are met, and "
                "another table is rolled where its name stands in [brackets]."
            )
        ]
    table = reading.table
    names = monster_names(game, adventure, ships=ground == "water")
    more = len(table.rows) - _MOST_PREVIEWED
    return [
        h.p[
            h.b[
                ngettext(
                    "{number} row, on {dice}",
                    "{number} rows, on {dice}",
                    len(table.rows),
                    dice=table.dice,
                )
            ]
        ],
        map(warning, reading.doubts),
        reading.left_over and warning(_("In no row: {text}", text=quoted(reading.left_over))),
        h.ol(".table-rows", translate="no")[
            (
                h.li[h.b[row.rolls], " ", _previewed(game, row, names)]
                for row in table.rows[:_MOST_PREVIEWED]
            )
        ],
        more > 0 and h.p(".muted")[ngettext("And {number} more.", "And {number} more.", more)],
    ]


def _previewed(game: Game, row: Row, names: MonsterNames) -> h.Node:
    """It says who is met, so that a misspelt monster shows."""
    kinds = [row.kind] if row.kind else [part.kind for part in monsters_met(row.text, names)]
    met = tuple(filter(None, (wanderer_name(game, kind) for kind in kinds)))
    return h.span[
        emphasised(str(row_text(game, row))),
        bool(met) and [" ", h.small[_("Brings: {monsters:and}", monsters=met)]],
    ]


def _wandering(
    screen: Screen,
    old: RandomTable | None,
    reading: TableReading | None,
    adventure: Adventure | None,
    ground: Ground,
    is_open: bool,
) -> h.Node:
    """A new table's figures are left blank, and so follow its text."""
    chance = reading.table.chance_in_6 if reading else 1
    turns = reading.table.every_turns if reading and reading.says_how_often else usual_turns(ground)
    is_wanted = adventure and not old and not all(level.wandering for level in adventure.levels)
    return h.details(open=is_open or bool(is_wanted))[
        h.summary[_("As wandering monsters")],
        h.div(".stack")[
            h.div(".row.end")[
                number_field(
                    _("Chance in 6"),
                    "chance",
                    old.chance_in_6 if old else None,
                    placeholder=str(chance),
                ),
                number_field(
                    _("Turns between checks"),
                    "turns",
                    old.every_turns if old else None,
                    placeholder=str(turns),
                ),
                choice_field(_("Where"), "ground", _GROUNDS.items(), ground, bound(_GROUND)),
            ],
            adventure is not None and _levels(adventure, old),
            bool(old and not adventure and old.id == screen.game.journey.watching)
            and h.p(".muted")[_("This is the table that the clock is checking.")],
        ],
    ]


def _levels(adventure: Adventure, old: RandomTable | None) -> h.Node:
    return h.div(".row")[
        (
            check_field(
                _("Checked on {level}", level=level.name or _("Level {level}", level=at + 1)),
                "levels",
                bool(old and level.wandering == old.id),
                value=at,
            )
            for at, level in enumerate(adventure.levels)
        )
    ]


def _discard_button(old: RandomTable, adventure: Adventure | None) -> h.Node:
    usual = None if adventure else usual_tables().get(old.id)
    discard = do(commands.discard, source=old.id, adventure=adventure.id if adventure else None)
    label = _("Restore our table") if usual else _("Delete")
    return old != usual and button(label, discard, kind="quiet")
