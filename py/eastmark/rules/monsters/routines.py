"""A routine of attacks as rows, in which like attacks are counted: "2 × claw"."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated

from eastmark.rules.dice import DiceText
from eastmark.rules.errors import RuleError
from eastmark.rules.monsters.kinds import Attack, MonsterKind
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


def with_rows(kind: MonsterKind, rows: list[AttackRow]) -> MonsterKind:
    """The entry with its rows edited. A special follows its attack to a new name."""
    attacks = _attacks_of(rows)
    names = {attack.name for attack in attacks}
    renamed = {
        old.name: new.name
        for old, new in zip(rows_of(kind.attacks), rows, strict=False)
        if old.name not in names and new.name in names
    }
    specials = (replace(s, attack=renamed.get(s.attack, s.attack)) for s in kind.specials)
    return replace(kind, attacks=attacks, specials=tuple(specials))


def _attacks_of(rows: Iterable[AttackRow]) -> tuple[Attack, ...]:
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
