"""Opening a result that its page would keep folded away."""

from eastmark.rules.base.field_types import Count
from eastmark.views.adventure.book_levels import unfold
from eastmark.views.adventure.routes import book_route
from eastmark.views.adventure.tables import ROUTE, turn_to_row
from eastmark.views.controls import action
from eastmark.views.screen import SEARCH, Screen


@action
def open_notes(screen: Screen, adventure: Count, level: Count | None = None) -> None:
    unfold(screen, adventure, level)
    _go(screen, book_route(adventure))


@action
def open_row(screen: Screen, adventure: Count | None, table: str, row: Count = 0) -> None:
    turn_to_row(screen, adventure, table, row)
    _go(screen, f"{ROUTE}/{table}" if adventure is None else f"{ROUTE}/{adventure}/{table}")


def _go(screen: Screen, route: str) -> None:
    screen.route = tuple(route.split("/")[1:])
    screen.ui[SEARCH] = ""
    screen.platform.navigate(route)
