"""Spell books: the first spells, and losing and finding the book."""

from collections.abc import Sequence

from eastmark.rules.characters.character import Character
from eastmark.rules.errors import RuleError
from eastmark.rules.magic.library import all_spells, save_own_spell, spell_named
from eastmark.rules.magic.memory import reads_magic
from eastmark.rules.magic.preparing import keeps_book
from eastmark.rules.magic.slots import slots
from eastmark.rules.magic.spells import Spell, printed_spells
from eastmark.rules.table import Table

FIRST_SPELLS = 2
_SUGGESTED_EFFECTS = ("sleep", "missiles", "heal")


def give_starting_spells(table: Table, character: Character) -> None:
    """A suggested choice, in every slot. It rolls no dice and reports nothing."""
    suggested = [
        spell
        for effect in _SUGGESTED_EFFECTS
        for spell in printed_spells().values()
        if spell.effect == effect and spell.spell_list == character.klass.spell_list
    ]
    if keeps_book(character):
        character.magic.book = [spell.id for spell in suggested]
    if suggested:
        _fill_slots(character, suggested)


def _fill_slots(character: Character, spells: Sequence[Spell]) -> None:
    magic, number = character.magic, sum(slots(character).values())
    magic.prepared = [spells[slot % len(spells)].id for slot in range(number)]
    magic.spent, magic.declared = [], None


def starting_choices(table: Table) -> list[Spell]:
    barred = table.rules.scrolls_need_read_magic
    return [
        spell
        for spell in all_spells(table.game)
        if (spell.spell_list, spell.level) == ("mage", 1) and not (barred and reads_magic(spell))
    ]


def choose_starting_spells(
    table: Table, character: Character, first: Sequence[Spell], second_level: str
) -> None:
    """Two of first level, and the name of one of second level, which the excerpt does not list."""
    require_book(character)
    if len({spell.id for spell in first}) != FIRST_SPELLS:
        raise RuleError("choose two different first-level spells")
    for spell in first:
        if spell not in starting_choices(table):
            raise RuleError(f"{spell.name} cannot be a starting spell")
    chosen = list(first)
    if second_level:
        named = spell_named(table.game, second_level, "mage")
        if named and named.level != 2:
            raise RuleError(f"{named.name} is of level {named.level}, not 2")
        chosen.append(named or save_own_spell(table, Spell("", second_level, level=2)))
    character.magic.book, character.magic.lost = [spell.id for spell in chosen], []
    _fill_slots(character, first)
    table.report("magic.starts", caster=character.name, spells=", ".join(s.name for s in chosen))


def require_book(character: Character) -> None:
    if not keeps_book(character):
        raise RuleError(f"{character.name} keeps no spell book")


def lose_book(table: Table, character: Character) -> None:
    """What is in memory stays until it is cast."""
    magic = character.magic
    if not magic.book:
        raise RuleError(f"{character.name} has no spell book to lose")
    magic.book, magic.lost = [], list(dict.fromkeys(magic.lost + magic.book))
    table.chronicle("magic.book_lost", caster=character.name)


def recover_book(table: Table, character: Character) -> None:
    magic = character.magic
    magic.book, magic.lost = list(dict.fromkeys(magic.lost + magic.book)), []
    table.chronicle("magic.book_found", caster=character.name)
