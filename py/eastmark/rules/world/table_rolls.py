"""Rolling on a random table, and on all that its row holds."""

import re
from dataclasses import dataclass, field

from eastmark.language.terms import id_of, term
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_TEXT
from eastmark.rules.base.results import Roll
from eastmark.rules.records.adventure import Adventure
from eastmark.rules.records.fight import Band
from eastmark.rules.records.random_table import MOST_APPEARING, RandomTable, Row
from eastmark.rules.table import Table
from eastmark.rules.world.random_tables import (
    campaign_tables,
    monster_names,
    row_text,
    wanderer_name,
)
from eastmark.rules.world.row_parts import Part, parts_of, table_key

# Past these, what is left stays as it is written.
MOST_TABLES_INSIDE = 20
_MOST_ROLLS = 100
_STARS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])([^*]+)\1")


@dataclass
class Outcome:
    """`total` picked the `row`, if there is one for it. `text` has its dice and tables rolled."""

    total: int = 0
    row: Row | None = None
    text: str = ""
    rolls: list[Roll] = field(default_factory=list)
    bands: list[Band] = field(default_factory=list)


def roll_on(table: Table, source: RandomTable, adventure: Adventure | None = None) -> Outcome:
    """Its rows can name the tables of the `adventure`, and those of the campaign."""
    if not source.rows:
        raise RuleError("the table for {table} is empty", table=source.name)
    rolling = _Rolling(table, adventure)
    outcome = rolling.outcome
    outcome.total, outcome.row = rolling.pick(source)
    text = rolling.resolved(outcome.row, (source,)) if outcome.row else ""
    if "*" in text:
        # The log and the journal are plain text.
        text = _STARS.sub(r"\2", text)
    outcome.text = text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"
    return outcome


class _Rolling:
    def __init__(self, table: Table, adventure: Adventure | None) -> None:
        self.outcome = Outcome()
        self._table, self._adventure = table, adventure
        self._tables_left = MOST_TABLES_INSIDE
        at_hand = (*campaign_tables(table.game).values(), *(adventure.tables if adventure else ()))
        self._by_name = {table_key(each.name): each for each in at_hand if each.rows}
        self._by_name.pop("", None)

    def pick(self, source: RandomTable) -> tuple[int, Row | None]:
        dice = parse_dice(source.dice)
        is_certain = dice.minimum == dice.maximum
        total = dice.minimum if is_certain else self._roll(source.dice, source.name)
        return total, next((row for row in source.rows if row.low <= total <= row.high), None)

    def resolved(self, row: Row, path: tuple[RandomTable, ...]) -> str:
        """`path` is the row's table, after those that led to it."""
        game, source = self._table.game, path[-1]
        if row.kind:
            if not (name := wanderer_name(game, row.kind)):
                return row_text(game, row)
            return term("name.wanderers", number=self._meet(row.kind, row.number), name=name)
        names = monster_names(game, self._adventure, ships=source.ground == "water")
        pieces, done = [], 0
        for part in parts_of(row.text, source, self._by_name, names):
            if len(self.outcome.rolls) < _MOST_ROLLS and (result := self._result(part, path)):
                if id_of(row.text) and not (part.stays or part.table):
                    # The app's own rows have one number to roll, and stay terms.
                    dice = row.text[part.start : part.end]
                    return term("stocking.rolled_row", row=row.text, dice=dice, number=int(result))
                kept = row.text[done : part.end if part.stays else part.start]
                pieces += [kept, " (" + result + ")" if part.stays else result]
                done = part.end
        return "".join([*pieces, row.text[done:]]) if pieces else row.text

    def _result(self, part: Part, path: tuple[RandomTable, ...]) -> str:
        if part.table:
            results = (self._inside(part.table, path) for _ in range(part.times))
            return "; ".join(filter(None, results))
        if not part.kind:
            return str(self._roll(part.dice, path[-1].name))
        number = self._meet(part.kind, part.dice)
        return str(number) if parse_dice(part.dice).handfuls else ""

    def _inside(self, inner: RandomTable, path: tuple[RandomTable, ...]) -> str:
        """A table may call for another roll on itself, but tables do not go round in a ring."""
        if not self._tables_left or (inner is not path[-1] and any(inner is t for t in path)):
            return ""
        self._tables_left -= 1
        _, row = self.pick(inner)
        return self.resolved(row, (*path, inner)).removesuffix(".") if row else ""

    def _meet(self, kind: str, dice: str) -> int:
        number = self._roll(dice, term("roll.number_appearing"))
        room = MOST_APPEARING - sum(band.number for band in self.outcome.bands)
        if min(number, room) > 0:
            self.outcome.bands.append(Band(kind, min(number, room)))
        return max(0, number)

    def _roll(self, dice: str, purpose: str) -> int:
        roll = self._table.roll(dice, purpose)
        if roll.faces:
            self.outcome.rolls.append(roll)
        return roll.total
