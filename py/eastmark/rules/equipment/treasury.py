"""What the party holds in common."""

from dataclasses import dataclass, field

from eastmark.rules.equipment.money import Purse


@dataclass
class Treasury:
    purse: Purse = field(default_factory=Purse)
