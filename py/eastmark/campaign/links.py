"""A parcel as a link: JSON in columns, deflated, in base64, with a checksum.

Old links must open for ever, so the packing knows nothing of the records: no order of fields, no
defaults and no catalogue. What changes between versions is the document inside.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import accumulate, pairwise
from typing import Any

from eastmark.campaign.formats import build, compact, parse
from eastmark.campaign.link_words import LINK_WORDS
from eastmark.campaign.parcels import Parcel
from eastmark.language.phrases import phrase
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.errors import RuleError

ROUTE = "#/share/"
LONGEST_LINK = 1_900
LARGEST_UNPACKED = 2_000_000
_LARGEST_MB = LARGEST_UNPACKED // 10**6

# Chat apps cut long unbroken runs of letters.
_RUN = 120
_RAW_DEFLATE = -15
_START = re.compile(r"(?:#|%23)(?:/|%2F)share(?:/|%2F)", re.IGNORECASE)
_CODE = re.compile(r"((?:[\w-]++\.)+?)([0-9a-f]{8})z", re.ASCII)
# What mail and chat put into a long line: breaks, quoting marks, escapes, invisible characters.
_WRAPPING = re.compile(r"[\s>\\\u00ad\u200b-\u200d\u2060]+|%20|%0A|%0D")
_BROKEN = phrase("the link was cut short or altered; ask for it again, or for a file")


def pack(parcel: Parcel) -> str:
    """The code that follows `ROUTE` in a link."""
    data = in_columns(parcel).encode()
    if len(data) > LARGEST_UNPACKED:
        raise RuleError("it is over {size} MB; export the campaign instead", size=_LARGEST_MB)
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=LINK_WORDS)
    letters = urlsafe_b64encode(deflater.compress(data) + deflater.flush()).decode().rstrip("=")
    body = "".join(letters[start : start + _RUN] + "." for start in range(0, len(letters), _RUN))
    # It ends in a letter, since apps take a last dot or dash for punctuation.
    return f"{body}{zlib.crc32(body.encode()):08x}z"


def code_in(text: str) -> str:
    """The code of the first link in a message."""
    start = _START.search(text)
    if not start:
        raise RuleError("there is no East Mark link in that text; one has “#/share/” in it")
    code = _CODE.match(_WRAPPING.sub("", text[start.end() :]))
    if not code:
        raise RuleError(_BROKEN)
    return code[0]


def unpack(code: str) -> Parcel:
    match = _CODE.fullmatch(code)
    if not match or zlib.crc32(match[1].encode()) != int(match[2], 16):
        raise RuleError(_BROKEN)
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=LINK_WORDS)
    try:
        packed = urlsafe_b64decode(match[1].replace(".", "") + "==")
        data = inflater.decompress(packed, LARGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise RuleError(_BROKEN) from None
    if len(data) > LARGEST_UNPACKED:
        raise RuleError("the link unpacks to more than {size} MB", size=_LARGEST_MB)
    return from_columns(data)


def in_columns(parcel: Parcel) -> str:
    document = json.loads(compact(parcel))
    sheets = document["characters"]
    items = [item for sheet in sheets for item in sheet["items"]]
    _leave_out_if_empty([document], "adventure", "people", "table_rules", "tallies", "origin")
    _leave_out_if_empty(sheets, "daily_uses", "in_front", "gender", "in_town")
    _leave_out_if_empty(items, "magic", "valuable", "coins")
    return encode(_columns([document]))


def _leave_out_if_empty(records: list[dict[str, Any]], *names: str) -> None:
    """These are newer than the dictionary, so they cost most. Version 1's links lack them too."""
    for name in names:
        if all(record[name] in (None, "", [], {}) for record in records):
            for record in records:
                del record[name]


def from_columns(text: str | bytes) -> Parcel:
    columns = parse(text)
    try:
        (document,) = _values(columns)
    except (TypeError, ValueError):
        raise RuleError(_BROKEN) from None
    return build(Parcel, document)


def _columns(values: list[Any]) -> Any:
    """Like with like deflates best, and each field is named once.

    Records become {field: column}; lists [their lengths, one column]; anything else [0, values].
    """
    if any(values) and all(isinstance(v, dict) and list(v) == list(values[0]) for v in values):
        return {key: _columns([value[key] for value in values]) for key in values[0]}
    if any(values) and all(isinstance(value, list) for value in values):
        return [[len(value) for value in values], _columns([e for value in values for e in value])]
    return [0, values]


def _values(columns: Any) -> list[Any]:
    if isinstance(columns, dict):
        rows = zip(*map(_values, columns.values()), strict=True)
        return [dict(zip(columns, row, strict=True)) for row in rows]
    lengths, inner = columns
    if lengths == 0:
        return list(inner)
    entries = _values(inner)
    if min(lengths) < 0 or sum(lengths) != len(entries):
        raise ValueError("the lengths do not add up")
    return [entries[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]
