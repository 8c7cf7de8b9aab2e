"""The Narrator's rules and prices, which go with a character for its player to play by."""

from dataclasses import dataclass, field

from eastmark.rules.base.field_types import Count
from eastmark.rules.catalogues.switches import SwitchId, preset
from eastmark.rules.catalogues.wares import WareId
from eastmark.rules.records.game import Game
from eastmark.rules.records.treasury import Percent, Treasury


@dataclass
class TableRules:
    """`switches` are only those that differ from the book, which keeps a link short."""

    switches: dict[SwitchId, bool] = field(default_factory=dict)
    prices: dict[WareId, Count] = field(default_factory=dict)
    resale_percent: Percent = Treasury().resale_percent


def rules_to_send(game: Game) -> TableRules | None:
    """A player has none of their own."""
    if game.for_a_player:
        return None
    book = preset("book")
    differing = {key: not on for key, on in book.items() if game.switches.get(key, False) != on}
    return TableRules(differing, dict(game.treasury.prices), game.treasury.resale_percent)


def are_news(game: Game, sent: TableRules | None) -> bool:
    """A Narrator who receives a character keeps their own rules."""
    if not (sent and game.for_a_player):
        return False
    here = (game.switches, game.treasury.prices, game.treasury.resale_percent)
    return here != (preset("book") | sent.switches, sent.prices, sent.resale_percent)


def play_by(game: Game, sent: TableRules) -> None:
    game.switches = preset("book") | sent.switches
    game.treasury.prices, game.treasury.resale_percent = sent.prices, sent.resale_percent
