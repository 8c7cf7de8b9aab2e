"""The five coins."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from eastmark.language.phrases import Phrase, phrase
from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count
from eastmark.rules.base.loading import by_id, known, load
from eastmark.rules.base.text import quoted

CP_PER_GP = 100
_CHANGE_COINS = ("gp", "sp", "cp")
_BAD_COUNT = phrase("the number of {coin} must be a whole number from 0 up, not {value}")
_BAD_AMOUNT = phrase("an amount in copper must be a whole number from 0 up, not {value}")
_BAD_PRICE = phrase("a price in copper must be a whole number from 0 up, not {value}")


@dataclass(frozen=True)
class Coin:
    id: str
    name: str
    value_cp: int


@cache
def coins() -> Mapping[str, Coin]:
    """From the most valuable down."""
    return by_id(load("coins", tuple[Coin, ...]))


CoinId = Annotated[str, known(coins, phrase("there is no coin {id}"))]


def coins_label(coin_id: str, number: int) -> Phrase:
    """As in "12 gp"."""
    return term(f"money.{coin_id}", number=number)


@dataclass(frozen=True, kw_only=True)
class Purse:
    pp: Count = 0
    gp: Count = 0
    ep: Count = 0
    sp: Count = 0
    cp: Count = 0

    def __post_init__(self) -> None:
        for coin, number in vars(self).items():
            _check_amount(number, _BAD_COUNT, coin=coin)

    @classmethod
    def worth(cls, copper: int) -> "Purse":
        """An amount in the everyday coins: gold, silver and copper."""
        _check_amount(copper, _BAD_AMOUNT)
        counts = {}
        for coin in _CHANGE_COINS:
            counts[coin], copper = divmod(copper, coins()[coin].value_cp)
        return cls(**counts)

    @property
    def value_cp(self) -> int:
        return sum(coins()[coin].value_cp * number for coin, number in vars(self).items())

    @property
    def count(self) -> int:
        return sum(vars(self).values())

    def __add__(self, other: "Purse") -> "Purse":
        if not isinstance(other, Purse):
            raise RuleError(
                "only a purse can be added to a purse, not {value}", value=quoted(other)
            )
        return Purse(**{coin: n + vars(other)[coin] for coin, n in vars(self).items()})

    @property
    def label(self) -> Phrase:
        """As in "12 gp 5 sp"."""
        piles = tuple(coins_label(coin, number) for coin, number in vars(self).items() if number)
        if len(piles) > 1:
            return term("money.mixed", coins=piles)
        return piles[0] if piles else coins_label("gp", 0)

    def __str__(self) -> str:
        return str(self.label)

    def pay(self, price: int) -> "Purse":
        """The purse after paying a price in copper. At most one coin is broken for change."""
        _check_amount(price, _BAD_PRICE)
        if price > self.value_cp:
            short, needed = Purse.worth(price - self.value_cp).label, Purse.worth(price).label
            raise RuleError("{short} short of the {price} needed", short=short, price=needed)
        left, owed = dict(vars(self)), price
        for coin in coins().values():
            spent = min(left[coin.id], owed // coin.value_cp)
            left[coin.id] -= spent
            owed -= spent * coin.value_cp
        if owed:
            broken = next(coin for coin in reversed([*coins().values()]) if left[coin.id])
            left[broken.id] -= 1
            owed -= broken.value_cp
            # The broken coin may cover what smaller ones were put toward; those stay in the purse.
            for coin in coins().values():
                kept = min(vars(self)[coin.id] - left[coin.id], -owed // coin.value_cp)
                left[coin.id] += kept
                owed += kept * coin.value_cp
        return Purse(**left) + Purse.worth(-owed)

    def without(self, wanted: "Purse") -> "Purse":
        """Less those very coins, as far as it has them; others are changed to make up the rest."""
        left = Purse(**{coin: max(0, n - vars(wanted)[coin]) for coin, n in vars(self).items()})
        return left.pay(wanted.value_cp - (self.value_cp - left.value_cp))


def _check_amount(amount: int, refusal: Phrase, **facts: str) -> None:
    if type(amount) is not int or amount < 0:
        raise RuleError(refusal, value=quoted(amount), **facts)
