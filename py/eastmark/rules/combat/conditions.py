"""Laying conditions on a creature, and lifting them."""

from collections.abc import Callable, Iterable

from eastmark.rules.bonus import Bonus
from eastmark.rules.creature import Condition, Creature
from eastmark.rules.results import Roll
from eastmark.rules.table import Table


def inflict(
    table: Table,
    creature: Creature,
    kind: str,
    assaults: int | None = None,
    *,
    source: Creature | None = None,
    level: int = 1,
    name: str = "",
    bonuses: tuple[Bonus, ...] = (),
) -> Condition:
    """The same condition twice does not add up: the worse ending stands. The caller reports it."""
    now = table.game.clock
    until = None if assaults is None else now + max(1, assaults)
    new = Condition(kind, now, until, source.id if source else None, level, name, bonuses)
    old = next((c for c in creature.conditions if (c.kind, c.name) == (kind, name)), None)
    if old is None or "stacks" in new.rule.traits:
        creature.conditions.append(new)
        return new
    ends = [end for end in (old.until, until) if end is not None]
    if "kills_at_end" in new.rule.traits:
        old.until = min(ends, default=None)
    else:
        old.until = max(ends) if len(ends) == 2 else None
    old.level = max(old.level, level)
    return old


def afflict(
    table: Table,
    creature: Creature,
    kind: str,
    assaults: int | None = None,
    *,
    source: Creature | None = None,
    name: str = "",
    bonuses: tuple[Bonus, ...] = (),
    rolls: Iterable[Roll] = (),
) -> None:
    """Like `inflict`, and reports it."""
    laid = inflict(table, creature, kind, assaults, source=source, name=name, bonuses=bonuses)
    rolled = [roll for roll in rolls if roll.faces]
    if laid.until is None:
        table.report("condition.begins", *rolled, who=creature.name, condition=laid.label)
    else:
        facts = {"who": creature.name, "condition": laid.label}
        table.report(
            "condition.begins_for", *rolled, assaults=laid.until - table.game.clock, **facts
        )


def lift(creature: Creature, test: Callable[[Condition], bool]) -> list[Condition]:
    """Remove, without a word, the conditions that pass `test`, and return them."""
    if not creature.conditions:
        return []
    lifted = [condition for condition in creature.conditions if test(condition)]
    if lifted:
        creature.conditions = [c for c in creature.conditions if c not in lifted]
    return lifted


def end(table: Table, creature: Creature, test: Callable[[Condition], bool]) -> list[Condition]:
    """Like `lift`, and reports each."""
    ended = lift(creature, test)
    for condition in ended:
        table.report("condition.ends", who=creature.name, condition=condition.label)
        table.game.drop_strays()
    return ended


def end_those_from(table: Table, source: Creature) -> None:
    """A charm, a grip or a terror ends with the one who caused it."""
    for creature in table.game.creatures():
        if creature.conditions:
            end(
                table,
                creature,
                lambda c: c.source == source.id and "ends_with_source" in c.rule.traits,
            )
