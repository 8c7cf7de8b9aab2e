"""The generator's JSON, checked. Fields that we have no use for are passed over."""

import json
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Notes
from eastmark.rules.base.nesting import is_too_deep
from eastmark.rules.base.schema import decode
from eastmark.rules.records.dungeon_map import MOST_SQUARES, Place, Size, Spot

LONGEST_FILE = 3_000_000
MOST_PIECES = 5_000
_MANY = Between(0, MOST_PIECES)


@dataclass(frozen=True)
class Square:
    x: Place
    y: Place


@dataclass(frozen=True)
class Rect:
    x: Place
    y: Place
    w: Size
    h: Size
    rotunda: bool = False


@dataclass(frozen=True)
class Gate:
    """What the file calls a door: any square that joins the two beside it."""

    x: Place
    y: Place
    dir: Square
    type: int = 0

    @property
    def towards(self) -> Spot:
        return self.dir.x, self.dir.y

    def check(self) -> None:
        if abs(self.dir.x) + abs(self.dir.y) != 1:
            raise RuleError("must face north, south, east or west")


@dataclass(frozen=True)
class Position:
    x: float
    y: float


@dataclass(frozen=True)
class Note:
    pos: Position
    text: Notes = ""
    ref: int | str = ""


@dataclass(frozen=True)
class Export:
    rects: Annotated[tuple[Rect, ...], _MANY]
    title: str = ""
    story: Notes = ""
    doors: Annotated[tuple[Gate, ...], _MANY] = ()
    notes: tuple[Note, ...] = ()
    columns: Annotated[tuple[Square, ...], _MANY] = ()
    water: Annotated[tuple[Square, ...], _MANY] = ()


def read_export(text: str) -> Export:
    if len(text) > LONGEST_FILE:
        raise RuleError("a dungeon’s file can have up to {most:,} characters", most=LONGEST_FILE)
    parsed = _parsed(text.lstrip("\ufeff"))
    if not isinstance(parsed, dict) or "rects" not in parsed:
        raise RuleError("this is not a One Page Dungeon file: it has no “rects”")
    try:
        export = decode(Export, _known_fields(Export, parsed))
    except RuleError as error:
        raise RuleError("the dungeon’s file is damaged: {problem}", problem=error.reason) from None
    if sum(rect.w * rect.h for rect in export.rects) > MOST_SQUARES:
        raise RuleError("a dungeon can have up to {most:,} squares of floor", most=MOST_SQUARES)
    return export


def _parsed(text: str) -> object:
    if not text.strip():
        raise RuleError("the dungeon’s file is empty")
    if is_too_deep(text):
        raise RuleError("the dungeon’s file is not JSON that can be read")
    try:
        return json.loads(text.strip(), strict=False)
    except json.JSONDecodeError as error:
        raise RuleError(
            "the dungeon’s file is cut short or is not JSON: see line {line}", line=error.lineno
        ) from None
    except ValueError:
        raise RuleError("the dungeon’s file is not JSON that can be read") from None


def _known_fields(kind: Any, value: Any) -> Any:
    """A null is as good as a field left out, and 3.0 is 3."""
    if get_origin(kind) is tuple and isinstance(value, list) and len(value) <= MOST_PIECES:
        return [_known_fields(get_args(kind)[0], entry) for entry in value]
    if is_dataclass(kind) and isinstance(value, dict):
        return {
            name: _known_fields(hint, value[name])
            for name, hint in _hints(kind).items()
            if value.get(name) is not None
        }
    return int(value) if isinstance(value, float) and value.is_integer() else value


_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)
