"""Reading a hoard as a module prints it, or a list of gear as a sheet has it."""

from collections.abc import Sequence

from eastmark.language.terms import id_of
from eastmark.readers.treasure.entries import Entry
from eastmark.readers.treasure.pieces import pieces_of
from eastmark.readers.treasure.reading import read_piece
from eastmark.readers.treasure.valuable_names import own_term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_NOTES
from eastmark.rules.catalogues.spells import Spell
from eastmark.rules.records.hoard import MOST_THINGS


def read_treasure(text: str, own: Sequence[Spell] = ()) -> list[Entry]:
    """Nothing is rolled yet. What is not understood becomes a thing of that name.

    `own` are the Narrator's spells, which a scroll, potion or wand may name. A list that the
    app wrote is read in English, whatever the language, and its things are named by terms.
    """
    if len(text) > LONGEST_NOTES:
        raise RuleError("at most {most} characters can be read at once", most=LONGEST_NOTES)
    entries: list[Entry] = []
    for piece in pieces_of(text):
        entries += [Entry(piece.text)] if piece.is_aside else read_piece(piece.text, own)
        if len(entries) > MOST_THINGS:
            raise RuleError("at most {most} entries can be read at once", most=MOST_THINGS)
    if id_of(text):
        for entry in entries:
            if entry.item and not id_of(entry.item.name):
                entry.item.name = own_term(entry.item.name)
    return entries
