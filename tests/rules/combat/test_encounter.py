"""The meeting, initiative, morale and flight."""

import pytest

from eastmark.rules.combat import flight, meeting, turns
from eastmark.rules.combat.attack import attack
from eastmark.rules.combat.conditions import inflict
from eastmark.rules.combat.fight import Band
from eastmark.rules.combat.figures import assault_move
from eastmark.rules.combat.harm import kill
from eastmark.rules.combat.initiative import pass_turn
from eastmark.rules.combat.morale import check_morale, morale_due
from eastmark.rules.combat.roster import add_monsters, remove
from eastmark.rules.combat.spoils import close_fight, spoils_of
from eastmark.rules.combat.tactics import group_attack
from eastmark.rules.combat.turns import waiting
from tests.rules.combat.fights import FOES_FIRST, TIE, advance, duel, needed
from tests.support import ScriptedTable


def band(kind="goblin", number=6, **switches):
    table = ScriptedTable(**switches)
    hero = table.hero(hp=30)
    return table, hero, table.monsters(kind, number, 3), table.fight.groups[0]


def test_a_distance_roll_of_2_and_4_is_18_metres():
    table, _, _ = duel()
    meeting.roll_distance(table.script((2, 4)))
    assert table.fight.distance_m == 18


@pytest.mark.parametrize(
    ("kind", "hero", "settings", "rolls", "surprised"),
    [
        ("orc", "warrior", [], (2, 3), ["foes"]),
        ("orc", "warrior", [], (3, 2), ["party"]),
        ("orc", "warrior", [], (1, 1), ["foes", "party"]),
        ("tiger", "warrior", [], (3, 3), []),
        ("tiger", "warrior", ["forest"], (3, 4), ["party"]),
        ("crab_spider", "warrior", [], (3, 4), ["party"]),
        ("crab_spider", "warrior", [], (3, 5), []),
        ("shadow", "warrior", [], (3, 5), ["party"]),
        ("orc", "explorer", [], (3, 2), ["foes"]),
    ],
)
def test_surprise(kind, hero, settings, rolls, surprised):
    table, _, _ = duel(kind, hero)
    table.fight.settings = settings
    meeting.roll_surprise(table.script(*rolls))
    assert table.fight.surprised == surprised


def test_the_surprised_lose_only_the_first_assault():
    table, hero, orc = duel()
    table.fight.surprised = ["party"]
    advance(table, order=())
    assert [phase.members for phase in table.fight.order] == [[orc.id]]
    advance(table)
    assert waiting(table) == [hero]


@pytest.mark.parametrize(
    ("roll", "charisma", "reaction"),
    [
        (2, 10, "friendly"),
        (5, 10, "indifferent"),
        (6, 10, "neutral"),
        (9, 10, "unfriendly"),
        (12, 10, "hostile"),
        (4, 16, "friendly"),
        (12, 3, "hostile"),
    ],
)
def test_reaction(roll, charisma, reaction):
    table, hero, _ = duel()
    hero.scores["cha"] = charisma
    meeting.roll_reaction(table.script(roll), hero)
    assert table.fight.reaction == reaction


@pytest.mark.parametrize(
    ("kind", "rolled", "hp"), [("goblin", 1, 1), ("kobold", 4, 4), ("bugbear", 24, 25)]
)
def test_hit_points_are_rolled(kind, rolled, hp):
    assert add_monsters(ScriptedTable().script(rolled), Band(kind))[0].hp == hp


def test_numbers_never_shift_or_repeat():
    table, _, goblins, _ = band(number=3)
    remove(table, goblins[2])
    remove(table, goblins[0])
    table.monster("goblin")
    assert [monster.name for monster in table.fight.monsters] == ["Goblin 2", "Goblin 4"]


def test_reinforcements_are_a_group_of_their_own_and_act_with_their_side():
    table, _, goblins, _ = band(number=1)
    advance(table)
    late = table.monster("goblin")
    pass_turn(table)
    assert (waiting(table), len(table.fight.groups)) == ([*goblins, late], 2)


def test_in_a_tie_the_slain_still_strike_once():
    table, hero, [goblin], _ = band(number=1)
    advance(table, order=TIE)
    goblin.hp = 1
    attack(table.script(19), hero, goblin)
    attack(table.script(19, 4), goblin, hero)
    assert (goblin.dead, hero.hp) == (True, 26)
    with pytest.raises(ValueError, match="no state to act"):
        attack(table, goblin, hero)


def test_the_dead_get_no_turn():
    table, _, goblins, _ = band(number=2)
    advance(table)
    kill(table, goblins[0])
    pass_turn(table)
    assert waiting(table) == [goblins[1]]


def test_individual_initiative_adds_dexterity_and_survives_a_removal():
    table, hero, (a, c), _ = band(number=2, individual_initiative=True)
    hero.scores["dex"] = 16
    advance(table, order=(2, 6, 3))
    pass_turn(table)
    remove(table, a)
    assert waiting(table) == [hero]
    pass_turn(table)
    assert waiting(table) == [c]


