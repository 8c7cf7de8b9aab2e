"""The log: what each command did. It is never replayed."""

from dataclasses import dataclass
from typing import Annotated

from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.base.results import Event

LONGEST_LOG = 5_000


@dataclass
class LogEntry:
    """`in_fight` says that a fight was on when it was done."""

    number: Count
    clock: Count
    events: Annotated[list[Event], Between(1, 100_000)]
    in_fight: bool = False
