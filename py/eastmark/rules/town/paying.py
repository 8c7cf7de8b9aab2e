"""Paying in town: from one's own coins, with the treasury making up what they lack."""

from collections.abc import Sequence

from eastmark.rules.base.errors import RuleError
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.equipment.trade import charge, funds
from eastmark.rules.records.character import Character
from eastmark.rules.records.game import Game
from eastmark.rules.table import Table


def means(game: Game, payer: Character | None) -> int:
    """In copper. With no `payer`, the treasury is alone."""
    return game.treasury.purse.value_cp + (funds(game, payer).value_cp if payer else 0)


def pay(table: Table, payer: Character | None, price_cp: int) -> int:
    """Returns what the treasury made up for a character."""
    if not payer:
        charge(table, None, price_cp)
        return 0
    if (short := price_cp - means(table.game, payer)) > 0:
        raise RuleError(
            "{who} and the treasury together are {short} short of the {price} needed; "
            "others can give to the treasury from their purses",
            who=payer.name,
            short=Purse.worth(short).label,
            price=Purse.worth(price_cp).label,
        )
    own = min(price_cp, funds(table.game, payer).value_cp)
    charge(table, payer, own)
    charge(table, None, price_cp - own)
    return price_cp - own


def report_help(table: Table, copper: int) -> None:
    if copper:
        table.report("town.treasury_helps", price=copper)


def pay_each(table: Table, bills: Sequence[tuple[Character | None, int]]) -> int:
    """As `pay`. One who has several bills pays once, so that a refusal names the whole sum."""
    payers = {id(payer): payer for payer, _price in bills}.values()
    return sum(pay(table, one, sum(cp for payer, cp in bills if payer is one)) for one in payers)