def test_initiative_can_be_kept():
    table, _, goblins, _ = band(keep_initiative=True)
    advance(table, order=FOES_FIRST)
    advance(table, order=())
    assert (table.fight.assault, waiting(table)) == (2, goblins)


def test_a_group_attacks_at_once():
    table, hero, _, group = band(number=3)
    advance(table, order=FOES_FIRST)
    group_attack(table.script(10, 2, 9, 15, 3), group)
    assert (hero.hp, waiting(table)) == (25, [hero])


def test_morale_is_due_at_the_first_death_and_at_half():
    table, _, goblins, group = band()
    due = []
    for goblin in goblins[:5]:
        kill(table, goblin)
        due.append(morale_due(table) and morale_due(table).triggers)
        if due[-1]:
            check_morale(table.script(6), group)
    assert due == [["first_death"], None, ["half_lost"], None, None]


@pytest.mark.parametrize(("kind", "switches"), [("skeleton", {}), ("goblin", {"morale": False})])
def test_no_morale_at_12_or_with_the_rule_off(kind, switches):
    table, _, monsters, _ = band(kind, **switches)
    kill(table, monsters[0])
    assert morale_due(table) is None


def test_morale_takes_a_modifier_and_a_score_of_2_no_roll():
    table, _, goblins, group = band()
    check_morale(table.script(8), group, 2)
    assert table.keys == ["morale.holds"]
    group.morale = 2
    check_morale(table.script("surrender"), group, 2)
    assert not any(goblin.standing for goblin in goblins)


def test_retainers_test_their_own_morale():
    table, hero, _, _ = band()
    retainer = table.hero("thief")
    retainer.retainer_morale = 7
    kill(table, hero)
    assert morale_due(table).group is None
    check_morale(table.script(8, "flee"), None)
    assert retainer.condition("fleeing")


def test_the_routed_suffer_a_free_parting_blow_and_count_as_defeated():
    table, hero, goblins, group = band(number=2)
    advance(table)
    check_morale(table.script(7, "flee"), group)
    attack(table.script(19), hero, goblins[0])
    assert (goblins[0].hp, waiting(table)) == (2, [hero])
    advance(table)
    assert all(goblin.condition("fled") for goblin in goblins)
    assert spoils_of(table).xp == 10


def test_a_declared_retreat_begins_on_the_turn():
    table, hero, _, _ = band()
    inflict(table, hero, "retreating")
    advance(table, order=FOES_FIRST)
    assert not hero.condition("fleeing")
    pass_turn(table)
    assert hero.condition("fleeing")


@pytest.mark.parametrize(
    ("kind", "roll", "outcome"),
    [
        ("common_wolf", 5, "no_pursuit"),
        ("common_wolf", 6, "caught"),
        ("goblin", 12, "outrun"),
        ("lich", 12, "level"),
    ],
)
def test_pursuit(kind, roll, outcome):
    table, hero, _ = duel(kind)
    flight.flee(table, [hero], "The party")
    flight.pursue(table.script(roll), "party")
    assert table.keys == [f"flight.{outcome}"]
    assert hero.able == (outcome == "caught")


def test_a_side_moves_at_its_slowest_pace():
    table, hero, _ = duel(hero="elf")
    dwarf = table.hero("dwarf")
    assert (assault_move(table, hero), assault_move(table, dwarf)) == (13, 7)
    table.fight.distance_m = 30
    flight.move(table, "party", closer=True, running=False)
    flight.move(table, "party", closer=False, running=True)
    assert table.fight.distance_m == 30 - 7 + 20


def test_running_is_limited_to_30_assaults_and_tires():
    table, hero, orc = duel()
    for _ in range(30):
        assert needed(table, hero, orc) == 13
        flight.move(table, "party", closer=False, running=True)
    assert needed(table, hero, orc) == 15
    with pytest.raises(ValueError, match="must rest"):
        flight.move(table, "party", closer=False, running=True)


def test_treasure_is_counted_once_a_group_and_doubled_by_an_orc_leader():
    table, _, orcs, _ = band("orc", 3)
    for orc in orcs:
        kill(table, orc)
    assert spoils_of(table)[1:] == (30, 125, 125)
    kill(table, table.monster("orc", variant="leader"))
    assert spoils_of(table)[1:] == (50, 250, 250)


def test_the_end_of_a_fight_keeps_wounds_and_poison_but_not_stances():
    table, hero, _ = duel()
    fallen = table.hero(hp=5)
    hero.hp, fallen.hp, hero.items[0].dropped = 3, -1, 1
    for kind in ("charging", "diseased", "running"):
        inflict(table, hero, kind)
    close_fight(table)
    assert [condition.kind for condition in hero.conditions] == ["diseased", "tired"]
    assert (hero.hp, hero.items[0].usable, table.game.fight) == (3, True, None)
    assert fallen.condition("stable")


def test_acting_out_of_turn_uses_the_turn():
    table, hero, orc = duel()
    advance(table, order=FOES_FIRST)
    turns.spend_action(table, hero)
    turns.spend_action(table, orc)
    assert table.fight.phase is None
