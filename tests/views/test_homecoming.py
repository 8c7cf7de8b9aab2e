import json
from random import Random

import pytest

from eastmark import Purse
from eastmark.rules.base.encoding import encode
from eastmark.rules.base.time import DAY, HOUR
from eastmark.rules.clock.supplies import carried
from eastmark.rules.creatures.conditions import lay_condition
from eastmark.rules.equipment.stashes import all_coins
from eastmark.rules.records.item import Item
from eastmark.rules.records.treasury import Haul, Stock
from eastmark.rules.town.prices import price
from eastmark.rules.town.settling import Terms, rehearse, settle_accounts
from eastmark.rules.town.wages import set_terms, wages_due
from tests.narrator import Narrator
from tests.support import ScriptedTable


@pytest.fixture
def table():
    """An archer, a cleric and a retainer owed 3 gp, with 200 gp and 803 gp of valuables."""
    table = ScriptedTable(treasure_xp=True)
    game = table.game
    wulf, _ana, tello = (table.hero(name=name, str=12) for name in ("Wulf", "Ana", "Tello"))
    table.give(wulf, "bow_short")
    table.give(wulf, "arrows", quantity=5)
    table.give(wulf, "torches_8", quantity=2)
    wulf.xp, tello.retainer_morale = 1_900, 7
    set_terms(game, tello, wulf, 100, owed_cp=300)
    game.treasury.purse, game.treasury.haul = Purse(gp=200), Haul(20_000, 80_300)
    game.treasury.items = [
        Item(game.new_id(), name="Pearl", quantity=3, valuable="gem", value_cp=10_100),
        Item(game.new_id(), name="Crown", valuable="jewel", value_cp=50_000),
    ]
    return table


def opened(table):
    narrator = Narrator()
    table.report("hoard.changed")
    narrator.screen.session.replace(table.game, table.events[-1])
    return narrator.go("#/shop/treasury").tap("Back in town")


def money_of(game):
    return [all_coins(character).value_cp for character in game.party]


def test_one_tap_does_what_the_sheet_said_and_one_undo_takes_it_back(table):
    narrator = opened(table)
    before = narrator.screen.session.snapshot
    for told in (
        "They fetch 803 gp.",
        "Tello gets 3 gp from Wulf.",
        "Makes up 3 gp that purses lack.",
        "1,000 gp among 3 characters.",
        "Wulf will have 392 gp 5 sp 5 cp a share of 400 gp 334 XP can level up",
        "Buys Food ration × 7, Torches × 4 and Arrows × 15 for 7 gp 4 sp 5 cp.",
    ):
        assert told in narrator.text
    game = narrator.tap("Settle up").game
    assert money_of(game) == [39_255, 39_720, 20_020]
    assert [character.xp for character in game.party] == [2_234, 334, 167]
    assert (game.treasury.items, game.treasury.haul) == ([], Haul())
    assert carried(game.party[0], "arrows") == 20
    assert narrator.tap("Undo").screen.session.snapshot == before


def test_a_second_tap_or_a_second_visit_pays_nothing(table):
    narrator = opened(table).fill("Crown", False).fill("Keep back", "50 GP")
    control = json.loads(narrator.find("Settle up")["data-on"])
    after = narrator.tap("Settle up").screen.session.snapshot
    assert [item.name for item in narrator.game.treasury.items] == ["Crown"]
    assert narrator.game.treasury.purse == Purse(gp=50)
    assert not narrator.app.use(control, {})
    assert narrator.screen.session.snapshot == after
    assert "nothing to settle" in narrator.go("#/shop/treasury").tap("Back in town").text
    assert narrator.find("Settle up").has_attr("disabled")


def test_steps_that_are_left_out_change_nothing_and_the_xp_can_wait(table):
    narrator = opened(table)
    for step in ("Sell valuables", "Split the treasury", "Award XP", "Restock"):
        narrator.fill(step, False)
    game = narrator.tap("Settle up").game
    assert (money_of(game), game.treasury.purse) == ([0, 0, 300], Purse(gp=197))
    assert (len(game.treasury.items), game.party[1].xp) == (2, 0)
    assert "from 1,003 XP" in narrator.tap("Claim treasure XP").text


def test_the_poor_buy_food_first_and_wages_stay_owed(table):
    table.game.treasury.purse, table.game.treasury.items = Purse(), []
    table.game.party[0].purse = Purse(gp=1)
    narrator = opened(table)
    assert "There is no money for the 3 gp that Tello is owed." in narrator.text
    assert "Cannot afford Food ration × 5 and Arrows × 15." in narrator.text
    wulf, _ana, tello = narrator.tap("Settle up").game.party
    assert (carried(wulf, "food_ration"), wages_due(narrator.screen.table, tello)) == (2, 300)


