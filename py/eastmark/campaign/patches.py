"""What turns one state of a game into another. It is as large as what differs between them.

Of a list whose length differs, that is everything from the first difference to the last.
"""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from eastmark.campaign.formats import LongText
from eastmark.campaign.parts import Part, cut, entries_of, joined_if_short, shared_ends, text_of
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count
from eastmark.rules.base.nesting import DEEPEST_NESTING

Path = tuple[LongText | Count, ...]


class Change(NamedTuple):
    """In the value at `path`, `new` takes the place of `start:end`.

    Those count characters of its JSON if `new` is text, and entries if `new` is a list of texts.
    """

    path: Annotated[Path, Between(0, DEEPEST_NESTING)]
    start: Count
    end: Count
    new: LongText | Annotated[list[LongText], Between(0, 1_000_000)]


Patch = list[Change]


def difference(source: Part, target: Part) -> Patch:
    return list(_changes(source, target, ()))


def patched(source: Part, patch: Patch) -> Part:
    """`source` may also be a whole text, which is cut only where the patch leads."""
    try:
        for change in patch:
            source = _changed(source, change.path, change)
    except (LookupError, TypeError):
        raise RuleError("the stored changes do not fit the campaign") from None
    return source


def _changes(source: Part, target: Part, path: Path) -> Iterator[Change]:
    if source is target or source == target:
        return
    if isinstance(source, dict) and isinstance(target, dict) and list(source) == list(target):
        for key in source:
            yield from _changes(source[key], target[key], (*path, key))
    elif isinstance(source, list) and isinstance(target, list):
        head, tail = shared_ends(source, target)
        if len(source) == len(target):
            for index in range(head, len(source) - tail):
                yield from _changes(source[index], target[index], (*path, index))
        else:
            entries = [text_of(entry) for entry in target[head : len(target) - tail]]
            yield Change(path, head, len(source) - tail, entries)
    else:
        old, new = text_of(source), text_of(target)
        head, tail = shared_ends(old, new)
        yield Change(path, head, len(old) - tail, new[head : len(new) - tail])


def _changed(part: Part, path: Path, change: Change) -> Part:
    if not path and isinstance(change.new, str):
        text = text_of(part)
        return cut(text[: change.start] + change.new + text[change.end :])
    entries: Any = entries_of(part) if isinstance(part, str) else part.copy()
    if path:
        entries[path[0]] = _changed(entries[path[0]], path[1:], change)
    elif isinstance(entries, list):
        entries[change.start : change.end] = map(cut, change.new)
    else:
        raise TypeError("only a list has numbered entries")
    return joined_if_short(entries)
