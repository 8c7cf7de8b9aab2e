"""From version 1 to 2. Text that a log holds stays as it was written."""

import json
import re
from collections import defaultdict
from typing import Any

from eastmark.campaign.migrations.unchecked import Record, entries, record, records, taken, text
from eastmark.campaign.migrations.version_1_names import name_by_id
from eastmark.campaign.migrations.version_1_scrolls import scrolls_to_items
from eastmark.rules.base.field_types import LARGEST_NUMBER
from eastmark.rules.base.nesting import is_too_deep
from eastmark.rules.catalogues.money import CP_PER_GP
from eastmark.rules.catalogues.monsters import id_for
from eastmark.rules.catalogues.tags import OWN, TAGS

_SPELL_EFFECT_FIELDS = (
    "dice", "dice_per_level", "save_halves", "duration", "duration_per_level", "unit",
    "condition", "bonuses", "counters", "cures",
)  # fmt: skip
_LEVEL_MEANS = {"running": "assaults_run", "tired": "turns_run"}
_SIGHT = "the sight of "


def migrate(document: Record) -> None:
    """A campaign, a share and stored steps each have some of these parts."""
    game = record(document, "campaign")
    fight = record(game, "fight")
    monsters = records(game, "followers") + records(fight, "monsters")
    for kind in records(game, "bestiary") + records(document, "monsters"):
        _monster_kind(kind)
    for spell in records(game, "spells") + records(document, "spells"):
        _spell(spell)
    for creature in records(game, "party", "fleet") + records(document, "characters") + monsters:
        for condition in records(creature, "conditions"):
            _condition(condition)
    for ship in records(game, "fleet"):
        # Ships had the fields of monsters, and no use for these.
        taken(ship, "variant", "arms", "weapon", "burnt", "summoned")
    name_by_id(game, monsters)
    scrolls_to_items(game, records(game, "party"))
    scrolls_to_items(document, records(document, "characters"))
    _haul(game)
    for table in records(record(game, "journey"), "tables"):
        _wandering_table(table)
    if fight:
        _marks(fight)
    if fight.get("surprised") is not None or fight.get("reaction"):
        for foe in monsters + records(game, "fleet"):
            foe["greeted"] = True
    _pending_call(record(document, "prompt"))


def _haul(game: Record) -> None:
    """Each XP that was owed stood for one gold piece."""
    owed = game.get("treasure_xp_owed")
    if type(owed) is int and isinstance(game.setdefault("treasury", {}), dict):
        del game["treasure_xp_owed"]
        game["treasury"]["haul"] = {"coins_cp": min(owed * CP_PER_GP, LARGEST_NUMBER)}


def _wandering_table(table: Record) -> None:
    """Its rows had no numbers: each was one face of the die."""
    rows = records(table, "rows")
    for face, row in enumerate(rows, 1):
        row |= {"low": face, "high": face}
    table["dice"] = f"1d{len(rows) or 6}"
    table.setdefault("ground", "open")
    table.setdefault("every_turns", 48)


def _tags(holder: Record, *names: str) -> None:
    """Any word was a tag. Those that the rules do not know are now marked as the file's own."""

    def marked(tag: object) -> object:
        return OWN + tag if isinstance(tag, str) and tag and tag not in TAGS else tag

    for name, value in taken(holder, *names).items():
        holder[name] = [*map(marked, value)] if isinstance(value, list) else marked(value)


def _bonuses(holder: Record) -> None:
    for bonus in records(holder, "bonuses"):
        _tags(bonus, "when", "unless")


def _spell(spell: Record) -> None:
    _tags(spell, "tags", "only", "spares", "cures")
    _bonuses(spell)
    does = spell.pop("effect", "reminder")
    effect = {"does": "narrated" if does == "reminder" else does, "unit": "turns"}
    spell["effects"] = [effect | taken(spell, *_SPELL_EFFECT_FIELDS)]


def _monster_kind(kind: Record) -> None:
    _tags(kind, "tags", "immune", "also_harmed_by")
    _bonuses(kind)
    for attack in records(kind, "attacks"):
        _tags(attack, "tags")
    for special in records(kind, "specials"):
        _special(special)


def _special(special: Record) -> None:
    """Its `dice` were the damage or else the duration, and for an action the spirits too."""
    _tags(special, "tags")
    if text(special, "attack"):
        special["attack"] = id_for(special["attack"])
    does, dice = special.pop("effect", None), special.pop("dice", None)
    calls_spirits = does == "possess" and special.get("trigger") in ("action", "action_all")
    effect = {
        "does": does,
        "dice": dice if does == "damage" or calls_spirits else None,
        "duration": None if does == "damage" else dice,
    }
    special["effects"] = [effect | taken(special, "condition", "unit")]


def _condition(condition: Record) -> None:
    _bonuses(condition)
    kind = text(condition, "kind")
    if "level" in condition:
        condition[_LEVEL_MEANS.get(kind, "source_level")] = condition.pop("level")
    if kind == "searching":
        condition["item"] = condition.pop("source", None)


def _marks(fight: Record) -> None:
    """Each was three things joined by colons."""
    memory: dict[str, list[Any]] = defaultdict(list)
    for mark in entries(fight, "marks"):
        if not (found := re.fullmatch(r"(\w+):([^:]*):(.+)", str(mark), re.ASCII | re.DOTALL)):
            continue
        what, whose, rest = found.groups()
        if what == "fell" and whose.isdecimal() and rest.isdecimal():
            memory["falls"].append([int(whose), int(rest)])
        elif what == "pursuit" and whose in ("party", "foes") and rest.isdecimal():
            memory["pursuits"].append([whose, int(rest)])
        elif what in ("used", "tried") and whose.isdecimal():
            memory["spent" if what == "used" else what].append([int(whose), id_for(rest)])
        elif what.isdecimal():
            special = "sight:" * rest.startswith(_SIGHT) + id_for(rest.removeprefix(_SIGHT))
            memory["faced"].append([whose, special, int(what)])
    fight.pop("marks", None)
    fight["memory"] = dict(memory)


def _pending_call(call: Record) -> None:
    """The arguments of a command that awaits a roll."""
    stored = text(call, "arguments")
    try:
        arguments = None if is_too_deep(stored) else json.loads(stored)
    except ValueError:
        return
    if not isinstance(arguments, dict):
        return
    name = text(call, "name")
    if name == "actions.use_special":
        arguments["special"] = id_for(str(arguments.pop("name", "")))
    elif name in ("encounter.meet", "prepared.add_band") and arguments.get("dice"):
        arguments["number"] = arguments.pop("dice")
    elif name == "bestiary.fight_pasted":
        for pasted in records(arguments, "monsters"):
            _monster_kind(record(pasted, "kind"))
    call["arguments"] = json.dumps(arguments)
