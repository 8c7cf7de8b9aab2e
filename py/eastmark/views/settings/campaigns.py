"""Campaigns, their backups and their restore points."""

import htpy as h

from eastmark.campaign.commands.campaign import rename_campaign
from eastmark.campaign.formats import NewerVersion
from eastmark.campaign.storage.shelf import Point, Seconds, Series, Shelf, shelves
from eastmark.language.phrases import _, pgettext
from eastmark.rules.base.field_types import Name
from eastmark.rules.records.game import Game
from eastmark.views.controls import CLOSE, act, action, dialog, do, show
from eastmark.views.fields import text_field
from eastmark.views.screen import Notice, Screen
from eastmark.views.settings.inbox import file_button
from eastmark.views.shell.status import ago, date_of, export_button, good_copy_note, safety
from eastmark.views.widgets import button, card, footer, icon_button, sheet, tag


def campaigns_page(screen: Screen) -> h.Node:
    name = screen.game.name
    return h.div(".keeping-halves")[
        card(
            _("This campaign"),
            text_field(_("Campaign name"), "name", name, do(rename_campaign), maxlength=60),
            safety(screen),
            tools=export_button("primary"),
        ),
        h.div(".stack")[
            card(
                _("On this device"),
                h.div(".row")[
                    button(_("New campaign"), show(new_campaign), symbol="lucide:plus"),
                    file_button(_("Import a file")),
                ],
                h.ul(".list")[(_campaign_row(screen, shelf) for shelf in oldest_first(screen))],
            ),
            card(_("Restore points"), _restore_points(screen)),
        ],
    ]


def oldest_first(screen: Screen) -> list[Shelf]:
    """An order that opening, renaming and saving leave alone."""
    return sorted(shelves(screen.keeper.storage), key=lambda s: (s.card().begun_at, s.id))


def _campaign_row(screen: Screen, shelf: Shelf) -> h.Node:
    keeper, listed = screen.keeper, shelf.card()
    is_open = shelf == keeper.shelf
    fault = None if is_open else shelf.fault()
    facts = (
        _("A character that you play") if listed.for_a_player else str(listed.origin),
        listed.saved_at and _("Saved {ago}", ago=ago(keeper.now - listed.saved_at)),
    )
    state = _("newer version") if isinstance(fault, NewerVersion) else _("damaged")
    return h.li[
        h.span[
            h.strong[listed.name],
            [" ", tag(state, "warning"), h.small[good_copy_note(shelf.last_good())]]
            if fault
            else h.small[" · ".join(fact for fact in facts if fact)],
        ],
        h.span(".keeping-open")[
            tag(pgettext("campaign", "open"), "good")
            if is_open
            else button(
                _("Open"),
                act(open_campaign, key=shelf.id),
                aria_label=_("Open {name}", name=listed.name),
            )
        ],
        icon_button(
            _("Delete {name}", name=listed.name),
            "lucide:trash-2",
            show(ask_to_delete, key=shelf.id),
        ),
    ]


def _restore_points(screen: Screen) -> h.Node:
    """What Go back leaves behind joins the end of the list, so that no button moves."""
    points = screen.keeper.shelf.points()
    of_play = [point for point in reversed(points) if point.series == "point"]
    left = [point for point in points if point.series == "left"]
    return [
        h.p(".muted")[_("One is made for every half hour of play. Going back can be undone.")],
        h.ul(".list")[(_restore_point(screen, point) for point in of_play + left)],
    ]


def _restore_point(screen: Screen, point: Point) -> h.Node:
    date, was_left = date_of(point.time), point.series == "left"
    return h.li[
        h.span[
            date,
            h.small[_("Before you went back") if was_left else ago(screen.keeper.now - point.time)],
        ],
        button(
            _("Go back"),
            act(restore, time=point.time, series=point.series),
            aria_label=_("Go back to {date}, before you went back", date=date)
            if was_left
            else _("Go back to {date}", date=date),
        ),
    ]


@dialog
def new_campaign(screen: Screen) -> h.Node:
    return sheet(
        _("New campaign"),
        h.form(".stack", act(begin))[
            text_field(_("Name"), "name", maxlength=60, autofocus=True),
            h.p(".muted")[
                _("It starts with the rules now in force. Your other campaigns are kept.")
            ],
            footer(button(_("Begin"), kind="primary", submit=True)),
        ],
    )


@dialog
def ask_to_delete(screen: Screen, key: str = "") -> h.Node:
    """With no `key`, the open campaign."""
    key = key or screen.keeper.shelf.id
    name = Shelf(screen.keeper.storage, key).card().name
    return sheet(
        _("Delete “{name}”?", name=name),
        h.p[
            _(
                "It goes from this device with its log and restore points. Undo cannot bring it "
                "back."
            )
        ],
        # The harmless button is on the side where the finger has just tapped Delete.
        footer(
            button(_("Delete for good"), act(delete, key=key)),
            key == screen.keeper.shelf.id and export_button(),
            button(_("Keep it"), CLOSE, kind="primary"),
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
    screen.notice = Notice(_("The campaign was deleted."))


@action
def restore(screen: Screen, time: Seconds, series: Series) -> None:
    if screen.keeper.restore(Point(time, series)):
        screen.notice = Notice(_("The campaign went back to that restore point. Undo reverses it."))
    else:
        screen.notice = Notice(_("The campaign is already as it was at that restore point."))


def _announce(screen: Screen) -> None:
    screen.forget_campaign()
    screen.notice = Notice(_("“{name}” is open.", name=screen.game.name))
