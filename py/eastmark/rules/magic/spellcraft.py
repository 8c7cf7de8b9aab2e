"""The spells that a character knows, has prepared and has declared."""

from dataclasses import dataclass, field

from eastmark.rules.schema import Label


@dataclass
class Spellcraft:
    book: list[Label] = field(default_factory=list)
    prepared: list[Label] = field(default_factory=list)
    declared: Label | None = None
