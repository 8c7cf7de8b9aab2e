"""Overruling a roll: its command runs again from where it began, with the dice as they fell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from eastmark.language.terms import id_of
from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.base.results import Goal, Modifier, Roll
from eastmark.rules.base.rolling import ChoiceQuestion, Roller, RollQuestion, Side
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.game import Game
from eastmark.rules.table import Table

# The purposes of the rolls that begin a blow. Its damage and saves follow, up to the next one.
_BLOWS = ("roll.attack", "roll.parting_blow", "roll.touch")


@dataclass
class Answered:
    question: RollQuestion | ChoiceQuestion
    faces: tuple[int, ...] = ()
    option: str = ""
    overruled: bool = False


@dataclass(frozen=True)
class Overruling:
    """The command first began `steps_back` undo steps ago; `answered` is what the table gave."""

    steps_back: Count
    answered: Annotated[tuple[Answered, ...], Between(0, 100_000)] = ()


class _Recall:
    """Answers as before where the same thing is asked within the same blow."""

    def __init__(self, earlier: Iterable[Answered], fresh: Roller) -> None:
        self.answered: list[Answered] = []
        self._earlier, self._fresh = list(earlier), fresh

    def roll(self, question: RollQuestion) -> tuple[int, ...]:
        self.answered.append(
            self._recall(question) or Answered(question, self._fresh.roll(question))
        )
        return self.answered[-1].faces

    def choose(self, question: ChoiceQuestion) -> str:
        recalled = self._recall(question)
        self.answered.append(recalled or Answered(question, option=self._fresh.choose(question)))
        return self.answered[-1].option

    def _recall(self, question: RollQuestion | ChoiceQuestion) -> Answered | None:
        new_blow = _begins_blow(question)
        for index, old in enumerate(self._earlier):
            # The number needed may have changed; the dice, their purpose and who rolls must not.
            if old.question[:4] == question[:4]:
                del self._earlier[0 if new_blow else index : index + 1]
                return replace(old)
            if _begins_blow(old.question) and not new_blow:
                break
        return None


def _begins_blow(question: RollQuestion | ChoiceQuestion) -> bool:
    return isinstance(question, RollQuestion) and id_of(question.purpose) in _BLOWS


class OverrulingTable(Table):
    def __init__(self, game: Game, overruling: Overruling, fresh: Roller) -> None:
        self._overruling, self._recall = overruling, _Recall(overruling.answered, fresh)
        self._verdicts: list[tuple[Roll, Answered]] = []
        super().__init__(game, self._recall)

    def roll(
        self,
        dice: str,
        purpose: str,
        by: Creature | Side | None = "foes",
        modifiers: Iterable[Modifier] = (),
        target: int | None = None,
        goal: Goal = "at_least",
    ) -> Roll:
        roll = super().roll(dice, purpose, by, modifiers, target, goal)
        if target is not None and roll.faces:
            self._verdicts.append((roll, self._recall.answered[-1]))
            roll.overruled = self._recall.answered[-1].overruled
        return roll

    def reversing(self, roll: Roll) -> Overruling:
        """The same again, but for the verdict on one roll that was made at this table."""
        answered = next(answered for made, answered in self._verdicts if made is roll)
        answered.overruled = not answered.overruled
        return Overruling(self._overruling.steps_back, tuple(self._recall.answered))
