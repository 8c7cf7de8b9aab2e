"""A random table, from text as it is printed, typed or saved from a spreadsheet."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from eastmark.language.phrases import counted_phrase, phrase
from eastmark.language.terms import term
from eastmark.readers.tables.cells import plain_lines
from eastmark.readers.tables.heading import Heading, dice_for, read_heading
from eastmark.readers.tables.rows import Layout, numbered_layouts, unnumbered_layout
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_TEXT
from eastmark.rules.base.text import quoted
from eastmark.rules.records.random_table import MOST_ROWS, RandomTable, Row

LONGEST_PASTE = 500_000
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a\ud800-\udfff]|\u00ad\n?")


class TableReading(NamedTuple):
    """`table` has no id yet. `left_over` is the text around it, which is in no row.

    It `is_wandering` if its heading says so, or gives a chance such as "1 in 6".
    """

    table: RandomTable
    has_name: bool
    is_numbered: bool
    is_wandering: bool
    left_over: str
    doubts: list[str]
    says_how_often: bool = False


def read_table(text: str) -> RandomTable:
    """The table in a text: its `dice`, and its `rows`, each with `low`, `high` and `text`.

    `missing` and `doubled` list the rolls that have no row, or two. A ValueError names the cause
    if there is no table, or past 1,000 rows or 500,000 characters.
    """
    return read_pasted_table(text).table


def read_pasted_table(text: str, least_rows: int = 2) -> TableReading:
    lines = plain_lines(_checked(text))
    layouts = [*numbered_layouts(lines, least_rows)] or [unnumbered_layout(lines)]
    layouts.sort(key=lambda layout: (layout.runs_on, -len(layout.rows)))
    best = min(map(_reading, layouts), key=_faults)
    if len(checked_rows(best.table.rows)) < least_rows:
        raise RuleError("no table was found; put each row on a line of its own, as in “1-2 Rain”")
    if not any(row.text for row in best.table.rows):
        raise RuleError("the rows have numbers but no text")
    return best._replace(doubts=[*best.doubts, *roll_doubts(best.table)])


def checked_rows(rows: Sequence[Row]) -> tuple[Row, ...]:
    _check_length(rows)
    for row in rows:
        if row.low > row.high:
            raise RuleError(
                "the row {row} runs backwards; put the lower number first",
                row=quoted(f"{row.rolls} {row.text}"),
            )
        if len(row.text) > LONGEST_TEXT:
            raise RuleError(
                "the row {row} is too long; the most characters that a row can have is {most}",
                row=quoted(row.text),
                most=LONGEST_TEXT,
            )
    return tuple(rows)


def _check_length(rows: Sequence[Row]) -> None:
    if len(rows) > MOST_ROWS:
        raise RuleError(
            counted_phrase(
                "a table can hold at most {number} row",
                "a table can hold at most {number} rows",
                MOST_ROWS,
            )
        )


def roll_doubts(table: RandomTable) -> list[str]:
    """Which rolls have no row, or two."""
    doubts: list[str] = []
    if table.rows and (missing := table.missing):
        doubts.append(phrase("No row for {rolls:or}.", rolls=_spans(missing)))
    if doubled := table.doubled:
        doubts.append(phrase("More than one row for {rolls:and}.", rolls=_spans(doubled)))
    return doubts


def _spans(spans: list[tuple[int, int]]) -> tuple[str, ...]:
    return tuple(str(low) if low == high else f"{low}–{high}" for low, high in spans)


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise RuleError("a table is read from text, not {value}", value=quoted(text))
    if len(text) > LONGEST_PASTE:
        raise RuleError(
            counted_phrase(
                "a table can have at most {number} character",
                "a table can have at most {number} characters",
                LONGEST_PASTE,
            )
        )
    if "\0" in text:
        raise RuleError("this is not plain text; save the table as UTF-8 text")
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    if not text.strip():
        raise RuleError("the text is empty; paste a table, with a row on each line")
    return text


def _reading(layout: Layout) -> TableReading:
    _check_length(layout.rows)
    heading = read_heading(layout.before)
    dice, rows, doubts = _dice_and_rows(layout, heading)
    table = RandomTable(
        "",
        heading.name or term("name.table"),
        dice,
        rows,
        chance_in_6=heading.chance_in_6,
        every_turns=heading.every_turns,
    )
    left_over = "\n".join([*heading.left_over, *layout.after]).strip()
    return TableReading(
        table,
        bool(heading.name),
        layout.is_numbered,
        heading.is_wandering,
        left_over,
        doubts,
        heading.says_how_often,
    )


def _dice_and_rows(layout: Layout, heading: Heading) -> tuple[str, tuple[Row, ...], list[str]]:
    rows, doubts = layout.rows, list[str]()
    if not rows:
        return heading.dice or "1d6", (), []
    stated = parse_dice(heading.dice) if heading.dice else None
    if stated and not layout.is_numbered and stated.maximum - stated.minimum + 1 == len(rows):
        rows = [Row(at, at, row.text) for at, row in enumerate(rows, max(0, stated.minimum))]
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    is_open = layout.open_below or layout.open_above
    if stated and (
        (layout.is_numbered and (is_open or stated.minimum <= low <= high <= stated.maximum))
        or (low, high) == (stated.minimum, stated.maximum)
    ):
        dice = stated
    else:
        dice = parse_dice(dice_for(rows))
        if stated:
            doubts.append(
                phrase(
                    "The heading says {stated}, but the rows need {dice}.",
                    stated=str(stated),
                    dice=str(dice),
                )
            )
    if layout.open_below:
        rows = [Row(max(0, min(dice.minimum, rows[0].low)), rows[0].high, rows[0].text), *rows[1:]]
    if layout.open_above:
        rows = [*rows[:-1], Row(rows[-1].low, max(dice.maximum, rows[-1].high), rows[-1].text)]
    return str(dice), tuple(rows), doubts


def _faults(reading: TableReading) -> int:
    table = reading.table
    backwards = sum(row.low > row.high for row in table.rows)
    return len(table.missing) + len(table.doubled) + len(reading.doubts) + backwards
