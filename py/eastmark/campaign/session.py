"""A campaign being played: commands, questions to the table, undo and redo."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from eastmark.campaign.arguments import RefusedField, bind
from eastmark.campaign.commands import command
from eastmark.campaign.log import LONGEST_LOG, LogEntry
from eastmark.campaign.overruling import Overruling, OverrulingTable
from eastmark.campaign.parts import Part, text_of
from eastmark.campaign.patches import Patch, difference, patched
from eastmark.campaign.read_back import read_back
from eastmark.campaign.snapshots import Snapshot
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.results import Event
from eastmark.rules.base.rolling import (
    SIDES,
    Answer,
    AnswerNeeded,
    Answers,
    ChoiceQuestion,
    RandomRoller,
    Roller,
    RollQuestion,
)
from eastmark.rules.base.schema import FieldError, copy_of
from eastmark.rules.records.game import Game
from eastmark.rules.records.versions import Versions
from eastmark.rules.table import Table

UNDO_DEPTH = 100


@dataclass
class Call:
    """A command with its arguments as JSON, and the answers given to it so far."""

    name: str
    arguments: dict[str, Any]
    answers: list[Answer] = field(default_factory=list)
    overruling: Overruling | None = None


@dataclass
class Prompt:
    """`so_far` are the command's results up to the question, and `under_way` what it is for."""

    call: Call
    question: RollQuestion | ChoiceQuestion
    so_far: Sequence[Event] = ()
    under_way: Event | None = None

    @property
    def rolls_made(self) -> int:
        return sum(not isinstance(answer, str) for answer in self.call.answers)

    @property
    def keeps_dice(self) -> bool:
        """It asks what follows from a roll, so closing it must not undo that roll."""
        return isinstance(self.question, ChoiceQuestion) and self.rolls_made > 0


@dataclass
class Step:
    """`patch` leads across a log entry: back if it is to be undone, and forward if redone."""

    patch: Patch
    entry: LogEntry
    call: Call | None = None


