"""An evening's play, told for reading aloud.

It reads only the facts that the players know: never a note, a room, or the name of an encounter.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from eastmark.language.terms import id_of, term
from eastmark.rules.base.field_types import LARGEST_NUMBER
from eastmark.rules.base.results import Event
from eastmark.rules.catalogues.money import Purse
from eastmark.rules.catalogues.places import in_region
from eastmark.rules.records.game import Game
from eastmark.rules.records.journal import JournalEntry

MOST_NAMED = 5

_FIGHTS = ("fight.ends", "fight.avoided")
_FINDS = (*_FIGHTS, "dungeon.looted", "haul.found", "haul.found_things")
_DEPARTURES = ("trip.sets_out", "trip.sets_sail")
_ARRIVALS = ("trip.arrives", "trip.is_there")
_DOORS = ("dungeon.entered", "dungeon.left")
_REVIVALS = ("party.restored", "harm.alive")
_JOININGS = ("party.joins", "town.hired", "town.hired_eagerly")
_DEEDS = {*_FINDS, *_DEPARTURES, *_ARRIVALS, *_DOORS}
_ERRANDS = {*_JOININGS, "party.leaves", "party.level_gained", "party.rested", "harm.dies"}
_TOLD = {*_DEEDS, *_ERRANDS, *_REVIVALS, "haul.home", "home.back"}


def evenings(journal: Sequence[JournalEntry]) -> list[range]:
    """The places in the journal of each evening that has something to tell."""
    found, start = [], 0
    for _number, entries in groupby(journal, lambda entry: entry.evening):
        keys = [entry.event.key for entry in entries]
        if not _TOLD.isdisjoint(keys):
            found.append(range(start, start + len(keys)))
        start += len(keys)
    return found


def last_played(journal: Sequence[JournalEntry], told: Sequence[range]) -> range:
    """The latest with a journey, a fight or a find: levelling up beforehand is no evening yet."""
    eventful = (e for e in reversed(told) if any(journal[at].event.key in _DEEDS for at in e))
    return next(eventful, told[-1])


def recap(game: Game, evening: range, up_to_date: bool = True) -> str:
    """With `up_to_date`, it ends with where the party stands now."""
    events = [game.journal[at].event for at in evening]
    events = [event for event in events if event.key in _TOLD or event.key == "sea.taken"]
    sentences = (
        *_about("recap.joined", _texts(events, "who", *_JOININGS)),
        *_journeys(events),
        *_exploring(events, _explored(game, evening, events)),
        *_meetings(events),
        *_about("recap.prizes", _texts(events, "name", "sea.taken")),
        *_deaths(events),
        *_finds(events),
        *_afterwards(events),
        *([standing(game)] if up_to_date else ()),
    )
    return term("recap.whole", sentences=sentences)


def standing(game: Game) -> str:
    if game.fight:
        return term("recap.now_fighting")
    if expedition := game.dungeons.expedition:
        return term("recap.now_inside", name=game.dungeons.adventure(expedition.adventure).name)
    if trip := game.journey.trip:
        return term("recap.now_bound", place=trip.bound_for)
    if pin := game.marks.find_pin(game.marks.party_pin):
        return term("recap.now_at", place=pin.name)
    place = in_region(game.marks.party_place)
    settled = place.kind in ("city", "town", "village", "realm")
    return term("recap.now_in" if settled else "recap.now_at", place=place.name)


def _facts(events: Iterable[Event], fact: str, *keys: str) -> Iterator[object]:
    """A journal that came in a file may hold anything, so callers check what they get."""
    for event in events:
        if event.key in keys:
            value = event.facts.get(fact, ())
            yield from value if isinstance(value, tuple) else (value,)


def _texts(events: Iterable[Event], fact: str, *keys: str) -> list[str]:
    return [*dict.fromkeys(v for v in _facts(events, fact, *keys) if isinstance(v, str))]


def _sum(events: Iterable[Event], fact: str, *keys: str) -> int:
    numbers = (v for v in _facts(events, fact, *keys) if isinstance(v, int) and v > 0)
    return min(sum(numbers), LARGEST_NUMBER)


def _few(names: Sequence[str], rest: str = "recap.others") -> tuple[str, ...]:
    return (*names[:MOST_NAMED], term(rest)) if names[MOST_NAMED + 1 :] else tuple(names)


def _about(sentence: str, names: Sequence[str], **facts: int) -> Iterator[str]:
    if names:
        yield term(sentence, names=_few(names), number=len(names), **facts)


def _journeys(events: list[Event]) -> Iterator[str]:
    legs = [event for event in events if event.key in (*_DEPARTURES, *_ARRIVALS)]
    start = _texts(legs[:1], "start", "trip.sets_out")
    reached = _texts(legs, "place", *_ARRIVALS)
    # The way back is told by where they stand now.
    places = _few([place for place in reached if place not in start] or reached)
    if places and start:
        yield term("recap.travelled_from", start=start[0], places=places)
    elif places:
        yield term("recap.travelled", places=places)
    elif bound_for := _texts(legs[-1:], "to", *_DEPARTURES):
        yield term("recap.set_out", place=bound_for[0])


def _explored(game: Game, evening: range, events: list[Event]) -> list[str]:
    """With the adventure in which the evening began."""
    earlier = (game.journal[at].event for at in reversed(range(evening.start)))
    door = next((event for event in earlier if event.key in _DOORS), None)
    inside = [door] if door and door.key == "dungeon.entered" else []
    return _texts([*inside, *events], "name", *_DOORS)


def _exploring(events: list[Event], explored: list[str]) -> Iterator[str]:
    """The end of the only journey out is not named twice running."""
    starts = _texts(events, "start", "trip.sets_out")[:1]
    reached = [place for place in _texts(events, "place", *_ARRIVALS) if place not in starts]
    if len(explored) == 1 and explored == reached:
        yield term("recap.explored_it")
    else:
        yield from _about("recap.explored", explored)


def _meetings(events: list[Event]) -> Iterator[str]:
    if fought := _foes(events, "fight.ends"):
        yield term("recap.fought", foes=fought)
    elif fights := sum(event.key == "fight.ends" for event in events):
        yield term("recap.fights", number=fights)
    if met := _foes(events, "fight.avoided"):
        yield term("recap.met", foes=met)


def _foes(events: list[Event], key: str) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    for event in events:
        names, numbers = _facts([event], "foes", key), _facts([event], "numbers", key)
        for name, number in zip(names, numbers, strict=False):
            if isinstance(name, str) and isinstance(number, int):
                seen[name] += number
    return _few([_band(name, number) for name, number in seen.items()])


def _band(name: str, number: int) -> str:
    """A name that the Narrator typed may be somebody's own, and keeps its capitals."""
    if number == 1:
        return term("recap.one_of_a_kind", name=name) if id_of(name) else name
    sentence = "recap.many_of_a_kind" if id_of(name) else "recap.many_named"
    return term(sentence, name=name, number=number)