def test_resting_until_healed_takes_real_dice_and_leaves_the_packs_full(table):
    table.game.party[1].hp, table.game.real_dice = 4, ["party"]
    narrator = opened(table)
    assert "it takes 2 to 6 days" in narrator.text
    narrator.tap("Settle up")
    for face in (1, 4, 2):
        narrator.screen.session.answer((face,))
    game = narrator.game
    assert (game.party[1].hp, game.clock) == (10, 3 * DAY + 8 * HOUR)
    assert [carried(character, "food_ration") for character in game.party] == [7, 7, 7]
    assert money_of(game)[1] == 39_720 - 3 * (price(game, "bed") + price(game, "meal"))


def test_a_night_brings_spells_back_and_heals_nothing(table):
    cleric = table.hero("cleric", level=2, hp=4)
    cleric.hp, cleric.magic.spent = 1, ["cleric_combine"]
    table.game.clock += 11 * HOUR
    game = opened(table).fill("One night", True).tap("Settle up").game
    assert (game.party[3].hp, game.party[3].magic.prepared) == (1, ["cleric_combine"])
    assert game.clock == DAY + 8 * HOUR


def test_the_poisoned_are_not_put_to_bed_unasked(table):
    table.game.party[0].hp = 3
    lay_condition(table, table.game.party[0], "poisoned", 600)
    narrator = opened(table)
    assert "A rest may kill Wulf." in narrator.text
    assert narrator.tap("Settle up").game.clock == 8 * HOUR


@pytest.mark.parametrize(
    ("field", "typed", "told"), [("Keep back", "1d6", "“1d6” is not a price"), ("Oil", "", "Oil: ")]
)
def test_a_figure_that_cannot_be_read_stops_the_sheet(table, field, typed, told):
    narrator = opened(table).fill(field, typed)
    assert narrator.find("Settle up").has_attr("disabled")
    assert told in narrator.page.select_one("[role=alert]").text


def test_amounts_are_remembered(table):
    game = opened(table).fill("Rations", " 3 ").tap("Settle up").game
    assert (game.treasury.stock.rations, carried(game.party[1], "food_ration")) == (3, 3)


def test_coins_that_would_slow_can_stay_in_town(table):
    table.game.treasury.purse = Purse(gp=9_000)
    narrator = opened(table)
    assert "The load will slow Wulf" in narrator.text
    game = narrator.fill("Leave the coins", True).tap("Settle up").game
    assert game.party[1].in_town.value_cp > game.party[1].purse.value_cp


def test_a_fight_comes_first_and_a_journey_is_cut_short():
    narrator = Narrator().tap("Try the sample party").go("#/shop/treasury").tap("Back in town")
    assert "End it first" in narrator.text
    narrator.tap("To the fight").tap("End").tap("Apply and end")
    narrator.go("#/journey/travel/nidaros").tap("Set out").go("#/shop/treasury").tap("Back in town")
    assert "on its way to Nidaros. Settling puts it in Robleda" in narrator.text
    game = narrator.tap("Settle up").game
    assert (game.journey.trip, game.marks.party_place) == (None, "robleda")


def test_a_party_comes_home_from_inside_an_adventure(table):
    narrator = opened(table).tap("Close")
    narrator.go("#/adventure").tap("Try the sample adventure").go("#/adventure")
    narrator.tap("More…").tap("Back in town").tap("Settle up")
    assert (narrator.game.dungeons.expedition, narrator.game.marks.party_place) == (None, "robleda")


def test_in_another_town_the_party_settles_where_it_is(table):
    table.game.marks.party_place = "nidaros"
    assert opened(table).tap("Settle up").game.marks.party_place == "nidaros"


@pytest.mark.parametrize("seed", range(25))
def test_the_rehearsal_is_exact_and_no_coin_goes_astray(table, seed):
    random, game = Random(seed), table.game
    for owner in (*game.party, game.treasury):
        owner.purse = Purse(gp=random.choice((0, 1, 77)), ep=random.randrange(4), cp=seed)
    terms = Terms(
        selling=tuple(item.id for item in game.treasury.items if random.random() < 0.4),
        among=tuple(c.id for c in game.party if random.random() < 0.8),
        keep_cp=random.randrange(5_000),
        stock=Stock(*(random.randrange(30) for _ in range(4))),
        **{step: random.random() < 0.7 for step in ("wages", "split", "xp", "lighten")},
    )
    before, had = encode(game), sum(money_of(game)) + game.treasury.purse.value_cp
    foretold, twin = rehearse(game, terms)
    assert encode(game) == before
    assert settle_accounts(table, terms) == foretold
    assert (twin.party, twin.treasury) == (game.party, game.treasury)
    spent = sum(order.price_cp for order in foretold.orders.values())
    assert sum(money_of(game)) + game.treasury.purse.value_cp == had + foretold.sold_cp - spent
