"""A command and its answers, as storage holds them."""

import json
from dataclasses import dataclass
from typing import Annotated

from eastmark.campaign.formats import LongText, parse
from eastmark.campaign.overruling import Overruling
from eastmark.campaign.session import Call
from eastmark.rules.base.field_types import Between
from eastmark.rules.base.rolling import Answer


@dataclass
class StoredCall:
    name: str
    arguments: LongText
    answers: Annotated[list[Answer], Between(0, 100_000)]
    overruling: Overruling | None = None

    @classmethod
    def of(cls, call: Call) -> "StoredCall":
        return cls(call.name, json.dumps(call.arguments), call.answers, call.overruling)

    def call(self) -> Call:
        return Call(self.name, parse(self.arguments), self.answers, self.overruling)
