"""What a load does to speed."""

from eastmark.rules.characters.character import Character
from eastmark.rules.ruleset import Rules


def loaded_range(rules: Rules, character: Character) -> int:
    """The character's movement range in metres, under the load carried."""
    return character.overrides.get("range_m", character.klass.range_m)
