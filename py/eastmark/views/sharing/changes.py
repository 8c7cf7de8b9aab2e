"""What differs between two versions of a sheet, as a Narrator would say it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from eastmark.campaign.merging.sheets import SINGLE, TABLES, by_kind
from eastmark.language.phrases import _, agreeing, listed, new_phrase, phrase
from eastmark.language.terms import term
from eastmark.rules.catalogues.classes import classes
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.characters.skills import FIRST_RANK
from eastmark.rules.magic.library import find_spell
from eastmark.rules.records.character import Character
from eastmark.rules.records.game import Game
from eastmark.views.numbers import time_span
from eastmark.views.party.overrides import overridden_figures
from eastmark.views.screen import Screen
from eastmark.views.sharing.gear_changes import gear_changes, shortened

_TOPICS = {
    "name": phrase("Name"),
    "alignment": phrase("Alignment"),
    "gender": phrase("Pronoun"),
    "retainer_morale": phrase("Retainer’s morale"),
    "retainer_share": phrase("Retainer’s share, %"),
    "away": phrase("Sitting out"),
    "in_front": phrase("In the front rank"),
    "side": phrase("On the party’s side"),
    "xp": phrase("XP"),
    "hp": phrase("Hit points"),
    "lost_hp": phrase("Hit points drained"),
    "level": phrase("Level"),
    "dead": phrase("Dead"),
    "purse": phrase("Purse"),
    "in_town": phrase("Coins left in town"),
    "prepared": phrase("Spells prepared"),
    "notes": phrase("Notes"),
    "overrides": phrase("A number set by hand"),
}


def topic_name(topic: str, part: str = "") -> str:
    if topic == "ranks":
        return term(f"skill.{part}")
    if topic == "scores":
        return term(f"attribute.{part}")
    if topic == "lost_scores":
        return _("{attribute} drained", attribute=term(f"attribute.{part}"))
    return _TOPICS[topic]


def value_words(game: Game, topic: str, value: Any) -> str:
    if topic == "ranks":
        return _("rank {rank}", rank=value or FIRST_RANK)
    if value is None or value in ("", []):
        return _("none")
    if topic == "side" or isinstance(value, bool):
        return _("yes") if value in (True, "party") else _("no")
    if topic == "alignment":
        return term(f"tag.{value}")
    if topic == "prepared":
        return listed(_spell_names(game, value), "")
    if topic == "level":
        class_id, level, most = value
        name = classes()[class_id].name
        return _(
            "{class_name} {level}, {hp} hp at full health", class_name=name, level=level, hp=most
        )
    return shortened(" / ".join(str(value).splitlines()))


def figure_words(screen: Screen, character: Character, key: str, value: int | None) -> str:
    """A number set by hand, with its name. One that the class has no use for has none."""
    if value is None:
        return _("none")
    named = overridden_figures(screen, replace(character, overrides={key: value}))
    return named or str(value)


def changes(screen: Screen, game: Game, before: Character, after: Character) -> list[str]:
    """An item has the same id in both. `game` also has the spells that came along."""
    return [
        *_career(before, after),
        *_health(game, before, after),
        *gear_changes(game, before, after),
        *_coins(before, after),
        *_spells(game, before, after),
        *_details(game, before, after),
        *_set_by_hand(screen, before, after),
        *_notes(before.notes, after.notes),
    ]


def _career(before: Character, after: Character) -> Iterator[str]:
    if (before.class_id, before.level) != (after.class_id, after.level):
        name = agreeing(after.klass.name, after.name)
        yield _("Now {class_name} {level}", class_name=name, level=after.level)
    if after.xp > before.xp:
        yield _("Gained {xp} XP", xp=after.xp - before.xp)
    elif after.xp < before.xp:
        yield _("Lost {xp} XP", xp=before.xp - after.xp)


def _health(game: Game, before: Character, after: Character) -> Iterator[str]:
    grown = after.max_hp - before.max_hp
    if grown:
        yield _("Hit points at full health: {new}, was {old}", new=after.max_hp, old=before.max_hp)
    if (healed := after.hp - before.hp - grown) > 0:
        yield _("Healed {hp} hp", hp=healed)
    elif healed < 0:
        yield _("Lost {hp} hp", hp=-healed)
    old, new = by_kind(before.conditions), by_kind(after.conditions)
    for key, condition in new.items():
        label, left = agreeing(condition.label, after.name), condition.left(game.clock)
        if key in old and (left or 0) <= (old[key].left(game.clock) or 0):
            continue
        yield _("{condition}, for {time}", condition=label, time=time_span(left)) if left else label
    for key, condition in old.items():
        if key not in new:
            yield _("Ended: {condition}", condition=agreeing(condition.label, after.name))
    if len(after.gifts_used + after.daily_uses) > len(before.gifts_used + before.daily_uses):
        yield _("Used a daily power")


def _coins(before: Character, after: Character) -> Iterator[str]:
    gained = after.purse.value_cp - before.purse.value_cp
    if gained > 0:
        yield _("{money} more in the purse", money=Purse.worth(gained).label)
    elif gained < 0:
        yield _("{money} less in the purse", money=Purse.worth(-gained).label)
    elif after.purse != before.purse:
        yield _("Changed coins: {money}", money=after.purse.label)
    if (in_town := after.in_town or Purse()) != (before.in_town or Purse()):
        yield _("Now has {money} in town", money=in_town.label)


def _spells(game: Game, before: Character, after: Character) -> Iterator[str]:
    old, new = before.magic, after.magic
    was_held, held = Counter(old.prepared + old.spent), Counter(new.prepared + new.spent)
    was_spent, spent = Counter(old.spent), Counter(new.spent)
    lists = (
        (phrase("New in the spell book: {spells}"), Counter(new.book) - Counter(old.book)),
        (phrase("Gone from the spell book: {spells}"), Counter(old.book) - Counter(new.book)),
        (phrase("Prepared {spells}"), (held - was_held) + ((was_spent - spent) & held)),
        (phrase("No longer prepared: {spells}"), was_held - held),
        (phrase("Has cast {spells}"), spent - was_spent),
    )
    for text, spells in lists:
        if spells:
            yield str(new_phrase(text.message, {"spells": _spell_names(game, spells.elements())}))


def _spell_names(game: Game, ids: Iterable[str]) -> list[str]:
    return [spell.name if (spell := find_spell(game, each)) else each for each in ids]


def _details(game: Game, before: Character, after: Character) -> Iterator[str]:
    values = [(n, "", getattr(before, n), getattr(after, n)) for n in (*SINGLE, "lost_hp")]
    for name in TABLES:
        old, new = getattr(before, name), getattr(after, name)
        values += [(name, key, old.get(key), new.get(key)) for key in old | new]
    for topic, part, was, now in values:
        if was != now and topic != "overrides":
            yield _(
                "{what}: {new}, was {old}",
                what=topic_name(topic, part),
                new=value_words(game, topic, now),
                old=value_words(game, topic, was),
            )


def _set_by_hand(screen: Screen, before: Character, after: Character) -> Iterator[str]:
    old, new = before.overrides, after.overrides
    for key, value in (old | new).items():
        if old.get(key) != new.get(key):
            figure = figure_words(screen, after, key, value)
            if key in new:
                yield _("{figure} (set by hand)", figure=figure)
            else:
                yield _("{figure} (no longer set by hand)", figure=figure)


def _notes(before: str, after: str) -> Iterator[str]:
    old, new = (Counter(filter(str.strip, notes.splitlines())) for notes in (before, after))
    if added := " / ".join(new - old):
        yield _("Note: “{text}”", text=shortened(added))
    if removed := " / ".join(old - new):
        yield _("Note struck out: “{text}”", text=shortened(removed))
