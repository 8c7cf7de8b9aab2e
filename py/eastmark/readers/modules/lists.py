"""The tables and the rumours among a module's paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from eastmark.language.phrases import phrase
from eastmark.readers.modules.headings import DIE, RUMOURS, WANDERING
from eastmark.readers.modules.paragraphs import BULLET, ROW, sentences
from eastmark.readers.stat_blocks.cleaning import bare
from eastmark.readers.tables import read_pasted_table
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_TEXT
from eastmark.rules.base.text import quoted
from eastmark.rules.records.random_table import RandomTable

MOST_TABLES = 200
LINES_OF_HEADING = 4

_RUNS_ON = re.compile(r"[:.)] \(?0?[12](?:[-–]\d{1,2})?[.):,]? .{1,300}?[;,.] \(?\d")
_LEVELS = re.compile(r"\b(?:levels?|nivel(?:es)?) (\d{1,2})(?:(?: ?[-–&] ?| and | y )(\d{1,2}))?")
_LONGEST_HEADING = 240


class Listed(NamedTuple):
    """`rows` are the places of its paragraphs. `levels` are those that its heading names."""

    table: RandomTable | None
    rows: range
    is_wandering: bool = False
    is_rumours: bool = False
    levels: range = range(0)
    doubts: tuple[str, ...] = ()
    lead: str = ""
    heading: tuple[str, ...] = ()


def tables_in(paragraphs: Sequence[str]) -> Iterator[Listed]:
    free = 0
    for is_row, group in groupby(range(len(paragraphs)), lambda at: _is_row(paragraphs[at])):
        places = [*group]
        if is_row and len(places) > 1:
            above = paragraphs[max(free, places[0] - LINES_OF_HEADING) : places[0]]
            rows = range(places[0], places[-1] + 1)
            if (heading := _heading(above, paragraphs[rows.start : rows.stop])) is not None:
                yield _read(heading, paragraphs[rows.start : rows.stop], rows)
            free = rows.stop
            continue
        for at in places:
            if found := _RUNS_ON.search(paragraphs[at]):
                *lead, title = sentences(paragraphs[at][: found.start() + 1]) or [""]
                above = [*paragraphs[max(free, at - 1) : at], *lead][-1:]
                heading = [title] if _names_a_table(title) else _heading([*above, title], ())
                if heading and len(title) < _LONGEST_HEADING:
                    rest = paragraphs[at][found.start() + 1 :].strip()
                    rows = range(at, at + 1)
                    yield _read(heading, [rest], rows)._replace(lead=" ".join(lead))


def _is_row(text: str) -> bool:
    is_dice = re.match(r"\d+[-–]\d+ [a-z]|\d in 6|\d en 6", text) and len(text) > 120
    return bool((ROW.match(text) and not is_dice) or BULLET.match(text))


def _names_a_table(text: str) -> bool:
    plain = bare(text[:_LONGEST_HEADING])
    return bool(WANDERING.search(plain) or RUMOURS.search(plain) or DIE.search(plain))


def _heading(above: Sequence[str], rows: Sequence[str]) -> list[str] | None:
    """The lines that head these rows, or None if they are a mere list."""
    above = [text if len(text) < _LONGEST_HEADING else sentences(text)[-1] for text in above]
    for at in range(len(above) - 1, -1, -1):
        plain = bare(above[at])
        if WANDERING.search(plain) or RUMOURS.search(plain):
            is_titled = at and len(above[at - 1]) < 50 and _names_a_table(above[at - 1])
            return above[at - bool(is_titled) :]
    ranged = sum(bool((row := ROW.match(text)) and row[2]) for text in rows) > 1
    last = sentences(above[-1])[-1] if above else ""
    is_column_heads = "|" in last or "\t" in last
    says_roll = not last.endswith(".") or re.search(r"\b(?:roll|tira)", bare(last))
    if not (ranged or (DIE.search(bare(last)) and says_roll)):
        return None
    titled = is_column_heads and len(above) > 1 and len(above[-2]) < 80
    return [above[-2], last] if titled else [last]


def _read(heading: list[str], rows: Sequence[str], places: range) -> Listed:
    plain = bare(" ".join(heading))
    try:
        reading = read_pasted_table("\n".join([*heading, *rows]))
    except RuleError as error:
        doubt = phrase(
            "The table under {heading} was left as text: {reason}.",
            heading=quoted(heading[0]),
            reason=error.reason,
        )
        return Listed(None, places, doubts=(doubt,))
    named = _LEVELS.search(plain)
    levels = range(int(named[1]), int(named[2] or named[1]) + 1) if named else range(0)
    doubts = tuple(
        phrase("{table}: {doubt}", table=reading.table.name, doubt=doubt)
        for doubt in reading.doubts
    )
    is_rumours = bool(RUMOURS.search(plain))
    is_wandering = not is_rumours and bool(reading.is_wandering or WANDERING.search(plain))
    return Listed(
        reading.table, places, is_wandering, is_rumours, levels, doubts, heading=(*heading,)
    )


def rumours_in_prose(paragraphs: Sequence[str]) -> Iterator[tuple[range, list[str]]]:
    """As in "Rumours: the mine is haunted. The reeve lies.", or a line each under that word.

    Each lot comes with the places of its paragraphs.
    """
    end = 0
    for at, text in enumerate(paragraphs):
        label = re.match(r"(?:rumou?rs?|rumores)(?:[.:] ?|$)", bare(text[:12]))
        if at < end or not label or _RUNS_ON.search(text):
            continue
        end = at + 1
        found = [part for each in sentences(text[label.end() :]) for part in each.split("; ")]
        for below in () if found else paragraphs[at + 1 : at + 21]:
            if _is_row(below) or not below.rstrip('"”»)').endswith((".", "!", "?", "T", "F")):
                break
            if len(below) > LONGEST_TEXT:
                break
            found.append(below)
            end += 1
        if found and max(map(len, found)) <= LONGEST_TEXT:
            yield range(at, end), found
