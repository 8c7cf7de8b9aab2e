"""A game as parts of JSON, made without encoding again what cannot have changed.

A frozen record is known by its identity. So nothing inside one may be changed in place, not even
a list or a dict: replace the record.
"""

from collections import OrderedDict
from dataclasses import is_dataclass
from functools import cache
from itertools import chain, repeat
from operator import is_not
from types import NoneType
from typing import Any

from eastmark.campaign.parts import Container, Part, joined_if_short, shared_ends, should_cut
from eastmark.rules.base.encoding import encode, saved_fields
from eastmark.rules.records.game import Game

# Stands for a value that must be encoded to tell whether it has changed.
_UNKNOWN = object()


class Snapshot:
    def __init__(self, game: Game, parts: Part | None = None) -> None:
        """`parts` are those of `game`, if they are known already."""
        self.parts = parts or _encoded(game, OrderedDict(), _UNKNOWN)
        self._frozen = _frozen_values(game, self.parts)

    def parts_of(self, game: Game) -> Part:
        """Those of a later state. They share with this one's whatever is unchanged."""
        return _encoded(game, self.parts, self._frozen)


def _encoded(value: Any, old: Part, frozen: Any) -> Part:
    """`old` is the part that was in the value's place, and `frozen` its `_frozen_values`."""
    if value is frozen:
        return old
    entries = _entries(value)
    if entries is None or isinstance(old, str):
        text = encode(value)
        if entries is None or not should_cut(text):
            return old if text == old else text
    known = _entries(frozen)
    new: Container
    if isinstance(entries, dict):
        if not (isinstance(old, dict) and isinstance(known, dict)):
            old, known = OrderedDict(), {}
        new = OrderedDict(
            (key, _encoded(entry, old.get(key, ""), known.get(key, _UNKNOWN)))
            for key, entry in entries.items()
        )
    elif isinstance(old, list) and isinstance(known, list | tuple):
        new = _encoded_list(entries, old, known)
    else:
        new = _encoded_list(entries, [], [])
    return old if new == old else joined_if_short(new)


def _encoded_list(values: Any, old: list[Part], frozen: Any) -> list[Part]:
    head, tail = shared_ends(values, frozen, is_not)
    end = len(old) - tail
    earlier = chain(zip(old[head:end], frozen[head:end], strict=True), repeat(("", _UNKNOWN)))
    pairs = zip(values[head : len(values) - tail], earlier, strict=False)
    return old[:head] + [_encoded(value, *was) for value, was in pairs] + old[end:]


def _frozen_values(value: Any, part: Part) -> Any:
    """A copy of the value, as deep as it is cut, that holds only what can never change."""
    if _is_frozen(value.__class__):
        return value
    entries = None if isinstance(part, str) else _entries(value)
    if entries is None:
        return _UNKNOWN
    if isinstance(part, dict):
        return {key: _frozen_values(entries[key], entry) for key, entry in part.items()}
    if all(map(_is_frozen, set(map(type, entries)))):
        return list(entries)
    return list(map(_frozen_values, entries, part))


def _entries(value: Any) -> Any:
    """The fields of a record, a dict or list itself, or else None."""
    if isinstance(value, dict | list | tuple):
        return value
    return saved_fields(value) if is_dataclass(value) else None


@cache
def _is_frozen(kind: Any) -> bool:
    if kind in (str, int, float, bool, NoneType):
        return True
    return hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen
