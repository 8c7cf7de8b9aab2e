"""A module cut into its title, its levels and its rooms, with nothing in them read yet."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain, count

from eastmark.language.phrases import phrase
from eastmark.readers.draft import Doubt
from eastmark.readers.modules import headings
from eastmark.readers.modules.keys import LONGEST_NAME, Keyed
from eastmark.readers.modules.lines import Line, lines_of
from eastmark.readers.modules.numbering import room_lines
from eastmark.readers.modules.paragraphs import (
    Paragraph,
    unwrapped,
    with_read_aloud,
    without_italics,
    wrap_width,
)
from eastmark.readers.stat_blocks.cleaning import bare
from eastmark.rules.base import field_types
from eastmark.rules.base.errors import RuleError
from eastmark.rules.records.adventure import MOST_LEVELS, MOST_ROOMS

_KEY_IN_A_LINE = re.compile(
    r"(?<=[.!?)] )(?=(?:(?:Room|Area|Sala) )?\d{1,3}[a-z]?[.):] [A-ZÁÉÍÓÚ]|(?:LEVEL|NIVEL) \d)"
    r"|(?<=(?:LEVEL|NIVEL) \d )"
)
_TITLE_IN_A_LINE = re.compile(r"\A\s*((?:[A-ZÁÉÍÓÚÑ'’]{2,} ){2,12})")
_SERIES = re.compile(
    r"(?:dungeon |adventure )?(?:module|modulo) [a-z]{0,3}\d{1,2}|.{0,40} presenta?s?"
)
_SMALL_WORDS = frozenset(
    ("a", "an", "and", "at", "in", "of", "on", "the", "to", "de", "del", "el", "en", "la", "las",
     "los", "y")
)  # fmt: skip


@dataclass(frozen=True)
class RoomText:
    """`printed` is its key in the text, where the numbers may begin again on each level."""

    key: str
    printed: str
    name: str
    level: int
    paragraphs: tuple[Paragraph, ...]


@dataclass
class Part:
    """A level, or what is outside every level."""

    name: str = ""
    paragraphs: list[str] = field(default_factory=list)


@dataclass
class Outline:
    whole: Part
    levels: list[Part]
    rooms: list[RoomText]
    doubts: list[Doubt]


def outline_of(text: str) -> Outline:
    lines, running_heads = lines_of(text)
    starts = room_lines(lines)
    for mend in (_with_lines_parted, _with_keys_joined):
        if len(starts) < 2 and (mended := mend(text)) != text:
            other, heads = lines_of(mended)
            if len(more := room_lines(other)) > len(starts) + 1:
                lines, running_heads, starts = other, heads, more
    starts = starts or _headed_rooms(lines)
    if not starts:
        raise RuleError(
            "no rooms were found; begin each on a new line with its key, "
            "as in “1. Porch” or “Room 4”"
        )
    if len(starts) > MOST_ROOMS:
        raise RuleError(
            "an adventure holds at most {most} rooms, and this has {number}",
            most=MOST_ROOMS,
            number=len(starts),
        )
    outline = _cut(lines, {start.at: start for start in starts})
    title = bare(outline.whole.name)
    outline.whole.paragraphs += (head for head in running_heads if bare(head) != title)
    if len(outline.levels) > MOST_LEVELS:
        raise RuleError(
            "an adventure holds at most {most} levels, and this has {number}",
            most=MOST_LEVELS,
            number=len(outline.levels),
        )
    _tell_keys_apart(outline)
    return outline


def _with_lines_parted(text: str) -> str:
    """Some programs copy a page as one line."""
    return _KEY_IN_A_LINE.sub("\n", _TITLE_IN_A_LINE.sub(r"\1\n", re.sub(" {2,}", " ", text)))


def _with_keys_joined(text: str) -> str:
    """Others give a key a line to itself, where it looks like a page number."""
    return re.sub(r"(?m)^(\d{1,3}[a-z]?) ?(?:\r?\n){1,2}(?=[A-ZÁÉÍÓÚ])", r"\1. ", text)


def _headed_rooms(lines: list[Line]) -> list[Keyed]:
    """With no keys, the commonest kind of heading begins the rooms, which are then numbered."""
    found = [
        (at, line)
        for at, line in enumerate(lines)
        if at
        and headings.stands_out(line)
        and len(line.text) <= LONGEST_NAME
        and not (headings.is_level(line) or headings.heads_a_list(line))
        and not headings.is_beside_the_rooms(line.text)
    ]
    names = {(line.heading, line.text) for _at, line in found}
    [(depth, number)] = Counter(depth for depth, _name in sorted(names)).most_common(1) or [(0, 0)]
    rooms = [(at, line) for at, line in found if line.heading == depth and number > 1]
    return [
        Keyed(at, str(key), "", key, "", line.text, "", (), 4)
        for key, (at, line) in enumerate(rooms, 1)
    ]


def _cut(lines: list[Line], starts: dict[int, Keyed]) -> Outline:
    width = wrap_width(lines)
    outline = Outline(Part(), [], [], [])
    title_at = _title_line(lines, min(starts))
    if title_at is not None:
        outline.whole.name = _title(lines[title_at].text)
    sections: list[tuple[Part | Keyed, int, list[Line]]] = [(outline.whole, 0, [])]
    last: Keyed | None = None
    for at, line in enumerate(lines):
        owner, _level, body = sections[-1]
        if start := starts.get(at):
            counts_anew = last and start.is_first and start.prefix == last.prefix and last.number
            if counts_anew or not outline.levels:
                outline.levels.append(Part(_name_above(body) if counts_anew else ""))
            # The rest of the line is as long as the whole was, to tell whether it wrapped.
            sections.append(
                (start, len(outline.levels) - 1, [Line(start.rest.rjust(len(line.text)))])
            )
            last = start
        elif headings.is_level(line) and at != title_at:
            outline.levels.append(Part(tidy_name(line.text.rstrip(".:"))))
            sections.append((outline.levels[-1], 0, []))
            last = None
        elif at == title_at and len(line.text) <= field_types.LONGEST_NAME:
            continue
        elif isinstance(owner, Keyed) and headings.ends_a_room(line, lines[owner.at].heading):
            on_the_level = at < max(starts) or len(outline.levels) == 1
            on_the_level &= not headings.is_beside_the_rooms(line.text)
            sections.append((outline.levels[-1] if on_the_level else outline.whole, 0, [line]))
        else:
            body.append(line)
    for owner, level, body in sections:
        if isinstance(owner, Part):
            owner.paragraphs += (without_italics(each.text) for each in unwrapped(body, width))
        else:
            outline.rooms.append(_room(owner, level, body, width))
    _drop_empty_levels(outline)
    return outline


def _room(start: Keyed, level: int, body: list[Line], width: int) -> RoomText:
    found = unwrapped(body if start.rest else body[1:], width)
    paragraphs = with_read_aloud(Paragraph(text.strip(), aloud) for text, aloud in found)
    name = tidy_name(without_italics(start.name))
    return RoomText(start.key, start.key, name, level, tuple(paragraphs))


def _title_line(lines: list[Line], first_room: int) -> int | None:
    above = [at for at in range(first_room) if lines[at].text][:8]
    above = [at for at in above if not _SERIES.fullmatch(bare(lines[at].text))]
    for at in [*(at for at in above if lines[at].heading == 1), *above[:1]]:
        line = lines[at]
        is_sentence = len(line.text.split()) > 8 and line.text.endswith((".", ","))
        if len(line.text) <= 2 * field_types.LONGEST_NAME and not is_sentence:
            other = headings.is_level(line) or headings.is_beside_the_rooms(line.text)
            listed = headings.heads_a_list(line) and (line.text[-1] == ":" or not line.heading)
            if not other and not (listed and len(line.text.split()) < 4):
                return at
    return None


def _title(text: str) -> str:
    name = tidy_name(without_italics(text))
    if len(name) > field_types.LONGEST_NAME:
        name = re.split(r"[:(]| [-–—] ", name)[0][: field_types.LONGEST_NAME]
    return name.strip()


def tidy_name(name: str) -> str:
    """ "THE SALT MINE" is "The Salt Mine"."""
    words = name.split()
    if (shouted := name.partition("(")[0]).isupper():
        for at, word in enumerate(shouted.split()):
            if at and word.lower() in _SMALL_WORDS and words[at - 1][-1] not in ":-–—":
                words[at] = word.lower()
            elif not re.fullmatch(r"[IVX]+\W?|\S*\d\S*", word):
                words[at] = re.sub(r"[^\W\d].*", lambda found: found[0].capitalize(), word)
    return " ".join(words)


def _name_above(body: list[Line]) -> str:
    """Of a level whose heading does not call it one. It is taken out of the room before."""
    filled = [at for at, line in enumerate(body) if line.text]
    text = body[filled[-1]].text if filled else ""
    if not text or len(text) > LONGEST_NAME or text[-1] in ".!?)" or text[0] == " ":
        return ""
    del body[filled[-1]]
    return tidy_name(text)


def _drop_empty_levels(outline: Outline) -> None:
    """A list of contents names levels too."""
    used = {level: at for at, level in enumerate(sorted({room.level for room in outline.rooms}))}
    for at, level in enumerate(outline.levels):
        if at not in used:
            outline.whole.paragraphs += (level.name, *level.paragraphs)
    outline.levels = [outline.levels[at] for at in used]
    outline.rooms = [replace(room, level=used[room.level]) for room in outline.rooms]


def _tell_keys_apart(outline: Outline) -> None:
    first_on: dict[str, int] = {}
    again = {r.level for r in outline.rooms if first_on.setdefault(r.key, r.level) != r.level}
    if again:
        text = phrase(
            "Each level has the same keys, so those of later levels begin with its number."
        )
        outline.doubts.append(Doubt("", text))
    taken: set[str] = set()
    for at, room in enumerate(outline.rooms):
        key = f"{room.level + 1}-{room.key}" if room.level in again else room.key
        if key in taken:
            key = free_key(key, taken | first_on.keys())
            text = phrase("Two rooms have the key {key}; this is the second.", key=room.key)
            outline.doubts.append(Doubt(key, text))
        outline.rooms[at] = replace(room, key=key)
        taken.add(key)


def free_key(key: str, taken: set[str]) -> str:
    """ "4b" after "4" or "4a"."""
    stem = re.sub(r"(?<=\d)[a-z]$|/\d+$", "", key)
    endings = chain("bcdefghijklmnopqrstuvwxyz", (f"/{number}" for number in count(2)))
    return next(stem + ending for ending in endings if stem + ending not in taken)
