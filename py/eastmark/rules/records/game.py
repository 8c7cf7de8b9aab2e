"""`Game`: the whole state of a campaign. It stores facts; everything else is derived."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from eastmark.language.phrases import phrase
from eastmark.rules.base.errors import RuleError
from eastmark.rules.base.field_types import Between, Count, Name
from eastmark.rules.base.rolling import Side
from eastmark.rules.base.schema import FieldError
from eastmark.rules.base.text import quoted
from eastmark.rules.base.time import HOUR
from eastmark.rules.catalogues.adventurers import printed_kind
from eastmark.rules.catalogues.monsters import MonsterKind, monster_kinds
from eastmark.rules.catalogues.spells import Spell
from eastmark.rules.catalogues.switches import SwitchId, preset
from eastmark.rules.records.character import Character
from eastmark.rules.records.creature import Creature
from eastmark.rules.records.expedition import Dungeons
from eastmark.rules.records.fight import Band, Fight, Group, PreparedEncounter
from eastmark.rules.records.journal import JournalEntry
from eastmark.rules.records.journey import Journey
from eastmark.rules.records.map_marks import MapMarks
from eastmark.rules.records.monster import Monster
from eastmark.rules.records.person import MOST_PEOPLE, Person
from eastmark.rules.records.ship import Ship
from eastmark.rules.records.town import Town
from eastmark.rules.records.treasury import Treasury
from eastmark.rules.records.versions import Versions

MOST_CHARACTERS = 100
MOST_FOLLOWERS = 50


@dataclass
class Game:
    """`clock` counts assaults from the midnight that begins day 1.

    `followers` are the charmed monsters with the party. During a fight they are among its monsters.
    A game `for_a_player` is one character on its player's own device.
    `taken_in` and `sent` are earlier versions of the characters that came and went by link.
    """

    name: Name = field(default_factory=lambda: str(phrase("Our campaign")))
    switches: dict[SwitchId, bool] = field(default_factory=lambda: preset("book"))
    real_dice: list[Side] = field(default_factory=list)
    clock: Count = 8 * HOUR
    last_id: Count = 0
    party: Annotated[list[Character], Between(0, MOST_CHARACTERS)] = field(default_factory=list)
    followers: Annotated[list[Monster], Between(0, MOST_FOLLOWERS)] = field(default_factory=list)
    treasury: Treasury = field(default_factory=Treasury)
    fight: Fight | None = None
    prepared: list[PreparedEncounter] = field(default_factory=list)
    bestiary: list[MonsterKind] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    fleet: Annotated[list[Ship], Between(0, 100)] = field(default_factory=list)
    marks: MapMarks = field(default_factory=MapMarks)
    people: Annotated[list[Person], Between(0, MOST_PEOPLE)] = field(default_factory=list)
    town: Town = field(default_factory=Town)
    dungeons: Dungeons = field(default_factory=Dungeons)
    journey: Journey = field(default_factory=Journey)
    journal: Annotated[list[JournalEntry], Between(0, 20_000)] = field(default_factory=list)
    for_a_player: bool = False
    taken_in: tuple[Versions, ...] = ()
    # It changes between steps. As the last field, it moves no text that their patches point into.
    sent: tuple[Versions, ...] = field(default=(), compare=False)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def creatures(self) -> list[Creature]:
        return [*self.party, *self.fleet, *(self.fight.monsters if self.fight else self.followers)]

    def creature(self, creature_id: int | None) -> Creature | None:
        return next((c for c in self.creatures() if c.id == creature_id), None)

    def combatants(self) -> list[Creature]:
        """Everyone in the fight, or the party that is present when there is none."""
        found: list[Creature] = [character for character in self.party if not character.away]
        if self.fight:
            found += [ship for ship in self.fleet if ship.id in self.fight.ships]
            found += self.fight.monsters
        else:
            found += self.followers
        return found

    def travellers(self) -> list[Character]:
        """The living who are with the party."""
        return [character for character in self.party if character.present]

    def on_their_feet(self) -> list[Character]:
        return [character for character in self.party if character.able and not character.away]

    def all_kinds(self) -> list[MonsterKind]:
        """The Narrator's own monsters, then the book's."""
        return [*self.bestiary, *monster_kinds().values()]

    def drop_strays(self) -> None:
        """Those who are dead or free of the charm follow no longer."""
        self.followers = [monster for monster in self.followers if monster.has("follows")]

    def monster_kind(self, kind_id: str) -> MonsterKind:
        """An entry of the book's bestiary or the Narrator's own, or an adventurer."""
        kind = printed_kind(kind_id) or next(
            (kind for kind in self.bestiary if kind.id == kind_id), None
        )
        if kind is None:
            raise RuleError("there is no monster {id}", id=quoted(kind_id))
        return kind

    def kind_of(self, monster: Monster) -> MonsterKind:
        """Its entry, with the figures of its variant."""
        return self.monster_kind(monster.kind).as_variant(monster.variant)

    def check(self) -> None:
        """Ids are unique, and every one that must lead somewhere does.

        The others, such as a torch's bearer, may outlive what they name, and are passed over.
        """
        fight = self.fight or Fight()
        ids: set[int] = set()
        lists: dict[str, Sequence[Creature | PreparedEncounter | Group]] = {
            "party": self.party,
            "fleet": self.fleet,
            "followers": self.followers,
            "prepared": self.prepared,
            "fight.monsters": fight.monsters,
            "fight.groups": fight.groups,
        }
        for name, records in lists.items():
            for index, record in enumerate(records):
                if record.id in ids:
                    raise FieldError("is the id of another record", (name, index, "id"))
                ids.add(record.id)
        ids.update(item.id for character in self.party for item in character.items)
        ids.update(item.id for item in self.treasury.items)
        ids.update(pin.id for pin in self.marks.pins)
        ids.update(person.id for person in self.people)
        if len({person.key for person in self.people}) < len(self.people):
            raise FieldError("two have the same id", ("people",))
        if max(ids, default=0) > self.last_id:
            raise FieldError("must be at least {id}, an id in use", ("last_id",), id=max(ids))
        if len({spell.id for spell in self.spells}) < len(self.spells):
            raise FieldError("each spell needs an id of its own", ("spells",))
        own = {kind.id for kind in self.bestiary}
        if len(own) < len(self.bestiary) or "" in own or any(map(printed_kind, own)):
            raise FieldError("each monster needs an id of its own", ("bestiary",))
        for index, encounter in enumerate(self.prepared):
            _check_kinds(encounter.bands, own, ("prepared", index, "bands"))
        _check_kinds(self.followers, own, ("followers",))
        _check_kinds(fight.monsters, own, ("fight", "monsters"))
        groups = {group.id for group in fight.groups}
        for index, monster in enumerate(fight.monsters):
            if monster.group not in groups:
                raise FieldError("is not in the fight", ("fight", "monsters", index, "group"))


def _check_kinds(
    records: Sequence[Monster | Band], own: set[str], path: tuple[str | int, ...]
) -> None:
    for index, record in enumerate(records):
        if record.kind not in own and not printed_kind(record.kind):
            raise FieldError(
                "there is no monster {id}", (*path, index, "kind"), id=quoted(record.kind)
            )
