"""Records to JSON."""

import json
from functools import cache
from typing import Any, get_args, get_type_hints

from eastmark.language.phrases import Phrase
from eastmark.rules.base.field_types import Saved


def encode(record: object) -> str:
    return json.dumps(record, default=saved_fields, separators=(",", ":"), ensure_ascii=False)


def saved_fields(record: object) -> dict[str, Any]:
    """A record's fields for a JSON encoder, which would take a term for its English."""
    values = vars(record)
    if names := _worded_fields(record.__class__):  # type: ignore[arg-type]
        return values | {name: _by_id(values[name]) for name in names}
    return values


@cache
def _worded_fields(kind: type) -> tuple[str, ...]:
    hints = get_type_hints(kind, include_extras=True)
    return tuple(name for name, hint in hints.items() if _may_hold_terms(hint))


def _may_hold_terms(kind: Any) -> bool:
    if isinstance(kind, type) and issubclass(kind, tuple):
        return bool(_worded_fields(kind))
    return kind is Saved.BY_ID or any(map(_may_hold_terms, get_args(kind)))


def _by_id(value: Any) -> Any:
    if type(value) is Phrase:
        return {"term": value.id, **_by_id(value.facts)} if value.id else value
    if isinstance(value, list | tuple):
        return [_by_id(entry) for entry in value]
    if type(value) is dict:
        return {key: _by_id(entry) for key, entry in value.items()}
    return value
