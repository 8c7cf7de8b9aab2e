"""Adding an adventure that has been read and previewed.

A call's arguments are drawn on its button, and stored with a prompt and with a step that can be
overruled. So these commands take a ticket for the draft, which may be a million characters long.
"""

from weakref import WeakValueDictionary

from eastmark.campaign.commands import command
from eastmark.campaign.commands.exploring import enter
from eastmark.campaign.sample import add_sample_party, is_untouched_sample
from eastmark.readers.draft import Draft
from eastmark.rules.adventures.shelf import add_adventure, with_kinds
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Count, Name
from eastmark.rules.monsters.own import adopt_kind
from eastmark.rules.people.casts import take_cast
from eastmark.rules.records.game import Game
from eastmark.rules.table import Table

_drafts: WeakValueDictionary[int, Draft] = WeakValueDictionary()


def offer(ticket: int, draft: Draft) -> None:
    """The ticket is good for as long as the caller keeps the draft."""
    _drafts[ticket] = draft


def can_go_in(game: Game) -> bool:
    """With no party at all, the sample party goes."""
    has_explorers = bool(game.travellers()) or not game.party
    return has_explorers and (not game.fight or is_untouched_sample(game.fight))


@command
def add(table: Table, ticket: Count, left_out: tuple[Name, ...] = ()) -> int:
    """`left_out` are the people who are to have no card."""
    if (draft := _drafts.get(ticket)) is None:
        raise RuleError("the text that was pasted is no longer here")
    kinds = {kind.id: adopt_kind(table.game, kind).id for kind in draft.kinds}
    added = add_adventure(table.game, with_kinds(draft.adventure, kinds))
    take_cast(table.game, added, (p for p in draft.people if p.name not in left_out), kinds)
    table.report("import.added", name=added.name, number=len(added.rooms))
    return added.id


@command
def add_and_go_in(table: Table, ticket: Count, left_out: tuple[Name, ...] = ()) -> None:
    adventure = add(table, ticket, left_out)
    if table.game.fight and is_untouched_sample(table.game.fight):
        table.game.fight = None
    if not table.game.party:
        add_sample_party(table)
        table.report("sample.party", names=tuple(each.name for each in table.game.party))
    enter(table, adventure)
