"""Where rolls and the Narrator's choices come from.

Rules put a question to a `Roller`. One with no answer at hand raises `AnswerNeeded`; the caller
asks the table and runs the whole command again with one more answer.
"""

from collections.abc import Container, Iterable, Sequence
from random import Random, SystemRandom
from typing import Literal, NamedTuple, Protocol

from eastmark.language.phrases import counted_phrase
from eastmark.rules.base.dice import Handful
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Words

Side = Literal["party", "foes"]
SIDES: tuple[Side, Side] = ("party", "foes")
OTHER_SIDE: dict[Side, Side] = {"party": "foes", "foes": "party"}
# A roll is answered by its faces or their sum, a choice by the id of an option.
Answer = int | str | tuple[int, ...]


class RollQuestion(NamedTuple):
    number: int
    sides: int
    purpose: Words
    who: Words
    side: Side | None
    needed: int | None = None
    keep: int = 0

    @property
    def dice(self) -> Handful:
        return Handful(self.number, self.sides, keep=self.keep)


class ChoiceQuestion(NamedTuple):
    """`key` names the question and its options for the wording.

    The first option is the usual. Unless a die may pick, the last is the one that changes least.
    """

    key: str
    who: Words
    options: tuple[str, ...]
    by_lot: bool = False


class AnswerNeeded(Exception):
    def __init__(self, question: RollQuestion | ChoiceQuestion) -> None:
        super().__init__(question)
        self.question = question


class Roller(Protocol):
    def roll(self, question: RollQuestion) -> tuple[int, ...]: ...

    def choose(self, question: ChoiceQuestion) -> str: ...


class RandomRoller:
    """Answers everything by itself."""

    def __init__(self, source: Random | None = None) -> None:
        self._random = (source or SystemRandom()).random

    def roll(self, question: RollQuestion) -> tuple[int, ...]:
        random, sides = self._random, question.sides
        return tuple([int(random() * sides) + 1 for _ in range(question.number)])

    def choose(self, question: ChoiceQuestion) -> str:
        return question.options[int(self._random() * len(question.options)) * question.by_lot]


class Answers:
    """Gives out the answers so far, then rolls for the sides in `rolls_for`, then asks."""

    def __init__(
        self,
        given: Iterable[Answer],
        rolls_for: Container[Side] = (),
        dice: Roller | None = None,
    ) -> None:
        self.given = list(given)
        self.used = 0
        self._rolls_for = rolls_for
        self._dice = dice or RandomRoller()

    def roll(self, question: RollQuestion) -> tuple[int, ...]:
        by_app = question.side is None or question.side in self._rolls_for
        if by_app and self.used == len(self.given):
            self.given.append(self._dice.roll(question))
        return faces_of(self._next(question), question.dice)

    def choose(self, question: ChoiceQuestion) -> str:
        answer = self._next(question)
        if answer not in question.options:
            raise RuleError("choose one of {options}", options=question.options)
        return str(answer)

    def _next(self, question: RollQuestion | ChoiceQuestion) -> Answer:
        if self.used == len(self.given):
            raise AnswerNeeded(question)
        self.used += 1
        return self.given[self.used - 1]


def faces_of(answer: Answer, dice: Handful) -> tuple[int, ...]:
    """Check a roll of real dice. A sum, of those that count, is spread evenly over the dice."""
    number, sides, counted = dice.number, dice.sides, dice.counted
    faces: Sequence[int] = ()
    if isinstance(answer, int):
        each, spare = divmod(answer, counted)
        dropped = each + (dice.keep < 0 < spare)
        faces = [each + (die < spare) for die in range(counted)] + [dropped] * (number - counted)
    elif not isinstance(answer, str):
        faces = answer
    if len(faces) != number or not all(1 <= face <= sides for face in faces):
        raise _impossible_roll(dice)
    return tuple(faces)


def _impossible_roll(dice: Handful) -> RuleError:
    sums = {"dice": str(dice), "least": dice.counted, "most": dice.counted * dice.sides}
    if dice.number == 1:
        return RuleError("{dice} gives {least} to {most}", **sums)
    return RuleError(
        counted_phrase(
            "{dice} gives {least} to {most}, or {number} die from 1 to {sides}",
            "{dice} gives {least} to {most}, or {number} dice from 1 to {sides} each",
            dice.number,
            sides=dice.sides,
            **sums,
        )
    )
