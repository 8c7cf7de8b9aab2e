"""Keeping the campaign in storage."""

import json
from typing import Protocol

from eastmark.campaign.log import LogEntry
from eastmark.campaign.session import Session
from eastmark.rules.game import Game
from eastmark.rules.rolling import Roller
from eastmark.rules.schema import decode, encode

KEY = "eastmark:campaign"


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...


class Keeper:
    def __init__(self, storage: Storage, dice: Roller | None = None) -> None:
        self._storage = storage
        saved = json.loads(storage.get(KEY) or '{"game":{},"log":[]}')
        log = decode(list[LogEntry], saved["log"])
        self.session = Session(decode(Game, saved["game"]), log, dice)

    def save(self) -> None:
        """Called after every event on the page."""
        log = encode(self.session.log[-100:])
        self._storage.set(KEY, f'{{"version":1,"game":{self.session.snapshot},"log":{log}}}')
