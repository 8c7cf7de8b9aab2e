"""Results in words. Each module here has `WORDS`: a sentence for each event key.

A sentence names the event's facts in braces, and is a `Plural` if it depends on a number.
"{price:cp}" writes copper as coins, "{left:time}" assaults as a span of time, and "{now:clock}" as
a date. The key is the sentence's context for gettext.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from eastmark.language.phrases import listed, ngettext
from eastmark.language.speaker import Facts, Formats, Message, speaker
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.results import Event
from eastmark.views import numbers

MOST_SUMMARISED = 3


_FORMATS: Formats = {
    "cp": numbers.money,
    "time": numbers.time_span,
    "clock": numbers.clock_time,
    "weeks": lambda weeks: ngettext("{number} week", "{number} weeks", weeks),
}


@cache
def words() -> dict[str, Message]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {key: text for module in modules for key, text in module.WORDS.items()}


def sentence(event: Event) -> str:
    try:
        return worded(event.key, event.facts)
    except (KeyError, TypeError, ValueError):
        # A log that came in a file may hold anything.
        return f"{event.key}: {listed(map(str, event.facts.values()), '')}"


def worded(key: str, facts: Facts) -> str:
    return speaker().say(words()[key], facts, key, _FORMATS)


def summary(events: Sequence[Event], most: int = MOST_SUMMARISED) -> str:
    sentences = [sentence(event) for event in events[:most]]
    if (more := len(events) - most) > 0:
        sentences.append(ngettext("And {number} more line.", "And {number} more lines.", more))
    return " ".join(sentences)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def refusal(error: RuleError) -> str:
    """An error's phrase as a sentence."""
    return f"{capitalised(str(error.reason))}."
