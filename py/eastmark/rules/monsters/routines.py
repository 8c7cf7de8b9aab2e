"""A monster's attacks as rows, in which like attacks are counted: "2 × claw, or boulder"."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated, Literal

from eastmark.language.phrases import phrase
from eastmark.rules.base.dice import DiceText
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Adjustment, Between
from eastmark.rules.catalogues.monsters import Attack, MonsterKind, id_for

MOST_ATTACKS = 20
ARMED = "armed"


@dataclass(frozen=True)
class AttackRow:
    """`sort` is the attack's tags and perhaps `ARMED`, joined by commas. A row may be blank.

    A `joint` of "or" begins another routine.
    """

    number: Annotated[int, Between(0, MOST_ATTACKS)] | None = None
    name: Annotated[str, Between(0, 60)] = ""
    damage: DiceText | None = None
    bonus: Adjustment | None = None
    sort: str = ""
    joint: Literal["and", "or"] = "and"


def routines_of(attacks: Iterable[Attack]) -> list[list[Attack]]:
    """The sets of attacks among which it chooses, the usual one first."""
    routines: dict[int, list[Attack]] = {}
    for attack in attacks:
        routines.setdefault(attack.routine, []).append(attack)
    return [*routines.values()]


def rows_of(attacks: Iterable[Attack]) -> list[AttackRow]:
    return [
        AttackRow(
            len([*alike]),
            attack.name,
            attack.damage,
            attack.bonus or None,
            ",".join([ARMED] * attack.armed + [*attack.tags]),
            "or" if choice and not place else "and",
        )
        for choice, routine in enumerate(routines_of(attacks))
        for place, (attack, alike) in enumerate(groupby(routine))
    ]


def with_rows(kind: MonsterKind, rows: list[AttackRow]) -> MonsterKind:
    """The entry with its rows edited. A special follows its attack, whose id goes by its name."""
    before = rows_of(kind.attacks)
    if _attacks_of(rows) == _attacks_of(before):
        return kind
    renamed = _renamed(before, rows)
    ids = {old.id: renamed.get(id_for(old.name), id_for(old.name)) for old in kind.attacks}
    specials = (replace(s, attack=ids.get(s.attack, s.attack)) for s in kind.specials)
    return replace(kind, attacks=_attacks_of(rows), specials=tuple(specials))


def _renamed(before: list[AttackRow], after: list[AttackRow]) -> dict[str, str]:
    """A row is renamed if its name is gone, or has passed to a row with other figures."""
    names = {attack.name for attack in _attacks_of(after)}
    pairs = [*zip(before, after, strict=False)]
    unchanged = {old.name for old, new in pairs if old.name == new.name}
    renamed: dict[str, str] = {}
    for old, new in pairs:
        passed_on = replace(old, name=new.name, joint=new.joint) == new and old not in after
        if old.name not in names or (passed_on and old.name not in unchanged):
            renamed |= {id_for(old.name): attack.id for attack in _attacks_of([new])}
    return renamed


def _attacks_of(rows: Iterable[AttackRow]) -> tuple[Attack, ...]:
    """The "or" of a row that was blanked passes to the next."""
    attacks: list[Attack] = []
    routine = 0
    for row in rows:
        if row.joint == "or" and attacks:
            routine = attacks[-1].routine + 1
        if row.name or row.damage:
            sort = [word for word in row.sort.split(",") if word]
            tags = tuple(word for word in sort if word != ARMED)
            name = row.name or str(phrase("attack"))
            attack = Attack(name, row.damage, row.bonus or 0, ARMED in sort, tags, routine=routine)
            attacks += [attack] * (1 if row.number is None else row.number)
    if len(attacks) > MOST_ATTACKS:
        raise RuleError("a monster can have at most {most} attacks", most=MOST_ATTACKS)
    return tuple(attacks)
