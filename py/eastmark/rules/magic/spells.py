"""The spell catalogue."""

from dataclasses import dataclass

from eastmark.rules.schema import Label, Name


@dataclass(frozen=True)
class Spell:
    id: Label
    name: Name