def _deaths(events: list[Event]) -> Iterator[str]:
    died = _texts(events, "who", "harm.dies")
    alive = {
        who: event.key != "harm.dies"
        for event in events
        for who in _texts([event], "who", "harm.dies", *_REVIVALS)
    }
    yield from _about("recap.died", [who for who in died if not alive[who]])
    yield from _about("recap.died_and_lives", [who for who in died if alive[who]])
    yield from _about("recap.raised", [who for who in alive if who not in died])


def _finds(events: list[Event]) -> Iterator[str]:
    if worth := _sum(events, "worth", *_FINDS):
        yield term("recap.treasure", worth=Purse.worth(worth).label)
    if things := [term("recap.thing", name=name) for name in _texts(events, "things", *_FINDS)]:
        yield term("recap.things", things=_few(things, "recap.more_things"))


def _afterwards(events: list[Event]) -> Iterator[str]:
    if any(event.key in ("haul.home", "home.back") for event in events):
        yield term("recap.home")
    if days := _sum(events, "days", "party.rested"):
        yield term("recap.rested", number=days)
    levels = {
        who: _sum([event], "level", event.key)
        for event in events
        for who in _texts([event], "who", "party.level_gained")
    }
    for level in sorted(set(levels.values())):
        names = [who for who, reached in levels.items() if reached == level]
        yield from _about("recap.level", names, level=level)
    yield from _about("recap.left", _texts(events, "who", "party.leaves"))
