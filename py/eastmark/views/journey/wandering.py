"""The Wandering page: one of the campaign's tables at a time, to check or to edit."""

import htpy as h

from eastmark.campaign.commands import wandering as commands
from eastmark.language.phrases import _
from eastmark.rules.base.field_types import Label
from eastmark.rules.base.text import alphabetical
from eastmark.rules.records.game import Game
from eastmark.rules.records.random_table import RandomTable
from eastmark.rules.world.random_tables import campaign_tables, usual_tables
from eastmark.rules.world.wandering import local_table
from eastmark.views.controls import act, action, do, show
from eastmark.views.fields import select_field
from eastmark.views.journey.frame import beside_the_clock
from eastmark.views.screen import Screen
from eastmark.views.widgets import button, card, ours

_ROUTE = "#/journey/wandering"
_EDITOR = "adventure.table_form.table_form"


def page(screen: Screen, entry: str) -> h.Node:
    # The Clock page imports this module, and has no use for the cards.
    from eastmark.views.adventure.tables import edit_button, how_often, table_body

    game = screen.game
    source = campaign_tables(game).get(entry) or local_table(game)
    new = show(_EDITOR, opens=_ROUTE, wandering=True)
    copy = show(_EDITOR, source=source.id, opens=_ROUTE, wandering=True, copy=True)
    return beside_the_clock(
        screen,
        h.div(".row.end")[
            select_field(_("Table"), "source", table_options(game), source.id, act(open_table)),
            button(_("New table"), new, symbol="lucide:plus"),
        ],
        card(
            source.name,
            h.p[how_often(source), " ", _origin(source)],
            table_body(screen, source, None),
            h.div(".row")[
                edit_button(source, None, wandering=True),
                button(_("Edit a copy"), copy, kind="quiet", symbol="lucide:copy"),
            ],
            tools=bool(source.rows)
            and [
                button(_("Meet something"), do(commands.meet, go="#/{}", source=source.id)),
                button(
                    _("Check now"),
                    do(commands.check, source=source.id),
                    kind="" if game.fight else "primary",
                ),
            ],
        ),
    )


def table_options(game: Game) -> list[tuple[str, str]]:
    tables = sorted(campaign_tables(game).values(), key=lambda source: alphabetical(source.name))
    return [(source.id, source.name) for source in tables]


def _origin(source: RandomTable) -> h.Node:
    if source.id not in usual_tables():
        return _("Your own table.")
    if source != usual_tables()[source.id]:
        return _("You have changed this table.")
    return ours()


@action
def open_table(screen: Screen, source: Label) -> None:
    screen.route = ("journey", "wandering", source)
    screen.platform.navigate(f"{_ROUTE}/{source}")
