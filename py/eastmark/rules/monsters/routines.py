"""A routine of attacks as rows, in which like attacks are counted: "2 × claw"."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from eastmark.rules.dice import DiceText
from eastmark.rules.errors import RuleError
from eastmark.rules.monsters.kinds import Attack
from eastmark.rules.schema import Adjustment, Between

MOST_ATTACKS = 20
ARMED = "armed"


@dataclass(frozen=True)
class AttackRow:
    """`sort` is the attack's tags and perhaps `ARMED`, joined by commas. A row may be blank."""

    number: Annotated[int, Between(0, MOST_ATTACKS)] | None = None
    name: Annotated[str, Between(0, 60)] = ""
    damage: DiceText | None = None
    bonus: Adjustment | None = None
    sort: str = ""


def rows_of(attacks: Iterable[Attack]) -> list[AttackRow]:
    return [
        AttackRow(
            len([*alike]),
            attack.name,
            attack.damage,
            attack.bonus or None,
            ",".join([ARMED] * attack.armed + [*attack.tags]),
        )
        for attack, alike in groupby(attacks)
    ]


def attacks_of(rows: Iterable[AttackRow]) -> tuple[Attack, ...]:
    attacks = []
    for row in rows:
        if row.name or row.damage:
            sort = [word for word in row.sort.split(",") if word]
            tags = tuple(word for word in sort if word != ARMED)
            attack = Attack(row.name or "attack", row.damage, row.bonus or 0, ARMED in sort, tags)
            attacks += [attack] * (1 if row.number is None else row.number)
    if len(attacks) > MOST_ATTACKS:
        raise RuleError(f"a monster can have at most {MOST_ATTACKS} attacks")
    return tuple(attacks)
