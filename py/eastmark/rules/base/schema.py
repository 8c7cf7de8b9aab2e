"""Records from JSON, checked against their type annotations.

The annotations are the only description of the catalogues and the save format, so a field and
its limits are declared once. A record may add a `check()` method for rules that span its fields.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from eastmark.language.phrases import Phrase, counted_phrase, phrase
from eastmark.language.terms import saved_term
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import (
    LARGEST_NUMBER,
    LONGEST_LIST,
    LONGEST_TEXT,
    Between,
    Fact,
    Label,
    Name,
    Saved,
    Verify,
)
from eastmark.rules.base.text import quoted

T = TypeVar("T")
Reader = Callable[[Any], Any]


class FieldError(RuleError):
    """A bad value, with the path to the field that holds it."""

    def __init__(self, problem: str, path: tuple[str | int, ...] = (), /, **facts: object) -> None:
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        self.problem = RuleError(problem, **facts).reason
        located = phrase("{field}: {problem}", field=steps.lstrip("."), problem=self.problem)
        super().__init__(located if path else self.problem)
        self.path = path


def inside(step: str | int, error: RuleError) -> FieldError:
    if isinstance(error, FieldError):
        return FieldError(error.problem, (step, *error.path))
    return FieldError(error.reason, (step,))


def out_of_bounds(low: int, high: int) -> Phrase:
    """The bounds are written as they would be typed, with a hyphen for a minus."""
    return phrase("must be from {low} to {high}", low=format(low, ","), high=format(high, ","))


def decode(kind: type[T], value: object) -> T:
    """Build a `kind` from parsed JSON, or raise a RuleError that names the field at fault."""
    record: T = reader(kind)(value)
    return record


def copy_of(record: T) -> T:
    return decode(type(record), json.loads(encode(record)))


def reader(kind: Any) -> Reader:
    """The function that checks and builds values of a type."""
    return _reader(kind, None)


@cache
def _reader(kind: Any, bounds: Between | None) -> Reader:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _annotated(args[0], args[1:])
    if origin in (Union, UnionType):
        return _either(args)
    if origin is Literal:
        return _one_of(args)
    if origin is tuple and args[-1] is not Ellipsis:
        return _row(args)
    if origin in (list, tuple):
        return _sequence(origin, reader(args[0]), bounds or Between(0, LONGEST_LIST))
    if origin is dict:
        return _table(reader(args[0]), reader(args[1]), bounds or Between(0, LONGEST_LIST))
    if kind in (int, float):
        return _number(kind, bounds or Between(-LARGEST_NUMBER, LARGEST_NUMBER))
    if kind is str:
        return _text(bounds or Between(0, LONGEST_TEXT))
    if kind is bool:
        return _one_of((True, False))
    if is_dataclass(kind):
        return _record(kind)
    if issubclass(kind, tuple):
        read_row = _row(tuple(get_type_hints(kind, include_extras=True).values()))
        return lambda value: kind(*read_row(value))
    raise TypeError(f"{kind} cannot be stored")


def _annotated(kind: Any, notes: tuple[object, ...]) -> Reader:
    read = _reader(kind, next((n for n in reversed(notes) if isinstance(n, Between)), None))
    read = _or_term(read) if Saved.BY_ID in notes else read
    tests = [note.test for note in notes if isinstance(note, Verify)]

    def read_and_verify(value: Any) -> Any:
        result = read(value)
        for test in tests:
            test(result)
        return result

    return read_and_verify if tests else read


def _or_term(read_text: Reader) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is not dict or "term" not in value:
            return read_text(value)
        facts = reader(dict[Name, Fact])(value)
        return saved_term(reader(Label)(facts.pop("term")), facts)

    return read


def _either(kinds: tuple[Any, ...]) -> Reader:
    optional = type(None) in kinds
    *others, last = [reader(kind) for kind in kinds if kind is not type(None)]

    def read(value: Any) -> Any:
        if value is None and optional:
            return None
        for other in others:
            try:
                return other(value)
            except RuleError:
                continue
        return last(value)

    return read


def _one_of(choices: tuple[object, ...]) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is not type(choices[0]) or value not in choices:
            raise RuleError("must be one of {choices}", choices=tuple(map(json.dumps, choices)))
        return value

    return read


def _number(kind: Any, bounds: Between) -> Reader:
    low, high = bounds.low, bounds.high
    wrong_type = phrase("must be a whole number") if kind is int else phrase("must be a number")

    def read(value: Any) -> Any:
        if type(value) is not int and type(value) is not kind:
            raise RuleError(wrong_type)
        if not low <= value <= high:
            raise RuleError(out_of_bounds(low, high))
        return value

    return read


def _text(bounds: Between) -> Reader:
    low, high = bounds.low, bounds.high

    def read(value: Any) -> Any:
        if not isinstance(value, str):
            raise RuleError("must be text")
        if len(value) < low:
            raise RuleError("cannot be empty")
        if len(value) > high:
            raise RuleError(
                counted_phrase(
                    "is over {number} character long, by {excess}",
                    "is over {number} characters long, by {excess}",
                    high,
                    excess=len(value) - high,
                )
            )
        # Half a surrogate pair could never be written to a file or a link.
        if not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
            raise RuleError("holds a broken character")
        return value

    return read


def _check_size(value: Any, kind: Any, bounds: Between) -> None:
    if type(value) is not kind:
        if kind is list:
            raise RuleError("must be a list")
        raise RuleError("must be a set of named fields")
    if len(value) > bounds.high:
        raise RuleError(
            counted_phrase(
                "can hold at most {number} entry", "can hold at most {number} entries", bounds.high
            )
        )
    if len(value) < bounds.low:
        raise RuleError("needs at least {least}", least=bounds.low)


def _sequence(build: Any, read_entry: Reader, bounds: Between) -> Reader:
    def read(value: Any) -> Any:
        _check_size(value, list, bounds)
        entries: list[Any] = []
        try:
            for entry in value:
                entries.append(read_entry(entry))
        except RuleError as error:
            raise inside(len(entries), error) from None
        return build(entries)

    return read


def _row(kinds: tuple[Any, ...]) -> Reader:
    readers = [reader(kind) for kind in kinds]
    size = Between(len(kinds), len(kinds))

    def read(value: Any) -> Any:
        _check_size(value, list, size)
        return tuple(read_cell(cell) for read_cell, cell in zip(readers, value, strict=True))

    return read


def _table(read_key: Reader, read_entry: Reader, bounds: Between) -> Reader:
    def read(value: Any) -> Any:
        _check_size(value, dict, bounds)
        entries = {}
        for key, entry in value.items():
            try:
                entries[read_key(key)] = read_entry(entry)
            except RuleError as error:
                raise inside(key[:40], error) from None
        return entries

    return read


def _record(kind: Any) -> Reader:
    # Filled at the first reading: most campaigns hold no record of most kinds.
    readers: dict[str, Reader] = {}
    required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
    check = getattr(kind, "check", None)

    def read(value: Any) -> Any:
        if type(value) is not dict:
            raise RuleError("must be a set of named fields")
        if not readers:
            hints = get_type_hints(kind, include_extras=True)
            readers.update({field.name: reader(hints[field.name]) for field in fields(kind)})
        found = {}
        try:
            for name, entry in value.items():
                found[name] = readers[name](entry)
        except RuleError as error:
            raise inside(name, error) from None
        except KeyError:
            raise RuleError("has an unknown field {name}", name=quoted(name)) from None
        if not required <= found.keys():
            raise FieldError("is missing", (min(required - found.keys()),))
        record = kind(**found)
        if check:
            check(record)
        return record

    return read
