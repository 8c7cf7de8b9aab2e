"""Reading a game back from its parts through the validator, but only where they have changed."""

import json
from dataclasses import is_dataclass
from typing import Any, get_args, get_origin

from eastmark.campaign.hints import bare_type, field_hints, notes_on
from eastmark.campaign.parts import Part, shared_ends, text_of
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_LIST, Between, Verify
from eastmark.rules.base.schema import inside, reader
from eastmark.rules.records.game import Game


def read_back(parts: Part, game: Game, usable: Part) -> Game:
    """The game of `parts`. Where those are the same as `usable`, it shares the records of `game`.

    `game` is left as it is.
    """
    read: Game = _read(Game, parts, game, usable)
    return read


def _read(kind: Any, part: Part, value: Any, usable: Part) -> Any:
    if part is usable or part == usable:
        return value
    if isinstance(part, dict) and isinstance(usable, dict) and list(part) == list(usable):
        if is_dataclass(value) and not _is_verified_whole(kind):
            return _read_record(part, value, usable)
        if get_origin(bare_type(kind)) is dict and not _is_verified_whole(kind):
            entry_kind = get_args(bare_type(kind))[1]
            return {k: _read_entry(k, entry_kind, part[k], value[k], usable[k]) for k in part}
    if isinstance(part, list) and isinstance(usable, list) and _is_list_that_holds(kind, len(part)):
        return _read_list(bare_type(kind), part, value, usable)
    return reader(kind)(json.loads(text_of(part)))


def _read_entry(step: str | int, kind: Any, part: Part, value: Any, usable: Part) -> Any:
    try:
        return _read(kind, part, value, usable)
    except RuleError as error:
        raise inside(step, error) from None


def _read_record(parts: dict[str, Part], record: Any, usable: dict[str, Part]) -> Any:
    kinds = field_hints(record.__class__)
    fields = {
        name: _read_entry(name, kinds[name], part, getattr(record, name), usable[name])
        for name, part in parts.items()
    }
    read = type(record)(**fields)
    if hasattr(read, "check"):
        read.check()
    return read


def _read_list(kind: Any, parts: list[Part], values: Any, usable: list[Part]) -> Any:
    head, tail = shared_ends(parts, usable)
    entry_kind, in_step = get_args(kind)[0], len(parts) == len(usable)
    changed = [
        _read_entry(at, entry_kind, parts[at], *((values[at], usable[at]) if in_step else (0, "")))
        for at in range(head, len(parts) - tail)
    ]
    return get_origin(kind)([*values[:head], *changed, *values[len(values) - tail :]])


def _is_verified_whole(kind: Any) -> bool:
    return any(isinstance(note, Verify) for note in notes_on(kind))


def _is_list_that_holds(kind: Any, length: int) -> bool:
    """If so, it is sound when each of its entries is."""
    origin, args = get_origin(bare_type(kind)), get_args(bare_type(kind))
    if _is_verified_whole(kind) or not (origin is list or (origin is tuple and ... in args)):
        return False
    stated = [note for note in notes_on(kind) if isinstance(note, Between)]
    bounds = stated[-1] if stated else Between(0, LONGEST_LIST)
    return bounds.low <= length <= bounds.high
