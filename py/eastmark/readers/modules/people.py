"""The people whom a module names. It is better to miss one than to offer a door or a dead king."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from eastmark.readers.modules.callings import (
    ARTICLES,
    AT,
    CALLINGS,
    CLASSES,
    GONE,
    NAMING,
    NO_NAMES,
    OF,
    SURNAMES,
    TITLES,
)
from eastmark.readers.modules.paragraphs import sentences
from eastmark.rules.base.field_types import LONGEST_NAME
from eastmark.rules.base.text import fold
from eastmark.rules.catalogues.adventurers import adventurer_id
from eastmark.rules.records.adventure import Adventure, Room
from eastmark.rules.records.person import Person

MOST_OFFERED = 100
_LONGEST_SENTENCE = 600
_LONGEST_ROLE = 60

_SETS_OFF = frozenset((",", ":", "(", "-", "is", "es"))
_ENDS_A_ROLE = frozenset((",", "(", ")", "who", "que"))
_NO_NAME_ENDINGS = ("ly", "ed", "ing", "wards", "mente", "ado", "ido", "ida", "ando", "iendo")
_WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*|\S")
_CAPITAL = re.compile(r"[A-ZÀ-ÖØ-Þ][a-zß-ÿ]")
_CAST = re.compile(
    r"\W*(?:(?:important|main|named|notable) )?(?:npcs?|pnjs?|non-player characters|cast|people"
    r"|dramatis personae|personajes(?: no jugadores)?)(?: principales| importantes)?"
    r"\s*(?:[.:]\s*|$)",
    re.IGNORECASE,
)
_WANTS = re.compile(r"\b(?:wants|seeks|quiere|desea|busca) ([^.;()]{3,200})")
_CLASS = "|".join(CLASSES)
_CLASS_AND_LEVEL = re.compile(
    rf" ?[(,:] ?(?:an? |una? )?(?:({_CLASS})(?:,? (?:of |de )?(?:level|nivel))? ([1-9]\d?)"
    rf"(?= ?(?:[,;.)]|$))|(?:level )?([1-9]\d?)(?:st|nd|rd|th)?(?:[ -]level)? ({_CLASS})\b)"
)
_IN_ROOM = re.compile(r"\b(?:room|area|área|sala) (\w{1,4}(?:-\d{1,3})?)\b", re.IGNORECASE)
_DOING = re.compile(r"\W*(?:he|she|él|ella|quiere|desea|busca)\b", re.IGNORECASE)


class Mention(NamedTuple):
    """`bare` is the name without a title."""

    name: str
    bare: str
    role: str
    text: str


class Cast:
    """Each text is read once, however often its rooms are split or joined."""

    def __init__(self) -> None:
        self._read: dict[str, list[Mention]] = {}

    def of(self, adventure: Adventure) -> list[Person]:
        texts: list[tuple[Room | None, str]] = [(None, adventure.notes)]
        texts += ((None, level.notes) for level in adventure.levels)
        texts += (
            (room, text) for room in adventure.rooms for text in (room.read_aloud, room.notes)
        )
        found: dict[str, list[tuple[Room | None, Mention]]] = {}
        for room, text in texts:
            if text not in self._read:
                self._read[text] = [*_mentions(text)]
            for mention in (*self._read[text], *_figured(room)):
                # "Berta" is the "Berta Vado" of the introduction.
                whole = fold(mention.bare)
                first = whole.partition(" ")[0]
                key = whole if whole in found else first if first in found else whole
                if " " not in key and key not in found:
                    key = next((k for k in found if key in k.split()), key)
                if key in found or len(found) < MOST_OFFERED:
                    found.setdefault(key, []).append((room, mention))
        return [_person(adventure, mentions) for mentions in found.values()]


def _person(adventure: Adventure, found: list[tuple[Room | None, Mention]]) -> Person:
    mentions = [mention for _room, mention in found]
    name, bare = max((m.name for m in mentions), key=len), mentions[0].bare
    said = " ".join([*dict.fromkeys(m.text for m in mentions if m.text)][:5])
    wants = _WANTS.search(said)
    person = Person(
        name=name,
        role=next((_capitalised(m.role) for m in mentions if m.role), ""),
        wants=_capitalised(wants[1].strip()) if wants else "",
        kind=_class_of(mentions),
        notes=said,
    )
    called = re.compile(rf"\b{re.escape(bare)}\b(?!['’]s)")
    for room in adventure.rooms:
        for band in room.monsters:
            if band.number == "1" and called.search(band.name):
                return replace(person, room=room.key, kind=band.kind)
    apart = " ".join(mention.text for room, mention in found if not room)
    keys = {room.key for room in adventure.rooms}
    rooms = [key for key in _IN_ROOM.findall(apart) if key in keys]
    rooms += (room.key for room, _mention in found if room)
    named_in = (r.key for r in adventure.rooms if bare in r.notes and called.search(r.notes))
    return replace(person, room=rooms[0] if rooms else next(named_in, ""))


def _class_of(mentions: list[Mention]) -> str:
    """From "Sancho (fighter 3" or "Sancho, a 3rd-level fighter"."""
    for mention in mentions:
        after = fold(mention.text).split(fold(mention.bare))[1:]
        if found := next(filter(None, map(_CLASS_AND_LEVEL.match, after)), None):
            return adventurer_id(CLASSES[found[1] or found[4]], int(found[2] or found[3]))
    return ""


def _figured(room: Room | None) -> Iterator[Mention]:
    """One with figures and a rank, as "The Drowned Abbot". "Goblin chief" is no name."""
    for band in room.monsters if room else ():
        words = band.name.split()
        if band.number == "1" and len(words) > 1 and all(map(_CAPITAL.match, words)):
            has_the = re.search(rf"\b[Tt]he {re.escape(band.name)}", room.notes if room else "")
            epithet = words[0] == "The" or (has_the and words[0].endswith("ed"))
            if epithet and fold(words[-1]) in TITLES:
                yield Mention(band.name, band.name, "", "")


def _mentions(text: str) -> Iterator[Mention]:
    in_cast = False
    for line in filter(None, map(str.strip, text.splitlines())):
        if heading := _CAST.match(line):
            line = line[heading.end() :]
        in_cast = bool(heading) or in_cast
        said = [each for each in sentences(line) if len(each) <= _LONGEST_SENTENCE]
        listed = False
        for sentence, after in zip(said, [*said[1:], ""], strict=False):
            for name, bare, role in _named(sentence, in_cast):
                listed = True
                goes_on = _DOING.match(after) or after.partition(" ")[0] in bare.split()
                told = f"{sentence} {after}" if goes_on else sentence
                if len(name) <= LONGEST_NAME:
                    yield Mention(name, bare, role, told.lstrip("-*•· "))
        # A list under a heading goes on until a line names nobody.
        in_cast = in_cast and (not line if heading else listed)


def _named(sentence: str, in_cast: bool) -> Iterator[tuple[str, str, str]]:
    """Each name, the same without its title, and what they are."""
    if not _CAPITAL.search(sentence):
        return
    words = _WORD.findall(sentence.lstrip("-*•· "))
    plain = [word.lower() if word.isascii() else fold(word) for word in words]
    if not in_cast and (CALLINGS.isdisjoint(plain) or not GONE.isdisjoint(plain)):
        return
    at = 0
    while at < len(words):
        end = at
        while end < len(words) and _is_name(words[end], plain[end], end > at):
            end += 1
        if end == at + 1 and _is_an_epithet(words[end : end + 3], plain[end : end + 3]):
            end += 2
        if 0 < end - at <= 3 and (found := _judged(words, plain, at, end, in_cast)):
            yield found
        at = max(end, at + 1)


def _is_name(word: str, plain: str, follows_a_name: bool) -> bool:
    is_calling = plain in CALLINGS and not (follows_a_name and plain in SURNAMES)
    return bool(_CAPITAL.match(word)) and plain not in NO_NAMES and not is_calling


def _is_an_epithet(words: list[str], plain: list[str]) -> bool:
    """As in "Fermín el Tuerto, posadero" and "Hob the Lame: a beggar"."""
    if len(words) < 3 or words[0] not in ("the", "el", "la"):
        return False
    return _is_name(words[1], plain[1], False) and plain[2] in _SETS_OFF


def _judged(
    words: list[str], plain: list[str], at: int, end: int, in_cast: bool
) -> tuple[str, str, str] | None:
    bare = " ".join(words[at:end])
    before = ["", "", "", *plain[max(0, at - 3) : at]]
    if plain[end - 1].endswith("'s") or before[-1] in OF:
        return None
    role, following = _role_after(words[end : end + 7], plain[end : end + 7])
    if before[-1] in CALLINGS:
        if before[-2] in OF or (before[-2] in ARTICLES and before[-3] in OF):
            return None
        if before[-1] in TITLES:
            return f"{_capitalised(words[at - 1])} {bare}", bare, role
        return (bare, bare, words[at - 1]) if before[-2] in ARTICLES else None
    if before[-1] in NAMING:
        trade = next((n for n in range(at - 2, max(-1, at - 5), -1) if plain[n] in CALLINGS), None)
        return None if trade is None else (bare, bare, words[trade])
    opens_entry = in_cast and not at and end < len(plain) and plain[end] in _SETS_OFF
    if role and end == 1 and not in_cast and not _opens_with_a_name(plain, following):
        return None
    # "In Robleda, a merchant…" and "the Crypt, a priest…" name places.
    if opens_entry or (role and before[-1] not in ARTICLES | AT):
        return bare, bare, role
    return None


def _opens_with_a_name(plain: list[str], following: str) -> bool:
    """Any first word has a capital: "Cornered, the bandit yields", "Ask the cook for it"."""
    if plain[0].endswith(_NO_NAME_ENDINGS):
        return False
    if plain[1] == "the":
        return following in (",", "(") or (following.endswith("s") and len(following) > 3)
    return plain[1] in ("is", "es") or following in _ENDS_A_ROLE


def _role_after(words: list[str], plain: list[str]) -> tuple[str, str]:
    """From "the ferrywoman", ", her son" or "is an old hermit"; with the word that follows."""
    set_off = bool(plain) and plain[0] in _SETS_OFF
    start = int(set_off)
    article = plain[start] if start < len(plain) else ""
    has_article = article in (ARTICLES if set_off else ("the", "el", "la"))
    if not (has_article or set_off):
        return "", ""
    first = start + has_article
    for at in range(first, min(len(plain), first + (3 if has_article and set_off else 1))):
        if plain[at] in CALLINGS:
            is_kin = article in ("her", "his", "their", "su")
            role = " ".join(words[start if is_kin else first : at + 1])
            return role[:_LONGEST_ROLE], "".join(plain[at + 1 : at + 2])
        if not plain[at].isalpha():
            break
    return "", ""


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
