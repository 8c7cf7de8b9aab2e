"""Merging single values, given what each was when the two copies parted."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from eastmark.rules.catalogues.money import Purse
from eastmark.rules.records.item import Item

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

Answer = Literal["mine", "theirs", "both"]

# What a value was, when no common ancestor is known.
UNKNOWN: Any = object()


class Conflict(NamedTuple):
    """`topic` is a field of the sheet, and `part` an attribute, a skill or an item's number."""

    topic: str
    part: str
    mine: Any
    theirs: Any

    @property
    def key(self) -> str:
        return f"{self.topic}-{self.part}".replace(".", "-").rstrip("-")


@dataclass
class Judge:
    """Settles conflicts by the `answers`, or else as `usual` says, and notes each.

    "neither" leaves a value as it was: two devices may have settled it differently.
    `short` is the copper that the two copies have spent beyond what there was.
    `stuck` are the cursed things that the other copy took off, and `gone_twice` the things
    that both copies parted with.
    """

    answers: Mapping[str, Answer] = field(default_factory=dict)
    usual: Literal["mine", "theirs", "neither"] | None = None
    conflicts: list[Conflict] = field(default_factory=list)
    short: int = 0
    stuck: list[Item] = field(default_factory=list)
    gone_twice: list[Item] = field(default_factory=list)

    def ask(self, conflict: Conflict, otherwise: Answer = "theirs") -> str:
        self.conflicts.append(conflict)
        return self.answers.get(conflict.key) or self.usual or otherwise

    def pick(self, topic: str, base: T, mine: T, theirs: T, part: str = "") -> T:
        """The one that changed."""
        if not clash(base, mine, theirs):
            return theirs if mine == base else mine
        answer = self.ask(Conflict(topic, part, mine, theirs))
        return {"mine": mine, "neither": base}.get(answer, theirs)

    def amount(self, topic: str, base: int, mine: int, theirs: int) -> int:
        return self.pick(topic, base, mine, theirs) if base is UNKNOWN else mine + theirs - base

    def coins(self, base: Purse | None, mine: Purse | None, theirs: Purse | None) -> Purse:
        """If both spent the same coins, others are broken to make them up."""
        was, here, there = (vars(purse or Purse()) for purse in (base, mine, theirs))
        counts = {coin: here[coin] + there[coin] - was[coin] for coin in was}
        left = Purse(**{coin: max(0, number) for coin, number in counts.items()})
        owed = Purse(**{coin: max(0, -number) for coin, number in counts.items()}).value_cp
        self.short += max(0, owed - left.value_cp)
        return left.pay(min(owed, left.value_cp)) if owed else left


def clash(base: object, mine: object, theirs: object) -> bool:
    return mine != theirs and base not in (mine, theirs)


def counted(base: list[H] | None, mine: list[H], theirs: list[H]) -> list[H]:
    """Each entry as many times as the two changes add up to. With no base, as either has it."""
    here, there = Counter(mine), Counter(theirs)
    return list((here | there if base is None else here + there - Counter(base)).elements())


def members(base: list[H] | None, mine: list[H], theirs: list[H]) -> list[H]:
    """What either added, without what either removed."""
    either = dict.fromkeys((*mine, *theirs))
    return [
        each for each in either if each not in (base or ()) or (each in mine and each in theirs)
    ]
