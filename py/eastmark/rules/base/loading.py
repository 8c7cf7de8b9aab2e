"""Loading the catalogues of data/."""

from collections.abc import Callable, Container, Iterable, Mapping
from types import MappingProxyType
from typing import Protocol, TypeVar

from eastmark.language.data_text import parsed_data
from eastmark.language.phrases import Phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Verify
from eastmark.rules.base.schema import decode, inside
from eastmark.rules.base.text import quoted


class Entry(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T")
E = TypeVar("E", bound=Entry)


def load(name: str, kind: type[T]) -> T:
    """Read and validate data/<name>.json. Callers cache the result."""
    try:
        return decode(kind, parsed_data(name))
    except RuleError as error:
        raise inside(name, error) from None


def by_id(entries: Iterable[E]) -> Mapping[str, E]:
    found: dict[str, E] = {}
    for entry in entries:
        if found.setdefault(entry.id, entry) is not entry:
            raise RuleError("the id {id} is used twice", id=quoted(entry.id))
    return MappingProxyType(found)


def known(catalogue: Callable[[], Container[str]], missing: Phrase) -> Verify:
    """Marks a stored id as one that `catalogue()` must hold. `missing` has a field {id}."""

    def test(entry_id: str) -> None:
        if entry_id not in catalogue():
            raise RuleError(missing, id=quoted(entry_id))

    return Verify(test)
