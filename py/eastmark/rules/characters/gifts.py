"""A Paladin's gifts."""

from eastmark.language.terms import term
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.time import DAY
from eastmark.rules.creatures.conditions import end, is_curse
from eastmark.rules.creatures.figures import tags_of
from eastmark.rules.creatures.harm import bar_to_healing, heal
from eastmark.rules.creatures.turns import require_able, spend_action
from eastmark.rules.records.character import Character, Gift
from eastmark.rules.records.creature import Condition
from eastmark.rules.table import Table


def uses_a_day(character: Character, gift: Gift) -> int:
    klass = character.klass
    if gift == "lay_on_hands":
        return min(1, klass.healing_per_level)
    return -(-character.level // klass.levels_per_cure) if klass.levels_per_cure else 0


def uses_left(table: Table, character: Character, gift: Gift) -> int:
    used = character.gifts_used.count((gift, table.game.clock // DAY))
    return max(0, uses_a_day(character, gift) - used)


def healing_of(character: Character) -> int:
    return character.klass.healing_per_level * character.level


def is_disease(condition: Condition) -> bool:
    return "disease" in condition.rule.tags and not is_curse(condition)


def needs(patient: Character, gift: Gift) -> bool:
    if gift == "lay_on_hands":
        return patient.hp < patient.max_hp
    return any(map(is_disease, patient.conditions))


def lay_on_hands(table: Table, healer: Character, patient: Character) -> None:
    if patient.dead:
        raise RuleError("{who} is dead", who=patient.name)
    if bar := bar_to_healing(table, patient):
        raise RuleError("{who} cannot be healed: {cause}", who=patient.name, cause=bar.label)
    if not needs(patient, "lay_on_hands"):
        raise RuleError("{who} is not wounded", who=patient.name)
    _use(table, healer, "lay_on_hands")
    heal(table, patient, healing_of(healer), term("cause.lay_on_hands", who=healer.name))
    spend_action(table, healer)


def cure_disease(table: Table, healer: Character, patient: Character) -> None:
    if not needs(patient, "cure_disease"):
        raise RuleError("{who} has no disease that this can cure", who=patient.name)
    _use(table, healer, "cure_disease")
    table.report("party.cures", who=healer.name, patient=patient.name)
    end(table, patient, is_disease)
    spend_action(table, healer)


def detect_evil(table: Table, character: Character) -> None:
    """Points out the chaotic among those present; what else is evil is the Narrator's to say."""
    require_able(table, character)
    others = [c for c in table.game.combatants() if c is not character and not c.dead]
    number = sum("chaotic" in tags_of(table, other) for other in others)
    key = "party.senses_evil" if number else "party.senses_nothing"
    table.report(key, who=character.name, number=number, metres=character.klass.detects_evil_m)
    spend_action(table, character)


def _use(table: Table, character: Character, gift: Gift) -> None:
    require_able(table, character)
    if not uses_left(table, character, gift):
        if gift == "lay_on_hands":
            raise RuleError("{who} cannot lay on hands again today", who=character.name)
        raise RuleError("{who} cannot cure disease again today", who=character.name)
    today = table.game.clock // DAY
    character.gifts_used = [use for use in character.gifts_used if use[1] == today]
    character.gifts_used.append((gift, today))
