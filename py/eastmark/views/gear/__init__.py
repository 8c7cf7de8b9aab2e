"""The gear section of a character's sheet."""

import htpy as h

from eastmark.rules.characters.character import Character
from eastmark.rules.equipment.load import load_grams
from eastmark.views.screen import Screen
from eastmark.views.widgets import card


def load_summary(screen: Screen, character: Character) -> str:
    return f"{load_grams(screen.rules, character) / 1000:.1f} kg"


def gear_section(screen: Screen, character: Character) -> h.Node:
    items = h.ul(".list")[(h.li[item.label] for item in character.items)]
    return card("Gear", h.p[str(character.purse)], items)
