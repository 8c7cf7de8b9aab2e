"""The one way in. Storage, files and links hold documents: JSON with a format and a version.

A document's record names its `FORMAT`; `base.schema` checks the types, ranges and references.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

from eastmark.campaign.log import LONGEST_LOG, LogEntry
from eastmark.campaign.migrations import MIGRATIONS
from eastmark.rules.base.encoding import encode, saved_fields
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between
from eastmark.rules.base.nesting import DEEPEST_NESTING, is_too_deep
from eastmark.rules.base.schema import FieldError, decode
from eastmark.rules.records.game import Game

VERSION = 2

LARGEST_FILE = 32_000_000
# Beside its format and version, a file may hold these. See `picture_files`.
PICTURES = "pictures"

LongText = Annotated[str, Between(0, LARGEST_FILE)]

_GAME_KEY = '"campaign":'


class NewerVersion(RuleError):
    """The document may be sound, but this release cannot know."""


class Document(Protocol):
    FORMAT: ClassVar[str]


D = TypeVar("D", bound=Document)


@dataclass
class CampaignFile:
    """An exported campaign. In storage it has no log, which is kept in pages beside it."""

    FORMAT: ClassVar[str] = "eastmark-campaign"

    campaign: Game
    log: Annotated[list[LogEntry], Between(0, LONGEST_LOG)] = field(default_factory=list)

    def check(self) -> None:
        for index, (earlier, later) in enumerate(pairwise(self.log), 1):
            if later.number <= earlier.number:
                raise FieldError("must be higher than the one before", ("log", index, "number"))


def labelled(document: Document) -> dict[str, Any]:
    return {"format": document.FORMAT, "version": VERSION, **saved_fields(document)}


def compact(document: Document) -> str:
    return encode(labelled(document))


def readable(document: Document) -> str:
    return json.dumps(labelled(document), default=saved_fields, indent=2, ensure_ascii=False) + "\n"


def campaign_text(snapshot: str, label: str = "") -> str:
    """A `CampaignFile` around a game that is encoded already, by default in this version."""
    label = label or f'{{"format":"{CampaignFile.FORMAT}","version":{VERSION},'
    return f"{label}{_GAME_KEY}{snapshot}}}"


def label_and_snapshot(text: str) -> tuple[str, str]:
    """The opposite of `campaign_text`. The label holds the version that wrote it."""
    label, _, rest = text.partition(_GAME_KEY)
    return label, rest[:-1]


def parse(source: str | bytes) -> Any:
    """JSON, within the limits of size and nesting."""
    if not source:
        raise RuleError("it is empty")
    if len(source) > LARGEST_FILE:
        raise RuleError("it is larger than {size} MB", size=LARGEST_FILE // 10**6)
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    except UnicodeDecodeError:
        raise RuleError("it is not UTF-8 text") from None
    if is_too_deep(text):
        raise RuleError("it is nested more than {depth} deep", depth=DEEPEST_NESTING)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise RuleError(
            "it is cut short or is not JSON (line {line}, column {column})",
            line=str(error.lineno),
            column=str(error.colno),
        ) from None
    except ValueError:
        raise RuleError("it holds a number that is far too long") from None


def format_of(parsed: object) -> object:
    return parsed.get("format") if isinstance(parsed, dict) else None


def build(kind: type[D], parsed: Any) -> D:
    """Migrate and check a parsed document, or raise a RuleError that names the field at fault."""
    return decode(kind, migrated(kind, parsed))


def migrated(kind: type[Document], parsed: Any) -> dict[str, Any]:
    """The fields of a parsed document, brought up to this version but not yet checked."""
    if format_of(parsed) != kind.FORMAT:
        raise FieldError("must be “{format}”", ("format",), format=kind.FORMAT)
    version = parsed.get("version")
    if type(version) is not int or version < 1:
        raise FieldError("must be a whole number from 1 up", ("version",))
    if version > VERSION:
        raise NewerVersion("it was made by a newer version of East Mark; update the app")
    for older in range(version, VERSION):
        MIGRATIONS[older](parsed)
    return {k: v for k, v in parsed.items() if k not in ("format", "version", PICTURES)}


def read(kind: type[D], text: str) -> D:
    return build(kind, parse(text))


def squeeze(text: str) -> str:
    """For what is stored beside a campaign. The fastest level, since a tap waits for it."""
    return b2a_base64(zlib.compress(text.encode(), 1), newline=False).decode()


def parse_squeezed(text: str | None) -> Any:
    """None if it is missing or damaged: nothing squeezed is needed to open a campaign."""
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(a2b_base64(text or ""), LARGEST_FILE)
        return parse(data) if inflater.eof else None
    except (ValueError, zlib.error):
        return None


def read_squeezed(kind: type[D], text: str | None) -> D | None:
    try:
        return build(kind, parse_squeezed(text))
    except ValueError:
        return None
