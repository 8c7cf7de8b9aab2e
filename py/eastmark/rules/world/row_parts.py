"""What is to be rolled inside a row's text: other tables, monsters and dice."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.dice_in_text import dice_in
from eastmark.rules.base.field_types import LONGEST_NAME
from eastmark.rules.base.text import fold, slug
from eastmark.rules.monsters import mention_words as words
from eastmark.rules.monsters.mentions import Mention, MonsterNames
from eastmark.rules.records.random_table import RandomTable

# For "Goblins", with no number.
SOME = "1d6"

_BRACKETED = re.compile(r"\[\[?([^\[\]]{1,80})\]\]?|\{([^{}]{1,80})\}")
_ROLL_ON = re.compile(
    r"\b(?:roll(?: (?:once|(twice)|again|\d?d\d+))? on|see"
    r"|tira(?:r|d)?(?: (dos veces))? en|ver)\s+",
    re.IGNORECASE,
)
_AGAIN = re.compile(
    r"\b(?:roll (twice)|roll again|re-?roll|tira (dos veces)|tira de nuevo|tira otra vez)\b"
    r"(?! (?:on|en) (?!this|esta))",
    re.IGNORECASE,
)
_AROUND_A_NAME = re.compile(r"^(?:(?:the|la|el|table|tabla|of|de)_)+|_table$")
_FIGURES = re.compile(r"\((?=[^()]*\b(?:AC|HD|CA|DG)\b)[^()]*\)")
_ASKS_A_ROLL = re.compile(r"\b(?:\d (?:on|en)(?: an?| un)?|rolls?(?: an?)?|tira(?: un)?) $", re.I)


class Part(NamedTuple):
    """`text[start:end]` gives way to the result, unless it `stays` and is followed by it.

    It is `times` rolls on a `table`; or `dice`, which may be the number of a monster's `kind`.
    """

    start: int
    end: int
    dice: str = ""
    kind: str = ""
    table: RandomTable | None = None
    times: int = 1
    stays: bool = False


def table_key(name: str) -> str:
    """ "The Gems table" and "gems" are one name."""
    return _AROUND_A_NAME.sub("", slug(name))


def parts_of(
    text: str, source: RandomTable, tables: Mapping[str, RandomTable], names: MonsterNames
) -> list[Part]:
    """In order. `tables` go by `table_key`."""
    parts: list[Part] = []
    for part in (*_tables(text, source, tables), *monsters_met(text, names), *_dice(text)):
        if all(part.end <= other.start or other.end <= part.start for other in parts):
            parts.append(part)
    return sorted(parts, key=lambda part: (part.start, part.end))


def _tables(text: str, source: RandomTable, tables: Mapping[str, RandomTable]) -> Iterator[Part]:
    if (named := tables.get(table_key(text))) and named.id != source.id:
        yield Part(0, len(text), table=named)
    for found in _BRACKETED.finditer(text):
        if named := tables.get(table_key(found[1] or found[2])):
            yield Part(*found.span(), table=named)
    for cue in _ROLL_ON.finditer(text):
        rest = text[cue.end() : cue.end() + LONGEST_NAME + 20]
        for word in reversed([*re.finditer(r"\w+", rest)]):
            if named := tables.get(table_key(rest[: word.end()])):
                times = 2 if cue[1] or cue[2] else 1
                yield Part(cue.start(), cue.end() + word.end(), "", "", named, times, stays=True)
                break
    for found in _AGAIN.finditer(text):
        if not found.start():
            times = 2 if found[1] or found[2] else 1
            yield Part(0, len(text.rstrip(".")), table=source, times=times, stays=True)


def monsters_met(text: str, names: MonsterNames) -> Iterator[Part]:
    for found in names.find(text):
        if not found.present:
            continue
        if found.number:
            is_rolled = bool(parse_dice(found.number).handfuls)
            start, end = found.number_at if is_rolled else (found.start, found.start)
            yield Part(start, end, found.number, found.kind)
        elif _is_the_subject(text, found):
            dice = SOME if found.plural else "1"
            yield Part(found.end, found.end, dice, found.kind, stays=True)


def _is_the_subject(text: str, found: Mention) -> bool:
    """ "Wolves, hungry" and "a pack of wolves" are met; "wolves howl far off" are not."""
    before = [word for word in fold(text[: found.start]).split() if word not in words.DEFINITE]
    after = re.match(r"[ *_]*(\w*)", fold(text[found.end : found.end + 30]))
    following = after[1] if after else ""
    return (len(before) <= 1 or before[-1] in ("of", "de")) and (
        not following
        or following.endswith(("ing", "ed", "ndo"))
        or following in words.ROLES | words.BANDS | words.NO_ADJECTIVE
    )


def _dice(text: str) -> Iterator[Part]:
    """Not a stat block's, nor those of "1-2 on 1d6"."""
    figures = [found.span() for found in _FIGURES.finditer(text)]
    for start, end, dice in dice_in(text):
        is_asked = _ASKS_A_ROLL.search(text, max(0, start - 12), start)
        if not is_asked and not any(low < start < high for low, high in figures):
            yield Part(start, end, dice)