class Session:
    """`parts` are the game as JSON, and the truth: what changed in `game` is read back from them.

    That validates every new state, so no command can leave one that a later visit would refuse.
    """

    def __init__(
        self,
        game: Game | None = None,
        log: list[LogEntry] | None = None,
        dice: Roller | None = None,
    ) -> None:
        self.game = game or Game()
        self._snapshot = Snapshot(self.game)
        self.log = log or []
        self.undo_steps: list[Step] = []
        self.redo_steps: list[Step] = []
        self.prompt: Prompt | None = None
        self.result: object = None
        self.evening_now: Callable[[], int] = lambda: 0
        self._dice = dice or RandomRoller()

    @property
    def parts(self) -> Part:
        return self._snapshot.parts

    @property
    def snapshot(self) -> str:
        """The whole text of `parts`. It is joined anew each time, so it is not for every tap."""
        return text_of(self.parts)

    def run(self, call: Call, app_rolls_all: bool = False) -> None:
        """Do the whole command, or change nothing and either raise or leave a `prompt`."""
        rolls_for = [side for side in SIDES if app_rolls_all or side not in self.game.real_dice]
        answers = Answers(call.answers, rolls_for, self._dice)
        call = replace(call, answers=answers.given)
        try:
            table = self._table_for(call, answers)
            table.evening = max(table.evening, self.evening_now())
            result = _carry_out(call, table)
            if call.overruling:
                table.report("table.overruled")
            self._commit(table.events, call)
        except AnswerNeeded as needed:
            self._restore()
            self.prompt = Prompt(call, needed.question, table.events, table.under_way)
        except BaseException:
            self._restore()
            raise
        else:
            self.prompt, self.result = None, result

    def answer(self, answer: Answer | None = None, app_rolls_all: bool = False) -> None:
        """Answer the prompt; with no answer, the app's dice do."""
        if self.prompt is None:
            return
        call, question = self.prompt.call, self.prompt.question
        if answer is None:
            if isinstance(question, RollQuestion):
                answer = self._dice.roll(question)
            else:
                answer = self._dice.choose(question)
        self.run(replace(call, answers=[*call.answers, answer]), app_rolls_all)

    def dismiss(self) -> None:
        """Close the prompt. That calls its command off, unless dice have fallen that must stand."""
        if not (self.prompt and self.prompt.keeps_dice):
            self.prompt = None
            return
        question = self.prompt.question
        assert isinstance(question, ChoiceQuestion)
        self.answer(None if question.by_lot else question.options[-1])

    @property
    def can_overrule(self) -> bool:
        return bool(self.undo_steps and self.undo_steps[-1].call)

    def overrule(self, event: int, roll: int) -> None:
        """Make a roll of the latest result pass if it failed, or fail if it passed."""
        step = self.undo_steps[-1] if self.undo_steps else None
        if not (step and step.call):
            raise RuleError("that result can no longer be overruled")
        earlier = step.call.overruling or Overruling(0)
        again = replace(earlier, steps_back=earlier.steps_back + 1)
        table = self._overruling_table(again, Answers(step.call.answers))
        try:
            with suppress(AnswerNeeded):
                _carry_out(step.call, table)
        finally:
            self._restore()
        # Another release may have played it, by other rules.
        if encode(table.events[: event + 1]) != encode(step.entry.events[: event + 1]):
            raise RuleError("that result can no longer be overruled")
        overruling = table.reversing(table.events[event].rolls[roll])
        self.run(replace(step.call, answers=[], overruling=overruling))

    def ask_again(self, call: Call) -> None:
        """Bring back the prompt of a call that a reload cut short. The game never changes."""
        try:
            table = self._table_for(call, Answers(call.answers, (), self._dice))
            _carry_out(call, table)
        except AnswerNeeded as needed:
            self.prompt = Prompt(call, needed.question, table.events, table.under_way)
        except Exception:
            # Another release may have stored it. The Narrator can give the command anew.
            self.prompt = None
        finally:
            self._restore()

    def replace(self, game: Game, event: Event) -> None:
        """Put another game in this one's place, as a step that can be undone."""
        game.sent = self.game.sent
        self.game, self.prompt = game, None
        self._commit([event])

    def note_sent(self, sent: tuple[Versions, ...]) -> None:
        """It is no step, and no step changes it: a link that has left cannot be called back."""
        if sent != self.game.sent:
            self.game.sent = sent
            self._move_to(self._snapshot.parts_of(self.game))

    def undo(self) -> LogEntry:
        if not self.undo_steps:
            raise RuleError("there is nothing to undo")
        entry = self._travel(self.undo_steps, self.redo_steps)
        if self.log and self.log[-1].number == entry.number:
            self.log.pop()
        return entry

    def redo(self) -> LogEntry:
        if not self.redo_steps:
            raise RuleError("there is nothing to redo")
        self.log.append(self._travel(self.redo_steps, self.undo_steps))
        return self.log[-1]

    def _table_for(self, call: Call, answers: Answers) -> Table:
        if call.overruling:
            return self._overruling_table(call.overruling, answers)
        return Table(self.game, answers)

    def _overruling_table(self, overruling: Overruling, answers: Answers) -> OverrulingTable:
        """Winds `game` back to where the command began, until it is committed or restored."""
        if overruling.steps_back > len(self.undo_steps):
            raise RuleError("that result can no longer be overruled")
        parts = self.parts
        for step in reversed(self.undo_steps[-overruling.steps_back :]):
            parts = patched(parts, step.patch)
        self.game = read_back(parts, self.game, self.parts)
        return OverrulingTable(self.game, overruling, answers)

    def _travel(self, source: list[Step], other: list[Step]) -> LogEntry:
        step = source[-1]
        way_back = self._move_to(patched(self.parts, step.patch))
        source.pop()
        other.append(replace(step, patch=way_back))
        self.prompt = None
        return step.entry

    def _commit(self, events: list[Event], call: Call | None = None) -> None:
        after = self._snapshot.parts_of(self.game)
        if not events:
            assert after == self.parts, "a command that changes the game must report it"
            return
        number = self.log[-1].number + 1 if self.log else 1
        entry = copy_of(LogEntry(number, self.game.clock, events, self.game.fight is not None))
        try:
            way_back = self._move_to(after)
        except FieldError as error:
            reason = RefusedField(error).reason
            raise RuleError("that would pass a limit: {reason}", reason=reason) from None
        self.log.append(entry)
        self.undo_steps.append(Step(way_back, entry, call))
        self.redo_steps.clear()
        del self.undo_steps[:-UNDO_DEPTH], self.log[:-LONGEST_LOG]

    def _move_to(self, parts: Part) -> Patch:
        """Returns the patch that leads back."""
        way_back = difference(parts, self.parts)
        self.game = read_back(parts, self.game, self.parts)
        self._snapshot = Snapshot(self.game, parts)
        return way_back

    def _restore(self) -> None:
        """Take back whatever has been done to `game` since the last step."""
        try:
            spoiled = self._snapshot.parts_of(self.game)
        except Exception:
            # A faulty command left something that is not JSON, so no record can be trusted.
            spoiled = ""
        self.game = read_back(self.parts, self.game, spoiled)
        self._snapshot = Snapshot(self.game, self.parts)


def _carry_out(call: Call, table: Table) -> object:
    function = command[call.name]
    try:
        return function(table, **bind(function, table, call.arguments))
    except FieldError as error:
        raise RefusedField(error) from None
