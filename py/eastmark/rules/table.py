"""`Table`: what every rule works with. The game, the rules in force, the dice, and the results."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from eastmark.language.terms import term
from eastmark.rules.base.dice import parse_dice
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Fact
from eastmark.rules.base.results import Event, Goal, Modifier, Roll
from eastmark.rules.base.rolling import Answers, ChoiceQuestion, Roller, RollQuestion, Side
from eastmark.rules.catalogues.ruleset import rules_for
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.fight import Fight
from eastmark.rules.records.game import Game
from eastmark.rules.records.journal import JournalEntry, latest_evening

T = TypeVar("T")


class Table:
    def __init__(self, game: Game, dice: Roller | None = None) -> None:
        """Without `dice` it serves for reading figures, as the views do."""
        self.game = game
        self.rules = rules_for(game.switches)
        self.events: list[Event] = []
        # What the dice are being rolled for, to tell those who roll real ones.
        self.under_way: Event | None = None
        # `creatures.combatant` keeps each one here by id, since a fight asks at every step.
        self.combatants: dict[int, Any] = {}
        # The rules have no wall clock: whoever keeps the campaign says when a new evening begins.
        self.evening = latest_evening(game.journal)
        self._dice = dice or Answers(())

    @property
    def fight(self) -> Fight:
        if self.game.fight is None:
            raise RuleError("there is no fight going on")
        return self.game.fight

    def roll(
        self,
        dice: str,
        purpose: str,
        by: Creature | Side | None = "foes",
        modifiers: Iterable[Modifier] = (),
        target: int | None = None,
        goal: Goal = "at_least",
    ) -> Roll:
        """Roll for a creature or a side; the Narrator's own rolls count as the foes'.

        With `by=None` the app rolls, whoever uses real dice.
        """
        parsed = parse_dice(dice)
        who, side = (by.name, by.side) if isinstance(by, Creature) else ("", by)
        kept = [modifier for modifier in modifiers if modifier[1]]
        roll = Roll(purpose, parsed.text, (), parsed.bonus, kept, target, goal)
        needed = target - roll.total if target is not None and goal == "at_least" else None
        for handful in parsed.handfuls:
            number, sides, _, keep = handful
            faces = self._dice.roll(RollQuestion(number, sides, purpose, who, side, needed, keep))
            roll.faces += faces
            roll.rolled += handful.total(faces)
        return roll

    def draw_lot(self, options: Sequence[T]) -> T:
        """The app draws it, even at a table that rolls real dice."""
        if len(options) == 1:
            return options[0]
        return options[self.roll(f"1d{len(options)}", term("roll.lot"), by=None).total - 1]

    def choose(self, key: str, who: str, options: Iterable[str], by_lot: bool = False) -> str:
        """Ask the Narrator. With `by_lot` a die may pick instead."""
        return self._dice.choose(ChoiceQuestion(key, who, tuple(options), by_lot))

    def report(self, key: str, /, *rolls: Roll, **facts: Fact) -> None:
        """Log a result. Each key has a sentence in `views.wording`."""
        self.events.append(Event(key, facts, rolls))

    def headline(self, key: str, /, **facts: Fact) -> None:
        """Log a result that is known last, yet reads best before what happened meanwhile."""
        self.report(key, **facts)
        self.events.insert(0, self.events.pop())

    def chronicle(self, key: str, /, *rolls: Roll, **facts: Fact) -> None:
        """Log a result, and keep it in the journal too."""
        self.report(key, *rolls, **facts)
        self.write_in_journal(Event(key, facts))

    def write_in_journal(self, event: Event, note: str = "") -> None:
        self.game.journal.append(JournalEntry(self.game.clock, event, note, self.evening))
