"""Losing a declared spell."""

from eastmark.rules.characters.character import Character
from eastmark.rules.table import Table


def interrupt(table: Table, caster: Character) -> None:
    """The caster was hit or failed a save before casting, and not in a tied initiative."""
    magic = caster.magic
    if magic.declared in magic.prepared:
        magic.prepared.remove(magic.declared)
        table.report("magic.interrupted", caster=caster.name)
    magic.declared = None
