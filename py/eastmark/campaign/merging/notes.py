"""Merging notes by their lines."""

from collections import Counter
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import pairwise

from eastmark.campaign.merging.values import Conflict, Judge


def merged_notes(judge: Judge, base: str, mine: str, theirs: str, part: str = "") -> str:
    """Only a line that both rewrote is asked about, and both wordings may stay."""
    if mine in (base, theirs) or theirs == base:
        return theirs if mine == base else mine
    was, here, there = base.splitlines(), mine.splitlines(), theirs.splitlines()
    lines = _with_changes(here, was, there)
    by_me, by_them = _rewritten(was, here), _rewritten(was, there)
    both = sorted(by_me.keys() & by_them.keys())
    my_words = [*dict.fromkeys(line for at in both for line in by_me[at] if line not in there)]
    their_words = [*dict.fromkeys(line for at in both for line in by_them[at] if line not in here)]
    if my_words and their_words:
        conflict = Conflict("notes", part, "\n".join(my_words), "\n".join(their_words))
        unwanted = {"mine": their_words, "theirs": my_words}.get(judge.ask(conflict, "both"), [])
        lines = [line for line in lines if line not in unwanted]
    return "\n".join(lines)


def _with_changes(here: list[str], was: list[str], there: list[str]) -> list[str]:
    """A new line goes before the line that follows it in their notes, or else at the end."""
    old, mine, theirs = Counter(was), Counter(here), Counter(there)
    removed, added = (old - theirs) - (old - mine), (theirs - old) - (mine - old)
    lines = [*here]
    for line in removed.elements():
        lines.remove(line)
    at = len(lines)
    for line in reversed(there):
        if added[line]:
            added[line] -= 1
            lines.insert(at, line)
        elif line.strip() and line in lines:
            at = lines.index(line)
    return lines


def _rewritten(was: list[str], now: list[str]) -> dict[int, list[str]]:
    """By the number of each line that gave way to others, the most like it. The rest are new."""
    found: dict[int, list[str]] = {}
    for verb, first, last, start, end in SequenceMatcher(None, was, now).get_opcodes():
        if verb == "replace":
            others = {line: _letter_pairs(line) for line in now[start:end] if line not in was}
            found |= {
                at: _most_like(was[at], others) for at in range(first, last) if was[at] not in now
            }
    return found


def _letter_pairs(line: str) -> set[tuple[str, str]]:
    return set(pairwise(f" {line} "))


def _most_like(line: str, others: dict[str, set[tuple[str, str]]]) -> list[str]:
    """One, or none. `difflib` would take many seconds over a long note that was all rewritten."""
    own = _letter_pairs(line)
    return nlargest(
        1, others, key=lambda other: len(own & others[other]) / (len(own) + len(others[other]))
    )
