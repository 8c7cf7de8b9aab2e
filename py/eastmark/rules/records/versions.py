"""Earlier versions of a character, kept so that a sheet which comes back can be merged."""

from dataclasses import dataclass
from typing import Annotated

from eastmark.rules.base.field_types import Between, Count, Label, Name

MOST_SENDERS = 100

# For each device that has sent the character, how many of its versions this one includes.
Tally = Annotated[dict[Name, Count], Between(1, MOST_SENDERS)]


@dataclass(frozen=True)
class Versions:
    """Those of one `character` that were sent, or those taken in, the oldest first.

    `sheets` has one for each of the `tallies`, as players know it: see `campaign.merging.history`.
    `keys` pairs each item's id here with its number in links, and none was above `last_key`.
    Those sent also note the `campaign` in storage that sent the latest.
    """

    character: Count
    tallies: Annotated[tuple[Tally, ...], Between(0, 100)] = ()
    sheets: Annotated[str, Between(0, 4_000_000)] = ""
    keys: tuple[tuple[Count, Count], ...] = ()
    last_key: Count = 0
    campaign: Label = ""
