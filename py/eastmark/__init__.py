"""An unofficial table companion for Adventures in the East Mark.

The names exported here are the public API; every other module may change.
"""

from eastmark.rules.dice import parse_dice
from eastmark.rules.equipment.money import Purse
from eastmark.rules.ruleset import Rules

__all__ = ["Purse", "Rules", "parse_dice"]
