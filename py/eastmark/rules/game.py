"""`Game`: the whole state of a campaign. It stores facts; everything else is derived."""

from dataclasses import dataclass, field
from typing import Annotated

from eastmark.rules.characters.character import Character
from eastmark.rules.combat.fight import Fight, PreparedEncounter
from eastmark.rules.creature import Creature
from eastmark.rules.equipment.treasury import Treasury
from eastmark.rules.errors import RuleError
from eastmark.rules.magic.spells import Spell
from eastmark.rules.monsters.kinds import MonsterKind, monster_kinds
from eastmark.rules.monsters.monster import Monster
from eastmark.rules.rolling import Side
from eastmark.rules.schema import Between, Count, FieldError, Name
from eastmark.rules.sea.ship import Ship
from eastmark.rules.switches import SwitchId, preset
from eastmark.rules.text import quoted
from eastmark.rules.world.journal import JournalEntry
from eastmark.rules.world.journey import Journey
from eastmark.rules.world.marks import Marks
from eastmark.rules.world.time import HOUR

MOST_CHARACTERS = 100
MOST_FOLLOWERS = 50


@dataclass
class Game:
    """`clock` counts assaults from the midnight that begins day 1.

    `followers` are the charmed monsters with the party. During a fight they are among its monsters.
    """

    name: Name = "New campaign"
    switches: dict[SwitchId, bool] = field(default_factory=lambda: preset("book"))
    real_dice: list[Side] = field(default_factory=list)
    clock: Count = 8 * HOUR
    last_id: Count = 0
    party: Annotated[list[Character], Between(0, MOST_CHARACTERS)] = field(default_factory=list)
    followers: Annotated[list[Monster], Between(0, MOST_FOLLOWERS)] = field(default_factory=list)
    treasury: Treasury = field(default_factory=Treasury)
    treasure_xp_owed: Count = 0
    fight: Fight | None = None
    prepared: list[PreparedEncounter] = field(default_factory=list)
    bestiary: list[MonsterKind] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    fleet: Annotated[list[Ship], Between(0, 100)] = field(default_factory=list)
    marks: Marks = field(default_factory=Marks)
    journey: Journey = field(default_factory=Journey)
    journal: Annotated[list[JournalEntry], Between(0, 20_000)] = field(default_factory=list)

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

    def monster_kind(self, kind_id: str) -> MonsterKind:
        """An entry of the book's bestiary or the Narrator's own."""
        kind = monster_kinds().get(kind_id) or next(
            (kind for kind in self.bestiary if kind.id == kind_id), None
        )
        if kind is None:
            raise RuleError(f"there is no monster {quoted(kind_id)}")
        return kind

    def check(self) -> None:
        """Ids are unique, and every one that must lead somewhere does."""
        ids = [record.id for record in self.creatures()]
        ids += [encounter.id for encounter in self.prepared]
        ids += [group.id for group in self.fight.groups] if self.fight else []
        if len(set(ids)) < len(ids):
            raise FieldError("two records have the same id", ("id",))
        ids += [item.id for character in self.party for item in character.items]
        if max(ids, default=0) > self.last_id:
            raise FieldError("is lower than an id in use", ("last_id",))
        own = {kind.id for kind in self.bestiary}
        if (
            len(own) < len(self.bestiary)
            or "" in own
            or not own.isdisjoint(own and monster_kinds())
        ):
            raise FieldError("each monster needs an id of its own", ("bestiary",))
        for index, encounter in enumerate(self.prepared):
            self._check_kinds([band.kind for band in encounter.bands], ("prepared", index))
        self._check_kinds([monster.kind for monster in self.followers], ("followers",))
        if self.fight:
            self._check_fight(self.fight.monsters, {group.id for group in self.fight.groups})

    def _check_fight(self, monsters: list[Monster], groups: set[int]) -> None:
        self._check_kinds([monster.kind for monster in monsters], ("fight", "monsters"))
        for index, monster in enumerate(monsters):
            if monster.group not in groups:
                raise FieldError("is not in the fight", ("fight", "monsters", index, "group"))

    def _check_kinds(self, kind_ids: list[str], path: tuple[str | int, ...]) -> None:
        try:
            for kind_id in set(kind_ids):
                self.monster_kind(kind_id)
        except RuleError as error:
            raise FieldError(str(error), path) from None
