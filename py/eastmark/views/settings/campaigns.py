"""Campaigns, their backups and their restore points."""

import time

import htpy as h

from eastmark.campaign.commands.campaign import rename_campaign
from eastmark.campaign.shelf import Shelf, shelves
from eastmark.rules.game import Game
from eastmark.rules.schema import Count, Name
from eastmark.views.controls import CLOSE, act, action, dialog, do, show
from eastmark.views.fields import text_field
from eastmark.views.screen import Notice, Screen
from eastmark.views.settings.inbox import file_button
from eastmark.views.shell.status import ago, export_button, safety
from eastmark.views.widgets import button, card, footer, icon_button, sheet, tag


def campaigns_page(screen: Screen) -> h.Node:
    name = screen.game.name
    return h.div(".keeping-halves")[
        card(
            "This campaign",
            text_field("Campaign name", "name", name, do(rename_campaign), maxlength=60),
            safety(screen),
            tools=export_button("primary"),
        ),
        h.div(".stack")[
            card(
                "On this device",
                h.ul(".list")[(_listed(screen, s) for s in shelves(screen.keeper.storage))],
                h.div(".row")[
                    button("New campaign", show(new_campaign), symbol="lucide:plus"),
                    file_button("Import a file"),
                ],
            ),
            card("Restore points", _restore_points(screen)),
        ],
    ]


def _listed(screen: Screen, shelf: Shelf) -> h.Node:
    keeper, listed = screen.keeper, shelf.card()
    facts = (listed.origin, listed.saved_at and f"Saved {ago(keeper.now - listed.saved_at)}")
    return h.li[
        h.span[h.strong[listed.name], h.small[" · ".join(fact for fact in facts if fact)]],
        tag("open", "good")
        if shelf.id == keeper.shelf.id
        else button("Open", act(open_campaign, key=shelf.id), aria_label=f"Open {listed.name}"),
        icon_button(f"Delete {listed.name}", "lucide:trash-2", show(ask_to_delete, key=shelf.id)),
    ]


def _restore_points(screen: Screen) -> h.Node:
    points = [p for p in reversed(screen.keeper.shelf.numbers("point")) if p < 10**10]
    dates = [time.strftime("%a %d %b, %H:%M", time.localtime(point)) for point in points]
    return [
        h.p(".muted")["One is made for every half hour of play. Going back can be undone."],
        h.ul(".list")[
            (
                h.li[
                    h.span[date, h.small[ago(screen.keeper.now - point)]],
                    button("Go back", act(restore, point=point), aria_label=f"Go back to {date}"),
                ]
                for point, date in zip(points, dates, strict=True)
            )
        ],
    ]


@dialog
def new_campaign(screen: Screen) -> h.Node:
    return sheet(
        "New campaign",
        h.form(".stack", act(begin))[
            text_field("Name", "name", maxlength=60, autofocus=True),
            h.p(".muted")["It starts with the rules now in force. Your other campaigns are kept."],
            footer(button("Begin", kind="primary", submit=True)),
        ],
    )


@dialog
def ask_to_delete(screen: Screen, key: str) -> h.Node:
    name = Shelf(screen.keeper.storage, key).card().name
    return sheet(
        f"Delete “{name}”?",
        h.p["It goes from this device with its log and restore points. Undo cannot bring it back."],
        footer(
            key == screen.keeper.shelf.id and export_button(),
            button("Keep it", CLOSE),
            button("Delete for good", act(delete, key=key), kind="primary"),
        ),
    )


@action
def begin(screen: Screen, name: Name) -> None:
    game = screen.game
    screen.keeper.add(Game(name, dict(game.switches), list(game.real_dice)))
    _announce(screen)


@action
def open_campaign(screen: Screen, key: str) -> None:
    if screen.keeper.open(Shelf(screen.keeper.storage, key)):
        _announce(screen)


@action
def delete(screen: Screen, key: str) -> None:
    screen.keeper.delete(Shelf(screen.keeper.storage, key))
    screen.forget_campaign()
    screen.notice = Notice("The campaign was deleted.")


@action
def restore(screen: Screen, point: Count) -> None:
    screen.keeper.restore(point)
    screen.notice = Notice("The campaign went back to that restore point. Undo reverses it.")


def _announce(screen: Screen) -> None:
    screen.forget_campaign()
    screen.notice = Notice(f"“{screen.game.name}” is open.")
