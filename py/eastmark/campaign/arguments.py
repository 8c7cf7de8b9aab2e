"""Turning what a button or form sent into a function's typed arguments."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from typing import Any, Literal, get_args, get_origin

from eastmark.campaign.field_names import FIELD_NAMES
from eastmark.campaign.hints import bare_type, field_hints, is_optional, notes_on
from eastmark.campaign.typed_numbers import read_number
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_TEXT, Between
from eastmark.rules.base.schema import FieldError, inside, reader
from eastmark.rules.records.creature import Creature
from eastmark.rules.table import Table


class RefusedField(RuleError):
    """A bad value. The page shows `problem` beside the form's field `name`, such as "scores.str".

    `reason` also says which field, for where the message stands alone.
    """

    def __init__(self, error: FieldError) -> None:
        self.name, self.problem = ".".join(map(str, error.path)), error.problem
        keys = [step for step in error.path if isinstance(step, str) and not step.isdecimal()]
        if field := FIELD_NAMES.get(keys[-1] if keys else ""):
            super().__init__("{field}: {problem}", field=field, problem=self.problem)
        else:
            super().__init__(self.problem)


def bind(function: Callable[..., Any], table: Table, sent: Mapping[str, Any]) -> dict[str, Any]:
    """Fields named "scores.str" fill a table or record; a creature is sent as its id.

    What the function does not take is passed over, since an earlier release may have stored it.
    """
    hints = function.__annotations__
    arguments = {}
    for name, value in _nested(sent).items():
        if name in hints:
            try:
                arguments[name] = _argument(hints[name], value, table)
            except RuleError as error:
                raise RefusedField(inside(name, error)) from None
    return arguments


def _nested(sent: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path, value in sent.items():
        *branches, leaf = path.split(".")
        node = tree
        for branch in branches:
            node = node.setdefault(branch, {})
        node[leaf] = value
    return tree


def _argument(kind: Any, value: Any, table: Table) -> Any:
    bare, args = bare_type(kind), get_args(bare_type(kind))
    if get_origin(bare) is list and _is_creature(args[0]):
        return [_argument(args[0], entry, table) for entry in value]
    if not _is_creature(bare):
        return reader(kind)(_as_typed(kind, value, table))
    if value in (None, "") and is_optional(kind):
        return None
    creature = table.game.creature(_as_typed(int, value, table))
    if not isinstance(creature, bare):
        raise RuleError("is no longer here")
    return creature


def _is_creature(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Creature)


def _as_typed(kind: Any, value: Any, table: Table) -> Any:
    """Forms send only text; make of it the JSON value that `kind` calls for."""
    bare = bare_type(kind)
    args = get_args(bare)
    if isinstance(value, dict) and (is_dataclass(bare) or get_origin(bare) is dict):
        typed = {}
        for key, entry in value.items():
            try:
                typed[key] = _as_typed(
                    args[1] if args else field_hints(bare).get(key), entry, table
                )
            except RuleError as error:
                raise inside(key, error) from None
        return typed
    if isinstance(value, list) and get_origin(bare) in (list, tuple):
        return [_as_typed(args[0], entry, table) for entry in value]
    if not isinstance(value, str):
        return value
    if not value.strip() and is_optional(kind):
        return None
    if bare is int or (get_origin(bare) is Literal and type(args[0]) is int):
        return read_number(table, value, notes_on(kind))
    return "\n".join(value.strip().splitlines()) if _is_prose(kind) else " ".join(value.split())


def _is_prose(kind: Any) -> bool:
    """Long texts, such as notes, keep their lines and spacing."""
    return any(isinstance(note, Between) and note.high > LONGEST_TEXT for note in notes_on(kind))
