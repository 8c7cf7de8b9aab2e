"""Casting, preparing and learning spells, and the Narrator's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, get_args

from eastmark.campaign.commands import command
from eastmark.campaign.commands.creature import remove_condition
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between, Gold, Label
from eastmark.rules.base.text import fold
from eastmark.rules.catalogues.bonus import Bonus, Figure
from eastmark.rules.catalogues.conditions import ConditionId
from eastmark.rules.catalogues.powers import Effect
from eastmark.rules.catalogues.spells import Spell, SpellId
from eastmark.rules.catalogues.tags import Element
from eastmark.rules.clock.passing import pass_time, require_peace
from eastmark.rules.equipment.stock import receive
from eastmark.rules.magic import books, casting, learning, library, outfitting, preparing, revising
from eastmark.rules.magic.scrolls import new_scroll, use_up_scroll
from eastmark.rules.monsters.own import strike_out_spell
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Creature
from eastmark.rules.table import Table
from eastmark.rules.world.pace import refresh

_SPELL_FIELDS = (
    "id", "name", "spell_list", "level", "target", "range_m", "touch", "save", "text", "tags",
    "only", "spares", "most_hit_dice",
)  # fmt: skip
_EFFECT_FIELDS = (
    "dice", "dice_per_level", "save_halves", "cures", "condition", "bonuses", "duration",
    "duration_per_level", "unit",
)  # fmt: skip
MaybeName = Annotated[str, Between(0, 60)]


def _spells(table: Table, spell_ids: Sequence[str]) -> list[Spell]:
    return [library.spell_by_id(table.game, spell_id) for spell_id in spell_ids]


@command
def declare(table: Table, caster: Creature, spell: SpellId) -> None:
    casting.declare(table, caster, library.spell_by_id(table.game, spell))


@command
def withdraw(table: Table, caster: Creature) -> None:
    caster.magic.declared = None
    table.report("magic.withdraws", caster=caster.name)


@command
def cast(table: Table, caster: Creature, spell: SpellId, targets: list[Creature]) -> None:
    casting.cast(table, caster, library.spell_by_id(table.game, spell), targets)


@command
def end_spell(table: Table, bearers: list[Creature], kind: ConditionId, name: Label = "") -> None:
    for bearer in bearers:
        remove_condition(table, bearer, kind, name)


@command
def prepare(table: Table, character: Character, spells: list[SpellId], overnight: bool) -> None:
    if overnight:
        rest_overnight(table)
    preparing.prepare(table, character, _spells(table, spells))


@command
def rest_overnight(table: Table) -> None:
    require_peace(table)
    table.report("magic.night")
    pass_time(table, preparing.NIGHT_AND_STUDY)
    refresh(table, preparing.NIGHT_AND_STUDY)


@command
def choose_starting_spells(
    table: Table,
    character: Character,
    first: SpellId,
    other: SpellId,
    second_level: MaybeName = "",
    higher: SpellId | None = None,
) -> None:
    """The second-level spell is picked, as `higher`, or named."""
    named = (
        s for s in books.starting_spells_of(table, character) if fold(s.name) == fold(second_level)
    )
    last = library.spell_by_id(table.game, higher) if higher else next(named, second_level)
    books.choose_starting_spells(table, character, _spells(table, (first, other)), last)


@command
def fill_empty_slots(table: Table, character: Character) -> None:
    outfitting.fill_empty_slots(table, character)


@command
def fill_out_book(table: Table, character: Character) -> None:
    outfitting.fill_out_book(table, character)


@command
def learn(
    table: Table,
    character: Character,
    spell: SpellId,
    source: learning.Source,
    fee: Gold | None = None,
) -> None:
    learning.learn(table, character, library.spell_by_id(table.game, spell), source, fee)


@command
def erase(table: Table, character: Character, spells: list[SpellId]) -> None:
    if not spells:
        raise RuleError("tick the spells to erase")
    for spell in _spells(table, spells):
        if spell.id not in character.magic.book:
            raise RuleError("{who} no longer has {spell}", who=character.name, spell=spell.name)
        character.magic.book.remove(spell.id)
        table.report("magic.erases", caster=character.name, spell=spell.name)


@command
def add_scroll(table: Table, character: Character, spell: SpellId) -> None:
    written = library.spell_by_id(table.game, spell)
    receive(table, character, new_scroll(table.game.new_id(), written))
    table.report("magic.scroll_found", caster=character.name, spell=written.name)


@command
def remove_scroll(table: Table, character: Character, spell: SpellId) -> None:
    name = library.spell_by_id(table.game, spell).name
    if not use_up_scroll(table, character, spell):
        raise RuleError("{who} no longer has {spell}", who=character.name, spell=name)
    table.report("magic.scroll_gone", caster=character.name, spell=name)


@command
def lose_book(table: Table, character: Character) -> None:
    books.lose_book(table, character)


@command
def recover_book(table: Table, character: Character) -> None:
    books.recover_book(table, character)


@command
def rewrite_book(table: Table, character: Character, spells: list[SpellId]) -> None:
    learning.rewrite(table, character, _spells(table, spells))


@command
def save_spell(
    table: Table,
    spell: Spell,
    effect: Effect,
    figure: Figure | None = None,
    change: Adjustment | None = None,
    pattern: SpellId | None = None,
    unshown: list[Label] | None = None,
) -> str:
    """The form's fields laid over the spell of this id, or over the `pattern` of a new one.

    `effect` stands for the first effect. `unshown` are the fields that the form left out for it.
    """
    if (figure is None) != (not change):
        raise RuleError("a bonus needs both a figure and an amount")
    old = library.find_spell(table.game, pattern or spell.id) or spell
    if pattern:
        old = replace(old, reverse_of=None, ruling="", spanish_name="", borrowed=False)
    was, alike = old.effect, old.effect.does == effect.does
    kept = (unshown or []) if alike else []
    bonuses = was.bonuses if alike else ()
    if figure and change:
        first = replace(bonuses[0], to=figure, value=change) if bonuses else Bonus(figure, change)
        effect = replace(effect, bonuses=(first, *bonuses[1:]))
    else:
        effect = replace(effect, bonuses=bonuses[1:])
    if not effect.timed:
        effect = replace(effect, unit=was.unit if alike and not was.timed else Effect.unit)
    if alike:
        effect = replace(was, **_fields(effect, _EFFECT_FIELDS, kept))
    else:
        effect = replace(effect, top_level=was.top_level, element=was.element)
    spell = replace(old, effects=(effect, *old.effects[1:]), **_fields(spell, _SPELL_FIELDS, kept))
    spell = _of_its_new_element(spell, old)
    spell.check()
    return revising.revise(table, spell).id


def _of_its_new_element(spell: Spell, old: Spell) -> Spell:
    """A ball of fire that is ticked as cold must not go on burning."""
    ticked = (tag for tag in get_args(Element) if tag in spell.tags and tag not in old.tags)
    was, now = spell.effect.element, next(ticked, None)
    if not (was and now) or was in spell.tags:
        return spell
    effects = (replace(e, element=now) if e.element == was else e for e in spell.effects)
    return replace(spell, effects=tuple(effects))


def _fields(record: Spell | Effect, names: Sequence[str], left: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names if name not in left}


@command
def delete_spell(table: Table, spell: SpellId) -> None:
    library.delete_own_spell(table, library.spell_by_id(table.game, spell))
    strike_out_spell(table.game, spell)
