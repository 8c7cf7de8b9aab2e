"""JSON text cut into parts, so that two states of a game can share what is the same in both.

A long list or record is held as the parts of its entries, and anything else as its text. So equal
texts have equal parts. A part is never changed once it is made.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import compress, count, islice
from operator import ne
from typing import Any

from eastmark.campaign.formats import parse
from eastmark.rules.base.encoding import encode

# About two characters with their gear.
LONGEST_UNCUT = 4_000

# Plain dicts would be equal whatever the order of their keys, which their texts are not.
Part = str | list["Part"] | OrderedDict[str, "Part"]
Container = list[Part] | OrderedDict[str, Part]


def text_of(part: Part) -> str:
    if isinstance(part, str):
        return part
    if isinstance(part, list):
        return f"[{','.join(map(text_of, part))}]"
    return "{" + ",".join(f"{encode(key)}:{text_of(entry)}" for key, entry in part.items()) + "}"


def should_cut(text: str) -> bool:
    return len(text) > LONGEST_UNCUT and text[0] in "[{"


def cut(text: str) -> Part:
    """The opposite of `text_of`."""
    return entries_of(text, cut) if should_cut(text) else text


def entries_of(text: str, make_part: Callable[[str], Part] = str) -> Container:
    parsed = parse(text)
    if isinstance(parsed, dict):
        return OrderedDict((key, make_part(encode(entry))) for key, entry in parsed.items())
    return [make_part(encode(entry)) for entry in parsed]


def joined_if_short(container: Container) -> Part:
    size = 0
    for entry in container if isinstance(container, list) else container.values():
        if not isinstance(entry, str) or (size := size + len(entry)) > LONGEST_UNCUT:
            return container
    text = text_of(container)
    return container if should_cut(text) else text


def shared_ends(
    one: Sequence[Any], other: Sequence[Any], differ: Callable[[Any, Any], bool] = ne
) -> tuple[int, int]:
    """How many entries are alike at the start, and how many of the rest at the end."""
    # No loop is written in Python, because every tap looks along the whole journal.
    most = min(len(one), len(other))
    head = next(compress(count(), map(differ, one, other)), most)
    from_the_end = islice(map(differ, reversed(one), reversed(other)), most - head)
    return head, next(compress(count(), from_the_end), most - head)
