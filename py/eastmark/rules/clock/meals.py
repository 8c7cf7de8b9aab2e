"""The day's ration. Whoever has none is fed by the others before anyone goes hungry."""

from collections import Counter
from typing import cast

from eastmark.language.terms import term
from eastmark.rules.base.field_types import Fact
from eastmark.rules.clock.supplies import RATION, carried, consume
from eastmark.rules.records.character import Character
from eastmark.rules.records.game import Game
from eastmark.rules.records.item import Item
from eastmark.rules.table import Table

MOST_NAMED = 12


def stored_rations(game: Game) -> int:
    return sum(item.quantity for item in game.treasury.items if _is_ration(item))


def days_fed(game: Game, character: Character) -> int:
    """The days, counting today, for which they need no ration."""
    return dict(game.town.fed).get(character.id, 0)


def feed(game: Game, character: Character, days: int) -> None:
    if days > days_fed(game, character):
        game.town.fed = [*(dict(game.town.fed) | {character.id: days}).items()]


def eat_rations(table: Table, days: int) -> None:
    """One a head for each day. The book has no rule for hunger, so going without is only told."""
    game, eaters = table.game, table.game.travellers()
    fed_for = [days_fed(game, eater) for eater in eaters]
    game.town.fed = [(who, left - days) for who, left in game.town.fed if left > days]
    if not game.journey.eats_rations:
        return
    missed: Counter[int] = Counter()
    gifts: Counter[tuple[str, int]] = Counter()
    for day in range(days):
        unfed = [index for index, bought in enumerate(fed_for) if bought <= day]
        without = [index for index in unfed if not consume(eaters[index], RATION, 1)]
        for index in without:
            if source := _take_a_spare(game):
                gifts[source, index] += 1
            else:
                missed[index] += 1
    if eaten := sum(max(0, days - bought) for bought in fed_for) - missed.total():
        _report_or_add_up(table, "rations.eaten", "rations", eaten)
    for source in dict.fromkeys(source for source, _ in gifts):
        fed = [index for giver, index in gifts if giver == source]
        number = sum(gifts[source, index] for index in fed)
        who = _named([eaters[index] for index in fed])
        _report_or_add_up(table, "rations.given", "rations", number, source=source, who=who)
    for number in sorted(set(missed.values()), reverse=True):
        who = _named([c for index, c in enumerate(eaters) if missed[index] == number])
        _report_or_add_up(table, "rations.none", "days", number, who=who)


def _take_a_spare(game: Game) -> str | None:
    """From the treasury, then an animal or cart, then whoever has most. Returns where it was."""
    for item in filter(_is_ration, game.treasury.items):
        item.quantity -= 1
        if not item.quantity:
            game.treasury.items.remove(item)
        return term("rations.treasury")
    # An animal outlives its owner.
    for owner in (character for character in game.party if not character.away):
        for carrier in (item for item in owner.items if item.holder in ("animal", "vehicle")):
            packs = {carrier.id, *(bag.id for bag in owner.items if bag.inside == carrier.id)}
            for item in owner.items:
                if item.inside in packs and _is_ration(item):
                    owner.use_up(item)
                    return term("rations.carrier", who=owner.name, carrier=carrier.label)
    giver = max(game.travellers(), key=lambda character: carried(character, RATION))
    return term("rations.pack", who=giver.name) if consume(giver, RATION, 1) else None


def _is_ration(item: Item) -> bool:
    return item.ware == RATION and item.usable


def _named(characters: list[Character]) -> tuple[str, ...]:
    names = [character.name for character in characters]
    return (*names[:MOST_NAMED], term("party.others")) if names[MOST_NAMED:] else tuple(names)


def _report_or_add_up(table: Table, key: str, counted: str, number: int, **facts: Fact) -> None:
    """Add to the fact `counted` of a like event, so that a month's rest is not thirty lines."""
    for event in table.events:
        if event.key == key and facts.items() <= event.facts.items():
            event.facts[counted] = cast(int, event.facts[counted]) + number
            return
    table.report(key, **{counted: number}, **facts)
