"""The Narrator's own monsters."""

from dataclasses import replace
from itertools import count

from eastmark.language.phrases import counted_phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import LONGEST_LIST, LONGEST_NOTES
from eastmark.rules.base.text import slug
from eastmark.rules.catalogues.adventurers import printed_kind
from eastmark.rules.catalogues.monsters import MonsterKind
from eastmark.rules.monsters.in_play import follow_edit, uses_of
from eastmark.rules.records.game import Game


def is_own(kind: MonsterKind) -> bool:
    return not printed_kind(kind.id)


def add_kind(game: Game, kind: MonsterKind) -> MonsterKind:
    """Add an entry under a new id, whose prefix keeps it clear of any that the book may gain."""
    if len(game.bestiary) >= LONGEST_LIST:
        raise RuleError(
            counted_phrase(
                "the bestiary can hold at most {number} monster of your own",
                "the bestiary can hold at most {number} monsters of your own",
                LONGEST_LIST,
            )
        )
    taken = {own.id for own in game.bestiary}
    stem = f"own_{slug(kind.name)[:60] or 'monster'}"
    ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    game.bestiary.append(replace(kind, id=next(free for free in ids if free not in taken)))
    return game.bestiary[-1]


def adopt_kind(game: Game, kind: MonsterKind) -> MonsterKind:
    """Like `add_kind`, but an entry with the same name and figures only gains the new notes.

    Its listed hit points become the newcomer's.
    """
    for own in (own for own in game.bestiary if own.name == kind.name):
        updated = replace(own, hit_points=kind.hit_points)
        if updated == replace(kind, id=own.id, notes=own.notes, description=own.description):
            known = [*own.notes.splitlines(), own.description, ""]
            new = [ln for ln in (kind.description, *kind.notes.splitlines()) if ln not in known]
            notes = "\n".join([own.notes, *new]).strip()
            if len(notes) <= LONGEST_NOTES:
                return replace_kind(game, replace(updated, notes=notes))
    return add_kind(game, kind)


def replace_kind(game: Game, kind: MonsterKind) -> MonsterKind:
    """What is in play follows."""
    position = _position(game, kind.id)
    follow_edit(game, game.bestiary[position], kind)
    game.bestiary[position] = kind
    return kind


def update_kind(game: Game, old: MonsterKind, arrival: MonsterKind) -> MonsterKind:
    """Take another Narrator's version, but keep the variants that are in play here."""
    kept = (v for v in old.variants if not arrival.variant(v.id) and uses_of(game, old.id, v.id))
    return replace_kind(game, replace(arrival, id=old.id, variants=(*arrival.variants, *kept)))


def delete_kind(game: Game, kind_id: str) -> MonsterKind:
    position = _position(game, kind_id)
    name, uses = game.bestiary[position].name, uses_of(game, kind_id)
    if uses.fighting:
        raise RuleError("{monster} is in the fight; remove it or end the fight first", monster=name)
    if uses.following:
        raise RuleError("{monster} follows the party; send it away first", monster=name)
    if uses.prepared:
        raise RuleError(
            "{monster} is in the prepared encounter “{encounter}”; delete that first",
            monster=name,
            encounter=uses.prepared[0].name,
        )
    for source in game.journey.tables:
        if any(row.kind == kind_id for row in source.rows):
            raise RuleError(
                "{monster} is on the table “{table}”; take it off first",
                monster=name,
                table=source.name,
            )
    return game.bestiary.pop(position)


def kinds_with_spell(game: Game, spell_id: str) -> list[MonsterKind]:
    return [kind for kind in game.bestiary if spell_id in kind.spells]


def strike_out_spell(game: Game, spell_id: str) -> None:
    """From entries and prepared encounters. An entry left with none does not get the usual ones."""

    def others(spells: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(other for other in spells if other != spell_id)

    for kind in kinds_with_spell(game, spell_id):
        left = others(kind.spells)
        edited = replace(kind, spells=left, spell_list=kind.spell_list if left else None)
        game.bestiary[game.bestiary.index(kind)] = edited
    for encounter in game.prepared:
        encounter.bands = [
            replace(band, spells=others(band.spells)) if band.spells else band
            for band in encounter.bands
        ]


def _position(game: Game, kind_id: str) -> int:
    kind = game.monster_kind(kind_id)
    if not is_own(kind):
        raise RuleError(
            "{monster} is the book’s and stays as printed; edit a copy", monster=kind.name
        )
    return game.bestiary.index(kind)
