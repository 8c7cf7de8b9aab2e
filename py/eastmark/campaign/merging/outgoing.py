"""Sending characters so that they can be merged when they come back."""

import zlib
from dataclasses import replace
from string import ascii_lowercase

from eastmark.campaign.merging.history import History, line_for, lines_in, versions_in, with_version
from eastmark.campaign.merging.tallies import includes, joined
from eastmark.campaign.parcels import UNCOUNTED, Parcel, of_characters
from eastmark.rules.base.encoding import encode
from eastmark.rules.records.character import Character
from eastmark.rules.records.game import Game
from eastmark.rules.records.versions import MOST_SENDERS, Tally, Versions

# Undo may bring back a character who was deleted.
_DELETED_KEPT = 6


def to_send(
    game: Game, characters: list[Character], campaign: str
) -> tuple[Parcel, tuple[Versions, ...]]:
    """The parcel, and what `game.sent` must become. `campaign` is the game's id in storage.

    An imported copy of a campaign has another, so the two never give one number to two versions.
    """
    histories = [History(game, character) for character in characters]
    parcel = of_characters(game, characters, [history.item_keys() for history in histories])
    sent = {versions.character: versions for versions in game.sent}
    for history, sheet in zip(histories, parcel.characters, strict=True):
        line = line_for(parcel, sheet)
        versions = sent[history.character.id] = _with_this_one(history, line, campaign)
        parcel.tallies[str(sheet.id)] = versions.tallies[-1]
    if len(histories) == 1:
        parcel.origin = _origin(histories[0])
    party = {character.id for character in game.party}
    forgotten = [key for key in sent if key not in party][:-_DELETED_KEPT]
    return parcel, tuple(versions for key, versions in sent.items() if key not in forgotten)


def _with_this_one(history: History, line: str, campaign: str) -> Versions:
    sent, heard = history.sent, joined(history.taken.tallies)
    last: Tally = sent.tallies[-1] if sent.tallies else {}
    lines = lines_in(sent)
    if len(lines) == len(sent.tallies) and lines[-1:] == [line] and includes(last, heard):
        return sent
    sender = next(iter(last)) if last and sent.campaign == campaign else _sender(history, campaign)
    known = joined((last, heard))
    others = [pair for pair in known.items() if pair[0] != sender][: MOST_SENDERS - 1]
    tally = {sender: known.get(sender, 0) + 1, **dict(others)}
    return replace(with_version(sent, tally, line, history.item_keys(), heard), campaign=campaign)


def _sender(history: History, campaign: str) -> str:
    """It is another for each character, so it also tells who a sheet is, whatever its name.

    A party's all begin alike, which keeps its link short. The last letter tells apart two who had
    one id, before and after an Undo.
    """
    who = history.character
    build = zlib.crc32(encode([who.name, who.scores]).encode())
    return f"{zlib.crc32(campaign.encode()) >> 8:06x}{who.id}{ascii_lowercase[build % 26]}"


def _origin(history: History) -> Character | None:
    """Version 1 kept nothing of what it sent, so that sheet goes back beside the changed one."""
    taken = versions_in(history.taken)
    if taken and all(sender.startswith(UNCOUNTED) for sender in taken[-1].tally):
        parcel = taken[-1].open()
        return parcel.characters[0] if parcel else None
    return None
